"""Turning circuits into a device's own gates, and refusing those that it cannot usefully run."""

import math
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from qiskit.circuit import QuantumCircuit
from qiskit.providers import BackendV2
from qiskit.transpiler import TranspilerError, generate_preset_pass_manager

from qsvm_circuits import registry
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.gates.lowering import flatten
from qsvm_circuits.hardware.amplifying import amplified
from qsvm_circuits.hardware.calibration import Calibration, Step, circuit_of, steps_of
from qsvm_circuits.hardware.heavy_hex import on_heavy_hex
from qsvm_circuits.hardware.placement import Placer
from qsvm_circuits.hardware.readout_errors import Counts

MIN_FIDELITY = 0.1
MIN_WALK_FIDELITY = 0.01  # a long walk is one term of a sum, and is weighted by its noise
MAX_TWO_QUBIT_GATES = 500_000  # the service allows ten times more, far past any signal
_HOPELESS_ERRORS = 20  # expected gate errors from which transpiling is a waste of time

WHAT_FITS = (
    'What fits today\'s best devices: solver="walk" on 15 rows a pair of classes (--rows) × 4 '
    'features or 31 × 2, solver="compiled" on up to 7 rows, solver="kernel" on a few features, and '
    "single blocks of a few rows, such as swap-test or qram."
)
ANYWAY = "To run it anyway: `qsvm submit --allow-noisy`, or IBMDevice(..., allow_noisy=True)."


class UnfitError(LimitError):
    """The device cannot run a circuit, or would return only noise."""


@dataclass(frozen=True)
class NativeCircuit:
    """A circuit in a device's gates, on its physical qubits.

    Attributes:
        circuit: What is sent, decoupling pulses included.
        steps: Its instructions without those pulses, in order of time.
        qubits: The physical qubits in use.
        first_qubits, final_qubits: Where each of the given circuit's qubits starts and ends.
        two_qubit_gates: After routing.
        faults: The expected number of faults in gates and idle time, by the device's calibration.
        seconds: The length of one shot.
        readout_errors: For each classical bit, the chance that it is misread.
        amplified: A copy with more noise, from which mitigation measures the decay.
    """

    circuit: QuantumCircuit
    steps: Sequence[Step]
    qubits: frozenset[int]
    two_qubit_gates: int
    faults: float
    seconds: float
    readout_errors: tuple[float, ...]
    amplified: NativeCircuit | None = None
    first_qubits: tuple[int, ...] = ()
    final_qubits: tuple[int, ...] = ()

    @property
    def sent(self) -> tuple[NativeCircuit, ...]:
        """This circuit and any amplified copy, which travel together."""
        return (self, self.amplified) if self.amplified else (self,)

    @property
    def fidelity(self) -> float:
        """The chance of no fault and no misreading. Crosstalk makes a real device do worse."""
        return math.exp(-self.faults) * math.prod(1 - error for error in self.readout_errors)

    def counts(self, seen: Iterator[dict[int, float]]) -> Counts:
        """Return its counts, taking from ``seen`` the outcomes of each circuit that is ``sent``."""
        first, copy = next(seen), self.amplified.counts(seen) if self.amplified else None
        return Counts(first, self.readout_errors, self.faults, copy)

    @staticmethod
    def of(steps: Sequence[Step], like: QuantumCircuit, calibration: Calibration) -> NativeCircuit:
        """Schedule, decouple and describe these steps, on the registers of the circuit ``like``."""
        schedule = calibration.schedule(steps)
        sent, faults = calibration.decoupled(schedule)
        misreads = np.zeros(like.num_clbits)
        for _, qubits, clbits in steps:
            if clbits and len(calibration.misreads):
                misreads[clbits] = calibration.misreads[qubits]
        return NativeCircuit(
            circuit=circuit_of(sent, like),
            steps=[each.step for each in schedule],
            qubits=frozenset(qubit for step in steps for qubit in step.qubits),
            two_qubit_gates=sum(len(step.qubits) > 1 for step in steps),
            faults=faults,
            seconds=schedule[0].lead if schedule else 0.0,
            readout_errors=tuple(misreads.tolist()),
        )


