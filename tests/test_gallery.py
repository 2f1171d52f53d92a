"""The gallery is what ``python circuits/generate.py`` would write, up to rounding."""

import math
import re

import numpy as np
import pytest
from qiskit import qasm3
from qiskit.quantum_info import Operator

from circuits.generate import FOLDER, SUFFIXES, exhibits, files, index
from qsvm_circuits.analysis import export

STALE = "The gallery is out of date: run python circuits/generate.py"
# Their gates follow the signs that LAPACK picks in a decomposition; their effect does not.
DECOMPOSED = ("eigenbasis", "compiled-rotations-training")
NUMBER = r"\d+\.?\d*(?:e[-+]?\d+)?"
TOKEN = re.compile(rf"(?P<number>[-−]?{NUMBER})|[^\W\d]\w*|[^\s\u2500-\u257f]")


@pytest.fixture(scope="module")
def shown():
    return exhibits()


def read(path):
    return path.read_text(encoding="utf-8")


def alike(first, second, rel_tol, abs_tol):
    """Return whether two texts differ only in spacing, ruled lines and the last digits."""

    def same(a, b):
        if not (a["number"] and b["number"]):
            return a[0] == b[0]
        values = (float(token[0].replace("−", "-")) for token in (a, b))
        return math.isclose(*values, rel_tol=rel_tol, abs_tol=abs_tol)

    tokens = [list(TOKEN.finditer(text)) for text in (first, second)]
    return len(tokens[0]) == len(tokens[1]) and all(map(same, *tokens, strict=False))


def test_the_comparison_sees_changes_but_not_rounding():
    program = "ry(0.5) q[0]; rz(1e-17) q[1];"
    assert alike(program, "ry(0.5000000001)  q[0];\nrz(-0.0) q[1];", 1e-6, 1e-9)
    for old, new in (("0.5", "0.501"), ("0.5", "-0.5"), ("[1]", "[2]"), ("rz", "rx"), (";", "")):
        assert not alike(program, program.replace(old, new), 1e-6, 1e-9)


def test_it_holds_each_circuits_files_and_no_others_within_five_megabytes(shown):
    assert files() == {FOLDER / f"{e.path}{suffix}" for e in shown for suffix in SUFFIXES}, STALE
    assert sum(path.stat().st_size for path in FOLDER.rglob("*")) < 5_000_000


def test_the_programs_are_current(shown, tmp_path):
    for each in shown:
        export(each.circuit, tmp_path / "fresh.qasm")
        kept, fresh = read(FOLDER / f"{each.path}.qasm"), read(tmp_path / "fresh.qasm")
        if each.name in DECOMPOSED:
            operators = Operator(qasm3.loads(kept)).data, Operator(each.circuit).data
            np.testing.assert_allclose(*operators, atol=1e-7, err_msg=STALE)
        else:  # a global phase near 0 may round to either end of its range
            programs = (re.sub(r"(?m)^gphase.*", "", text) for text in (kept, fresh))
            assert alike(*programs, 1e-6, 1e-9), f"{STALE} ({each.name})"


def test_the_drawings_are_current(shown):
    """A picture is written together with its text form, which does not depend on fonts."""
    for each in shown:
        if each.name != "eigenbasis":
            kept = read(FOLDER / f"{each.path}.txt")
            assert alike(kept, each.text(), 2e-2, 1e-9), f"{STALE} ({each.name})"


def test_the_index_and_its_counts_are_current(shown):
    skipped = tuple(f"| [{name}]" for name in DECOMPOSED)
    kept, fresh = (
        [line for line in page.splitlines() if not line.startswith(skipped)]
        for page in (read(FOLDER / "README.md"), index(shown))
    )
    assert kept == fresh, STALE
