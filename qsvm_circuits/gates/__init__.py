"""The building blocks, one a file."""

lazy from qsvm_circuits.gates.basic.amplitudes import AmplitudeGate
lazy from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate
lazy from qsvm_circuits.gates.basic.phase_table import PhaseTableGate
lazy from qsvm_circuits.gates.basic.uniform_rows import UniformRowsGate
lazy from qsvm_circuits.gates.erasure import with_measurements
lazy from qsvm_circuits.gates.evolution.dme import DMEStep
lazy from qsvm_circuits.gates.evolution.eigenbasis import EigenbasisGate, EigenEvolutionGate
lazy from qsvm_circuits.gates.evolution.partial_swap import PartialSwapGate
lazy from qsvm_circuits.gates.evolution.ridge_phase import RidgePhaseGate
lazy from qsvm_circuits.gates.evolution.star_graph import StarGraphGate
lazy from qsvm_circuits.gates.evolution.trotter import TrotterStep
lazy from qsvm_circuits.gates.inversion.block_encoding import (
    BlockEncodingGate,
    KernelReflectionGate,
    StarReflectionGate,
)
lazy from qsvm_circuits.gates.inversion.phase_estimation import (
    FittedReciprocalGate,
    FlatClockGate,
    PhaseEstimation,
    ReciprocalGate,
    SineClockGate,
)
lazy from qsvm_circuits.gates.inversion.qsvt_sequence import QSVTGate
lazy from qsvm_circuits.gates.inversion.quantum_walk import (
    WalkReadoutGate,
    WalkRoundGate,
    WalkStartGate,
)
lazy from qsvm_circuits.gates.inversion.ridge import DataEncodingGate, RidgeGate
lazy from qsvm_circuits.gates.loading.kernel_copy import KernelCopyGate
lazy from qsvm_circuits.gates.loading.map_loader import MapLoaderGate
lazy from qsvm_circuits.gates.loading.qram_loader import (
    QRAMLoader,
    QRAMNormsGate,
    QRAMRowLoaderGate,
)
lazy from qsvm_circuits.gates.loading.qrom_loader import QROMNormsGate, QROMRowLoaderGate
lazy from qsvm_circuits.gates.loading.rotation_loader import RotationLoader, RowLoaderGate
lazy from qsvm_circuits.gates.loading.sparse_loader import SparseLoaderGate
lazy from qsvm_circuits.gates.memory.bucket_brigade import BucketBrigadeQRAM
lazy from qsvm_circuits.gates.memory.lookup import LookupGate
lazy from qsvm_circuits.gates.memory.qram_rotation import QRAMRotationGate
lazy from qsvm_circuits.gates.overlap.amplitude_estimation import (
    AmplitudeEstimationGate,
    GroverGate,
)
lazy from qsvm_circuits.gates.overlap.distance import DistanceGate
lazy from qsvm_circuits.gates.overlap.fidelity import FidelityGate
lazy from qsvm_circuits.gates.overlap.norm_estimation import NormEstimationGate, NormEvolutionGate
lazy from qsvm_circuits.gates.overlap.pair_loader import PairLoaderGate
lazy from qsvm_circuits.gates.overlap.swap_test import SwapTestGate
lazy from qsvm_circuits.gates.readout import QueryGate, ReferenceGate

__all__ = [
    "AmplitudeEstimationGate",
    "AmplitudeGate",
    "BlockEncodingGate",
    "BucketBrigadeQRAM",
    "DMEStep",
    "DataEncodingGate",
    "DistanceGate",
    "EigenEvolutionGate",
    "EigenbasisGate",
    "FidelityGate",
    "FittedReciprocalGate",
    "FlatClockGate",
    "GroverGate",
    "KernelCopyGate",
    "KernelReflectionGate",
    "LookupGate",
    "MapLoaderGate",
    "MultiplexedRYGate",
    "NormEstimationGate",
    "NormEvolutionGate",
    "PairLoaderGate",
    "PartialSwapGate",
    "PhaseEstimation",
    "PhaseTableGate",
    "QRAMLoader",
    "QRAMNormsGate",
    "QRAMRotationGate",
    "QRAMRowLoaderGate",
    "QROMNormsGate",
    "QROMRowLoaderGate",
    "QSVTGate",
    "QueryGate",
    "ReciprocalGate",
    "ReferenceGate",
    "RidgeGate",
    "RidgePhaseGate",
    "RotationLoader",
    "RowLoaderGate",
    "SineClockGate",
    "SparseLoaderGate",
    "StarGraphGate",
    "StarReflectionGate",
    "SwapTestGate",
    "TrotterStep",
    "UniformRowsGate",
    "WalkReadoutGate",
    "WalkRoundGate",
    "WalkStartGate",
    "with_measurements",
]
