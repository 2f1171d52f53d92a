"""What a run is for, in the plain form in which its record keeps it."""

import hashlib
import json
import math
from dataclasses import dataclass, replace
from functools import cached_property
from importlib.metadata import version
from typing import Any

import numpy as np
import pandas as pd
from qiskit.circuit import QuantumCircuit
from sklearn.utils.validation import check_consistent_length, column_or_1d, validate_data

from qsvm_circuits import registry
from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import check_data_size
from qsvm_circuits.engines.execution import Device, run
from qsvm_circuits.estimators.estimator import QSVMEstimator
from qsvm_circuits.files.archive import refusing_damage
from qsvm_circuits.files.model_file import model_contents, model_from_contents
from qsvm_circuits.hardware.collected_run import CircuitResult, ModelResult
from qsvm_circuits.hardware.device import IBMDevice
from qsvm_circuits.hardware.mitigation import mitigated
from qsvm_circuits.hardware.record import Record, path_of
from qsvm_circuits.hardware.replay import Notetaker, Replay
from qsvm_circuits.hardware.requests import Request, requests_for
from qsvm_circuits.problem.features import dense
from qsvm_circuits.solvers.report import Decisions

_ROUNDING = 1e-5  # of the largest value: what another machine or other gates may change


@dataclass(frozen=True)
class Task:
    """Train a planned model and apply it to new rows, or run one of its named circuits.

    The header and arrays are those of a model file, in which every setting is explicit, so no
    search is repeated when the circuits are built again.
    """

    header: dict[str, Any]
    arrays: dict[str, Array]

    @staticmethod
    def of(planned: QSVMEstimator, X_new: Any, y_new: Any, circuit: str | None) -> Task:
        """Return the task for a model that is planned and not yet trained."""
        header, arrays = model_contents(planned)
        header["options"] |= {"max_qpu_seconds": None, "n_jobs": None}
        if X_new is not None:
            if circuit is not None and np.ndim(X_new) == 1:
                X_new = [X_new]
            rows = validate_data(planned, X_new, reset=False, accept_sparse="csr", dtype=float)
            check_data_size(rows.shape[0], rows.shape[1], math.prod(rows.shape))
            arrays["new_rows"] = dense(rows)
            if y_new is not None:
                check_consistent_length(rows, y_new)
                arrays["new_labels"] = np.array(column_or_1d(y_new).tolist())  # no objects
        release = version("qsvm-circuits")
        return Task({"model": header, "circuit": circuit, "release": release}, arrays)

    @staticmethod
    def of_record(record: Record) -> Task:
        """Return the task that a run was submitted with."""
        if record.task is None:
            raise ValueError(f"Run {record.name} was started by fit or predict. {record.advice()}")
        with refusing_damage(path_of(record.name), "run record"):
            if absent := {"model", "circuit", "release"} - set(record.task):
                raise ValueError(f"its task lacks {', '.join(sorted(absent))}")
            task = Task(record.task, record.task_arrays)
            task._planned()
        return task

    @property
    def identity(self) -> str:
        """What the user asked for. It leaves out gates and settings, which follow calibrations."""
        given = self.header["model"] | {"pairs": None, "circuit": self.header["circuit"]}
        if given["table_layout"]:  # which holds the same names
            given["feature_names"] = None
        digest = hashlib.sha256(json.dumps(given, default=str).encode())
        for array in self.arrays.values():
            digest.update(array.tobytes())
        return digest.hexdigest()

    @cached_property
    def requests(self) -> list[Request]:
        """Every circuit of the task, in the order in which it asks for them."""
        if self.header["circuit"] is not None:
            return requests_for([self._circuit], self.header["model"]["options"]["shots"])
        if not (requests := self._noted[0].requests):
            raise ValueError(
                "This solver trains inside the circuit that classifies a row, so there is nothing "
                "to send without rows to classify. Hold some out, or pass X_new."
            )
        return requests

    @property
    def bits(self) -> list[int]:
        """The measured bits of each circuit."""
        return [self._circuit.num_clbits] if self.header["circuit"] else self._noted[0].bits

    def checked(self, device: IBMDevice) -> Task:
        """Return the task, unless its circuits do not fit or depend on earlier counts."""
        device.transpile([self.requests[-1].circuit])
        if self.header["circuit"] is not None:
            return self
        self._train_and_decide(other := Notetaker(variant=1))
        first, second = ([c[-1].digest for c in each.calls] for each in (self._noted[0], other))
        if first != second:
            raise ValueError(
                "With these settings later circuits are built from earlier results, so they "
                "cannot be submitted at once. Use fit and predict, or `qsvm train`, which wait for "
                "each round and also lose no job."
            )
        return self

    def with_meaning(self) -> Task:
        """Return the task with what its counts stand for, in a form that names no gate.

        That is a named circuit's ideal distribution, or the values that a classifier makes of the
        ``Notetaker``'s counts.
        """
        if self.header["circuit"] is None:
            return Task(self.header, self.arrays | {"meaning": self._noted[1]})
        registers = {register.name: register.size for register in self._circuit.cregs}
        ideal = run(self._circuit).probabilities
        return Task(self.header | {"registers": registers}, self.arrays | {"ideal": ideal})

    def check_meaning(self, record: Record) -> None:
        """Refuse to read or add to a run whose counts this release would take for something else.

        Format 1 holds no classifier's meaning; the tests pin it with a record of each solver.
        """
        key = "meaning" if self.header["circuit"] is None else "ideal"
        now = self.with_meaning().arrays[key]
        then = self.arrays.get(key, now)
        if (self.bits, now.shape) != (record.bits, then.shape) or not np.allclose(
            now, then, rtol=0, atol=_ROUNDING * np.abs(then).max()
        ):
            raise ValueError(
                f"The circuits of run {record.name} mean something else to this release. Its "
                f"results are kept; collect it with qsvm-circuits {self.header['release']}."
            )

    def result(self, record: Record) -> ModelResult | CircuitResult:
        """Return what the finished run's counts amount to."""
        if (name := self.header["circuit"]) is not None:
            seen, ideal = mitigated([record.counts[0]])[0], self.arrays["ideal"]
            registers = self.header["registers"]
            return CircuitResult(
                record.name, record.device, name, registers, seen.probabilities, ideal, seen.shots
            )
        self.check_meaning(record)
        model, decisions = self._train_and_decide(Replay(record))
        ideal_model = self._planned().set_params(backend="auto", shots=None).train()
        result = ModelResult(record.name, record.device, model, ideal_model)
        if decisions is None:
            return result
        exact = model.exact_decision(rows := self._new_rows(model))
        # Circuits that classify a row train anew, so only these rows show what the noise did.
        sizes = np.linalg.norm(exact - getattr(model, "y_offset_", 0), axis=0)
        errors = np.linalg.norm(decisions.values - exact, axis=0) / np.where(sizes, sizes, np.inf)
        for binary, error in zip(model.models_, np.atleast_1d(errors).tolist(), strict=True):
            binary.report = replace(binary.report, error=max(binary.report.error, error))
        model.gather()
        ideal, labels = ideal_model.decide(rows).values, self.arrays.get("new_labels")
        return replace(result, decisions=decisions, ideal=ideal, exact=exact, true_labels=labels)

    @cached_property
    def _noted(self) -> tuple[Notetaker, Array]:
        """The notes of a run on made-up counts, and the values that it gave."""
        model, decisions = self._train_and_decide(notes := Notetaker())
        return notes, model.dual_coef_ if decisions is None else decisions.values

    def _planned(self) -> QSVMEstimator:
        return model_from_contents(self.header["model"], self.arrays)

    def _train_and_decide(self, device: Device) -> tuple[QSVMEstimator, Decisions | None]:
        model = self._planned()
        backend, rows = model.backend, self._new_rows(model)
        model.set_params(backend=device).train()
        decisions = None if rows is None else model.decide(rows)
        return model.set_params(backend=backend), decisions

    @cached_property
    def _circuit(self) -> QuantumCircuit:
        model = self._planned()
        return registry.downstream("experiment")(
            self.header["circuit"], model, self._new_rows(model)
        )

    def _new_rows(self, model: QSVMEstimator) -> Any:
        rows = self.arrays.get("new_rows")
        if rows is None or not hasattr(model, "feature_names_in_"):
            return rows
        return pd.DataFrame(rows, columns=model.feature_names_in_)
