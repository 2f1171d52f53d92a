"""Toffolis beside the peers', and time with error correction beside a classical solve.

It draws docs/images/cost-physical.png.
"""

import time
import timeit
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy import linalg

from benchmarks.common import bundled, synthetic
from qsvm_circuits import LimitError, Primal, QSVMClassifier
from qsvm_circuits.analysis import Sizes, circuit_resources, compare
from qsvm_circuits.analysis.counting.tables import duration, number
from qsvm_circuits.analysis.figures import save_figure
from qsvm_circuits.analysis.plots.panels import GREY, ink, panels
from qsvm_circuits.gates import LookupGate, QROMNormsGate

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "cost-physical.png"
ESTIMATING = Primal(amplitude_estimation="auto")
FEATURES, ROWS = 30, [398, *(10**power for power in range(4, 10))]  # from breast cancer's size
MOST_SOLVED, SAMPLED = 10**6, 10**4
# With standardised columns, tr F · C is C · M · N + M.
CONDITIONS = {
    "C = 1: the condition grows as M": lambda rows: rows * (FEATURES + 1),
    "C = 398 / M: the condition stays": lambda rows: ROWS[0] * (FEATURES + 1),
}
COLOURS = {"hhl": "C0", "qsvt": "C4", "kernel": "C2", "walk": "C3", "primal": "C1"}
LEVELS = {"second": 1, "day": 86_400, "year": 3.156e7, "10¹⁰ years": 3.156e17}
STYLES = {"rotations": "^--", "qram": "s-.", "qrom": "o-"}


def processor_seconds(work, repeat):
    return min(timeit.repeat(work, timer=time.process_time, repeat=repeat, number=1))


def classical_seconds():
    """Return the measured time for each of ROWS; past MOST_SOLVED, in proportion to the rows."""
    rows, new, labels = synthetic(MOST_SOLVED, FEATURES, 100)

    def solve(count, ridge=1):
        X, y = rows[:count], 2.0 * labels[:count] - 1
        mean = X.mean(axis=0)
        scatter = X.T @ X - count * np.outer(mean, mean) + ridge * np.eye(FEATURES)
        return y.mean() + (new - mean) @ linalg.solve(scatter, (y - y.mean()) @ X, assume_a="pos")

    whole, sample = (solve(M, M / ROWS[0]) for M in (MOST_SOLVED, SAMPLED))
    missed = np.sqrt(np.mean((whole - sample) ** 2))
    print(f"with C = 398 / M, {SAMPLED:,} of {MOST_SOLVED:,} rows miss f by {missed:.2f} rms")
    times = {M: processor_seconds(lambda M=M: solve(M), 15) for M in ROWS if M <= MOST_SOLVED}
    return np.array([times.get(M, times[MOST_SOLVED] * M / MOST_SOLVED) for M in ROWS])


def with_free_memory(cost):
    """Return the cost less every lookup's gates and lanes, and the queries that replace them."""
    names = ("lookup", "erase_lookup")

    def lookups(counts):
        inside = (
            p.counts.operations if p.name in names else lookups(p.counts) for p in counts.parts
        )
        return sum(map(Counter, inside), Counter())

    rest = Counter(cost.total.operations) - lookups(cost.total)
    total = replace(cost.total, operations=rest, qubits=100)  # address, bus, gradient and carries
    return replace(cost, total=total), sum(total.blocks[name] for name in names)


def toffolis():
    rng = np.random.default_rng(0)
    print("a lookup of 8-bit words (clean QROAM: 86, 182 and 758 Toffolis)")
    for cells in (256, 1024, 16_384):
        lookup = LookupGate(rng.integers(0, 256, cells), 8)
        cost, erasure = circuit_resources(lookup.definition), circuit_resources(lookup.erasure())
        print(f"  {cells:6,}: {cost.toffolis} on {cost.qubits} qubits, {erasure.toffolis} to erase")
    print("a real state to 1e-3 (Qualtran: 1,886 and 57,579; PennyLane, tuned: 931 and 4,792)")
    for size in (512, 16_384):
        vector = rng.normal(size=size)
        gate = QROMNormsGate(vector, bits=13)
        cost, error = circuit_resources(gate), gate.amplitudes - vector / np.linalg.norm(vector)
        print(
            f"  {size:6,}: {cost.toffolis:,} Toffolis and {cost.rotations} rotations on "
            f"{cost.qubits} qubits, error {np.linalg.norm(error):.1e}"
        )


