"""Cross-validating a solver at each value of each setting."""

from collections.abc import Callable, Sequence
from itertools import batched
from typing import Any

import numpy as np
from joblib import Parallel, delayed
from sklearn.base import clone
from sklearn.model_selection import StratifiedKFold
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_X_y

from qsvm_circuits import registry
from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.checks import check_choice, check_integer
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.common.progress import progress
from qsvm_circuits.estimators import pruning
from qsvm_circuits.estimators.classifier import QSVMClassifier
from qsvm_circuits.solvers.solver import PrecisionError
from qsvm_circuits.study import SWEEPS_OF
from qsvm_circuits.study.findings import (
    EXACT,
    QUANTUM,
    SVC,
    Point,
    Scores,
    Study,
    cost_of,
    over_folds,
)
from qsvm_circuits.study.svc import svc_like
from qsvm_circuits.study.sweeps import BY_NAME, Variant, readout_scales

type _Labelled = tuple[Rows, Array]

_NOT_FIXED = ("shots", "prune_to", "n_jobs")
_FAINTEST = 1e-15  # a smaller difference of probabilities is lost in rounding


def run_study(
    X: Any,
    y: Any,
    model: QSVMClassifier | None = None,
    *,
    against: Sequence[str] | None = None,
    folds: int = 5,
    seed: int = 0,
    name: str = "data",
) -> Study:
    """Measure held-out and training accuracy while one setting of the circuit varies at a time.

    Every circuit runs on the subspace engine, and every point uses the same stratified folds.

    Args:
        X, y: The rows and their labels.
        model: Gives the solver (``"hhl"`` or ``"primal"``), C, the kernel, scaling, loader and
            ``tol``; its ``n_jobs`` workers share the folds. It is left as it is.
        against: Some of ``"shots"``, ``"rows_kept"`` and the solver's own settings; by default
            all. Those of ``"hhl"`` are ``"clock_qubits"``, ``"copies"`` and ``"cutoff"``, and
            that of ``"primal"`` is ``"degree"``.
        folds: The number of folds.
        seed: Fixes the folds and the sampling.
        name: What the table and the plots call the data.
    """
    check_integer("seed", seed, 0, 2**32 - 1)
    model = _starting_point(model, seed)
    known = SWEEPS_OF[str(model.solver)]
    against = known if against is None else against
    settings = list(dict.fromkeys([against] if isinstance(against, str) else against))
    for setting in settings:
        check_choice(f'With solver="{model.solver}", against', setting, known)
    X, y = check_X_y(X, y, accept_sparse="csr", dtype=np.float64)
    _check_folds(y, folds)

    splits = StratifiedKFold(folds, shuffle=True, random_state=seed).split(X, y)
    fitted = [
        _Fold(model, (X[train], y[train]), (X[test], y[test]))
        for train, test in progress(splits, "Fitting the folds", folds)
    ]
    points, skipped = _baselines(fitted)
    swept, stopped = _sweeps(settings, fitted, model.n_jobs)
    whole = clone(model).fit(X, y)
    helped = (pruning.CLASSICAL_HELP,) if "rows_kept" in settings else ()
    options = {key: value for key, value in model.get_params().items() if key not in _NOT_FIXED}
    return Study(
        name=name,
        rows=X.shape[0],
        features=X.shape[1],
        classes=whole.classes_.tolist(),
        folds=folds,
        options=options,
        engine=whole.report_.engine,
        classical_help=whole.report_.classical_help + helped,
        points=points + swept,
        skipped=skipped + stopped,
        cost=cost_of(whole),
    )


