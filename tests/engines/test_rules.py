"""Every entry of every engine's table is checked against its block's own gates."""

import numpy as np

from qsvm_circuits import run
from qsvm_circuits.engines.coherence import INCREMENTS
from qsvm_circuits.engines.execution import Execution
from qsvm_circuits.engines.folding import FOLDS
from qsvm_circuits.engines.subspace.rules import RULES
from tests.engines.small_circuits import (
    CASES,
    lookup_circuit,
    memory_circuits,
    small_circuit,
    small_model,
    stock_probabilities,
)

TABLES = RULES, INCREMENTS, FOLDS


def test_every_rule_is_used_by_a_circuit_on_which_its_engine_equals_the_gates(monkeypatch):
    """A new rule fails here until a circuit of ``small_circuits`` holds its block."""
    used = set()
    for number, table in enumerate(TABLES):
        for key, function in list(table.items()):

            def noted(*given, key=(number, key), function=function):
                used.add(key)
                return function(*given)

            monkeypatch.setitem(table, key, noted)

    for case in [*CASES, "norm"]:
        circuit = small_circuit(case)
        gates = stock_probabilities(circuit)
        for backend in ("subspace", "aer-folded", "aer-literal"):
            found = run(circuit, backend)
            assert found.engine == backend
            np.testing.assert_allclose(found.probabilities, gates, atol=1e-11, err_msg=case)

    for case in (case for case in CASES if case.startswith(("qsvt", "compiled"))):
        circuit = small_model(case).training_circuit()
        fast, gates = (Execution(b).amplitudes(circuit)[0] for b in ("subspace", "aer-literal"))
        np.testing.assert_allclose(np.pad(fast, (0, len(gates) - len(fast))), gates, atol=1e-11)

    for wide in memory_circuits():
        gates = run(wide, "aer-literal").probabilities
        for backend in ("subspace", "aer-folded"):
            np.testing.assert_allclose(run(wide, backend).probabilities, gates, atol=1e-9)
    folded = run(lookup_circuit(), "aer-folded").probabilities
    np.testing.assert_allclose(folded, stock_probabilities(lookup_circuit()), atol=1e-11)

    assert used == {(number, key) for number, table in enumerate(TABLES) for key in table}
