"""Imports run one way, and every module has a name of its own."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "qsvm_circuits"
ORDER = "common registry problem gates engines solvers estimators files hardware analysis study cli"
FILES = {
    ".".join(path.relative_to(PACKAGE).with_suffix("").parts): path
    for path in PACKAGE.rglob("*.py")
    if path.stem not in ("__init__", "__main__")
}


def imported(path):
    """Yield the dotted names that a module imports, except for type checking alone."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    tree.body = [
        n for n in tree.body if "TYPE_CHECKING" not in ast.dump(getattr(n, "test", ast.Pass()))
    ]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


IMPORTS = {module: set(imported(path)) for module, path in FILES.items()}
OURS = {
    module: {name.removeprefix("qsvm_circuits.") for name in names if "qsvm_circuits." in name}
    for module, names in IMPORTS.items()
}


def rank(module):
    part = module.partition(".")[0]
    return ORDER.split().index(part) if part in ORDER.split() else len(ORDER)


def test_a_part_imports_only_from_those_before_it():
    backwards = [(a, b) for a, names in OURS.items() for b in names if rank(b) > rank(a)]
    assert [pair for pair in backwards if not pair[0].startswith("cli")] == []


def test_no_import_goes_round_in_a_circle():
    graph = {module: names & FILES.keys() for module, names in OURS.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(FILES)


@pytest.mark.parametrize(
    ("library", "barred"),
    [("click", lambda part: part != "cli"), ("qiskit", lambda part: part in ("common", "problem"))],
)
def test_a_library_stays_in_its_parts(library, barred):
    users = {m for m, names in IMPORTS.items() if any(n.startswith(library) for n in names)}
    assert users and not [module for module in users if barred(module.partition(".")[0])]


def test_no_file_name_repeats():
    assert [name for name, n in Counter(p.stem for p in FILES.values()).items() if n > 1] == []
