"""What a model's circuit holds after each stage, beside what it should hold.

Nothing here is sent to a device: the states come from the subspace engine, and anything that
training measured comes from the trained model.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from textwrap import indent

import numpy as np
from sklearn.utils.validation import check_is_fitted

from qsvm_circuits.analysis.spectrum import clock_readings
from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.common.text_table import aligned
from qsvm_circuits.engines import aer
from qsvm_circuits.engines.aer_states import AerStates
from qsvm_circuits.engines.batch import Batch, with_instructions
from qsvm_circuits.engines.execution import QUICK_SECONDS, Execution
from qsvm_circuits.engines.subspace.engine import state_after
from qsvm_circuits.estimators.classifier import QSVMClassifier
from qsvm_circuits.gates.loading.kernel_copy import KernelCopyGate
from qsvm_circuits.gates.loading.loader import Loader
from qsvm_circuits.solvers.compiled import CompiledModel
from qsvm_circuits.solvers.primal_model import PrimalModel
from qsvm_circuits.solvers.readout_model import ReadoutModel
from qsvm_circuits.solvers.solver import BinaryModel
from qsvm_circuits.solvers.weights import WeightsModel, why_not_weights

MAX_SHOWN_ROWS = 400
_PRINTED_ENTRIES = 5
_AER_SECONDS = 3 * QUICK_SECONDS


@dataclass(frozen=True, repr=False)
class Stage:
    """One point in the algorithm.

    Attributes:
        description: What is compared.
        axis: What numbers the entries.
        positions: Each entry's place along that axis; for a matrix, along both.
        held: What the circuit holds.
        expected: What it should hold.
        note: Why a large error is no fault, where that is so.
    """

    description: str
    axis: str
    positions: Array
    held: Array
    expected: Array
    note: str = ""

    @property
    def error(self) -> float:
        """|held − expected| / |expected| in the 2-norm; not divided where 0 is expected."""
        size = np.linalg.norm(self.expected)
        return float(np.linalg.norm(self.held - self.expected) / (size if size > 1e-12 else 1))

    @property
    def verdict(self) -> str:
        """The error in words."""
        if self.error < 1e-12:
            return "exact to rounding"
        return f"error {self.error:.1e}" if self.error < 1e-3 else f"error {self.error:.1%}"

    def __repr__(self) -> str:
        sizes = np.abs(self.expected).astype(np.float32).ravel()  # so that equal ones keep order
        largest = np.sort(np.argsort(-sizes, kind="stable")[:_PRINTED_ENTRIES])
        table = [[self.axis, "holds", "should hold"]]
        for entry in zip(*np.unravel_index(largest, self.held.shape), strict=True):
            place = ", ".join(f"{self.positions[k]:.7g}" for k in entry)
            table.append([place, f"{self.held[entry]:.6g}", f"{self.expected[entry]:.6g}"])
        lines = [self.description, indent(aligned(table, 0), "  ")]
        shown = f"the {len(largest)} largest of " if sizes.size > len(largest) else ""
        lines += [f"  {shown}{sizes.size:,} entries; {self.verdict}", f"  {self.note}"]
        return "\n".join(lines).rstrip()


class Stages(dict[str, Stage]):
    """The stages by name, in the order in which the circuit passes them."""

    def __repr__(self) -> str:
        return "\n\n".join(f"{name}: {stage}" for name, stage in self.items())


def inspect_stages(model: QSVMClassifier) -> Stages:
    """Return the stages that a fitted two-class model's solver has.

    - ``"loading"``: the index register's amplitudes, against the normalised labels.
    - ``"kernel"``: K as it was loaded or measured, on at most 400 evenly spread rows.
    - ``"estimation"``: the chance of each clock reading, against a perfect evolution's. Where
      copies are burnt, these are lower bounds.
    - ``"inversion"``: (b, α) or, where the circuits prepare a w that can be written out, w.
    - ``"readout"``: f on the same 400 rows, against the exact f.

    The states have the circuit's own errors, but no device noise.
    """
    binary = fitted_binary(model)
    stages = {
        "loading": _loading(binary),
        "kernel": kernel_stage(binary),
        "estimation": _estimation(binary),
        "inversion": _weights(binary) or inversion_stage(model),
        "readout": _readout(binary),
    }
    return Stages({name: stage for name, stage in stages.items() if stage is not None})


def fitted_binary(model: QSVMClassifier) -> BinaryModel:
    """Return the solver's model of a fitted classifier with two classes."""
    check_is_fitted(model)
    return model.binary_model()


def noiseless_decisions(model: BinaryModel, rows: Rows) -> Array:
    """Return the f that the trained model's classification circuits give without noise."""
    return model.decide(rows, Execution("subspace")).values


