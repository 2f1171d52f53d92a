"""Turning circuits into a device's own gates, and refusing those that it cannot usefully run."""

import math
import statistics
from collections import Counter, defaultdict
from dataclasses import dataclass

from qiskit.circuit import ForLoopOp, QuantumCircuit
from qiskit.providers import BackendV2
from qiskit.transpiler import TranspilerError, generate_preset_pass_manager

from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.gates.lowering import flatten

MIN_FIDELITY = 0.1
MAX_TWO_QUBIT_GATES = 500_000  # the service allows ten times more, far past any signal
_HOPELESS_ERRORS = 20  # expected gate errors from which transpiling is a waste of time

WHAT_FITS = (
    'What fits today\'s best devices: solver="compiled" on up to 7 rows a pair of classes '
    '(--rows 7 for two classes, --rows 10 for three), solver="kernel" on a few features, and '
    "single blocks of a few rows, such as swap-test or qram."
)
ANYWAY = "To run it anyway: `qsvm submit --allow-noisy`, or IBMDevice(..., allow_noisy=True)."


class UnfitError(LimitError):
    """The device cannot run a circuit, or would return only noise."""


@dataclass(frozen=True)
class NativeCircuit:
    """A circuit in a device's gates, on its physical qubits.

    Attributes:
        circuit: What is sent.
        qubits: The physical qubits in use.
        two_qubit_gates: After routing.
        fidelity: The chance that no gate or measurement fails, by the device's calibration.
            Idle qubits and crosstalk are left out, so a real device does worse.
        seconds: The length of one shot.
        readout_errors: For each classical bit, the chance that it is misread.
    """

    circuit: QuantumCircuit
    qubits: frozenset[int]
    two_qubit_gates: int
    fidelity: float
    seconds: float
    readout_errors: tuple[float, ...]


class Transpiler:
    """Unrolls, routes and checks circuits for one device."""

    def __init__(
        self, backend: BackendV2, *, allow_noisy: bool, optimization_level: int = 3
    ) -> None:
        self._name, self._target, self._allow_noisy = backend.name, backend.target, allow_noisy
        self._passes = generate_preset_pass_manager(
            optimization_level, target=self._target, seed_transpiler=0
        )
        self._calibration = {
            (name, qubits): (properties.error or 0.0, properties.duration or 0.0)
            for name, placements in self._target.items()
            for qubits, properties in placements.items()
            if qubits and properties
        }
        errors = [error for (_, on), (error, _) in self._calibration.items() if len(on) == 2]
        self._typical_error = statistics.median(errors or [0.0])

    def __call__(self, circuit: QuantumCircuit) -> NativeCircuit:
        """Return the circuit as the device runs it, or raise ``UnfitError``."""
        self._check_width(circuit)
        try:
            folded = flatten(circuit, unroll=False)
            self._check_gates(folded)
            routed = self._passes.run(flatten(folded))
        except UnfitError:
            raise
        except (LimitError, TranspilerError) as error:
            raise UnfitError(
                f"{self._name} cannot run this circuit: {error} {WHAT_FITS}"
            ) from error
        native = self._describe(routed)
        self._check_depth(native.two_qubit_gates)
        if native.fidelity < MIN_FIDELITY and not self._allow_noisy:
            raise self._only_noise(native.two_qubit_gates, f"{native.fidelity:.1g}")
        return native

    def _check_width(self, circuit: QuantumCircuit) -> None:
        if circuit.num_qubits > (width := self._target.num_qubits or math.inf):
            raise UnfitError(
                f"The circuit is too wide: it has {circuit.num_qubits:,} qubits and {self._name} "
                f"has {width}. {WHAT_FITS}"
            )

    def _check_gates(self, folded: QuantumCircuit) -> None:
        """Refuse what can be told before the loops are written out."""
        tally = _tally(folded)
        if tally["reset"] and "reset" not in self._target:
            raise UnfitError(
                f"{self._name} cannot reset a qubit, which this circuit does to discard each copy. "
                f"Heron devices such as ibm_kingston can. {WHAT_FITS}"
            )
        gates = tally["entangling"]
        self._check_depth(gates)
        if gates * self._typical_error > _HOPELESS_ERRORS and not self._allow_noisy:
            raise self._only_noise(gates, "near 0")

    def _check_depth(self, gates: int) -> None:
        if gates > MAX_TWO_QUBIT_GATES:
            raise UnfitError(
                f"The circuit is too deep for {self._name}: it has at least {gates:.1e} two-qubit "
                f"gates; the limit is {MAX_TWO_QUBIT_GATES:,}. {WHAT_FITS}"
            )

    def _only_noise(self, gates: int, fidelity: str) -> UnfitError:
        return UnfitError(
            f"{self._name} would return only noise: with {gates:,} two-qubit gates the expected "
            f"fidelity is {fidelity}, and {MIN_FIDELITY} is the least accepted. {WHAT_FITS} "
            f"{ANYWAY}"
        )

    def _describe(self, routed: QuantumCircuit) -> NativeCircuit:
        """Check each instruction against the target, and add up errors and durations."""
        position = {qubit: index for index, qubit in enumerate(routed.qubits)}
        busy_until: dict[int, float] = defaultdict(float)
        fidelity, two_qubit_gates, readout_errors = 1.0, 0, [0.0] * routed.num_clbits
        for item in routed.data:
            name, qubits = item.name, tuple(position[qubit] for qubit in item.qubits)
            if name == "barrier":
                continue
            known = self._calibration.get((name, qubits))
            if known is None and not self._target.instruction_supported(name, qubits):
                raise UnfitError(f"{self._name} has no {name} on qubits {qubits}. {WHAT_FITS}")
            error, duration = known or (0.0, 0.0)
            fidelity *= 1 - error
            two_qubit_gates += len(qubits) > 1
            end = max(busy_until[qubit] for qubit in qubits) + duration
            busy_until.update(dict.fromkeys(qubits, end))
            if name == "measure":
                readout_errors[routed.find_bit(item.clbits[0]).index] = error
        seconds = max(busy_until.values(), default=0.0)
        return NativeCircuit(
            routed, frozenset(busy_until), two_qubit_gates, fidelity, seconds, tuple(readout_errors)
        )


def _tally(folded: QuantumCircuit) -> Counter[str]:
    """Count resets and entangling gates, each loop as often as it runs."""
    tally: Counter[str] = Counter()
    for item in folded.data:
        if item.is_control_flow() and isinstance(loop := item.operation, ForLoopOp):
            for kind, count in _tally(loop.blocks[0]).items():
                tally[kind] += count * len(loop.params[0])
        elif item.name == "reset":
            tally["reset"] += 1
        elif len(item.qubits) > 1 and item.name != "barrier":
            tally["entangling"] += 1
    return tally
