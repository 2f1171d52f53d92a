"""``python circuits/generate.py`` writes the gallery anew, in the folder that holds this file."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits import (
    HHL,
    QRAM,
    QROM,
    QSVT,
    Compiled,
    KernelSolver,
    Primal,
    QSVMClassifier,
    Walk,
)
from qsvm_circuits.analysis import CATALOG, build_circuit, circuit_resources, draw, export
from qsvm_circuits.analysis.comparison import CHOICES
from qsvm_circuits.analysis.counting.tables import COLUMNS, cell

FOLDER = Path(__file__).parent
SUFFIXES = (".qasm", ".png", ".txt")
X = np.array([[0.9, 0.4, -0.2, 0.3], [0.3, -0.8, 0.5, 0.1], [-0.6, 0.2, 0.7, -0.4]])
Y = [1, -1, 1]
ROW = [0.5, 0.3, -0.1, 0.6]

# Every setting is given, so that no search can end differently on another machine.
SOLVERS = {
    "hhl": HHL(clock_qubits=3, evolution_time=4.0, steps=1000, cutoff=1.0),
    "kernel": KernelSolver(),
    "qsvt": QSVT(degree=5, kappa=5.0),
    "primal": Primal(degree=5),
    "walk": Walk(terms=3),
    "compiled": Compiled(clock_qubits=3, evolution_time=0.8, gains="fitted"),
}
LOADERS = {"rotations": "rotations", "qram": QRAM(bits=4), "qrom": QROM(bits=3)}
WHOLE = ("training", "classification")
NOT_OF_HHL = {
    "qram-norms": ("hhl", "qram"),
    "qram-loader": ("hhl", "qram"),
    "qrom-norms": ("hhl", "qrom"),
    "qrom-loader": ("hhl", "qrom"),
    "qsvt": ("qsvt", "rotations"),
    **dict.fromkeys(
        ("data-encoding", "ridge", "intercept", "uniform-reference", "row-overlap"),
        ("primal", "rotations"),
    ),
    **dict.fromkeys(
        ("signed-terms", "flat-clock", "compiled-reciprocal", "eigen-evolution", "eigenbasis"),
        ("compiled", "rotations"),
    ),
}

INTRODUCTION = f"""\
# Gallery

Every solver's whole circuits and every block, each as OpenQASM 3, a picture and a text drawing.
From the top of the repository:

```text
python circuits/generate.py   # write this folder anew
pytest tests/test_gallery.py  # fails when it is out of date
```

All are built with `standardize=False` for the rows

```text
{X}
```

with the labels {Y}; the row to classify is {ROW}.
The settings keep the circuits small, not accurate:

```text
{chr(10).join(map(repr, [*SOLVERS.values(), LOADERS["qram"], LOADERS["qrom"]]))}
```

For your own data, give a block's name, `training` or `classification` to
[`qsvm draw`](../docs/drawing.md), [`qsvm export`](../docs/export.md) or
[`qsvm resources --circuit`](../docs/resources.md). The last page explains the counts; ~ marks an
estimate.
"""


class Exhibit(NamedTuple):
    """One circuit. ``path`` lacks the suffix; its first part is the section."""

    path: str
    description: str
    circuit: QuantumCircuit

    @property
    def name(self):
        return Path(self.path).name

    def text(self):
        return f"{draw(self.circuit).text(width=160)}\n"


def exhibits():
    """Return every solver's whole circuits with each loader, and then every block."""
    models = {
        (solver, loader): QSVMClassifier(
            SOLVERS[solver], loader=LOADERS[loader], standardize=False
        ).plan(X, Y)
        for solver, loader in CHOICES
    }
    found = []
    for (solver, loader), model in models.items():
        for name in WHOLE:
            description = f'The {name} circuit of `solver="{solver}"`, `loader="{loader}"`.'
            circuit = build_circuit(name, model, ROW)
            found.append(Exhibit(f"solvers/{solver}-{loader}-{name}", description, circuit))
    for name, entry in CATALOG.items():
        if name not in WHOLE:
            circuit = build_circuit(name, models[NOT_OF_HHL.get(name, ("hhl", "rotations"))], ROW)
            found.append(Exhibit(f"blocks/{name}", entry.description, circuit))
    return found


def index(shown):
    """Return the index page: a table of counts, and then each circuit with its picture."""
    lines = [INTRODUCTION, "## Counts", "", _row("circuit", *COLUMNS.values())]
    lines.append(_row("---", *["--:"] * len(COLUMNS)))
    for each in shown:
        figures = circuit_resources(each.circuit).as_dict()
        lines.append(_row(f"[{each.name}](#{each.name})", *(cell(figures, n) for n in COLUMNS)))
    for section in ("solvers", "blocks"):
        lines += ["", f"## {section.capitalize()}"]
        for each in shown:
            if each.path.startswith(section):
                links = f"[OpenQASM]({each.path}.qasm), [text]({each.path}.txt)"
                lines += ["", f"### {each.name}", "", f"{each.description} {links}"]
                lines += ["", f"![{each.name}]({each.path}.png)"]
    return "\n".join([*lines, ""])


def files():
    """Return the circuits' files that are now in the gallery."""
    return {path for suffix in SUFFIXES for path in FOLDER.glob(f"*/*{suffix}")}


def main():
    shown = exhibits()
    for path in files():
        path.unlink()
    for each in shown:
        path = FOLDER / each.path
        path.parent.mkdir(exist_ok=True)
        export(each.circuit, path.with_suffix(".qasm"))
        draw(each.circuit).save(path.with_suffix(".png"))
        path.with_suffix(".txt").write_text(each.text(), encoding="utf-8")
    (FOLDER / "README.md").write_text(index(shown), encoding="utf-8")
    print(f"Wrote {len(shown)} circuits to {FOLDER}.")


def _row(*cells):
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    main()
