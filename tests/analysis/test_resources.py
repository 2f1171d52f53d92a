import json
from importlib import import_module

import numpy as np
import pytest
from sklearn.datasets import load_iris

from qsvm_circuits import QRAM, QSVT, Compiled, KernelSolver, LimitError, QSVMClassifier
from qsvm_circuits.analysis import (
    Sizes,
    circuit_resources,
    compare,
    plot_published_costs,
    plot_scaling,
    published_costs,
)
from qsvm_circuits.analysis.comparison import CHOICES
from qsvm_circuits.analysis.plots import costs as cost_plots
from qsvm_circuits.gates.loading.rotation_loader import Rotations
from qsvm_circuits.solvers.overlap_circuits import OverlapCircuits
from tests.reference import system_matrix, two_classes

X, Y, NEW, _ = two_classes("iris", 12)


@pytest.mark.parametrize("solver", ["hhl", "qsvt", "compiled", "kernel"])
def test_a_model_agrees_with_its_circuit_and_report_planned_or_fitted(solver):
    model = QSVMClassifier(solver, backend="subspace").plan(X, Y)
    planned = model.resources()
    assert not hasattr(model.binary_model(), "report")
    cost, report = model.train().resources(), model.report_
    assert planned == cost
    assert cost.operations == circuit_resources(model.classification_circuit(NEW[0])).operations
    assert (cost.qubits, cost.copies) == (report.qubits, report.copies)
    assert cost.success_probability == pytest.approx(report.success_probability)
    assert cost.circuits == (13 + 13 * 12 // 2 if solver == "kernel" else 1)
    assert cost.estimated == {"t_gates", "shots", "total_cx", "total_toffolis"} | (
        {"success_probability"} if report.copies else set()
    )


@pytest.mark.parametrize("solver", ["hhl", "qsvt", "compiled"])
def test_the_shots_give_a_standard_error_of_a_tenth(solver):
    model = QSVMClassifier(solver, backend="subspace", random_state=0).fit(X, Y)
    errors = model.set_params(shots=model.resources().shots).decide(X).standard_errors
    assert 0.05 < np.median(errors) < 0.15


def test_the_total_is_that_of_every_shot_of_every_circuit():
    cost = QSVMClassifier("qsvt", loader="qrom").plan(X, Y).resources()
    assert (cost.total_cx, cost.total_toffolis) == (
        cost.shots * cost.cx,
        cost.shots * cost.toffolis,
    )

    def swap_tests(rows, iterations):
        pair, norm = (
            sum(circuit_resources(circuits.circuit(X[:1], other, k)).cx for k in iterations)
            for other in (X[1:2], None)
        )
        return rows * (rows - 1) // 2 * pair + rows * norm

    circuits = OverlapCircuits(Rotations())
    cost = QSVMClassifier(KernelSolver(amplitude_estimation=2)).plan(X, Y).resources()
    assert cost.total_cx == cost.shots * swap_tests(13, [0, 1, 2])
    computed, measured = (
        QSVMClassifier(Compiled(matrix=matrix)).plan(X, Y).resources().total_cx
        for matrix in ("computed", "measured")
    )
    assert measured - computed == 30_000 * swap_tests(12, [0])


def test_blocks_add_up_to_the_total():
    cost = QSVMClassifier(loader="qram").plan(X, Y).resources()
    figures = json.loads(json.dumps(cost.as_dict()))
    for name in ("two_qubit", "toffolis", "cx", "resets", "copies", "qram_queries"):
        assert sum(block[name] for block in figures["blocks"]) == figures[name] > 0
    assert "DME" in cost.table(2)
    assert "DME" not in cost.table(1)


def test_several_classes_give_each_pair_and_the_dearest_in_full():
    rows, labels = load_iris(return_X_y=True)
    model = QSVMClassifier().plan(rows[::5], np.take(["a\nb", "$c$", "d\x1b"], labels[::5]))
    cost = model.resources()
    assert list(cost.pairs.values()) == [pair.resources() for pair in model.estimators_]
    assert cost.runs * cost.gates == max(pair.runs * pair.gates for pair in cost.pairs.values())
    assert r"'a\nb'" in str(cost)
    assert all(line.isprintable() for line in str(cost).split("\n"))


def test_a_qram_too_wide_to_list_is_counted_from_its_shape(monkeypatch):
    rows, labels, *_ = two_classes("wine", 50)
    model = QSVMClassifier(QSVT(101, 30.0), loader=QRAM(8)).plan(rows, labels)
    exact = model.resources()
    module = import_module("qsvm_circuits.analysis.model_costs")
    monkeypatch.setattr(module, "MAX_LISTED_ENTRIES", 0)
    rough = model.resources()
    assert (rough.qubits, rough.qram_queries) == (exact.qubits, exact.qram_queries)
    assert "cx" in rough.estimated - exact.estimated
    assert rough.cx == pytest.approx(exact.cx, rel=0.2)


@pytest.mark.parametrize(("solver", "loader"), CHOICES)
def test_sizes_alone_come_close_to_real_data(solver, loader):
    model = QSVMClassifier(solver, loader=loader, target="coefficients").plan(X, Y)
    rows = model.binary_model().problem.rows
    F = system_matrix(rows @ rows.T)
    condition = np.trace(F) / np.abs(np.linalg.eigvalsh(F)).min()
    real, guess = model.resources(), Sizes(*X.shape, condition).resources(solver, loader)
    assert guess.qubits == pytest.approx(real.qubits, rel=0.25)
    assert 1 / 2 < guess.cx / real.cx < 5
    assert 1 / 3 < guess.shots / real.shots < 3
    assert {"qubits", "cx", "depth", "copies", "shots"} <= guess.estimated


def test_only_depth_with_a_qram_is_logarithmic():
    def growth(loader, name):
        small, large = (Sizes(M, 16).resources("qsvt", loader) for M in (1000, 10**6))
        return getattr(large, name) / getattr(small, name)

    assert growth("qram", "depth") < 4
    assert min(growth("qram", "cx"), growth("qram", "qubits"), growth("rotations", "depth")) > 500


def test_published_costs_follow_their_orders():
    (classical, kernel, full), (*_, finer) = (
        published_costs(Sizes(30, 4, 10, tol)) for tol in (1e-2, 1e-3)
    )
    assert (classical.classical, kernel.classical) == (30**2 * 34, 30**3)
    assert kernel.runs == 31 * 32 // 2 * 30_000
    assert 10 < (finer.copies / finer.runs) / (full.copies / full.runs) <= 1000


def test_a_comparison_says_why_a_choice_is_missing():
    table = compare(Sizes(2000, 4))
    assert list(table.choices) == CHOICES
    assert '"compiled" takes up to 1,000 rows' in str(table)
    assert len(json.loads(json.dumps(table.as_dict()))["published"]) == 3


def test_a_comparison_on_data_equals_each_models_own_cost():
    table = compare(QSVMClassifier("kernel", tol=0.1).plan(X[:4, :2], few := [0, 1, 1, 0]))
    for (solver, loader), cost in list(table.choices.items())[::4]:
        assert (
            cost == QSVMClassifier(solver, loader=loader, tol=0.1).plan(X[:4, :2], few).resources()
        )


def test_the_plots_show_the_counts(monkeypatch):
    monkeypatch.setattr(cost_plots, "_range", lambda *_: [4, 8])
    sizes = Sizes(8, 8, 10)
    depth_by_rows, *_, cx_by_features = plot_scaling(sizes).axes
    for axes, name in ((depth_by_rows, "depth"), (cx_by_features, "cx")):
        assert len(axes.lines) == 6
        for line in axes.lines:
            cost = sizes.resources(*line.get_label().split(", "))
            assert line.get_ydata()[-1] == getattr(cost, name)
    lines = plot_published_costs(sizes).axes[0].lines[:3]
    steps = [float(cost.classical + cost.layers) for cost in published_costs(sizes)]
    assert [line.get_ydata()[-1] for line in lines] == steps


@pytest.mark.parametrize(
    ("sizes", "message"),
    [
        ((1, 4), "rows"),
        ((10**10, 4), "rows"),
        ((10, 0), "features"),
        ((10, 4, 1), "condition"),
        ((10, 4, np.nan), "condition"),
        ((10, 4, 100, 2), "tol"),
    ],
)
def test_bad_sizes_are_named(sizes, message):
    with pytest.raises(ValueError, match=message):
        Sizes(*sizes)


def test_sizes_out_of_reach_are_refused():
    with pytest.raises(LimitError, match=r"condition 1e\+09"):
        Sizes(10, 4, 1e9).resources("qsvt")
