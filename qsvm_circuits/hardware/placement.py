"""Moving a routed circuit to the qubits on which it is expected to have the fewest faults."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import islice

import numpy as np
import rustworkx

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.hardware.calibration import Calibration, Timed

_MOST_PLACES, _MOST_STATES = 10_000, 300_000  # of the search; a Heron has some 3,000 for 8 qubits

type Edges = frozenset[tuple[int, ...]]


class Placer:
    """Tries every copy of a circuit's graph on a device. Unlike Qiskit it counts idle time."""

    def __init__(self, calibration: Calibration) -> None:
        self._calibration, target = calibration, calibration.target
        self._coupling = target.build_coupling_map()
        self._known: dict[tuple[int, Edges], Array] = {}
        self._idle = np.array([calibration.idle_rates[q] for q in range(len(calibration.misreads))])
        self._tables: dict[tuple[str, int], Array] = {}

    def best(self, schedule: Sequence[Timed]) -> dict[int, int]:
        """Return where each qubit in use should go, which may be where it is."""
        order: dict[int, int] = {}
        uses: Counter[tuple[str, tuple[int, ...]]] = Counter()
        idle: dict[int, float] = defaultdict(float)
        for (operation, qubits, _), _, pauses in schedule:
            nodes = tuple([order.setdefault(qubit, len(order)) for qubit in qubits])
            uses[operation.name, nodes] += 1
            for node, pause in zip(nodes, pauses, strict=True):
                idle[node] += pause
        if not order or max(len(nodes) for _, nodes in uses) > 2 or self._coupling is None:
            return {qubit: qubit for qubit in order}
        edges = frozenset(nodes for _, nodes in uses if len(nodes) == 2)
        places = np.vstack([list(order), self._places(len(order), edges)])
        faults = self._idle[places] @ [idle[node] for node in range(len(order))]
        for (name, nodes), count in uses.items():
            faults += count * self._table(name, len(nodes))[*places.T[list(nodes)]]
        return dict(zip(order, places[faults.argmin()].tolist(), strict=True))

    def _places(self, size: int, edges: Edges) -> Array:
        """Return a row of physical qubits for each way to lay this graph on the device."""
        if (size, edges) not in self._known:
            graph = rustworkx.PyDiGraph()
            graph.add_nodes_from(range(size))
            graph.add_edges_from_no_data([(a, b) for a, b in edges])
            found = rustworkx.vf2_mapping(
                self._coupling.graph,
                graph,
                subgraph=True,
                induced=False,
                id_order=False,
                call_limit=_MOST_STATES,
            )
            rows = [sorted(each, key=each.__getitem__) for each in islice(found, _MOST_PLACES)]
            self._known[size, edges] = np.array(rows, dtype=int).reshape(-1, size)
        return self._known[size, edges]

    def _table(self, name: str, width: int) -> Array:
        """Return an operation's faults by its qubits; infinite where the device lacks it."""
        if (name, width) not in self._tables:
            calibration = self._calibration
            placements = calibration.target[name]
            table = np.full([len(self._idle)] * width, 0.0 if None in placements else np.inf)
            for qubits in filter(None, placements):
                misread = 2 * calibration.misreads[qubits[0]] * (name == "measure")  # lost contrast
                table[qubits] = calibration.faults[name, qubits] + misread
            self._tables[name, width] = table
        return self._tables[name, width]
