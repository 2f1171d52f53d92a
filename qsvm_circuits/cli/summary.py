"""A trained model's scores beside the classical models, as one object or as a short table."""

from dataclasses import asdict
from typing import Any

import numpy as np
from sklearn.base import is_regressor
from sklearn.metrics import r2_score, root_mean_squared_error

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.text_table import fields
from qsvm_circuits.common.wording import counted, listed, quoted
from qsvm_circuits.estimators import pruning
from qsvm_circuits.files.tables.split import Split
from qsvm_circuits.solvers.report import Decisions
from qsvm_circuits.study.svc import svc_like

_SCORES = (
    "accuracy",
    "classical_accuracy",
    "svc_accuracy",
    "majority_accuracy",
    "recall",
    "agreement",
    "unresolved",
)
_FITS = {"": "quantum LS-SVM", "classical_": "exact LS-SVM", "mean_": "the mean alone"}
_REGRESSION_SCORES = tuple(kind + score for kind in _FITS for score in ("rmse", "r2"))
_ERRORS = ("decision_error", "decision_engine", "standard_error")


def summarize(model: Any, split: Split) -> dict[str, Any]:
    """Predict the held-out rows, and return the data's size, the report and the scores."""
    names = (_REGRESSION_SCORES if is_regressor(model) else _SCORES) + _ERRORS
    return {
        "data": split.name,
        "rows": split.rows,
        "features": split.features,
        "classes": None if is_regressor(model) else model.classes_.tolist(),
        "training_rows": len(split.y_train),
        "kept_rows": len(model.support_),
        "test_rows": len(split.y_test),
        **asdict(model.report_),
        "shots": model.shots,
        **(_scores(model, split) if len(split.y_test) else dict.fromkeys(names)),
    }


def _scores(model: Any, split: Split) -> dict[str, Any]:
    decisions, exact = model.decide(split.X_test), model.exact_decision(split.X_test)
    size = float(np.linalg.norm(exact - getattr(model, "y_offset_", 0)))
    if is_regressor(model):
        scores = _regression_scores(split, decisions.values, exact)
    else:
        scores = _class_scores(model, split, decisions, exact)
    return scores | {
        "decision_error": float(np.linalg.norm(decisions.values - exact)) / size if size else None,
        "decision_engine": decisions.engine,
        "standard_error": float(np.median(decisions.standard_errors)),
    }


def _regression_scores(split: Split, quantum: Array, exact: Array) -> dict[str, Any]:
    scores, y = {}, split.y_test
    mean = np.full(len(y), np.average(split.y_train, weights=split.weights))
    for kind, values in zip(_FITS, (quantum, exact, mean), strict=True):
        scores[f"{kind}rmse"] = root_mean_squared_error(y, values)
        scores[f"{kind}r2"] = r2_score(y, values) if np.ptp(y) else None
    return scores


def _class_scores(model: Any, split: Split, decisions: Decisions, exact: Array) -> dict[str, Any]:
    quantum, classical = model.labels_of(decisions.values), model.labels_of(exact)
    svc = svc_like(model, split.X_train, split.y_train, split.weights)
    classes, counts = np.unique(split.y_train, return_counts=True)
    found = {str(label): quantum[split.y_test == label] == label for label in classes}
    return {
        "accuracy": float(np.mean(quantum == split.y_test)),
        "classical_accuracy": float(np.mean(classical == split.y_test)),
        "svc_accuracy": float(np.mean(svc(split.X_test) == split.y_test)) if svc else None,
        "majority_accuracy": float(np.mean(classes[counts.argmax()] == split.y_test)),
        "recall": {label: float(right.mean()) for label, right in found.items() if len(right)},
        "agreement": float(np.mean(quantum == classical)),
        "unresolved": decisions.unresolved,
    }


def summary_text(summary: dict[str, Any]) -> str:
    """Return what ``summarize`` found as a table."""
    sizes = f"{counted(summary['rows'], 'row')}, {counted(summary['features'], 'feature')}"
    engine, readout, classes = summary["engine"], summary["decision_engine"], summary["classes"]
    clock = f", {summary['clock_qubits']} of them the clock" if summary["clock_qubits"] else ""
    lines = [
        ("Data", f"{summary['data']}: {sizes}"),
        ("Classes", listed(map(_shown, classes))) if classes else ("Task", "regression"),
        ("Split", f"{summary['training_rows']:,} rows to train, {summary['test_rows']:,} held out"),
        ("Solver", f"{summary['solver']}, loader {summary['loader']}"),
        ("Engine", engine if readout in (None, engine) else f"{engine}; {readout} to classify"),
        ("Qubits", f"{summary['qubits']:,}{clock}"),
    ]
    if pruning.CLASSICAL_HELP in summary["classical_help"]:
        kept = counted(summary["kept_rows"], "training row")
        lines.insert(3, ("Pruned", f"to {kept}, which the exact LS-SVM below uses too"))
    if summary["copies"]:
        lines.append(("Copies", f"{summary['copies']:,} of K / tr K in each run of the circuit"))
    lines.append(("Training error", f"{_percent(summary['error'])} against the exact LS-SVM"))
    for position, text in enumerate(summary["classical_help"]):
        lines.append(("" if position else "Classical help", text))
    if not summary["test_rows"]:
        return fields(lines)
    lines += [("", ""), *(_class_lines if classes else _regression_lines)(summary)]
    if summary["decision_error"] is not None:
        values = "Decision values" if classes else "Predictions"
        lines.append((values, f"{_percent(summary['decision_error'])} from the exact"))
    if summary["standard_error"]:
        signs = f"; {counted(summary['unresolved'], 'sign')} unresolved" if classes else ""
        noise = f"median standard error {summary['standard_error']:.2g}{signs}"
        lines.append(("Shot noise", noise))
    return fields(lines)


def _regression_lines(summary: dict[str, Any]) -> list[tuple[str, str]]:
    lines = [("Held-out RMS error", "")]
    for kind, name in _FITS.items():
        r2 = "" if summary[f"{kind}r2"] is None else f"  (R² {summary[f'{kind}r2']:.3f})"
        lines.append((f"  {name}", f"{summary[f'{kind}rmse']:.4g}{r2}"))
    return lines


def _class_lines(summary: dict[str, Any]) -> list[tuple[str, str]]:
    rows = summary["test_rows"]
    recalls = sorted(summary["recall"].items(), key=lambda item: item[1])  # the worst are shown

    def share(name: str) -> str:
        value = summary[name]
        if value is None:
            return "left out: too slow on this data"
        return f"{100 * value:5.1f} %  ({round(value * rows):,} of {rows:,})"

    return [
        ("Held-out accuracy", ""),
        ("  quantum LS-SVM", share("accuracy")),
        ("  exact LS-SVM", share("classical_accuracy")),
        ("  scikit-learn SVC", share("svc_accuracy")),
        ("  commonest class", share("majority_accuracy")),
        ("Recall", listed(f"{_shown(label)}: {100 * r:.0f} %" for label, r in recalls)),
        ("Agreement", f"{share('agreement')} with the exact LS-SVM's labels"),
    ]


def _shown(label: object) -> str:
    return str(label) if str(label).isprintable() else quoted(label)


def _percent(error: float) -> str:
    return f"{100 * error:,.0f} %" if error >= 0.1 else f"{100 * error:.2g} %"
