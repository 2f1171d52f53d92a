"""How a query's infidelity grows with the memory, and its simulation beside qram-simulator's."""

import time

import numpy as np
import qram_simulator as peer

from qsvm_circuits import query_fidelity
from qsvm_circuits.gates import BucketBrigadeQRAM

WEAK, STRONG = 1e-9, 1e-4


def memory_of(cells, word_bits):
    bits = np.random.default_rng(0).integers(0, 2, (cells, word_bits))
    return BucketBrigadeQRAM(bits @ 2 ** np.arange(word_bits), word_bits)


def growth():
    sizes = 2 ** np.array([4, 5, 6, 8, 10, 12])
    for word_bits, open_swaps in ((1, False), (8, False), (1, True)):
        options = {"open_swaps": open_swaps, "branches": 64, "trajectories": 40_000, "seed": 0}
        found = [query_fidelity(memory_of(cells, word_bits), WEAK, **options) for cells in sizes]
        values, errors = np.array([(f.infidelity, f.standard_error) for f in found]).T / WEAK
        power, constant = np.polyfit(np.log(np.log2(sizes)), np.log(values), 1)
        print(f"Infidelity over p, {word_bits}-bit words" + ", swaps opened" * open_swaps)
        for cells, value, error in zip(sizes, values, errors, strict=True):
            print(f"{cells:>6} cells: {value:.0f} ± {error:.0f}")
        print(f"  fit: {np.exp(constant):.2f} (log₂ cells)^{power:.2f}", flush=True)


def peers_seconds(levels, trajectories):
    peer.set_seed(0)
    qram = peer.QRAMCircuitQubit(levels, 1)
    qram.set_memory_random()
    qram.set_noise_models({peer.OperationType.Depolarizing: STRONG})
    qram.set_input_zerobus()
    start = time.process_time()
    for _ in range(trajectories):
        qram.run_normal()
        qram.sample_and_get_fidelity()
    return (time.process_time() - start) / trajectories


def speed():
    print(
        f"A trajectory at p = {STRONG} on gates and idle qubits; ours includes building the gates"
    )
    for levels, trajectories in ((10, 1000), (12, 300)):
        theirs = peers_seconds(levels, trajectories)
        for branches, count in ((256, 2000), (None, trajectories)):
            start, memory = time.process_time(), memory_of(2**levels, 1)
            found = query_fidelity(
                memory, STRONG, idle=STRONG, trajectories=count, branches=branches, seed=0
            )
            ours = (time.process_time() - start) / count
            print(
                f"{2**levels:>6} cells, {branches or 'all'} branches: {1e3 * ours:.2f} ms against "
                f"{1e3 * theirs:.2f} ms, {theirs / ours:.1f}x; infidelity {found.infidelity:.3f}, "
                f"spread of one trajectory {found.standard_error * count**0.5:.3f}"
            )


def main():
    speed()
    growth()
