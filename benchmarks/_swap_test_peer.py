"""PennyLane's swap tests, whose simulator has no build for this Python and so runs in another.

They give |x̂·ŷ|², which lacks the sign and the lengths. With ``joint``, the simulator sets both
rows' joint state without a loading gate. It writes its seconds.
"""

import json
import sys
import time
from itertools import combinations

import numpy as np
import pennylane as qml


def swap_tests(X, shots, joint):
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
        tapes.append(qml.tape.QuantumScript(loads + test, [qml.expval(qml.Z(0))], shots=shots))
    return qml.execute(tapes, qml.device("lightning.qubit", wires=2 * width + 1), diff_method=None)


rows, *options = json.load(sys.stdin)
swap_tests(np.array(rows[:3]), *options)  # the first call is not timed
start = time.perf_counter()
swap_tests(np.array(rows), *options)
print(time.perf_counter() - start)
