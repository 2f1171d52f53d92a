import json
import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from qiskit import QuantumCircuit, qpy, transpile
from qiskit.circuit import Parameter
from qiskit.providers.fake_provider import GenericBackendV2
from qiskit.quantum_info import Operator, Statevector

from circuits.generate import ROW, X, Y, exhibits
from qsvm_circuits import HHL, IBMDevice, LimitError, QSVMClassifier
from qsvm_circuits.analysis import build_circuit, circuit_resources, export
from qsvm_circuits.analysis.exporting import METADATA_PREFIX
from qsvm_circuits.gates import PartialSwapGate, StarGraphGate
from qsvm_circuits.gates.lowering import flatten, repeat
from tests.analysis import stock_qiskit
from tests.analysis.stock_qiskit import examine, load, lowered, outline
from tests.reference import two_classes

SUFFIXES = (".qasm", ".qpy", ".qasm2")


def hhl(rows, clock_qubits, steps, **options):
    solver = HHL(clock_qubits, evolution_time=2.0, steps=steps, cutoff=1e-3)
    return QSVMClassifier(solver, standardize=False, **options).plan(X[:rows, :2], Y[:rows])


def metadata(path):
    if path.suffix == ".qpy":
        return load(path).metadata
    return json.loads(path.read_text().splitlines()[1].removeprefix(METADATA_PREFIX))


def assert_same_outline(found, expected):
    assert [step[:2] for step in found] == [step[:2] for step in expected]
    for (name, _, inside), (*_, wanted) in zip(found, expected, strict=True):
        if isinstance(name, int):
            assert_same_outline(inside, wanted)
        else:
            assert all(abs(a - b) <= 1e-12 * abs(b) for a, b in zip(inside, wanted, strict=True))


def test_stock_qiskit_loads_every_circuit_unchanged(tmp_path):
    circuits = {each.name: each.circuit for each in exhibits()}
    circuits["literal-training"] = hhl(3, 1, 2).training_circuit()
    circuits["literal-readout"] = hhl(2, 2, 1, fit_intercept=False).classification_circuit(ROW[:2])
    circuits["billions"] = hhl(3, 2, 10**13).classification_circuit(ROW[:2])
    circuits["nested-loops"] = hhl(2, 3, 3**39).training_circuit()
    for name, circuit in circuits.items():
        unrollable = circuit_resources(circuit).copies < 100
        for suffix in SUFFIXES[: 2 + unrollable]:
            export(circuit, tmp_path / f"{name}{suffix}")
    subprocess.run([sys.executable, stock_qiskit.__file__, tmp_path], check=True)

    run = set()
    for name, circuit in circuits.items():
        gates, chances = examine(flatten(circuit, unroll=False))
        for path in tmp_path.glob(f"{name}.*.pickle"):
            found_gates, found_chances = pickle.loads(path.read_bytes())
            if chances is not None:
                np.testing.assert_allclose(found_chances, chances, rtol=0, atol=1e-12, err_msg=name)
                run.add(name)
            else:
                unrolled = outline(lowered(flatten(circuit))) if ".qasm2" in path.name else gates
                assert_same_outline(found_gates, unrolled)
    assert {"literal-training", "literal-readout", "qsvt-rotations-classification"} <= run
    assert not {"billions", "nested-loops"} & run


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_tiny_angle_keeps_every_digit(suffix, tmp_path):
    angles, circuit = [np.pi * 1e-15, 1e-15, 1e-15], QuantumCircuit(4)
    for angle in angles:
        circuit.append(PartialSwapGate(1, angle, controlled=True), circuit.qubits)
    export(circuit, path := tmp_path / f"a{suffix}")
    assert [i.params[0] / 2 for i in flatten(load(path)).data if i.name == "crz"] == angles


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("way", ["own control", "transpiled", "control()", "annotated"])
def test_a_controlled_block_keeps_its_relative_phases(way, suffix, tmp_path):
    # A control makes the block's global phase observable.
    block = PartialSwapGate(1, 0.7).definition.to_gate()
    block.definition.global_phase += 0.3
    expected = Operator(block.control(1, annotated=True))
    circuit = QuantumCircuit(4)
    if way == "own control":
        circuit = StarGraphGate(3, 0.7, controlled=True).definition
        expected = Operator(circuit)
    else:
        circuit.append(block.control(1, annotated=way == "annotated"), circuit.qubits)
    if way in ("own control", "transpiled"):
        circuit = transpile(circuit, basis_gates=["rz", "sx", "cx"], qubits_initially_zero=False)
    export(circuit, path := tmp_path / f"controlled{suffix}")
    loaded = Operator(load(path))
    assert loaded.equiv(expected, atol=1e-12) if suffix == ".qasm2" else loaded == expected


