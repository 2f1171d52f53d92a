"""Drawings, plots, resource counts and export."""

lazy from qsvm_circuits.analysis.catalog import CATALOG, build_circuit, build_experiment
lazy from qsvm_circuits.analysis.comparison import Comparison, compare, published_costs
lazy from qsvm_circuits.analysis.drawing import Drawing, draw
lazy from qsvm_circuits.analysis.exporting import export
lazy from qsvm_circuits.analysis.figures import save_figure
lazy from qsvm_circuits.analysis.model_costs import Resources, circuit_resources
lazy from qsvm_circuits.analysis.plots.boundary import plot_boundary
lazy from qsvm_circuits.analysis.plots.costs import plot_published_costs, plot_scaling
lazy from qsvm_circuits.analysis.plots.router_tree import plot_router_tree
lazy from qsvm_circuits.analysis.plots.spectrum_plot import plot_spectrum
lazy from qsvm_circuits.analysis.plots.stage_plots import (
    plot_coefficients,
    plot_gram,
    plot_kernel,
    plot_stages,
    plot_step_errors,
)
lazy from qsvm_circuits.analysis.sizes import Sizes
lazy from qsvm_circuits.analysis.stages import Stage, inspect_stages
lazy from qsvm_circuits.analysis.step_errors import evolution_errors

__all__ = [
    "CATALOG",
    "Comparison",
    "Drawing",
    "Resources",
    "Sizes",
    "Stage",
    "build_circuit",
    "build_experiment",
    "circuit_resources",
    "compare",
    "draw",
    "evolution_errors",
    "export",
    "inspect_stages",
    "plot_boundary",
    "plot_coefficients",
    "plot_gram",
    "plot_kernel",
    "plot_published_costs",
    "plot_router_tree",
    "plot_scaling",
    "plot_spectrum",
    "plot_stages",
    "plot_step_errors",
    "published_costs",
    "save_figure",
]
