"""Fit and predict with "qsvt", its gates beside "hhl" and the peers, and its phases' accuracy."""

import numpy as np
from sklearn import datasets

from benchmarks._small_systems import print_against_peers
from benchmarks.common import TWO_CLASSES, bundled, held_out_error, synthetic, timed
from qsvm_circuits import QSVMClassifier
from qsvm_circuits.engines.subspace.polynomial_rules import response
from qsvm_circuits.gates.inversion.qsvt_phases import qsvt_phases
from qsvm_circuits.problem.reciprocal import ReciprocalPolynomial


def run(title, data, **options):
    X, new, y = data

    def work():
        model = QSVMClassifier("qsvt", **options).fit(X, y)
        return model, model.decision_function(new)

    seconds, (model, f) = timed(work)
    report = model.report_
    print(
        f"{title:22} {report.engine:11} {seconds:7.3f} s  {report.qubits:3} qubits  "
        f"degree {report.settings['degree']:7,}  error {held_out_error(model, new, f):.2%}"
    )
    return f


def phases(degree):
    polynomial = ReciprocalPolynomial.with_ripple(degree, 0.005)

    def scaled(x):
        return 0.9 / polynomial.peak * polynomial(x)

    seconds, found = timed(qsvt_phases, scaled, degree)
    x = np.geomspace(0.1 / degree, 1, 200)
    miss = np.abs(response(found, x) - scaled(x)).max()
    print(f"phases of degree {degree:7,}  {seconds:6.3f} s  largest error {miss:.0e}")


def main():
    for name, loader in (("iris", "rotations"), ("iris", "qram"), ("wine", "rotations")):
        on_aer, followed = (
            run(f"{name}, {loader}", bundled(name), loader=loader, backend=backend)
            for backend in ("aer", "subspace")
        )
        print(f"  the engines differ by {np.abs(on_aer - followed).max():.0e}")
    for name in ("digits", "breast_cancer"):
        run(name, bundled(name), backend="subspace")
    run("100,000 × 30", synthetic(10**5, 30))
    for shape in ("moons", "circles"):
        X, y = getattr(datasets, f"make_{shape}")(1000, noise=0.1, random_state=0)
        for kernel in ("poly", "rbf"):
            data = X[:500], X[500:], y[:500]
            run(f"500 {shape}, {kernel}", data, kernel=kernel, coef0=1, backend="subspace")

    for name in TWO_CLASSES:
        X, _, y = bundled(name)
        ours, hhl = (QSVMClassifier(s).plan(X, y).resources() for s in ("qsvt", "hhl"))
        print(
            f"{name:14} {ours.cx:.1e} CX, {hhl.cx / ours.cx:,.0f} times fewer than hhl; "
            f"{ours.shots:.1e} shots against {hhl.shots:.1e}"
        )
    print_against_peers("qsvt", "the best without dense synthesis", (21_229, 174_859, 1_243_869))
    for degree in (101, 10_001, 100_001):
        phases(degree)
