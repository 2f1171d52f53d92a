"""The engine for a copy-free program whose QRAM is too wide for a state vector."""

import copy
from weakref import WeakKeyDictionary

from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines import qram
from qsvm_circuits.engines.folded import AerFolded
from qsvm_circuits.engines.literal import AerLiteral
from qsvm_circuits.engines.simulator import Simulator, Trained
from qsvm_circuits.gates.block import Block, Wires
from qsvm_circuits.gates.loading.loader import Loader
from qsvm_circuits.gates.loading.rotation_loader import RotationLoader
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.solvers.readout_circuits import ReadoutCircuits

_folded_programs: WeakKeyDictionary[ReadoutCircuits, ReadoutCircuits] = WeakKeyDictionary()


class AerFoldedQueries(Simulator):
    """Runs each QRAM's gates once, then all other gates with the words that the QRAMs returned."""

    name = AerFolded.name
    _literal = AerLiteral(name)

    def check(self, program: ReadoutCircuits) -> None:
        qram.check_readable(program.loader)
        self._literal.check(_same_size(program))

    def seconds(self, program: ReadoutCircuits, rows: int | None = None) -> float:
        if program in _folded_programs:
            return self._literal.seconds(_folded_programs[program], rows)
        reading = qram.reading_seconds(program.loader)
        return reading + self._literal.seconds(_same_size(program), rows)

    def train(self, program: ReadoutCircuits) -> Trained:
        return self._literal.train(_folded(program))

    def expectations(
        self, program: ReadoutCircuits, trained: Trained, queries: FeatureRows
    ) -> Array:
        return self._literal.expectations(_folded(program), trained, queries)


class _FoldedBlock(Block):
    """A block of a QRAM loader, each query replaced by its words, and so without work qubits."""

    def __init__(self, block: Block) -> None:
        self.block = block
        super().__init__(f"folded_{block.name}", block.label, **block.registers | {"work": 0})

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        circuit.compose(qram.fold_queries(self.block.definition), inplace=True, copy=False)


class _FoldedLoader(Loader):
    work_qubits = 0

    def __init__(self, loader: Loader) -> None:
        super().__init__(loader.features, loader.row_offset)
        self._loader = loader

    def norms_gate(self, controls: int = 0) -> Block:
        return _FoldedBlock(self._loader.norms_gate(controls))

    def factor_gate(self, factor: int, controls: int = 0) -> Block:
        return _FoldedBlock(self._loader.factor_gate(factor, controls))


def _folded(program: ReadoutCircuits) -> ReadoutCircuits:
    if program not in _folded_programs:
        _folded_programs[program] = _with_loader(program, _FoldedLoader(program.loader))
    return _folded_programs[program]


def _same_size(program: ReadoutCircuits) -> ReadoutCircuits:
    """Return a program with as many gates as the folded one, without reading any QRAM."""
    loader = program.loader
    return _with_loader(program, RotationLoader(loader.features, loader.row_offset))


def _with_loader(program: ReadoutCircuits, loader: Loader) -> ReadoutCircuits:
    moved = copy.copy(program)
    moved.loader = loader
    return moved