class _Fold:
    """A fitted model, its training and held-out rows, and the exact f on the latter."""

    def __init__(self, model: QSVMClassifier, training: _Labelled, held_out: _Labelled) -> None:
        self.model, self.training, self.held_out = clone(model).fit(*training), training, held_out
        self.exact = self.model.exact_decision(held_out[0])

    def sweep(self, setting: str, values: list[Any], variant: Variant) -> tuple[list[Scores], str]:
        """Return the scores at each value that is reached, and why the next is not."""
        scores = []
        try:
            for value in progress(values, setting):
                scores.append(self.score_circuits(variant(self.model, value)))
        except (LimitError, PrecisionError) as error:
            return scores, str(error)
        return scores, ""

    def score(self, predict: Callable[[Rows], Array]) -> Scores:
        sets = {"accuracy": self.held_out, "training_accuracy": self.training}
        return {name: np.mean(predict(X) == y) for name, (X, y) in sets.items()}

    def score_exact(self) -> Scores:
        return self.score(lambda X: self.model.labels_of(self.model.exact_decision(X)))

    def score_circuits(self, model: QSVMClassifier) -> Scores:
        values, (rows, labels) = model.decide(self.held_out[0]).values, self.training
        size = np.linalg.norm(self.exact)
        # Exact probabilities keep the sign of an f that no number of shots could see.
        contrast = np.min(np.median(np.abs(values), axis=0) / readout_scales(model))
        return {
            "accuracy": np.mean(model.labels_of(values) == self.held_out[1]),
            "training_accuracy": np.mean(model.labels_of(model.decide(rows).values) == labels),
            "decision_error": np.linalg.norm(values - self.exact) / size if size else None,
            "shots_needed": None if model.shots else float((10 / max(contrast, _FAINTEST)) ** 2),
            "clock_qubits": model.report_.clock_qubits,
            "copies": model.report_.copies,
            "degree": max(getattr(pair.solver, "degree", 0) for pair in model.models_) or None,
        }


def _starting_point(model: QSVMClassifier | None, seed: int) -> QSVMClassifier:
    model = QSVMClassifier() if model is None else clone(model)
    names = [name for name in SWEEPS_OF if model.solver in (name, registry.find("solver", name)())]
    if not names or model.shots is not None or model.prune_to is not None:
        raise ValueError(
            'A study takes solver="hhl" or "primal", and varies its settings, shots and prune_to '
            f"itself; leave them out. Got solver={model.solver!r}, shots={model.shots!r} and "
            f"prune_to={model.prune_to!r}."
        )
    check_choice("A study's backend", model.backend, ("auto", "subspace"))
    return model.set_params(solver=names[0], backend="subspace", random_state=seed)


def _check_folds(y: Array, folds: int) -> None:
    check_integer("folds", folds, 2)
    check_classification_targets(y)
    classes, counts = np.unique(y, return_counts=True)
    if counts.min() < folds:
        raise ValueError(
            f"{folds} folds need {folds} rows of each class, but "
            f"{classes.tolist()[counts.argmin()]!r} has {counts.min()}. "
            "Use fewer folds or more rows, or leave that class out."
        )


def _baselines(folds: list[_Fold]) -> tuple[list[Point], list[str]]:
    points = [
        over_folds(QUANTUM, None, [fold.score_circuits(fold.model) for fold in folds]),
        over_folds(EXACT, None, [fold.score_exact() for fold in folds]),
    ]
    scores = []
    for fold in progress(folds, "Fitting SVC"):
        if (predict := svc_like(fold.model, *fold.training)) is None:
            return points, ["SVC is left out: it is too slow on this data."]
        scores.append(fold.score(predict))
    return [*points, over_folds(SVC, None, scores)], []


def _sweeps(settings: list[str], folds: list[_Fold], n_jobs: Any) -> tuple[list[Point], list[str]]:
    """Return the points that every fold reached, and why a sweep has no more."""
    sweeps = {name: BY_NAME[name]([fold.model for fold in folds]) for name in settings}
    # Pruning is by far the longest, and workers end together if it goes first.
    order = sorted(settings, key=lambda name: name != "rows_kept")
    tasks = [delayed(fold.sweep)(name, *sweeps[name]) for name in order for fold in folds]
    results = progress(Parallel(n_jobs, return_as="generator")(tasks), "Varying", len(tasks))
    done = dict(zip(order, batched(results, len(folds), strict=True), strict=True))
    points, skipped = [], []
    for name, (values, _) in sweeps.items():
        scores, faults = zip(*done[name], strict=True)
        reached = zip(values, *scores, strict=False)
        points += [over_folds(name, value, each) for value, *each in reached]
        if fault := next(filter(None, faults), None):
            skipped.append(f"The sweep of {name} stopped early: {fault}")
    return points, skipped
