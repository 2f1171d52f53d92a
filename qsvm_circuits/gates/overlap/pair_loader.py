"""Loading one of two rows, as a branch qubit decides."""

import numpy as np
from qiskit.circuit import QuantumCircuit
from scipy import sparse
from sklearn.preprocessing import normalize

from qsvm_circuits.common.arrays import Rows
from qsvm_circuits.gates.block import Block, Wires
from qsvm_circuits.gates.loading.loader import Loading, as_table, check_one_row, check_real
from qsvm_circuits.problem.features import FeatureRows, lengths


def check_equal_lengths(first: Rows, second: Rows) -> None:
    """Refuse rows that have no real dot product."""
    check_real(first, second)
    if first.shape[1] != second.shape[1]:
        raise ValueError(
            f"Both sets of vectors need the same number of entries, got {first.shape[1]} "
            f"and {second.shape[1]}."
        )


def unit_rows(rows: Rows) -> Rows:
    """Return the rows' directions; that of a zero row is |0⟩, as every loader leaves it."""
    norms = lengths(rows)
    if sparse.issparse(rows):
        origin = sparse.eye_array(1, rows.shape[1])
        return sparse.csr_array(
            normalize(rows) + sparse.csr_array(1.0 * (norms == 0)[:, None]) @ origin
        )
    units = rows / np.where(norms > 0, norms, 1)[:, None]
    units[norms == 0, 0] = 1
    return units


def loaded_directions(rows: Rows, loading: Loading) -> Rows:
    """Return the unit vectors that ``PairLoaderGate`` really loads, any rounding included."""
    # A first factor of ones takes the rounding of the lengths, which these gates don't load.
    features = FeatureRows(np.ones((rows.shape[0], 1)), unit_rows(rows))
    return loading.loader(features).features.factors[1]


class PairLoaderGate(Block):
    """|i⟩|j⟩|0⟩|0⟩ → |i⟩|j⟩|0⟩|x̂ᵢ⟩ and |i⟩|j⟩|1⟩|0⟩ → |i⟩|j⟩|1⟩|ŷⱼ⟩.

    One memory holds the rows x and then the rows y, and the branch qubit is its top address
    bit. On branch 1, Fredkin gates lend it j in place of i. A single row needs no address
    register; addresses past the last row start again at the first.

    Qubits: first (i), second (j), branch, feature, work. Unless it is ``addressed``, it has the
    qubits of one pair, and with more rows it stands for a batch and has no gates.
    """

    def __init__(
        self,
        first: Rows,
        second: Rows,
        loading: Loading,
        label: str = "load x̂ᵢ or x̂ⱼ",
        *,
        addressed: bool = True,
    ) -> None:
        self.tables, self.loading = (as_table(first), as_table(second)), loading
        check_equal_lengths(*self.tables)
        tables = [table if addressed else table[:1] for table in self.tables]
        self._rows_alone = 1 if addressed else max(table.shape[0] for table in self.tables)
        widths = [(table.shape[0] - 1).bit_length() for table in tables]
        addresses = np.arange(2 ** max(widths))
        halves = [t[addresses % 2**w % t.shape[0]] for t, w in zip(tables, widths, strict=True)]
        stored = (
            sparse.vstack(halves, "csr") if any(map(sparse.issparse, halves)) else np.vstack(halves)
        )
        self._memory = loading.loader(FeatureRows(stored)).rows_gate()
        super().__init__(
            "pair_loader",
            label,
            first=widths[0],
            second=widths[1],
            branch=1,
            feature=self._memory.registers["feature"],
            work=self._memory.registers.get("work", 0),
        )

    @property
    def memory(self) -> Block:
        """The loader of both tables."""
        check_one_row(self._rows_alone)
        return self._memory

    def directions(self) -> list[Rows]:
        """Return the unit vectors that it really loads for each side, any rounding included."""
        return [loaded_directions(table, self.loading) for table in self.tables]

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        def exchange() -> None:
            for i, j in zip(wires.first, wires.second, strict=False):
                circuit.cswap(wires.branch[0], i, j)

        address = wires.first + wires.second[len(wires.first) :] + wires.branch
        exchange()
        circuit.append(self.memory, address + wires.feature + wires.work)
        exchange()
