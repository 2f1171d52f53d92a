"""The held-out accuracy of solver="kernel" under shot noise and under a device's noise model."""

import numpy as np
from sklearn import datasets
from sklearn.model_selection import train_test_split

from benchmarks.common import TWO_CLASSES, timed
from qsvm_circuits import KernelSolver, QSVMClassifier
from qsvm_circuits.hardware.device import IBMDevice


def split(name, train_size, seed):
    X, y = getattr(datasets, f"load_{name}")(return_X_y=True)
    kept = np.isin(y, TWO_CLASSES[name])
    return train_test_split(
        X[kept], y[kept], train_size=train_size, stratify=y[kept], random_state=seed
    )


def accuracies(model, X, new, y, labels):
    """Return the held-out accuracy of the model and of the exact LS-SVM."""
    model.fit(X, y)
    both = model.decide(new).values, model.exact_decision(new)
    return [np.mean(model.labels_of(values) == labels) for values in both]


def shot_noise():
    print("1,024 shots, mean of 20 splits   exact  denoised  plain")
    for kernel in ("linear", "poly", "rbf"):
        for name in ("iris", "wine", "breast_cancer"):
            scores = np.zeros((2, 2))
            for seed in range(20):
                options = {"kernel": kernel, "backend": "subspace", "random_state": seed}
                for row, denoise in enumerate((True, False)):
                    model = QSVMClassifier(KernelSolver(denoise=denoise), shots=1024, **options)
                    scores[row] += accuracies(model, *split(name, 0.7, seed))
            (denoised, exact), (plain, _) = scores / 20
            print(f"{kernel:7} {name:24} {exact:.3f}  {denoised:.3f}     {plain:.3f}")


def device_noise():
    X, new, y, labels = split("iris", 40, 0)
    model = QSVMClassifier("kernel", backend="fake_kingston", random_state=0)
    seconds, (noisy, exact) = timed(accuracies, model, X, new, y, labels)
    natives = IBMDevice("fake_kingston").transpile([model.classification_circuit(x) for x in new])
    print(
        f"fake_kingston, 40 Iris rows and {len(new)} held out: {noisy:.3f} against {exact:.3f}, "
        f"at most {max(native.two_qubit_gates for native in natives)} CZ, {seconds:.0f} s"
    )


def main():
    shot_noise()
    device_noise()
