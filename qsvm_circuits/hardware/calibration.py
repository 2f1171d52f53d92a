"""What a device's calibration says of a circuit: when each gate runs, and how many faults occur."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from qiskit.circuit import CircuitInstruction, Delay, Instruction, QuantumCircuit
from qiskit.circuit.library import XGate
from qiskit.transpiler import Target

_DEAD = 0.99  # a broken gate is listed with the error 1
_PULSE_SHARE = 0.25  # of a pause's own faults, is the most that decoupling it may add


class Step(NamedTuple):
    """One instruction on numbered qubits and bits."""

    operation: Instruction
    qubits: tuple[int, ...]
    clbits: tuple[int, ...] = ()


class Timed(NamedTuple):
    """A step, how long before the end it starts, and each of its qubits' idle time after it."""

    step: Step
    lead: float
    pauses: tuple[float, ...]


def steps_of(circuit: QuantumCircuit) -> list[Step]:
    """Return the circuit's instructions, without its barriers."""
    position = {bit: k for bits in (circuit.qubits, circuit.clbits) for k, bit in enumerate(bits)}
    at = position.__getitem__
    return [
        Step(item.operation, tuple(map(at, item.qubits)), tuple(map(at, item.clbits)))
        for item in circuit.data
        if item.name != "barrier"
    ]


def circuit_of(steps: Iterable[Step], like: QuantumCircuit) -> QuantumCircuit:
    """Return the steps as a circuit on the registers of another."""
    circuit = like.copy_empty_like()
    qubits, clbits = circuit.qubits, circuit.clbits
    for operation, on, into in steps:
        circuit._append(
            CircuitInstruction(operation, [qubits[k] for k in on], [clbits[k] for k in into])
        )
    return circuit


class Calibration:
    """A target's errors as expected numbers of faults, which add up along a circuit.

    A calibrated error is an average infidelity. On n qubits the chance of a fault is 1 + 2⁻ⁿ
    times that, and never less than what relaxation alone does in the gate's time.

    Attributes:
        faults, seconds: Of each gate, by its name and qubits.
        idle_rates: Each qubit's faults in a second of waiting, 1/4T₁ + 1/2T₂.
        misreads: Each qubit's chance of a wrong reading. It includes the two pulses that twirl
            the measurement.
    """

    def __init__(self, target: Target) -> None:
        self.target = target
        self.idle_rates: dict[int, float] = defaultdict(float)
        for qubit in range(len(target.qubit_properties or ())):
            t1, t2 = self.lifetimes(qubit)
            self.idle_rates[qubit] = 0.25 / t1 + 0.5 / t2
        errors: dict[tuple[str, tuple[int, ...]], float] = defaultdict(float)
        self.faults, self.seconds = errors.copy(), errors.copy()
        for name, placements in target.items():
            for qubits, known in placements.items():
                if qubits and known:
                    errors[name, qubits] = error = known.error or 0.0
                    self.seconds[name, qubits] = seconds = known.duration or 0.0
                    chance = min(error * (1 + 2.0 ** -len(qubits)), _DEAD)
                    relaxing = seconds * sum(self.idle_rates[qubit] for qubit in qubits)
                    if name != "measure":
                        self.faults[name, qubits] = max(-math.log1p(-chance), relaxing)
        self.misreads = np.array(
            [
                min(errors["measure", (qubit,)] + 2 * errors["sx", (qubit,)], _DEAD)
                for qubit in range(target.num_qubits or 0)
            ]
        )

    def lifetimes(self, qubit: int) -> tuple[float, float]:
        """Return T₁ and T₂ in seconds; infinite where they are not known."""
        known = self.target.qubit_properties[qubit] if self.target.qubit_properties else None
        t1 = getattr(known, "t1", None) or math.inf
        return t1, min(getattr(known, "t2", None) or math.inf, 2 * t1)

    def schedule(self, steps: Sequence[Step]) -> list[Timed]:
        """Return the steps in order of time, each as late as it can run, as a device runs them.

        A delay counts as a pause. A qubit does not pause before its first gate or after its last.
        """
        needed: dict[int, float] = {}  # how long before the end each qubit is next used
        held: dict[int, float] = defaultdict(float)
        timed = []
        for step in reversed(steps):
            name, qubits = step.operation.name, step.qubits
            if name == "delay":
                held[qubits[0]] += step.operation.duration * self.target.dt
                continue
            end = max([needed.get(qubit, 0.0) + held.pop(qubit, 0.0) for qubit in qubits])
            lead = end + self.seconds[name, qubits]
            timed.append(Timed(step, lead, tuple([end - needed.get(q, end) for q in qubits])))
            for qubit in qubits:
                needed[qubit] = lead
        return sorted(timed, key=attrgetter("lead"))[::-1]  # ties keep the circuit's order

    def decoupled(self, schedule: Iterable[Timed]) -> tuple[list[Step], float]:
        """Return the steps with two X pulses in each long pause, and the faults to expect of all.

        The pulses echo away the slow drifts that the calibrated T₂, itself an echo's, leaves out.
        """
        steps, faults = [], 0.0
        for step, _, pauses in schedule:
            steps.append(step)
            faults += self.faults[step.operation.name, step.qubits]
            for qubit, pause in zip(step.qubits, pauses, strict=True):
                if pause and (quarter := self._quarter(qubit, pause)):
                    wait, flip = Step(_delay(quarter), (qubit,)), Step(XGate(), (qubit,))
                    steps += [wait, flip, Step(_delay(2 * quarter), (qubit,)), flip, wait]
                    faults += 2 * self.faults["x", flip.qubits]
                    faults -= 2 * self.seconds["x", flip.qubits] * self.idle_rates[qubit]
                faults += pause * self.idle_rates[qubit]
        return steps, faults

    def _quarter(self, qubit: int, pause: float) -> int:
        """Return the ticks before the first pulse, or 0 if the pause is best left alone."""
        target, pulse = self.target, ("x", (qubit,))
        if not 0 < 2 * self.faults[pulse] < _PULSE_SHARE * pause * self.idle_rates[qubit]:
            return 0
        if not (target.dt and "delay" in target):
            return 0
        grid = math.lcm(target.pulse_alignment, target.granularity)
        ticks = grid * int((pause - 2 * self.seconds[pulse]) / (4 * grid * target.dt))
        return ticks if ticks >= target.min_length else 0


_delay = cache(Delay)
