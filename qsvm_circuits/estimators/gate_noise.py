"""What a noise model does to a trained model's f and to its state."""

from dataclasses import replace

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.execution import Execution
from qsvm_circuits.engines.noisy.noisy_states import NoisyStates
from qsvm_circuits.solvers.report import Report
from qsvm_circuits.solvers.solver import BinaryModel

_ROWS = 24  # of each set, since every row runs a noisy circuit
_MANY_SHOTS = 10**12  # the same circuits as with few, without their sampling error
_HELP = "under noise, coefficients that no measurement gives come from a noiseless run"


def noisy_report(model: BinaryModel, execution: Execution) -> Report:
    """Return a trained model's report, its error taken from the noisy circuits' own f."""
    report, few = model.report, model.problem.checks.thinned(_ROWS)
    if not execution.on_device:  # which would have to draw every shot
        execution = replace(execution, shots=execution.shots and _MANY_SHOTS)
    errors = few.errors(model.decide(few.rows, execution).values - few.exact)
    error = max(report.error, float(errors.max()))
    return replace(report, error=error, classical_help=(*report.classical_help, _HELP))


def trained_state(model: BinaryModel, execution: Execution) -> Array:
    """Return ``model.trained_state()``, or what the noisy engine makes of its training circuit."""
    if isinstance(engine := execution.backend, NoisyStates):
        circuit = model.training_circuit()
        if "scale" in circuit.metadata:  # else training prepares no state, and measures instead
            return engine.density_matrix(circuit, circuit.metadata.get("observed", ["index"])[-1])
    return model.trained_state()
