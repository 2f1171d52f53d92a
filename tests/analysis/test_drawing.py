import io
import shutil
import subprocess
import sys
import unicodedata
from collections import Counter
from itertools import combinations

import matplotlib
import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from PIL import Image
from qiskit.circuit import ForLoopOp, QuantumCircuit, QuantumRegister
from qiskit.circuit.library import RYGate
from sklearn.datasets import load_breast_cancer, load_iris

from qsvm_circuits import HHL, QSVMClassifier
from qsvm_circuits.analysis import CATALOG, build_circuit
from qsvm_circuits.analysis.diagram.picture import rows_of
from qsvm_circuits.analysis.drawing import draw
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.evolution.dme import DMEStep
from qsvm_circuits.gates.inversion.qsvt_sequence import QSVTGate
from qsvm_circuits.gates.loading.kernel_copy import KernelCopyGate
from qsvm_circuits.gates.lowering import flatten, repeat
from qsvm_circuits.gates.memory.bucket_brigade import BucketBrigadeQRAM

X = np.array([[0.8, 0.6], [0.28, -0.96], [-1.0, 0.3]])
Y = [1, 0, 1]
BOTTOM = 99


@pytest.fixture(scope="module")
def tiny():
    return QSVMClassifier(HHL(clock_qubits=2, steps=3)).plan(X, Y)


@pytest.fixture(scope="module")
def iris():
    rows, labels = load_iris(return_X_y=True)
    return QSVMClassifier().plan(rows[50:], labels[50:])


def assert_legible(figure):
    renderer = FigureCanvasAgg(figure).get_renderer()
    boxes = [(text.get_text(), text.get_window_extent(renderer)) for text in figure.texts]
    for text, box in boxes:
        assert figure.bbox.contains(*box.min) and figure.bbox.contains(*box.max), text
    for (first, a), (second, b) in combinations(boxes, 2):
        assert not a.padded(-1).overlaps(b.padded(-1)), (first, second)


def unrolled_size(symbols):
    totals = [0]
    for symbol in symbols:
        if symbol.kind == "begin":
            totals.append(0)
        elif symbol.kind == "end":
            inside = totals.pop()
            totals[-1] += inside * int(symbol.lines[0][2:].replace(",", ""))
        else:
            totals[-1] += 1
    return totals[0]


def test_the_top_view_has_a_wire_a_register_and_a_box_for_all_the_loops(iris):
    circuit, solver = iris.classification_circuit([6, 3, 4, 1]), iris.binary_model().solver
    diagram = draw(circuit).diagram
    assert [(w.register, w.size) for w in diagram.wires] == [
        (r.name, r.size) for r in circuit.qregs
    ]
    times, top = f"× {solver.steps:,}·2ʲ", solver.clock_qubits - 1
    assert [symbol.lines for symbol in diagram.symbols if symbol.repeated] == [
        ("exp(−iF̂Δt)", times, f"j = 0 … {top}"),
        ("exp(+iF̂Δt)", times, f"j = {top} … 0"),
    ]


def test_depth_one_shows_each_loop_with_its_count_and_its_clock_qubit(iris):
    circuit = iris.training_circuit()
    diagram = draw(circuit, depth=1).diagram
    drawn = [
        (s.lines[1], diagram.wires[min(s.controls)].label) for s in diagram.symbols if s.repeated
    ]
    assert drawn == [
        (
            f"× {len(item.operation.params[0]):,}",
            "clock" + chr(ord("₀") + circuit.find_bit(item.qubits[0]).registers[0][1]),
        )
        for item in circuit.data
        if isinstance(item.operation, ForLoopOp)
    ]


def test_loops_nested_to_count_past_qiskits_limit_show_as_one():
    solver = HHL(clock_qubits=6, evolution_time=2.0, steps=3**38, cutoff=0.2)
    circuit = QSVMClassifier(solver).plan([[1.0], [-2.0]], [0, 1]).training_circuit()
    assert draw(circuit).text(400).count(f"× {3**38:,}·2ʲ, j = ") == 2
    assert "j = 0 … 5" in draw(circuit).text(400)
    assert f"× {3**38 * 32:,}" in draw(circuit, depth=1).text(2000)


def test_loops_that_do_not_double_are_not_grouped(tiny):
    step = tiny.binary_model().circuits.step
    circuit = QuantumCircuit(step.num_qubits + 1)
    for control, count in ((0, 3), (1, 5)):
        repeat(circuit, step, count, [circuit.qubits[control], *circuit.qubits[2:]])
    assert [symbol.lines[1] for symbol in draw(circuit).diagram.symbols] == ["× 3", "× 5"]


