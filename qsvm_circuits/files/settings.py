"""An estimator's options, and solvers, kernels and loaders, as plain JSON values."""

from collections.abc import Callable
from numbers import Integral
from typing import Any

from qsvm_circuits import registry
from qsvm_circuits.estimators.configuration import own_kernel
from qsvm_circuits.problem.feature_map import FeatureMap
from qsvm_circuits.problem.given_kernel import CallableKernel

Function = Callable[..., Any] | None


def settings_to_json(settings: Any) -> dict[str, Any]:
    """Return a solver, kernel or loader as its name and fields. A function is left out."""
    fields = {} if isinstance(settings, CallableKernel) else vars(settings)
    return {"name": settings.name, **fields}


def settings_from_json(kind: str, stored: dict[str, Any], function: Function = None) -> Any:
    """Rebuild a solver, kernel or loader; ``function`` is the one a callable kernel had."""
    fields: dict[str, Any] = {
        key: tuple(v) if isinstance(v, list) else v for key, v in stored.items()
    }
    name = fields.pop("name")
    if name == CallableKernel.name and function is not None:
        return CallableKernel(function)
    if (kind, name) == ("kernel", FeatureMap.name):
        return FeatureMap(**fields)
    return registry.find(kind, name)(**fields)


def options_to_json(estimator: Any) -> dict[str, Any]:
    """Return an estimator's options. A backend object becomes its name."""
    options = estimator.get_params(deep=False)
    for kind in ("solver", "loader"):
        if not isinstance(options[kind], str):
            options[kind] = settings_to_json(options[kind])
    if own := own_kernel(options["kernel"]):
        options["kernel"] = settings_to_json(own) if isinstance(own, FeatureMap) else own.name
    if isinstance(weights := options.get("class_weight"), dict):  # JSON's keys are all text
        options["class_weight"] = list(weights.items())
    if not isinstance(options["random_state"], Integral):
        options["random_state"] = None
    options["backend"] = getattr(options["backend"], "name", options["backend"])
    return options


def options_from_json(stored: dict[str, Any], function: Function = None) -> dict[str, Any]:
    """Return the arguments of the estimator that ``options_to_json`` stored."""
    options = dict(stored)
    for kind in ("solver", "loader", "kernel"):
        if isinstance(options[kind], dict):
            options[kind] = settings_from_json(kind, options[kind])
    if isinstance(options.get("class_weight"), list):
        options["class_weight"] = dict(options["class_weight"])
    if options["kernel"] == CallableKernel.name:
        options["kernel"] = function
    return options
