"""The building blocks, one a file."""

from typing import TYPE_CHECKING

from qsvm_circuits.lazy import lazy_names

if TYPE_CHECKING:
    from qsvm_circuits.gates.amplitudes import AmplitudeGate as AmplitudeGate
    from qsvm_circuits.gates.dme import DMEStep as DMEStep
    from qsvm_circuits.gates.inversion import ReciprocalGate as ReciprocalGate
    from qsvm_circuits.gates.inversion import SineClockGate as SineClockGate
    from qsvm_circuits.gates.kernel_copy import KernelCopyGate as KernelCopyGate
    from qsvm_circuits.gates.multiplexer import MultiplexedRYGate as MultiplexedRYGate
    from qsvm_circuits.gates.partial_swap import PartialSwapGate as PartialSwapGate
    from qsvm_circuits.gates.qram import BucketBrigadeQRAM as BucketBrigadeQRAM
    from qsvm_circuits.gates.ridge_phase import RidgePhaseGate as RidgePhaseGate
    from qsvm_circuits.gates.rotation_loader import RowLoaderGate as RowLoaderGate
    from qsvm_circuits.gates.sparse_loader import SparseLoaderGate as SparseLoaderGate
    from qsvm_circuits.gates.star_graph import StarGraphGate as StarGraphGate
    from qsvm_circuits.gates.trotter import TrotterStep as TrotterStep

_MODULES = {
    "AmplitudeGate": "amplitudes",
    "BucketBrigadeQRAM": "qram",
    "DMEStep": "dme",
    "KernelCopyGate": "kernel_copy",
    "MultiplexedRYGate": "multiplexer",
    "PartialSwapGate": "partial_swap",
    "ReciprocalGate": "inversion",
    "RidgePhaseGate": "ridge_phase",
    "RowLoaderGate": "rotation_loader",
    "SineClockGate": "inversion",
    "SparseLoaderGate": "sparse_loader",
    "StarGraphGate": "star_graph",
    "TrotterStep": "trotter",
}
__all__ = list(_MODULES)
__getattr__ = lazy_names(__name__, _MODULES)
