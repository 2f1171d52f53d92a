"""Ax = b against NumPy."""

import json

import numpy as np
import pytest
from scipy import io, linalg, sparse

from qsvm_circuits import LimitError, PrecisionError, Primal, solve
from qsvm_circuits.cli.main import main
from qsvm_circuits.files.matrix_file import read_matrix
from tests.reference import relative_error
from tests.stock_aer import final_state

KINDS = ["indefinite", "non-symmetric", "complex", "tall", "wide"]
A2, B2 = np.array([[1, 2j], [0.5, -1.5]]), np.array([-3, 1 + 1j])


def system(kind, size):
    rng = np.random.default_rng(size)
    G, H = rng.normal(size=(2, size, size))
    half = (size + 1) // 2
    A = dict(zip(KINDS, [G + G.T, G, G + 1j * H, G[:, :half], G[:half]], strict=True))[kind]
    return A, 7 * rng.normal(size=len(A))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("solver", "size"),
    [
        ("primal", 1),
        ("primal", 37),
        ("hhl", 1),
        ("hhl", 5),
        ("qsvt", 5),
        ("walk", 2),
        ("compiled", 3),
    ],
)
def test_x_has_its_length_and_signs(solver, size, kind):
    A, b = system(kind, size)
    found = solve(A, b, solver, backend="subspace")
    error = relative_error(found.x, np.linalg.lstsq(A, b)[0])
    assert error < 0.01
    assert found.report.error == pytest.approx(error, rel=1e-6)


@pytest.mark.parametrize(("scale", "tol"), [(1e-30, 1e-2), (1e30, 1e-2), (1, 1e-8)])
def test_any_scale_and_tolerance(scale, tol):
    A = scale * sparse.diags_array([-1.0, 2, -1], offsets=[-1, 0, 1], shape=(6, 6))
    found = solve(A, np.ones((6, 1)), tol=tol, backend="subspace")
    assert relative_error(found.x, np.linalg.solve(A.toarray(), np.ones(6))) < tol


@pytest.mark.parametrize("solver", ["primal", "qsvt"])
def test_the_circuits_own_gates_prepare_x(solver):
    found = solve(A2, B2, solver, tol=0.1, backend="subspace")
    circuit, register = found.circuit, "feature" if solver == "primal" else "index"
    start = {each.name: circuit.find_bit(each[0]).index for each in circuit.qregs}
    amplitudes = final_state(circuit)[(np.arange(4) << start[register]) + (1 << start["flag"])]
    vector = (circuit.metadata["scale"] * amplitudes.real).view(complex)
    np.testing.assert_allclose(vector if solver == "primal" else A2.conj().T @ vector, found.x)


def test_a_given_degree_is_obeyed_and_its_error_shown():
    found = solve(*system("indefinite", 4), Primal(degree=3), backend="subspace")
    assert found.report.settings["degree"] == 3
    assert found.report.error > 0.1


def test_shots_give_standard_errors():
    found = solve(A2, B2, shots=10**6, random_state=0, tol=1e-4, backend="subspace")
    misses = np.abs(found.x - np.linalg.solve(A2, B2)) / found.standard_errors
    assert 0.1 < misses.max() < 4


@pytest.mark.parametrize(
    ("A", "b", "options", "error", "cause"),
    [
        ([[1, 2], [2, 4]], [1, 2], {}, PrecisionError, "singular"),
        (np.zeros((2, 2)), [1, 2], {}, PrecisionError, "singular"),
        (linalg.hilbert(8), np.ones(8), {}, PrecisionError, r"ill-conditioned.*1\.5e\+10"),
        (linalg.hilbert(4), np.ones(4), {"solver": "qsvt"}, PrecisionError, 'Use "primal"'),
        (np.eye(2), [1, 2, 3], {}, ValueError, "2 rows, but b has 3"),
        (np.eye(2), [0, 0], {}, ValueError, "x = 0"),
        ([[1], [0]], [0, 1], {}, ValueError, "orthogonal"),
        ([[np.nan]], [1], {}, ValueError, "NaN"),
        ([[1e200]], [1], {}, ValueError, "Divide"),
        ([1, 2], [1], {}, ValueError, "2-D"),
        (np.eye(2), [1, 2], {"tol": 2}, ValueError, "tol"),
        (sparse.eye_array(10**6), [1], {}, LimitError, "2,048 columns"),
    ],
)
def test_bad_input_is_named(A, b, options, error, cause):
    with pytest.raises(error, match=cause):
        solve(A, b, **options)


def test_the_command_line_reads_text_and_binary_files(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "A.csv").write_text("\ufeff1, 2i\r\n0.5, −1.5\r\n", encoding="utf-8")
    (tmp_path / "b.txt").write_text("# a row\n(-3+0j) 1+1j\n \n")
    io.mmwrite("A.mtx", sparse.coo_array(A2))
    np.save("b.npy", B2)
    exact, quick = np.linalg.solve(A2, B2), ["--backend", "subspace"]

    assert main(["solve", "A.csv", "b.txt", *quick]) == 0
    assert relative_error(np.array(capsys.readouterr().out.split(), complex), exact) < 0.01
    assert main(["solve", "A.mtx", "b.npy", "--json", "--tol", "1e-5", *quick]) == 0
    result = json.loads(capsys.readouterr().out)
    assert relative_error(result["x"] + 1j * np.array(result["x_imaginary"]), exact) < 1e-5
    assert main(["solve", "A.mtx", "b.npy", "--shots", "999", *quick]) == 0
    assert capsys.readouterr().out.count(" ± ") == 2


def test_the_command_line_takes_gate_noise(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    np.save("A.npy", [[2, 1], [1, -3]])
    np.save("b.npy", [1, 2])
    assert main(["solve", "A.npy", "b.npy", "--noise", "0.001", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["error"] > 0.03


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a,b\n1,2\n3,4", "row 1 has 'a'"),
        ("0,1\n1.5,2.0\n3.0,4.0", "pandas' column names"),
        ("1,2\n\n3,(4)", r"row 3 has '\(4\)'"),
        ("#DIV/0!,1\n1,2\n3,4", "DIV"),
        ("1,5;2\n3;4", "row 1 has '1,5'"),
        ("1 2\n3", "row 2 has 1 cell"),
        ("\n", "empty"),
    ],
)
def test_a_file_that_is_no_matrix_is_refused_at_its_row(text, cause, tmp_path):
    (tmp_path / "bad.csv").write_text(text)
    with pytest.raises(ValueError, match=f"bad.csv is no matrix of numbers: .*{cause}"):
        read_matrix(tmp_path / "bad.csv")
