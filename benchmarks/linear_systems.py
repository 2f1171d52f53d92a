"""``solve`` against NumPy on Gaussian systems, through Python and the command line."""

import tempfile
from itertools import product
from pathlib import Path

import numpy as np

from benchmarks.common import command_seconds, processor_timed
from qsvm_circuits import PrecisionError, solve

SEEDS = 5
KINDS = {
    "indefinite": lambda G, H: G + G.T,
    "non-symmetric": lambda G, H: G,
    "complex": lambda G, H: G + 1j * H,
    "tall": lambda G, H: G[:, : len(G) // 2],
    "wide": lambda G, H: G[: len(G) // 2],
}


def system(kind, size, seed):
    rng = np.random.default_rng([size, seed])
    A = KINDS[kind](*rng.normal(size=(2, size, size)))
    b, imaginary = rng.normal(size=(2, len(A)))
    return A, b + 1j * imaginary if kind == "complex" else b


def main():
    for size, kind in product((4, 25, 256), KINDS):
        found = []
        for seed in range(SEEDS):
            A, b = system(kind, size, seed)
            try:
                seconds, solution = processor_timed(solve, A, b)
            except PrecisionError as error:
                print(f"  refused: {error}")
                continue
            exact = np.linalg.lstsq(A, b)[0]
            error = np.linalg.norm(solution.x - exact) / np.linalg.norm(exact)
            found.append((error, solution.report.settings["degree"], seconds))
        errors, degrees, times = np.transpose(found)
        print(
            f"{size:3} {kind:13} worst error {errors.max():.1e}, median degree "
            f"{np.median(degrees):7,.0f}, median {np.median(times):.2f} s, most {times.max():.2f} s"
        )
    with tempfile.TemporaryDirectory() as folder:
        for size in (25, 256):
            paths = Path(folder, "A.csv"), Path(folder, "b.csv")
            for path, values in zip(paths, system("non-symmetric", size, 0), strict=True):
                np.savetxt(path, values, delimiter=",")
            print(f"qsvm solve, {size} × {size}: {command_seconds('solve', *paths):.1f} s")