def test_the_last_level_is_the_circuit_gate_for_gate(tiny):
    circuit = tiny.classification_circuit(X[0])
    drawing = draw(circuit, depth=BOTTOM)
    assert drawing.depth < BOTTOM
    assert "block" not in {symbol.kind for symbol in drawing.diagram.symbols}
    gates = [s for s in drawing.diagram.symbols if s.kind not in ("begin", "end")]

    def qubits(source, places):
        for item in source.data:
            used = [places[source.find_bit(qubit).index] for qubit in item.qubits]
            looped = isinstance(item.operation, ForLoopOp)
            yield from qubits(item.operation.blocks[0], used) if looped else [tuple(used)]

    folded = flatten(circuit, unroll=False)
    expected = Counter(qubits(folded, range(folded.num_qubits)))
    assert Counter((*s.controls, *s.targets) for s in gates) == expected
    assert unrolled_size(drawing.diagram.symbols) == len(flatten(circuit).data)


@pytest.mark.parametrize("controlled", [False, True])
def test_a_qsvt_sequence_is_one_loop_of_the_true_length(controlled):
    encoding = QSVMClassifier("qsvt").plan(X, Y).binary_model().circuits.encoding
    gate = QSVTGate(encoding, np.linspace(0.1, 1, 9), controlled=controlled)
    symbols = draw(gate, depth=1).diagram.symbols
    assert unrolled_size(symbols) == len(gate.definition.data)
    assert [s.lines for s in symbols if s.lines[:1] == ("RZ",)] == [("RZ", "0.2"), ("RZ", "2φₖ")]


@pytest.mark.parametrize("solver", ["qsvt", "primal"])
def test_a_qsvt_circuit_opens_to_its_structure_before_any_toffoli(solver):
    circuit = QSVMClassifier(solver).plan(X, Y).training_circuit()
    symbols = draw(circuit, depth=1).diagram.symbols
    assert len(symbols) < 20
    assert symbols[-1].kind == "not" and set(symbols[-1].controls.values()) == {"0"}


def test_a_short_loop_is_not_folded_across_rows(tiny):
    rows = rows_of(draw(tiny.classification_circuit(X[0]), depth=2).diagram)
    kinds = [Counter(s.kind for column in row for s in column.symbols) for row in rows]
    assert len(rows) > 1 and all(row["begin"] == row["end"] for row in kinds)


def test_a_long_list_of_gates_is_refused_with_its_length():
    circuit = QuantumCircuit(1)
    circuit.x([0] * 5_000)
    with pytest.raises(LimitError, match="at least 5,000 symbols"):
        draw(circuit)


def test_tiny_angles_and_open_controls_are_shown(tiny):
    circuit = QuantumCircuit(3)
    circuit.crz(5e-11, 0, 1)
    circuit.append(RYGate(np.pi / 4).control(2, ctrl_state=0b01, annotated=False), [0, 1, 2])
    small, turn = draw(circuit).diagram.symbols
    assert small.lines == ("RZ", "5e−11")
    assert (turn.lines, turn.controls) == (("RY", "π/4"), {0: "1", 1: "0"})


def test_a_lone_block_opens_by_default_as_far_as_it_fits(tiny):
    step = DMEStep(KernelCopyGate(tiny.binary_model().circuits.loader), 0.1)
    names = [symbol.lines[0] for symbol in draw(step).diagram.symbols]
    assert names[0] == "copy |χ⟩" and "exp(−iθ SWAP)" in names
    assert len(draw(step, depth=0).diagram.symbols) == 1
    assert draw(MultiplexedRYGate(np.ones(2**14))).depth == 0


@pytest.mark.parametrize("name", CATALOG)
def test_no_label_of_a_catalogued_circuit_overlaps_or_is_cut_off(name, tiny):
    drawing = draw(build_circuit(name, tiny), title=CATALOG[name].description)
    assert drawing.diagram.symbols
    assert_legible(drawing.figure())


@pytest.mark.parametrize(
    "options",
    [{}, {"loader": "qram"}, {"solver": "qsvt"}, {"solver": "kernel"}, {"solver": "compiled"}],
    ids=str,
)
def test_breast_cancer_fits_on_a_page(options):
    rows, labels = load_breast_cancer(return_X_y=True)
    circuit = QSVMClassifier(**options).plan(rows[::4], labels[::4]).training_circuit()
    figure = draw(circuit).figure()
    width, height = figure.get_size_inches()
    assert width <= 15 and height <= 7
    assert_legible(figure)


def test_text_keeps_its_boxes_straight_around_accents(iris):
    lines = draw(iris.training_circuit()).text(400).splitlines()
    lines = ["".join(c for c in line if not unicodedata.combining(c)) for line in lines]
    row = next(k for k, line in enumerate(lines) if "exp(−iFΔt)" in line)
    assert lines[row - 1][lines[row].index("├")] == "│"
    assert max(map(len, draw(iris.training_circuit()).text(80).splitlines())) <= 82


def test_an_enormous_drawing_is_refused_with_a_depth_that_works(iris):
    circuit = iris.training_circuit()
    with pytest.raises(LimitError, match=r"at least [\d,]+ symbols.*Depth \d+ would work") as error:
        draw(circuit, depth=BOTTOM)
    depth = int(str(error.value).split("Depth ")[1].split()[0])
    assert draw(circuit, depth=depth).depth == depth
    with pytest.raises(LimitError):
        draw(circuit, depth=depth + 1)


