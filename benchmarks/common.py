"""Data and clocks that the benchmarks share."""

import json
import os
import resource
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from qiskit import transpile
from sklearn import datasets
from sklearn.model_selection import train_test_split

TWO_CLASSES = {"iris": (1, 2), "wine": (0, 1), "breast_cancer": (0, 1), "digits": (3, 8)}
_RSS_PER_GB = 2**30 if sys.platform == "darwin" else 2**20
# A child inherits its parent's peak memory, so a small process starts it.
_LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
code = subprocess.call(sys.argv[1:], stderr=subprocess.STDOUT)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, code)
"""


def timed(work, *arguments, repeats=1):
    """Return the best time of the work, and its result."""
    best = np.inf
    for _ in range(repeats):
        start = time.perf_counter()
        result = work(*arguments)
        best = min(best, time.perf_counter() - start)
    return best, result


def processor_timed(work, *arguments):
    """Return the processor time of the work, which other programs barely move, and its result."""
    start = time.process_time()
    result = work(*arguments)
    return time.process_time() - start, result


def command_seconds(*arguments):
    """Return the processor time of a ``qsvm`` command, its imports included."""
    start = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    command = [sys.executable, "-m", "qsvm_circuits", *map(str, arguments)]
    subprocess.run(command, check=True, capture_output=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - start


def peak_gigabytes():
    """Return this process's peak memory so far."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / _RSS_PER_GB


def run_python(*arguments):
    """Run a new interpreter; return its seconds, peak gigabytes, exit code and output."""
    command = [sys.executable, "-c", _LAUNCHER, sys.executable, *map(str, arguments)]
    *output, last = subprocess.check_output(command, text=True).splitlines()
    seconds, peak, code = map(float, last.split())
    return seconds, peak / _RSS_PER_GB, int(code), "\n".join(output)


def in_peers_python(script, *task):
    """Run a script of this folder in the interpreter PEERS_PYTHON, with JSON in and out."""
    command = [os.environ["PEERS_PYTHON"], Path(__file__).with_name(script)]
    return json.loads(subprocess.check_output(command, input=json.dumps(task), text=True))


def bundled(name):
    """Return 70 % of two classes for training, the other rows, and the training labels."""
    X, y = getattr(datasets, f"load_{name}")(return_X_y=True)
    kept = np.isin(y, TWO_CLASSES[name])
    return train_test_split(X[kept], y[kept], test_size=0.3, random_state=0)[:3]


def synthetic(rows, features, new_rows=1000):
    """Return correlated rows, more like them, and the first ones' noisy labels."""
    rng = np.random.default_rng(rows)
    mixing = np.eye(features) + rng.normal(size=(features, features)) / (2 * features**0.5)
    X = rng.normal(size=(rows + new_rows, features)) @ mixing
    scores = (X @ rng.normal(size=features) + rng.normal(size=len(X)))[:rows]
    return X[:rows], X[rows:], scores > np.quantile(scores, 0.55)


def held_out_error(model, rows, values=None):
    """Return the relative error of a model's decision values against the exact LS-SVM's."""
    exact = model.exact_decision(rows)
    values = model.decision_function(rows) if values is None else values
    return np.linalg.norm(values - exact) / np.linalg.norm(exact)


def optimized(circuit):
    """Transpile as for every comparison with a peer: all-to-all, at the highest level."""
    basis = ["cx", "rz", "sx", "x"]
    return transpile(circuit, basis_gates=basis, optimization_level=3, seed_transpiler=0)