class Transpiler:
    """Unrolls, routes, places and checks circuits for one device."""

    def __init__(self, backend: BackendV2, *, allow_noisy: bool) -> None:
        self.name, self._target, self.allow_noisy = backend.name, backend.target, allow_noisy
        self.width = self._target.num_qubits or math.inf
        self._passes, self._keeping_swaps = (
            generate_preset_pass_manager(3, target=self._target, seed_transpiler=0)
            for _ in range(2)
        )
        self._keeping_swaps.init = None  # that stage turns swaps into relabellings
        self.calibration = Calibration(self._target)
        self._placer = Placer(self.calibration)
        faults = [each for (_, on), each in self.calibration.faults.items() if len(on) == 2]
        self.typical_error = statistics.median(faults or [0.0])

    def __call__(self, circuit: QuantumCircuit, *, amplify: bool = False) -> NativeCircuit:
        """Return the circuit as the device runs it, or raise ``UnfitError``.

        With ``amplify`` it has a noisier copy, unless the device has no calibration to go by.
        """
        native = self.native(circuit)
        least = MIN_WALK_FIDELITY if circuit.name == "walk" else MIN_FIDELITY
        if native.fidelity < least and not self.allow_noisy:
            raise self._only_noise(native.two_qubit_gates, f"{native.fidelity:.1g}", least)
        if not (amplify and native.faults):
            return native
        steps = amplified(native.steps, native.faults, self.calibration)
        return replace(native, amplified=NativeCircuit.of(steps, native.circuit, self.calibration))

    def native(self, circuit: QuantumCircuit) -> NativeCircuit:
        """Return the circuit as the device runs it, however low its fidelity turns out."""
        self.check_size(circuit)
        try:
            if laid_out := on_heavy_hex(circuit):
                routed = self._keeping_swaps.run(laid_out)
            else:
                routed = self._passes.run(flatten(circuit))
        except (LimitError, TranspilerError) as error:
            raise UnfitError(f"{self.name} cannot run this circuit: {error} {WHAT_FITS}") from error
        native = self._placed(routed, circuit.num_qubits)
        self._check_depth(native.two_qubit_gates)
        return native

    def check_size(self, circuit: QuantumCircuit) -> None:
        """Refuse what can be told by counting, before any large block is built."""
        if circuit.num_qubits > self.width:
            raise UnfitError(
                f"The circuit is too wide: it has {circuit.num_qubits:,} qubits and {self.name} "
                f"has {self.width}. {WHAT_FITS}"
            )
        counts = registry.downstream("counter")().of_circuit(circuit).counts
        if counts.operations.get("reset") and "reset" not in self._target:
            raise UnfitError(
                f"{self.name} cannot reset a qubit, which this circuit does to discard each copy. "
                f"Heron devices such as ibm_kingston can. {WHAT_FITS}"
            )
        self._check_depth(gates := counts.two_qubit + counts.toffolis)
        if gates * self.typical_error > _HOPELESS_ERRORS and not self.allow_noisy:
            raise self._only_noise(gates, "near 0")

    def _check_depth(self, gates: int) -> None:
        if gates > MAX_TWO_QUBIT_GATES:
            raise UnfitError(
                f"The circuit is too deep for {self.name}: it has at least {gates:.1e} two-qubit "
                f"gates; the limit is {MAX_TWO_QUBIT_GATES:,}. {WHAT_FITS}"
            )

    def _only_noise(self, gates: int, fidelity: str, least: float = MIN_FIDELITY) -> UnfitError:
        return UnfitError(
            f"{self.name} would return only noise: with {gates:,} two-qubit gates the expected "
            f"fidelity is {fidelity}, and {least} is the least accepted. {WHAT_FITS} "
            f"{ANYWAY}"
        )

    def _placed(self, routed: QuantumCircuit, width: int) -> NativeCircuit:
        """Check each instruction against the target, and move the circuit to the best qubits."""
        steps = steps_of(routed)
        for name, qubits in {(step.operation.name, step.qubits) for step in steps}:
            if not self._target.instruction_supported(name, qubits):
                raise UnfitError(f"{self.name} has no {name} on qubits {qubits}. {WHAT_FITS}")
        moves = self._placer.best(self.calibration.schedule(steps))
        steps = [Step(gate, tuple([moves[q] for q in on]), bits) for gate, on, bits in steps]
        layout, every = routed.layout, {*range(routed.num_qubits)}
        places = moves | dict(zip(every - {*moves}, every - {*moves.values()}, strict=True))
        starts = layout.initial_index_layout(filter_ancillas=True) if layout else range(width)
        ends = layout.final_index_layout() if layout else range(width)
        like = QuantumCircuit(
            *routed.qregs, *routed.cregs, name=routed.name, global_phase=routed.global_phase
        )
        first, final = (tuple(places[qubit] for qubit in some) for some in (starts, ends))
        native = NativeCircuit.of(steps, like, self.calibration)
        return replace(native, first_qubits=first, final_qubits=final)
