"""Kernel matrices on Aer at 1,024 shots a pair, beside PennyLane and qiskit-machine-learning.

The peers are the extra "peers", and PennyLane in the interpreter PEERS_PYTHON, if set.
"""

import os

import numpy as np
from qiskit import generate_preset_pass_manager
from qiskit.circuit.library import zz_feature_map
from qiskit_aer import AerSimulator
from qiskit_aer.primitives import SamplerV2
from sklearn import datasets
from sklearn.preprocessing import minmax_scale, scale

from benchmarks.common import in_peers_python, peak_gigabytes, timed
from qsvm_circuits import QSVMClassifier, SwapTestKernel

SHOTS = 1024


def ours(X):
    return SwapTestKernel(backend="aer", shots=SHOTS, random_state=0)(X)


def fidelity_kernel(X):
    """The ZZ map's fidelities; this kernel does not take amplitude encoding."""
    from qiskit_machine_learning.kernels import FidelityQuantumKernel
    from qiskit_machine_learning.state_fidelities import ComputeUncompute

    passes = generate_preset_pass_manager(1, AerSimulator())
    fidelity = ComputeUncompute(SamplerV2(default_shots=SHOTS), pass_manager=passes)
    kernel = FidelityQuantumKernel(
        feature_map=zz_feature_map(X.shape[1]), fidelity=fidelity, enforce_psd=False
    )
    return kernel.evaluate(minmax_scale(X))


def seconds_of(kernel, X):
    kernel(X[:3])  # imports and first calls are not timed
    return timed(kernel, X)[0]


def breast_cancer():
    X, y = datasets.load_breast_cancer(return_X_y=True)
    seconds, K = timed(ours, scale(X))
    error = np.linalg.norm(K - scale(X) @ scale(X).T) / np.linalg.norm(K)
    print(f"breast cancer, 569 × 30: matrix {seconds:.1f} s, {error:.1%} from X Xᵀ")
    model = QSVMClassifier("kernel", backend="aer", shots=SHOTS, random_state=0)
    print(f"  fit {timed(model.fit, X, y)[0]:.1f} s")
    print(f"  peak memory {peak_gigabytes():.2f} GB")


def main():
    breast_cancer()  # first, so that the peers do not count towards its memory
    sets = {
        "Iris": datasets.load_iris().data[np.r_[50:70, 100:120]],
        "wine": datasets.load_wine().data[np.r_[0:20, 59:79]],
    }
    for name, rows in sets.items():
        X = scale(rows)
        times = {kernel.__name__: seconds_of(kernel, X) for kernel in (ours, fidelity_kernel)}
        if "PEERS_PYTHON" in os.environ:
            for title, joint in (("pennylane", False), ("pennylane_unloaded", True)):
                times[title] = in_peers_python("_swap_test_peer.py", X.tolist(), SHOTS, joint)
        for title, seconds in times.items():
            print(
                f"{name} {title:18} {len(X) * (len(X) - 1) / 2 / seconds:8,.0f} pairs/s  "
                f"ours is {seconds / times['ours']:,.1f} times as fast"
            )
