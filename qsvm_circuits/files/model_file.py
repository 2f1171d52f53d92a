"""Model files. The format is described in docs/model-files.md."""

import json
import os
from dataclasses import asdict
from itertools import combinations
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.utils.validation import check_is_fitted

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.checks import check_positive
from qsvm_circuits.common.limits import check_data_size
from qsvm_circuits.engines.execution import SIMULATORS
from qsvm_circuits.engines.noisy.noise_models import DEPOLARIZING
from qsvm_circuits.estimators.class_pairs import Targets, TrainingSet
from qsvm_circuits.estimators.classifier import QSVMClassifier
from qsvm_circuits.estimators.estimator import QSVMEstimator
from qsvm_circuits.estimators.regressor import QSVMRegressor
from qsvm_circuits.files.archive import read_archive, refusing_damage, write_archive
from qsvm_circuits.files.settings import (
    Function,
    options_from_json,
    options_to_json,
    settings_from_json,
    settings_to_json,
)
from qsvm_circuits.problem.given_kernel import CallableKernel
from qsvm_circuits.problem.scaling import Scaling
from qsvm_circuits.solvers.report import Report
from qsvm_circuits.solvers.solver import Goal

FORMAT_VERSION = 2
_SPARSE_PARTS = ("data", "indices", "indptr")
_AXES_OF_ROWS = {
    **dict.fromkeys(("kernel_matrix", "denoised"), 2),
    **dict.fromkeys(("labels", "length_angles", "weights"), 1),
    "training_error": 0,
}


def save_model(model: QSVMEstimator, path: str | os.PathLike[str]) -> None:
    """Write a trained model, its training rows included, atomically."""
    check_is_fitted(model)
    write_archive(path, "model", FORMAT_VERSION, *model_contents(model))


def load_model(path: str | os.PathLike[str], *, kernel: Function = None) -> Any:
    """Open a saved classifier or regressor. It runs on a simulator until ``backend`` is set again.

    Args:
        path: The file.
        kernel: The function of a model with a callable kernel; a file holds no code.

    Raises:
        ValueError: The file is damaged, of another kind, or from a newer release.
    """
    header, arrays = read_archive(path, "model", FORMAT_VERSION)
    with refusing_damage(path, "model"):
        if kernel is not None or header["options"]["kernel"] != CallableKernel.name:
            return model_from_contents(header, arrays, kernel)
    raise ValueError(
        f"{path} was trained with a callable kernel, and a file holds no code. "
        "Pass the function again: load_model(path, kernel=function)."
    )


def model_contents(model: QSVMEstimator) -> tuple[dict[str, Any], dict[str, Array]]:
    """Return the header and arrays of a model, trained or only planned."""
    training, classes = model.training_set_, getattr(model, "classes_", np.zeros(0))
    arrays = {"offset": model.scaling_.offset, "scale": model.scaling_.scale}
    held = _held([pair.support for pair in model.pairs_])  # pruned rows are left out
    arrays |= _rows_to_arrays(training.rows[held])
    arrays |= {name: each for name, each in vars(training.targets).items() if each is not None}
    if isinstance(model, QSVMRegressor):
        arrays["y_units"] = np.array([model.y_offset_, model.y_scale_])
    pairs = []
    for number, (pair, binary) in enumerate(zip(model.pairs_, model.models_, strict=True)):
        entry = {
            "classes": pair.classes,
            "solver": settings_to_json(binary.solver),
            "kernel": settings_to_json(binary.kernel),
            "loader": settings_to_json(binary.loading),
        }
        arrays[f"pair{number}/support"] = pair.support
        if hasattr(binary, "report"):
            measured = binary.measured()
            entry |= {"report": asdict(binary.report), "measured": list(measured)}
            arrays[f"pair{number}/coefficients"] = binary.coefficients
            arrays |= {f"pair{number}/measured/{key}": array for key, array in measured.items()}
        pairs.append(entry)
    header = {
        "version": FORMAT_VERSION,  # a run record holds this header inside its own
        "options": options_to_json(model),
        "classes": classes.tolist(),
        "classes_dtype": classes.dtype.str,
        "feature_names": getattr(model, "feature_names_in_", None),
        "table_layout": getattr(model, "table_layout_", None),
        "problem": {
            "kernel": settings_to_json(training.kernel),
            "C": training.C,
            "fit_intercept": training.fit_intercept,
            "centred": training.centred,
            "balanced": training.balanced,
            "tol": model.goal_.tol,
            "target": model.goal_.target,
        },
        "pairs": pairs,
    }
    return header, arrays


