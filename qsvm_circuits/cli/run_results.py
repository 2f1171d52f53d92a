"""A finished run's results beside the ideal ones, as one object or as short tables."""

from dataclasses import asdict
from typing import Any

import numpy as np

from qsvm_circuits.cli.outputs import show
from qsvm_circuits.cli.predictions import write_predictions
from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.text_table import aligned, fields
from qsvm_circuits.common.wording import note
from qsvm_circuits.hardware.collected_run import CircuitResult, ModelResult

_SHOWN_ROWS = 16
_SHOWN_KERNEL_ROWS = 6
_SCORES = {
    "accuracy": "Accuracy",
    "ideal_accuracy": "  without noise",
    "classical_accuracy": "  exact LS-SVM",
    "agreement": "Agreement",
}


def deliver(result: Any, path: str | None, output: str | None, as_json: bool) -> None:
    """Print the result, save its model to ``path`` and write its labels to ``output``."""
    if isinstance(result, CircuitResult):
        show(asdict(result) | {"fidelity": result.fidelity}, _circuit_text(result), as_json)
        if path or output:
            raise ValueError(f"Run {result.run} is one circuit: it has no model or labels to save.")
        return
    facts = _model_facts(result)
    show(facts, _model_text(facts), as_json)
    if path is None:
        note(f"`qsvm collect {result.run} --model PATH` saves the model.")
    else:
        result.model.save(path)
        note(f"Saved the model to {path}.")
    if output is not None:
        if result.decisions is None:
            raise ValueError(f"Run {result.run} classified no rows, so it has no labels to write.")
        write_predictions(result.model, result.decisions, output, as_json=False)


def _circuit_text(result: CircuitResult) -> str:
    heading = [
        ("Run", result.run),
        ("Engine", result.engine),
        ("Circuit", f"{result.circuit}, {result.shots:,} shots"),
        ("Fidelity", f"{result.fidelity:.3f} between the measured and the ideal distribution"),
    ]
    weights = np.maximum(result.probabilities, result.ideal)
    shown = [k for k in np.sort(np.argsort(-weights)[:_SHOWN_ROWS]) if weights[k] >= 5e-5]
    rows = [[*(name.removesuffix("_out") for name in result.registers), "device", "ideal"]]
    for outcome in shown:
        cells, rest = [], int(outcome)
        for bits in result.registers.values():
            rest, value = divmod(rest, 2**bits)
            cells.append(f"{value:0{bits}b}")
        chances = result.probabilities[outcome], result.ideal[outcome]
        rows.append([*cells, *(f"{chance:.4f}" for chance in chances)])
    more = "\nThese are the likeliest; --json gives all." if len(shown) == _SHOWN_ROWS else ""
    return f"{fields(heading)}\n\n{aligned(rows)}{more}"


def _model_facts(result: ModelResult) -> dict[str, Any]:
    model: Any = result.model
    facts = {"run": result.run, "classes": getattr(model, "classes_", None)} | asdict(model.report_)
    if hasattr(first := model.models_[0], "kernel_matrix"):
        ideal = getattr(result.ideal_model.models_[0], "kernel_matrix", None)
        facts |= {"kernel_matrix": first.kernel_matrix, "ideal_kernel_matrix": ideal}
    if (decisions := result.decisions) is None:
        return facts
    facts |= {"decisions": decisions.values, "standard_errors": decisions.standard_errors}
    facts |= {"ideal": result.ideal, "exact": result.exact}
    if (truth := result.true_labels) is not None:
        facts["true_labels"] = truth
    if facts["classes"] is None:
        return facts
    for kind, values in {"": "decisions", "ideal_": "ideal", "classical_": "exact"}.items():
        facts[f"{kind}labels"] = labels = model.labels_of(facts[values])
        if truth is not None:
            facts[f"{kind}accuracy"] = np.mean(labels == truth)
    agreement = np.mean(facts["labels"] == facts["classical_labels"])
    return facts | {"unresolved": decisions.unresolved, "agreement": agreement}


def _model_text(facts: dict[str, Any]) -> str:
    heading = [("Run", facts["run"]), ("Engine", facts["engine"]), ("Solver", facts["solver"])]
    heading += [("Error", f"{100 * facts['error']:.1f} % of f(x), against the exact LS-SVM")]
    heading += [("" if k else "Classical help", t) for k, t in enumerate(facts["classical_help"])]
    parts = [fields(heading)]
    if "kernel_matrix" in facts:
        parts.append(_kernel_text(facts["kernel_matrix"], facts["ideal_kernel_matrix"]))
    if "decisions" in facts:
        parts.append(_rows_text(facts))
    if "labels" in facts:
        parts.append(_scores_text(facts))
    return "\n\n".join(parts)


def _kernel_text(measured: Array, ideal: Array) -> str:
    distance = np.linalg.norm(measured - ideal) / (np.linalg.norm(ideal) or 1)
    size = f"{len(ideal)} × {len(ideal)}"
    text = fields([("Kernel matrix", f"{size}, {100 * distance:.1f} % from the ideal")])
    if len(ideal) > _SHOWN_KERNEL_ROWS:
        return text
    sides = [[" ".join(f"{k:+7.3f}" for k in row) for row in each] for each in (measured, ideal)]
    rows = [(" device", " ideal"), *zip(*sides, strict=True)]
    return f"{text}\n{aligned([(left, '|', right) for left, right in rows])}"


def _rows_text(facts: dict[str, Any]) -> str:
    columns = {"true label": facts.get("true_labels"), "label": facts.get("labels")}
    if facts["decisions"].ndim == 1:
        with_errors = zip(facts["decisions"], facts["standard_errors"], strict=True)
        columns["f(x) on the device"] = [f"{f:+.3f} ± {error:.2g}" for f, error in with_errors]
        columns["without noise"] = [f"{f:+.3f}" for f in facts["ideal"]]
        columns["exact LS-SVM"] = [f"{f:+.3f}" for f in facts["exact"]]
    else:
        columns |= {"without noise": facts["ideal_labels"]}
        columns |= {"exact LS-SVM": facts["classical_labels"]}
    cells = [[name, *map(str, c[:_SHOWN_ROWS])] for name, c in columns.items() if c is not None]
    rest = len(facts["decisions"]) - _SHOWN_ROWS
    more = f"\nand {rest:,} more, which --output and --json give" if rest > 0 else ""
    return aligned(list(zip(*cells, strict=True))) + more


def _scores_text(facts: dict[str, Any]) -> str:
    count = len(facts["labels"])
    lines = [
        (name, f"{round(facts[key] * count):,} of {count:,}")
        for key, name in _SCORES.items()
        if key in facts
    ]
    text = f"{fields(lines)} with the exact LS-SVM's labels"
    if facts["unresolved"]:
        within = f"{facts['unresolved']:,} within two standard errors of 0; raise --shots"
        text += f"\n{fields([('Unresolved signs', within)])}"
    return text
