"""Kernel matrices on Aer at 1,024 shots a pair, beside PennyLane and qiskit-machine-learning.

The peers are the extra "peers".
"""

from itertools import combinations

import numpy as np
from qiskit import generate_preset_pass_manager
from qiskit.circuit.library import zz_feature_map
from qiskit_aer import AerSimulator
from qiskit_aer.primitives import SamplerV2
from sklearn import datasets
from sklearn.preprocessing import minmax_scale, scale

from benchmarks.common import peak_gigabytes, timed
from qsvm_circuits import QSVMClassifier, SwapTestKernel

SHOTS = 1024


def ours(X):
    return SwapTestKernel(backend="aer", shots=SHOTS, random_state=0)(X)


def pennylane(X, joint=False):
    """|x̂·ŷ|², which lacks the sign and the lengths, from one batch of tapes."""
    import pennylane as qml

    width = (X.shape[1] - 1).bit_length()
    a, b = range(1, width + 1), range(width + 1, 2 * width + 1)
    units = np.pad(X, ((0, 0), (0, 2**width - X.shape[1])))
    units /= np.linalg.norm(units, axis=1, keepdims=True)
    swaps = [qml.CSWAP([0, i, j]) for i, j in zip(a, b, strict=True)]
    test = [qml.Hadamard(0), *swaps, qml.Hadamard(0)]
    tapes = []
    for x, y in combinations(units, 2):
        states = [(np.kron(x, y), [*a, *b])] if joint else [(x, a), (y, b)]
        loads = [qml.AmplitudeEmbedding(*state) for state in states]
        tapes.append(qml.tape.QuantumScript(loads + test, [qml.expval(qml.Z(0))], shots=SHOTS))
    return qml.execute(tapes, qml.device("lightning.qubit", wires=2 * width + 1), diff_method=None)


def pennylane_unloaded(X):
    """The same from both rows' joint state, which the simulator sets without a loading gate."""
    return pennylane(X, joint=True)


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
    for name, X in sets.items():
        rates = {}
        for kernel in (ours, pennylane, pennylane_unloaded, fidelity_kernel):
            kernel(X[:3])  # imports and first calls are not timed
            rates[kernel] = len(X) * (len(X) - 1) / 2 / timed(kernel, scale(X))[0]
            print(
                f"{name} {kernel.__name__:18} {rates[kernel]:8,.0f} pairs/s  "
                f"ours is {rates[ours] / rates[kernel]:,.1f} times as fast"
            )
