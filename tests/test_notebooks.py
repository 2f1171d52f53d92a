"""What is saved in the notebooks. Running them is a job of its own."""

import ast
import json
import re
from importlib import import_module
from pathlib import Path

import pytest

NOTEBOOKS = sorted((Path(__file__).parents[1] / "notebooks").glob("*.ipynb"))
each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


def cells(path, kind):
    return [cell for cell in json.loads(path.read_bytes())["cells"] if cell["cell_type"] == kind]


@each_notebook
def test_it_was_run_from_top_to_bottom_without_an_error_or_a_warning(path):
    code = cells(path, "code")
    assert [cell["execution_count"] for cell in code] == list(range(1, len(code) + 1))
    kinds = {out.get("name", out["output_type"]) for cell in code for out in cell["outputs"]}
    assert kinds and not kinds & {"error", "stderr"}
    assert not any("execution" in cell["metadata"] for cell in code), "run notebooks/refresh.py"


@each_notebook
def test_it_imports_only_public_names(path):
    tree = ast.parse("\n".join("".join(cell["source"]) for cell in cells(path, "code")))
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("qsvm_circuits"):
            assert {name.name for name in node.names} <= set(import_module(node.module).__all__)


@each_notebook
def test_it_is_listed_and_its_links_lead_somewhere(path):
    assert f"({path.name})" in path.with_name("README.md").read_text(encoding="utf-8")
    text = "".join("".join(cell["source"]) for cell in cells(path, "markdown"))
    for link in re.findall(r"\]\((?!https:)([^)#]+)", text):
        assert (path.parent / link).exists(), link
