"""Every solver on the same four data sets: its error, and what one row costs."""

from benchmarks.common import TWO_CLASSES, bundled, held_out_error
from qsvm_circuits import Primal, QSVMClassifier

SOLVERS = {
    "hhl": "hhl",
    "qsvt": "qsvt",
    "primal": "primal",
    "primal, weights": Primal(readout="weights"),
    "primal, estimated": Primal(amplitude_estimation="auto"),
    "walk": "walk",
    "kernel": "kernel",
    "compiled": "compiled",
}


def main():
    for name in TWO_CLASSES:
        X, new, y = bundled(name)
        print(f"{name}, {len(X)} × {X.shape[1]}")
        for title, solver in SOLVERS.items():
            try:
                model = QSVMClassifier(solver, backend="subspace").fit(X, y)
                cost = model.resources()
            except ValueError as refusal:
                print(f"  {title:18} refuses: {refusal}")
                continue
            print(
                f"  {title:18} {cost.qubits:3} qubits  error {held_out_error(model, new):.2%}  "
                f"{cost.cx:.1e} CX a circuit, {cost.runs:.1e} runs, {cost.total_cx:.2e} CX in all  "
                f"degree {model.report_.settings.get('degree')}"
            )