def model_from_contents(
    header: dict[str, Any], arrays: dict[str, Array], function: Function = None
) -> Any:
    """Rebuild the model that ``model_contents`` described, with the very same circuits."""
    if header.get("version", 1) == 1:  # which took borders of ones for granted
        header = header | {"problem": header["problem"] | {"balanced": False}}
    _check_contents(header, arrays)
    options = options_from_json(header["options"], function)
    options["max_qpu_seconds"] = None
    named = options["backend"]
    if named not in SIMULATORS and not named.startswith(("fake_", DEPOLARIZING)):
        options["backend"] = "auto"
    model: Any = (QSVMRegressor if "values" in arrays else QSVMClassifier)(**options)
    if "values" in arrays:
        model.y_offset_, model.y_scale_ = arrays["y_units"].tolist()
    else:
        model.classes_ = np.array(header["classes"], dtype=header["classes_dtype"])
    model.scaling_ = Scaling(arrays["offset"], arrays["scale"])
    model.n_features_in_ = len(model.scaling_.scale)
    if header["feature_names"] is not None:
        model.feature_names_in_ = np.array(header["feature_names"], dtype=object)
    if header["table_layout"] is not None:
        model.table_layout_ = header["table_layout"]

    stored = header["problem"]
    supports = [arrays[f"pair{number}/support"] for number in range(len(header["pairs"]))]
    rows = _rows_from_arrays(arrays, _held(supports), model.n_features_in_)
    kernel = settings_from_json("kernel", stored["kernel"], function)
    targets = Targets(arrays["codes"], arrays.get("weights"), arrays.get("values"))
    settings = {name: stored[name] for name in ("C", "fit_intercept", "centred", "balanced")}
    model.training_set_ = TrainingSet(rows, targets, kernel, **settings)
    model.pairs_, model.models_ = [], []
    for number, (entry, support) in enumerate(zip(header["pairs"], supports, strict=True)):
        kernel = settings_from_json("kernel", entry["kernel"], function)
        pair, problem = model.training_set_.problem(tuple(entry["classes"]), support, kernel)
        loading = settings_from_json("loader", entry["loader"])
        model.goal_ = Goal(stored["tol"], stored["target"], loading)
        binary = settings_from_json("solver", entry["solver"]).plan(problem, model.goal_)
        if "report" in entry:
            helped = {"classical_help": tuple(entry["report"]["classical_help"])}
            measured = {key: arrays[f"pair{number}/measured/{key}"] for key in entry["measured"]}
            coefficients = arrays[f"pair{number}/coefficients"]
            binary.restore(coefficients, Report(**entry["report"] | helped), measured)
        model.pairs_.append(pair)
        model.models_.append(binary)
    return model.gather() if "report" in header["pairs"][0] else model


def _check_contents(header: dict[str, Any], arrays: dict[str, Array]) -> None:
    """Refuse values that are not finite, and arrays that do not fit each other."""

    def require(holds: Any, name: str) -> None:
        if not holds:
            raise ValueError(f"{name} does not fit the rest of the model")

    for name, array in arrays.items():
        if array.dtype.kind in "fc" and not np.isfinite(array).all():
            raise ValueError(f"{name} holds NaN or infinity")
    stored, pairs = header["problem"], header["pairs"]
    settings = [[pair[kind] for kind in ("solver", "kernel", "loader")] for pair in pairs]
    json.dumps([stored, settings], allow_nan=False, default=float)
    check_positive("C", stored["C"])

    scale, codes, regression = arrays["scale"], arrays["codes"], "values" in arrays
    classes, weights = len(header["classes"]) + 2 * regression, arrays.get("weights", 0 * codes + 1)
    require(scale.ndim == 1 and (scale > 0).all(), "scale")
    require(arrays["offset"].shape == scale.shape, "offset")
    require((names := header["feature_names"]) is None or len(names) == len(scale), "feature_names")
    require(codes.ndim == 1 and np.isin(codes, range(classes)).all(), "codes")
    require(weights.shape == codes.shape == arrays.get("values", codes).shape, "weights or values")
    listed = [tuple(pair["classes"]) for pair in pairs]
    require(listed == list(combinations(range(classes), 2)), "pairs")
    for number, pair in enumerate(pairs):
        support = arrays[name := f"pair{number}/support"]
        require(support.ndim == 1 and (np.diff(support, prepend=-1) > 0).all(), name)
        require(set(codes[support].tolist()) == ({0} if regression else set(pair["classes"])), name)
        require((weights[support] > 0).all(), "weights")
        if "report" in pair:
            name = f"pair{number}/coefficients"
            require(arrays[name].shape == (len(support) + stored["fit_intercept"],), name)
            for key in _AXES_OF_ROWS.keys() & pair["measured"]:
                name = f"pair{number}/measured/{key}"
                require(arrays[name].shape == support.shape * _AXES_OF_ROWS[key], name)


def _held(supports: list[Array]) -> Array:
    return np.unique(np.concatenate(supports))


def _rows_to_arrays(rows: Rows) -> dict[str, Array]:
    if sparse.issparse(rows):
        return {f"rows/{part}": getattr(rows, part) for part in _SPARSE_PARTS}
    return {"rows": rows}


def _rows_from_arrays(arrays: dict[str, Array], held: Array, features: int) -> Rows:
    """Return the rows at their positions in training, with zeros for any that were pruned."""
    shape, count = (len(held), features), len(arrays["codes"])
    if "rows" in arrays:
        if (rows := arrays["rows"]).shape != shape:
            raise ValueError(f"rows has the shape {rows.shape}, not {shape}")
    else:
        rows = sparse.csr_array(tuple(arrays[f"rows/{p}"] for p in _SPARSE_PARTS), shape=shape)
        rows.check_format(full_check=True)
    if len(held) == count:
        return rows
    check_data_size(count, features, rows.size if sparse.issparse(rows) else count * features)
    return sparse.eye_array(count, format="csr")[:, held] @ rows
