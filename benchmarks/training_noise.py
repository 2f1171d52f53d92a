"""How often the standard errors of the solver "kernel" cover the exact LS-SVM's values."""

import numpy as np

from benchmarks.common import TWO_CLASSES
from benchmarks.kernel_noise import split
from qsvm_circuits import QSVMClassifier


def main():
    """Print the share of held-out values within three standard errors, over three splits."""
    print("data           kernel  shots   within 3  worst split  unresolved  rms score")
    for name in TWO_CLASSES:
        for kernel, shots in [("linear", 1024), ("linear", 10**5), ("rbf", 1024), ("poly", 1024)]:
            scores, unresolved = [], 0
            for seed in range(3):
                rows, new, labels, _ = split(name, 0.75, seed)
                options = {"kernel": kernel, "shots": shots, "random_state": seed}
                model = QSVMClassifier("kernel", backend="subspace", **options).fit(rows, labels)
                found = model.decide(new)
                scores.append((found.values - model.exact_decision(new)) / found.standard_errors)
                unresolved += found.unresolved
            within = np.abs(scores) < 3
            print(
                f"{name:14} {kernel:7} {shots:<7} {within.mean():8.1%} "
                f"{within.mean(1).min():12.1%} {unresolved / within.size:11.0%} "
                f"{np.sqrt(np.mean(np.square(scores))):10.2f}"
            )
