import pkgutil
from importlib import import_module

import numpy as np
import pytest
from qiskit.circuit import ForLoopOp
from scipy import sparse

from circuits.generate import SOLVERS, X, Y, exhibits
from qsvm_circuits import QSVMClassifier, analysis, gates
from qsvm_circuits.analysis import CATALOG, build_circuit, build_experiment
from qsvm_circuits.gates.block import Lazy


def test_every_public_name_is_what_it_says_even_once_its_module_is_loaded():
    modules = {module.name for module in pkgutil.iter_modules(analysis.__path__)}
    assert not modules & set(analysis.__all__)
    assert all(callable(getattr(analysis, name)) or name.isupper() for name in analysis.__all__)


def test_every_kind_of_block_is_in_the_catalog():
    def kinds_in(circuit):
        for item in circuit.data:
            if isinstance(item.operation, ForLoopOp):
                yield from kinds_in(item.operation.blocks[0])
            elif isinstance(item.operation, Lazy):
                yield from type(item.operation).__mro__
                yield from kinds_in(item.operation.definition)

    modules = pkgutil.iter_modules(gates.__path__, "qsvm_circuits.gates.")
    members = [each for module in modules for each in vars(import_module(module.name)).values()]
    kinds = {each for each in members if isinstance(each, type) and issubclass(each, Lazy)}
    blocks = [each.circuit for each in exhibits() if each.path.startswith("blocks")]
    assert kinds - {kind for circuit in blocks for kind in kinds_in(circuit)} == set()


@pytest.mark.parametrize(
    ("rows", "options"),
    [
        (X, {"solver": "kernel"}),
        (X[:2, :1], {"fit_intercept": False}),
        (sparse.csr_array(X), {"solver": "qsvt", "kernel": "poly", "degree": 2}),
        (X, {"loader": "qram"}),
    ],
    ids=["kernel", "smallest", "sparse poly", "qram"],
)
def test_any_model_gives_every_circuit_ready_to_run(rows, options):
    model = QSVMClassifier(tol=0.2, **options).plan(rows, Y[: rows.shape[0]])
    for name in CATALOG:
        assert build_experiment(name, model).count_ops()["measure"] > 0


def test_a_block_is_built_from_the_given_row():
    model = QSVMClassifier(SOLVERS["hhl"], standardize=False).plan(X, Y)
    query = build_circuit("query", model, [1, 2, 3, 4]).data[0].operation.query
    np.testing.assert_array_equal(query.factors[0], [[1, 2, 3, 4]])


def test_bad_input_is_named():
    given = QSVMClassifier("compiled", kernel="precomputed").plan(X @ X.T, Y)
    with pytest.raises(ValueError, match=r"'trotter'.*trotter-step"):
        build_circuit("trotter", given)
    with pytest.raises(ValueError, match="a precomputed kernel has none"):
        build_circuit("row-loader", given)
    with pytest.raises(ValueError, match="estimators_"):
        build_circuit("training", QSVMClassifier("kernel").plan(X, [0, 1, 2]))
