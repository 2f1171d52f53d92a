"""The building blocks, one a file."""

from typing import TYPE_CHECKING

from qsvm_circuits.lazy import lazy_names

if TYPE_CHECKING:
    from qsvm_circuits.gates.amplitude_estimation import (
        AmplitudeEstimationGate as AmplitudeEstimationGate,
    )
    from qsvm_circuits.gates.amplitude_estimation import GroverGate as GroverGate
    from qsvm_circuits.gates.amplitudes import AmplitudeGate as AmplitudeGate
    from qsvm_circuits.gates.block_encoding import BlockEncodingGate as BlockEncodingGate
    from qsvm_circuits.gates.block_encoding import KernelReflectionGate as KernelReflectionGate
    from qsvm_circuits.gates.block_encoding import StarReflectionGate as StarReflectionGate
    from qsvm_circuits.gates.compiled import FittedReciprocalGate as FittedReciprocalGate
    from qsvm_circuits.gates.compiled import FlatClockGate as FlatClockGate
    from qsvm_circuits.gates.distance import DistanceGate as DistanceGate
    from qsvm_circuits.gates.dme import DMEStep as DMEStep
    from qsvm_circuits.gates.eigenbasis import EigenbasisGate as EigenbasisGate
    from qsvm_circuits.gates.eigenbasis import EigenEvolutionGate as EigenEvolutionGate
    from qsvm_circuits.gates.inversion import ReciprocalGate as ReciprocalGate
    from qsvm_circuits.gates.inversion import SineClockGate as SineClockGate
    from qsvm_circuits.gates.kernel_copy import KernelCopyGate as KernelCopyGate
    from qsvm_circuits.gates.multiplexer import MultiplexedRYGate as MultiplexedRYGate
    from qsvm_circuits.gates.norm_estimation import NormEstimationGate as NormEstimationGate
    from qsvm_circuits.gates.pair_loader import PairLoaderGate as PairLoaderGate
    from qsvm_circuits.gates.partial_swap import PartialSwapGate as PartialSwapGate
    from qsvm_circuits.gates.qram import BucketBrigadeQRAM as BucketBrigadeQRAM
    from qsvm_circuits.gates.qram_loader import QRAMNormsGate as QRAMNormsGate
    from qsvm_circuits.gates.qram_loader import QRAMRowLoaderGate as QRAMRowLoaderGate
    from qsvm_circuits.gates.qram_rotation import QRAMRotationGate as QRAMRotationGate
    from qsvm_circuits.gates.qsvt import QSVTGate as QSVTGate
    from qsvm_circuits.gates.readout import QueryGate as QueryGate
    from qsvm_circuits.gates.readout import ReferenceGate as ReferenceGate
    from qsvm_circuits.gates.ridge_phase import RidgePhaseGate as RidgePhaseGate
    from qsvm_circuits.gates.rotation_loader import RowLoaderGate as RowLoaderGate
    from qsvm_circuits.gates.sparse_loader import SparseLoaderGate as SparseLoaderGate
    from qsvm_circuits.gates.star_graph import StarGraphGate as StarGraphGate
    from qsvm_circuits.gates.swap_test import SwapTestGate as SwapTestGate
    from qsvm_circuits.gates.trotter import TrotterStep as TrotterStep
    from qsvm_circuits.gates.uniform_rows import UniformRowsGate as UniformRowsGate

_MODULES = {
    "AmplitudeEstimationGate": "amplitude_estimation",
    "AmplitudeGate": "amplitudes",
    "BlockEncodingGate": "block_encoding",
    "BucketBrigadeQRAM": "qram",
    "DMEStep": "dme",
    "DistanceGate": "distance",
    "EigenEvolutionGate": "eigenbasis",
    "EigenbasisGate": "eigenbasis",
    "FittedReciprocalGate": "compiled",
    "FlatClockGate": "compiled",
    "GroverGate": "amplitude_estimation",
    "KernelCopyGate": "kernel_copy",
    "KernelReflectionGate": "block_encoding",
    "MultiplexedRYGate": "multiplexer",
    "NormEstimationGate": "norm_estimation",
    "PairLoaderGate": "pair_loader",
    "PartialSwapGate": "partial_swap",
    "QRAMNormsGate": "qram_loader",
    "QRAMRotationGate": "qram_rotation",
    "QRAMRowLoaderGate": "qram_loader",
    "QSVTGate": "qsvt",
    "QueryGate": "readout",
    "ReciprocalGate": "inversion",
    "ReferenceGate": "readout",
    "RidgePhaseGate": "ridge_phase",
    "RowLoaderGate": "rotation_loader",
    "SineClockGate": "inversion",
    "SparseLoaderGate": "sparse_loader",
    "StarGraphGate": "star_graph",
    "StarReflectionGate": "block_encoding",
    "SwapTestGate": "swap_test",
    "TrotterStep": "trotter",
    "UniformRowsGate": "uniform_rows",
}
__all__ = list(_MODULES)
__getattr__ = lazy_names(__name__, _MODULES)