@pytest.mark.parametrize(
    "block", [MultiplexedRYGate(np.ones(2**20)), BucketBrigadeQRAM(np.arange(2**13) % 4, 2)]
)
def test_a_huge_block_is_refused_before_it_is_built(block, monkeypatch):
    monkeypatch.setattr(type(block), "build", lambda *_: pytest.fail("It was built."))
    with pytest.raises(LimitError, match="Depth 0 would work"):
        draw(block, depth=1)


@pytest.mark.parametrize(
    ("ending", "start"),
    [
        ("png", b"\x89PNG"),
        ("svg", b"<?xml"),
        ("pdf", b"%PDF"),
        ("txt", b""),
        ("tex", b"\\documentclass"),
    ],
)
def test_files_are_small_and_the_same_whatever_the_settings(ending, start, iris, tmp_path):
    circuit = iris.training_circuit()
    draw(circuit).save(path := tmp_path / f"circuit.{ending.upper()}")
    content = path.read_bytes()
    assert content.startswith(start) and 1_000 < len(content) < 100_000
    with matplotlib.rc_context({"font.family": "serif", "savefig.bbox": "tight"}):
        assert draw(circuit).to_bytes(ending) == content


@pytest.mark.parametrize("width", [1.0, 3.4, 7.0, 30.0])
def test_a_drawing_is_folded_to_a_width_and_has_a_resolution(iris, width):
    drawing = draw(iris.training_circuit(), depth=1)
    figure = drawing.figure(width)
    assert figure.get_figwidth() == pytest.approx(width)
    assert (max(text.get_size() for text in figure.texts) > 9) == (width > 1)
    picture = Image.open(io.BytesIO(drawing.to_bytes("png", width=width, dpi=50)))
    assert picture.width == pytest.approx(50 * width, abs=1)


def test_latex_holds_every_label_in_ascii(tiny):
    for name in CATALOG:
        drawing = draw(build_circuit(name, tiny))
        source = drawing.latex()
        assert source.isascii(), name
        assert source.count(r"\node") == len(drawing.figure().texts)
    source = draw(tiny.training_circuit(), title=r"5 % of $x_1 \input{y}").latex()
    assert r"\hat{F}" in source and r"5 \% of \$x\_1 {\textbackslash}input\{y\}" in source


def test_latex_compiles(tiny, tmp_path):
    if not shutil.which("kpsewhich") or subprocess.call(["kpsewhich", "standalone.cls"]):
        pytest.skip("needs TeX, with the class standalone")
    draw(tiny.classification_circuit(X[0]), depth=1).save(tmp_path / "circuit.tex", width=7)
    command = ["pdflatex", "-halt-on-error", "circuit.tex"]
    subprocess.run(command, cwd=tmp_path, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    assert (tmp_path / "circuit.pdf").read_bytes().startswith(b"%PDF")


def test_a_new_process_draws_the_same_bytes_without_pyplot():
    script = (
        "import sys; from qsvm_circuits.analysis.drawing import draw;"
        "from qsvm_circuits.gates.memory.bucket_brigade import BucketBrigadeQRAM as Q;"
        "sys.stdout.buffer.write(draw(Q([1, 0, 1], 1)).to_bytes('svg'));"
        "assert 'matplotlib.pyplot' not in sys.modules"
    )
    drawn = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    assert drawn == draw(BucketBrigadeQRAM([1, 0, 1], 1)).to_bytes("svg")


def test_a_notebook_gets_a_picture(iris):
    drawing = draw(iris.training_circuit())
    for shown in (drawing, drawing.figure()):
        assert Image.open(io.BytesIO(shown._repr_png_())).width > 500


def test_names_stay_plain_text():
    circuit = QuantumCircuit(QuantumRegister(2, "$a_\nb$"))
    circuit.h([0, 1])
    drawing = draw(circuit, title='cost in $ and $\\frac{ "x"\n<b>&\x1b')
    shown = [text.get_text() for text in drawing.figure().texts]
    assert {'cost in $ and $\\frac{ "x"', "<b>&\\x1b", "$a_ b$"} <= set(shown)
    assert_legible(drawing.figure())
    assert "\x1b" not in str(drawing)


def test_bad_input_is_refused_and_writes_nothing(tiny, tmp_path):
    circuit = tiny.training_circuit()
    with pytest.raises(ValueError, match=r"end it in \.txt, \.png, \.svg, \.pdf"):
        draw(circuit).save(tmp_path / "circuit.jpg")
    with pytest.raises(ValueError, match="depth must be"):
        draw(circuit, depth=-1)
    with pytest.raises(ValueError, match="training_circuit"):
        draw(tiny)
    branching = QuantumCircuit(1, 1)
    with branching.if_test((0, 1)):
        branching.x(0)
    with pytest.raises(ValueError, match="if_else"):
        draw(branching)
    assert not list(tmp_path.iterdir())
