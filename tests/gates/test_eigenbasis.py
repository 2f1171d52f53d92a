import numpy as np
import pytest
from scipy.stats import ortho_group

from qsvm_circuits import lower
from qsvm_circuits.gates.evolution.eigenbasis import EigenbasisGate, EigenEvolutionGate
from tests.stock_aer import operator_of


@pytest.mark.parametrize("modes", [1, 2, 3, 8])
def test_the_evolution_has_each_modes_phase_and_its_stated_cost(modes):
    values = np.random.default_rng(modes).normal(size=modes)
    gate = EigenEvolutionGate(values, 0.8)
    half = 2 ** gate.registers["mode"]
    phases = 0.4 * np.pad(values, (0, half - modes))
    expected = np.diag(np.exp(1j * np.r_[phases, -phases]))
    np.testing.assert_allclose(operator_of(gate), expected, atol=1e-12)
    np.testing.assert_allclose(operator_of(gate.inverse()), expected.conj(), atol=1e-12)
    assert lower(gate.definition).count_ops()["cx"] == half


@pytest.mark.parametrize(("rows", "columns"), [(2, 1), (2, 2), (3, 3), (8, 8), (13, 2), (29, 7)])
@pytest.mark.parametrize("kind", ["rotation", "reflection", "permutation"])
def test_the_basis_change_has_the_given_columns_and_its_stated_cost(rows, columns, kind):
    rng = np.random.default_rng(rows)
    V = rng.permutation(np.eye(rows)) if kind == "permutation" else ortho_group.rvs(rows, 1, rng)
    V[:, 0] *= -1 if kind == "reflection" else 1
    gate = EigenbasisGate(V[:, :columns])
    np.testing.assert_allclose(operator_of(gate)[:rows, :columns], V[:, :columns], atol=1e-10)
    used = max(1, (columns - 1).bit_length())
    assert lower(gate.definition).count_ops().get("cx", 0) < 2 ** (gate.num_qubits + used)
