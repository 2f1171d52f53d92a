"""Top views of breast cancer's circuits, beside Qiskit's own picture of the same circuit."""

import io

from matplotlib import pyplot
from sklearn.datasets import load_breast_cancer

from benchmarks.common import timed
from qsvm_circuits import QSVMClassifier
from qsvm_circuits.analysis.drawing import draw
from qsvm_circuits.common.limits import LimitError

MODELS = ({}, {"loader": "qram"}, {"solver": "qsvt"}, {"solver": "compiled"})


def picture(circuit):
    return draw(circuit).to_bytes("png")


def refusal(circuit):
    try:
        draw(circuit, depth=99)
    except LimitError:
        return
    raise AssertionError("The drawing was not refused.")


def qiskit_picture(circuit):
    figure = circuit.draw("mpl")
    figure.savefig(io.BytesIO(), format="png")
    pyplot.close(figure)
    return figure


def inches(figure):
    return "{:.0f} × {:.0f} in".format(*figure.get_size_inches())


def main():
    pyplot.switch_backend("agg")
    X, y = load_breast_cancer(return_X_y=True)
    for options in MODELS:
        model = QSVMClassifier(**options).plan(X, y)
        building, circuit = timed(model.training_circuit)
        drawing, content = timed(picture, circuit)
        print(
            f"{' '.join(options.values()) or 'hhl':9} {circuit.num_qubits:6,} qubits  "
            f"build {building:.2f} s  PNG {drawing:.2f} s (target: 2 s together)  "
            f"{inches(draw(circuit).figure())}  {len(content) // 1000} kB  "
            f"refusing every gate {timed(refusal, circuit)[0]:.2f} s"
        )
        if not options:
            theirs, figure = timed(qiskit_picture, circuit)
            print(f"  Qiskit's drawer {theirs:.2f} s, {theirs / drawing:.0f}×, {inches(figure)}")
