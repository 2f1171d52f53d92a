import os

import pytest

# The suite runs a worker on each core; more threads than cores slow Aer and BLAS many times over.
for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "RAYON_NUM_THREADS"):
    os.environ.setdefault(variable, "1")

# Runtime prefers these to a saved account, and refuses this channel before it opens a connection.
os.environ.update(QISKIT_IBM_TOKEN="none", QISKIT_IBM_CHANNEL="tests-never-reach-ibm")


@pytest.fixture(autouse=True)
def isolated_run_records(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("QSVM_RUNS", str(tmp_path_factory.getbasetemp() / "runs"))
