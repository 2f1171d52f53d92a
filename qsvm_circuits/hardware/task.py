"""What a run is for, in the plain form in which its record keeps it."""

import hashlib
import json
import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd
from qiskit.circuit import QuantumCircuit
from sklearn.utils.validation import check_consistent_length, column_or_1d, validate_data

from qsvm_circuits.analysis.catalog import build_experiment, find_entry
from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import check_data_size
from qsvm_circuits.engines.execution import Device
from qsvm_circuits.estimators.classifier import QSVMClassifier
from qsvm_circuits.files.archive import refusing_damage
from qsvm_circuits.files.model_file import model_contents, model_from_contents
from qsvm_circuits.hardware.collected_run import CircuitResult, ModelResult
from qsvm_circuits.hardware.device import IBMDevice
from qsvm_circuits.hardware.ideal import ideal_probabilities
from qsvm_circuits.hardware.readout_guard import check_model
from qsvm_circuits.hardware.record import Record, path_of
from qsvm_circuits.hardware.replay import Replay, check_run_size, check_same_circuits, gather
from qsvm_circuits.hardware.requests import Request, fingerprint, requests
from qsvm_circuits.problem.features import dense
from qsvm_circuits.solvers.report import Decisions


@dataclass(frozen=True)
class Task:
    """Train a planned model and classify new rows with it, or run one of its named circuits.

    The header and arrays are those of a model file, in which every setting is explicit, so no
    search is repeated when the circuits are built again.
    """

    header: dict[str, Any]
    arrays: dict[str, Array]

    @staticmethod
    def of(planned: QSVMClassifier, X_new: Any, y_new: Any, circuit: str | None) -> Task:
        """Return the task for a model that is planned and not yet trained."""
        if callable(planned.kernel):
            raise ValueError(
                "A run record holds no code, so a callable kernel cannot be submitted."
            )
        if circuit is not None:
            find_entry(circuit)
        header, arrays = model_contents(planned)
        header["options"] |= {"max_qpu_seconds": None, "n_jobs": None}
        if X_new is not None:
            if circuit is not None and np.ndim(X_new) == 1:
                X_new = [X_new]
            rows = validate_data(planned, X_new, reset=False, accept_sparse="csr", dtype=float)
            check_data_size(rows.shape[0], rows.shape[1], math.prod(rows.shape))
            check_run_size(rows.shape[0] * len(planned.pairs_))
            arrays["new_rows"] = dense(rows)
            if y_new is not None:
                check_consistent_length(rows, y_new)
                arrays["new_labels"] = np.array(column_or_1d(y_new).tolist())  # no objects
        return Task({"model": header, "circuit": circuit}, arrays)

    @staticmethod
    def of_record(record: Record) -> Task:
        """Return the task that a run was submitted with."""
        if record.task is None:
            raise ValueError(f"Run {record.name} was started by fit or predict. {record.advice()}")
        with refusing_damage(path_of(record.name), "run record"):
            if absent := {"model", "circuit", "release", "gates"} - set(record.task):
                raise ValueError(f"its task lacks {', '.join(sorted(absent))}")
            task = Task(record.task, record.task_arrays)
            task._planned()
        return task

    @property
    def identity(self) -> str:
        """What tells this task from another with the same circuits."""
        # The settings that a search chose may differ in their last digits from run to run.
        given = self.header["model"] | {"pairs": None, "circuit": self.header["circuit"]}
        digest = hashlib.sha256(json.dumps(given, default=str).encode())
        for array in self.arrays.values():
            digest.update(array.tobytes())
        return digest.hexdigest()

    def work(self, *, one_call: bool = False) -> list[Request]:
        """Return every circuit of the task, in the order in which it asks for them."""
        if self.header["circuit"] is not None:
            return requests([self._circuit()], self.header["model"]["options"]["shots"])
        work = gather(self._train_and_decide, one_call=one_call)
        if not work:
            raise ValueError(
                "This solver trains inside the circuit that classifies a row, so there is nothing "
                "to send without rows to classify. Hold some out, or pass X_new."
            )
        return work

    def check(self, work: list[Request]) -> None:
        """Refuse circuits that depend on earlier counts."""
        if self.header["circuit"] is not None:
            return
        if fingerprint(gather(self._train_and_decide, seed=1)) != fingerprint(work):
            raise ValueError(
                "With these settings later circuits are built from earlier results, so they "
                "cannot be submitted at once. Use fit and predict, or `qsvm train`, which wait for "
                "each round and also lose no job."
            )

    def check_signal(self, device: IBMDevice) -> None:
        """Refuse what does not fit or would drown in noise, before every circuit is built."""
        first = self._first_request()
        device.transpile([first.circuit])
        if self.header["circuit"] is None and "new_rows" in self.arrays:
            for model in self._planned().models_:
                check_model(model, device, first.shots)

    def with_ideal(self) -> Task:
        """Return the task with a named circuit's ideal result, so that collecting cannot fail."""
        if self.header["circuit"] is None:
            return self
        circuit = self._circuit()
        registers = {register.name: register.size for register in circuit.cregs}
        return Task(
            self.header | {"registers": registers},
            self.arrays | {"ideal": ideal_probabilities(circuit)},
        )

    def result(self, record: Record) -> ModelResult | CircuitResult:
        """Return what the finished run's counts amount to."""
        if (name := self.header["circuit"]) is not None:
            seen, ideal = record.counts[0].mitigated(), self.arrays["ideal"]
            registers = self.header["registers"]
            return CircuitResult(
                record.name, record.device, name, registers, seen.probabilities, ideal, seen.shots
            )
        model, decisions = self._train_and_decide(replay := Replay(record))
        check_same_circuits(record, replay.work)
        ideal_model = self._planned().set_params(backend="auto", shots=None).train()
        result = ModelResult(record.name, record.device, model, ideal_model)
        if decisions is None:
            return result
        rows = self._new_rows(model)
        return replace(
            result,
            decisions=decisions,
            ideal=ideal_model.decide(rows).values,
            exact=model.exact_decision(rows),
            true_labels=self.arrays.get("new_labels"),
        )

    def _first_request(self) -> Request:
        rows = {key: array[:1] for key, array in self.arrays.items() if key == "new_rows"}
        return Task(self.header, self.arrays | rows).work(one_call=True)[-1]

    def _planned(self) -> QSVMClassifier:
        return model_from_contents(self.header["model"], self.arrays)

    def _train_and_decide(self, device: Device) -> tuple[QSVMClassifier, Decisions | None]:
        model = self._planned()
        backend, rows = model.backend, self._new_rows(model)
        model.set_params(backend=device).train()
        decisions = None if rows is None else model.decide(rows)
        return model.set_params(backend=backend), decisions

    def _circuit(self) -> QuantumCircuit:
        model = self._planned()
        return build_experiment(self.header["circuit"], model, self._new_rows(model))

    def _new_rows(self, model: QSVMClassifier) -> Any:
        rows = self.arrays.get("new_rows")
        if rows is None or not hasattr(model, "feature_names_in_"):
            return rows
        return pd.DataFrame(rows, columns=model.feature_names_in_)