def test_a_loop_repeats_its_bodys_global_phase(tmp_path):
    body, circuit = QuantumCircuit(1, global_phase=0.2, name="turn"), QuantumCircuit(1)
    body.sxdg(0)
    repeat(circuit, body.to_gate(), 3, circuit.qubits)
    export(circuit, tmp_path / "loop.qasm")
    assert Operator(flatten(load(tmp_path / "loop.qasm"))) == Operator(body).power(3)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_names_stay_plain_text(suffix, tmp_path):
    columns = ['cost $a$ "net"', "a\nx flag[0];", "*/ \\ '", "größe\r\u2028"]
    classes = ["$x$ \"'", "two\nreset flag;"]
    model = QSVMClassifier("kernel").plan(
        pd.DataFrame(X, columns=columns), np.take(classes, [0, 1, 0])
    )
    export(circuit := build_circuit("training", model), path := tmp_path / f"named{suffix}")
    assert (metadata(path)["columns"], metadata(path)["classes"]) == (columns, classes)
    assert lowered(load(path)).count_ops() == lowered(flatten(circuit)).count_ops()


@pytest.mark.parametrize("entangler", ["cz", "ecr"])
@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_circuit_for_a_device_fits_it_and_does_the_same(suffix, entangler, tmp_path):
    line = [[k, k + 1] for k in range(6)]
    device = GenericBackendV2(7, [entangler, "rz", "sx", "x"], coupling_map=line, seed=0)
    circuit = build_circuit("kernel-copy", QSVMClassifier("kernel").plan(X, Y))
    export(circuit, path := tmp_path / f"native{suffix}", device=device)
    loaded, places = load(path), metadata(path)["final_qubits"]
    for item in loaded.data:
        qubits = tuple(loaded.find_bit(qubit).index for qubit in item.qubits)
        assert device.target.instruction_supported(item.name, qubits)
    (sent,) = IBMDevice(device).transpile([circuit])
    assert loaded.count_ops() == sent.circuit.count_ops()
    chances = Statevector(loaded).probabilities(places["index"] + places["feature"])
    np.testing.assert_allclose(chances, Statevector(circuit).probabilities(), rtol=0, atol=1e-9)


@pytest.mark.parametrize("angle", [1e-5, 1e-8, 1e-11])
def test_a_device_export_keeps_a_tiny_angle(angle, tmp_path):
    device = GenericBackendV2(4, ["cz", "rz", "sx", "x"], seed=0)
    export(block := PartialSwapGate(1, angle, controlled=True), tmp_path / "a.qpy", device=device)
    found = Operator.from_circuit(load(tmp_path / "a.qpy")).data
    np.testing.assert_allclose(found, Operator(block).data, rtol=0, atol=1e-13)


def test_files_suit_old_readers_and_narrow_integers(tmp_path):
    circuit = hhl(3, 2, 10**13).training_circuit()
    export(circuit, tmp_path / "a.qasm")
    export(circuit, tmp_path / "a.qpy")
    text = (tmp_path / "a.qasm").read_text()
    assert text.count("for int[64] ") == text.count("for int") > 0
    with open(tmp_path / "a.qpy", "rb") as file:
        assert qpy.get_qpy_version(file) == 13


def test_enormous_exports_are_refused_before_anything_is_built_or_lost(tmp_path):
    rows, labels, *_ = two_classes("breast_cancer", 400)
    circuit = QSVMClassifier().plan(rows, labels).training_circuit()
    (path := tmp_path / "kept.qasm2").write_text("kept")
    with pytest.raises(LimitError, match=r"about [\d,]{15,} operations.*fits as qasm3 or qpy"):
        export(circuit, path)
    with pytest.raises(LimitError, match="too wide"):
        export(circuit, path, device=GenericBackendV2(2))
    wide = np.random.default_rng(0).normal(size=(40_000, 64))
    loader = build_circuit("row-loader", QSVMClassifier().plan(wide, wide[:, 0] > 0))
    with pytest.raises(LimitError, match="fewer rows"):
        export(loader, path, format="qasm3")
    assert loader.data[0].operation._definition is None
    assert [path] == list(tmp_path.iterdir())
    assert path.read_text() == "kept"


def test_bad_input_is_named(tmp_path, monkeypatch):
    monkeypatch.delattr("qsvm_circuits.hardware.account.find_backend")  # nothing may log in
    free, branching = QuantumCircuit(1), QuantumCircuit(1, 1)
    free.rx(Parameter("t"), 0)
    with branching.while_loop((0, 1)):
        branching.x(0)
    for subject, name, options, message in [
        (free, "a.txt", {}, r"\.qasm"),
        (free, "a.qasm", {"format": "quil"}, "quil"),
        (free, "a.qasm2", {}, "parameter t"),
        (free, "a.qasm", {"device": "kingston"}, "fake_kingston"),
        (branching, "a.qasm", {}, "while_loop"),
        (QSVMClassifier(), "a.qasm", {}, "training_circuit"),
    ]:
        with pytest.raises(ValueError, match=message):
            export(subject, tmp_path / name, **options)
    assert not list(tmp_path.iterdir())
