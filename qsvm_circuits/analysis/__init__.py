"""Drawings, plots, resource counts and export."""

from typing import TYPE_CHECKING

from qsvm_circuits.lazy import lazy_names

if TYPE_CHECKING:
    from qsvm_circuits.analysis.catalog import build_circuit as build_circuit
    from qsvm_circuits.analysis.catalog import build_experiment as build_experiment
    from qsvm_circuits.analysis.comparison import Comparison as Comparison
    from qsvm_circuits.analysis.comparison import compare as compare
    from qsvm_circuits.analysis.comparison import published_costs as published_costs
    from qsvm_circuits.analysis.drawing import Drawing as Drawing
    from qsvm_circuits.analysis.drawing import draw as draw
    from qsvm_circuits.analysis.entries import CATALOG as CATALOG
    from qsvm_circuits.analysis.exporting import export as export
    from qsvm_circuits.analysis.figures import save_figure as save_figure
    from qsvm_circuits.analysis.plots.boundary import plot_boundary as plot_boundary
    from qsvm_circuits.analysis.plots.costs import plot_published_costs as plot_published_costs
    from qsvm_circuits.analysis.plots.costs import plot_scaling as plot_scaling
    from qsvm_circuits.analysis.plots.router_tree import plot_router_tree as plot_router_tree
    from qsvm_circuits.analysis.plots.spectrum import plot_spectrum as plot_spectrum
    from qsvm_circuits.analysis.plots.stages import plot_coefficients as plot_coefficients
    from qsvm_circuits.analysis.plots.stages import plot_gram as plot_gram
    from qsvm_circuits.analysis.plots.stages import plot_kernel as plot_kernel
    from qsvm_circuits.analysis.plots.stages import plot_stages as plot_stages
    from qsvm_circuits.analysis.plots.stages import plot_step_errors as plot_step_errors
    from qsvm_circuits.analysis.resources import Resources as Resources
    from qsvm_circuits.analysis.resources import circuit_resources as circuit_resources
    from qsvm_circuits.analysis.sizes import Sizes as Sizes
    from qsvm_circuits.analysis.stages import Stage as Stage
    from qsvm_circuits.analysis.stages import inspect_stages as inspect_stages
    from qsvm_circuits.analysis.step_errors import evolution_errors as evolution_errors

# No name may equal a submodule's: importing that module would put it in the name's place.
_MODULES = {
    "CATALOG": "entries",
    "Comparison": "comparison",
    "Drawing": "drawing",
    "Resources": "resources",
    "Sizes": "sizes",
    "Stage": "stages",
    "build_circuit": "catalog",
    "build_experiment": "catalog",
    "circuit_resources": "resources",
    "compare": "comparison",
    "draw": "drawing",
    "evolution_errors": "step_errors",
    "export": "exporting",
    "inspect_stages": "stages",
    "plot_boundary": "plots.boundary",
    "plot_coefficients": "plots.stages",
    "plot_gram": "plots.stages",
    "plot_kernel": "plots.stages",
    "plot_published_costs": "plots.costs",
    "plot_router_tree": "plots.router_tree",
    "plot_scaling": "plots.costs",
    "plot_spectrum": "plots.spectrum",
    "plot_stages": "plots.stages",
    "plot_step_errors": "plots.stages",
    "published_costs": "comparison",
    "save_figure": "figures",
}
__all__ = list(_MODULES)
__getattr__ = lazy_names(__name__, _MODULES)