def breast_cancer():
    X, new, y = bundled("breast_cancer")
    costs = {
        ", ".join(choice): c for choice, c in compare(QSVMClassifier().plan(X, y)).choices.items()
    }
    for loader in STYLES:
        model = QSVMClassifier(ESTIMATING, loader=loader).plan(X, y)
        costs[f"primal with estimation, {loader}"] = model.resources()
    print("one breast-cancer row: logical qubits, Toffolis (target: 1e10), rotations, qubits, time")
    for name, cost in costs.items():
        if isinstance(cost, str):
            print(f"  {name}: {cost}")
            continue
        machine = cost.physical()
        counts = (cost.total.qubits, cost.total_toffolis, cost.total.rotations, machine.qubits)
        print(f"  {name:34}", *(f"{number(n):9}" for n in counts), duration(machine.seconds))
    sampled = {"loader": "qrom", "backend": "subspace", "random_state": 0}
    model = QSVMClassifier(ESTIMATING, shots=3, **sampled).fit(X, y)
    lengths = np.linalg.norm(model.binary_model().problem.rows, axis=1)
    repeated = np.tile(X[np.argsort(lengths)[len(X) // 2]], (500, 1))
    print(f"  at those shots, primal misses the median row's f by {miss(model, repeated):.2f} rms")
    model = QSVMClassifier("kernel", shots=costs["kernel, qrom"].shots, **sampled).fit(X, y)
    print(f"  and kernel misses held-out f by {miss(model, new):.2f} rms")


def miss(model, rows):
    return np.sqrt(np.mean((model.decision_function(rows) - model.exact_decision(rows)) ** 2))


def seconds(rows, condition, solver, loader):
    with suppress(LimitError):
        sizes = Sizes(rows, FEATURES, condition)
        return (
            sizes.resources(ESTIMATING if solver == "primal" else solver, loader).physical().seconds
        )
    return np.nan


def growth():
    classical, (figure, both) = classical_seconds(), panels(None, (9.5, 6.2), 1, 2)
    both[1].sharey(both[0])
    for axes, (title, condition) in zip(both, CONDITIONS.items(), strict=True):
        for solver, colour in COLOURS.items():
            for loader, style in STYLES.items():
                times = [seconds(M, condition(M), solver, loader) for M in ROWS]
                weight = {"ms": 4} if loader == "qrom" else {"ms": 3, "lw": 0.7, "alpha": 0.6}
                axes.loglog(ROWS, times, style, c=colour, label=f"{solver}, {loader}", **weight)
        print(f"{title}; primal with estimation, qrom")
        free = []
        for M, rival in zip(ROWS, classical, strict=True):
            cost = Sizes(M, FEATURES, condition(M)).resources(ESTIMATING, "qrom")
            machine, (rest, queries) = cost.physical(), with_free_memory(cost)
            free.append(rest.physical().seconds)
            print(
                f"  {M:.0e} rows: classical {duration(rival)}; {duration(machine.seconds)} on "
                f"{number(machine.qubits)} qubits; {duration(free[-1])} without the memory; "
                f"{number(queries)} queries, {rival / queries:.1e} s each to tie"
            )
        solved = sum(M <= MOST_SOLVED for M in ROWS)
        axes.loglog(ROWS, free, ":", c=COLOURS["primal"], lw=2, label="primal, memory at no cost")
        axes.loglog(ROWS[:solved], classical[:solved], "o-", c=ink(), label="classical, measured")
        axes.loglog(ROWS, classical, "--", c=ink(), label="classical, in proportion")
        for level in LEVELS.values():
            axes.axhline(level, color=GREY, lw=0.5)
        axes.set(title=title, xlabel="training rows M")
    both[1].secondary_yaxis("right").set_yticks(list(LEVELS.values()), LEVELS)
    both[0].set_ylabel("seconds to train and classify one row")
    figure.legend(
        *both[0].get_legend_handles_labels(), loc="outside lower center", ncols=6, fontsize=8
    )
    figure.suptitle(f"Estimated time on a surface code, beside one processor core; N = {FEATURES}")
    save_figure(figure, PICTURE)


def main():
    sizes = Sizes(10**6, FEATURES, 10**6 * (FEATURES + 1))
    took = processor_seconds(lambda: sizes.resources(ESTIMATING, "qrom").physical(), 1)
    print(f"the first estimate for a million rows (target: 1 s): {took:.2f} s")
    toffolis()
    breast_cancer()
    growth()
