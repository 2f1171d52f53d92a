"""Signed phase estimation, the filtered 1/λ rotation, and the undoing of the estimation."""

from collections.abc import Callable
from functools import cache, cached_property

import numpy as np
from qiskit.circuit import Gate, Instruction, QuantumCircuit
from qiskit.circuit.library import QFTGate, UnitaryGate

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.checks import check_choice, check_integer
from qsvm_circuits.common.limits import MAX_CLOCK_QUBITS, MAX_LOOP_COUNT
from qsvm_circuits.gates.basic.amplitudes import AmplitudeGate
from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.block import Block, Channel, Wires
from qsvm_circuits.gates.lowering import append_powers
from qsvm_circuits.problem.clock_response import signed
from qsvm_circuits.problem.features import qubits_for


def reciprocal(readings: Array, cutoff: int | Array) -> Array:
    """Return cutoff/k for each signed reading k, and 0 where |k| is below the cutoff."""
    return cutoff / np.where(np.abs(readings) >= cutoff, readings, np.inf)


class SineClockGate(AmplitudeGate):
    """|0⟩ → √(2/T) Σₜ sin(π(t + ½)/T) |t⟩, whose readings have tails that fall as 1/k⁴.

    Qubits: control, state. Source: Harrow, Hassidim and Lloyd, arXiv:0811.3171.
    """

    shape = "sine"

    def __init__(self, clock_qubits: int, *, controls: int = 0) -> None:
        self.row_offset = 0
        Block.__init__(self, "sine_clock", "sine clock", control=controls, state=clock_qubits)

    @cached_property
    def vector(self) -> Array:  # type: ignore[override]
        """The amplitudes, of which a long clock has millions."""
        size = 2 ** self.registers["state"]
        return np.sqrt(2 / size) * np.sin(np.pi * (np.arange(size) + 0.5) / size)


class ReciprocalGate(Block):
    """|k⟩|0⟩ → |k⟩(√(1 − g²) |0⟩ + g |1⟩), with g = cutoff/k, or 0 where |k| < cutoff.

    The clock reading k is signed. Qubits: control, clock, flag.
    """

    def __init__(self, clock_qubits: int, cutoff: int = 1, *, controls: int = 0) -> None:
        if clock_qubits < 1 or cutoff < 1:
            raise ValueError(
                f"clock_qubits and cutoff must be at least 1, got {clock_qubits} and {cutoff}."
            )
        self.cutoff = cutoff
        super().__init__("reciprocal", "1/λ", control=controls, clock=clock_qubits, flag=1)

    @property
    def gains(self) -> Array:
        """The flag's amplitude g for each clock state."""
        width = self.registers["clock"]
        return self.gains_at(signed(np.arange(2**width), width))

    def gains_at(self, readings: Array) -> Array:
        """Return g for these signed readings."""
        return reciprocal(readings, self.cutoff)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        turn = MultiplexedRYGate(2 * np.arcsin(self.gains), controls=len(wires.control))
        circuit.append(turn, circuit.qubits)


class FlatClockGate(AmplitudeGate):
    """|0⟩ → Σₜ |t⟩ / √T, without a two-qubit gate. Qubits: state."""

    shape = "flat"

    def __init__(self, clock_qubits: int) -> None:
        super().__init__(np.full(2**clock_qubits, 2 ** (-clock_qubits / 2)), label="flat clock")
        self.name = "flat_clock"

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        circuit.h(wires.state)


class FittedReciprocalGate(ReciprocalGate):
    """|k⟩|0⟩ → |k⟩(√(1 − gₖ²) |0⟩ + gₖ |1⟩) for given gains in [−1, 1]. Qubits: clock, flag."""

    def __init__(self, gains: Array) -> None:
        self._gains = np.asarray(gains, dtype=float)
        super().__init__(qubits_for(len(self._gains)))
        self.name = "fitted_reciprocal"

    def gains_at(self, readings: Array) -> Array:
        return self._gains[readings]


def append_estimation(
    circuit: QuantumCircuit,
    clock: list,
    evolve: Callable[[], None],
    control: list,
    window: Block | None = None,
) -> None:
    """Append signed phase estimation: an eigenvalue λ leaves the clock near k = λt·T/2π.

    ``evolve`` must append exp(−iHt·2ʲ) controlled by each clock qubit j. Where ``control`` is 0
    the clock stays at 0 meanwhile, so the evolution needs no second control. ``window`` prepares
    the clock in place of the sine state.
    """
    circuit.append(window or SineClockGate(len(clock), controls=len(control)), control + clock)
    evolve()
    circuit.append(QFTGate(len(clock)), clock)


def append_undoing(
    circuit: QuantumCircuit,
    clock: list,
    evolve_back: Callable[[], None],
    control: list,
    window: Block | None = None,
) -> None:
    """Append the mirror image of ``append_estimation``."""
    circuit.append(inverse_qft(len(clock)), clock)
    evolve_back()
    window = window or SineClockGate(len(clock), controls=len(control))
    circuit.append(window.inverse(), control + clock)


class PhaseEstimation(Channel):
    """Leaves an eigenvalue exp(−iλt) of U on the clock as a reading near k = λt·T/2π.

    The clock has T states, and k is signed, in two's complement. Clock qubit j controls 2ʲ
    repetitions of U, in a for-loop. Qubits: clock, then those of the step after its control.

    Args:
        step: A block made with one control, such as a ``DMEStep`` or a ``TrotterStep``, whose
            angle may be a ``Parameter``; or any other gate, circuit or unitary matrix.
        clock_qubits: log₂ T.
        steps: How many steps make up U.
        window: ``"sine"``, whose readings have short tails, or ``"flat"``, the textbook's.
    """

    def __init__(
        self,
        step: Instruction | QuantumCircuit | Array,
        clock_qubits: int,
        *,
        steps: int = 1,
        window: str = "sine",
    ) -> None:
        check_integer("clock_qubits", clock_qubits, 1, MAX_CLOCK_QUBITS)
        check_integer("steps", steps, 1, MAX_LOOP_COUNT)
        check_choice("window", window, ["sine", "flat"])
        if not isinstance(step, Instruction):
            step = step.to_gate() if isinstance(step, QuantumCircuit) else UnitaryGate(step)
        registers = getattr(step, "registers", {})
        if next(iter(registers.items()), None) == ("control", 1):
            evolved = {name: size for name, size in registers.items() if name != "control"}
        elif step.is_parameterized():
            raise ValueError(f"{step.name} has unbound parameters; assign them first.")
        elif isinstance(step, Gate):
            evolved, step = {"target": step.num_qubits}, step.control(annotated=False)
        else:
            raise ValueError(
                f"{step.name} cannot be given a control; make it with controlled=True."
            )
        self.step, self.steps = step, int(steps)
        self.window = (SineClockGate if window == "sine" else FlatClockGate)(int(clock_qubits))
        super().__init__("phase_estimation", "phase estimation", clock=int(clock_qubits), **evolved)
        self.params = step.params if step.is_parameterized() else []

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        step = self.step
        if self.params:  # Qiskit binds them here, and not in the step
            step = step.copy()
            step.params = self.params

        def evolve() -> None:
            counts = {qubit: self.steps << bit for bit, qubit in enumerate(wires.clock)}
            append_powers(circuit, step, counts, circuit.qubits[len(counts) :])

        append_estimation(circuit, wires.clock, evolve, [], self.window)


@cache  # Qiskit builds all its gates each time, which took a third of a small fit
def inverse_qft(qubits: int) -> Gate:
    """Return the inverse of ``QFTGate``."""
    return QFTGate(qubits).inverse()