def shown_rows(count: int, most: int = MAX_SHOWN_ROWS) -> Array:
    """Return the positions of all rows or, of very many, some evenly spread."""
    return np.linspace(0, count - 1, min(count, most)).round().astype(int)


def kernel_stage(model: BinaryModel) -> Stage | None:
    """Return K as the circuits load or measure it; ``None`` if they do neither."""
    problem = model.problem
    shown = shown_rows(len(problem.labels))
    if _measures_kernel(model):
        description = "K as the swap tests measured it"
        held = model.measured()["kernel_matrix"][np.ix_(shown, shown)]
    elif isinstance(model, ReadoutModel | WeightsModel):
        description, held = _loaded_kernel(model.loader, shown)
        roots = model.loader.features.uniform[shown]
        held = held / np.outer(roots, roots)
    else:
        return None
    rows = problem.rows[shown]
    if isinstance(model, WeightsModel) and model.primal.centre is not None:
        rows = rows - model.primal.centre
    return Stage(description, "rows", shown, held, problem.kernel.gram(rows, rows))


def _loaded_kernel(loader: Loader, shown: Array) -> tuple[str, Array]:
    """Return K from a copy's gates on Aer, or from their angles where that would be slow."""
    with suppress(LimitError):
        copy = KernelCopyGate(loader)
        if AerStates(fold=True).seconds(Batch.of(copy.definition), _AER_SECONDS) <= _AER_SECONDS:
            state = aer.prepared_state(copy).reshape(-1, 2**loader.index_qubits)
            rows = state[:, loader.row_offset + shown]
            held = loader.features.trace * (rows.T @ rows.conj()).real
            return "K = ρ · tr K as the loader's gates prepare it on Aer", held
    features = loader.features[shown]
    return "K from the loader's angles; its gates are too many for Aer", features.gram(features)


def inversion_stage(model: QSVMClassifier) -> Stage:
    """Return the trained coefficients beside the exact ones."""
    binary = fitted_binary(model)
    name, exact = "(b, α)" if binary.problem.row_offset else "α", binary.problem.solution
    how = "the classical solve" if binary.solver.name == "kernel" else "inversion"
    stage = Stage(f"{name} after {how}", "index", np.arange(len(exact)), binary.coefficients, exact)
    if "eigenvalues_kept" in binary.report.settings or "denoised" in binary.measured():
        return replace(stage, note="denoising drops the part of α that lies under the shot noise")
    if stage.error > model.tol and model.target == "decision" and not _measures_kernel(binary):
        return replace(stage, note='tol bounds only f here; target="coefficients" bounds α too')
    return stage


def _weights(model: BinaryModel) -> Stage | None:
    if not isinstance(model, WeightsModel) or why_not_weights(model.loader.features):
        return None
    held, exact = model.feature_weights(), model.exact_state()
    exact = exact[model.loader.features.register_positions]
    return Stage("w after the ridge filter", "feature", np.arange(len(held)), held, exact)


def _measures_kernel(model: BinaryModel) -> bool:
    return model.kernel.has_states and "kernel_matrix" in model.measured()


def _loading(model: BinaryModel) -> Stage | None:
    labels, description = model.problem.right_side, "the labels' amplitudes after loading"
    if isinstance(model, ReadoutModel | PrimalModel):
        circuit = model.training_circuit()
        held = state_after(with_instructions(circuit, circuit.data[:1])).vector
    elif isinstance(model, CompiledModel) and not (modes := model.circuits.modes).dilated:
        held = modes.vectors @ model.training_circuit().data[0].operation.vector[: len(modes)]
        held, description = held / np.linalg.norm(held), f"{description}, out of the eigenbasis"
        denoised = model.measured().get("labels", model.problem.labels)
        labels = np.pad(denoised, (model.problem.row_offset, 0))
    else:
        return None
    labels = model.primal.labels if isinstance(model, PrimalModel) else labels * model.units
    return Stage(description, "index", np.arange(len(held)), held, labels / np.linalg.norm(labels))


def _estimation(model: BinaryModel) -> Stage | None:
    if not model.report.clock_qubits or (readings := clock_readings(model)) is None:
        return None
    size, description = len(readings.chances), "the clock's chances after phase estimation"
    signed = np.arange(size) - size // 2
    return Stage(description, "reading", signed, readings.chances, readings.perfect)


def _readout(model: BinaryModel) -> Stage:
    shown = shown_rows(len(model.problem.labels))
    rows = model.problem.rows[shown]
    held, exact = noiseless_decisions(model, rows), model.problem.decision(rows)
    return Stage("f(x) at readout, on training rows", "row", shown, held, exact)
