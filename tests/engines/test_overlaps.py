"""Batches against single-pair circuits, and the same results from any number of workers."""

import socket

import joblib
import numpy as np
import pytest
from scipy import sparse

from qsvm_circuits import QRAM, LimitError, SwapTestKernel
from qsvm_circuits.engines import aer
from qsvm_circuits.engines.execution import Device
from qsvm_circuits.engines.outcomes import Outcomes


class OneByOne(Device):
    """Runs every gate of each circuit that a device would get, and returns its exact chances."""

    name = "one by one"

    def __init__(self):
        self.calls = []

    def sample(self, circuits, shots):
        self.calls.append(len(circuits))
        saved = [circuit.remove_final_measurements(inplace=False) for circuit in circuits]
        for circuit, original in zip(saved, circuits, strict=True):
            circuit.save_probabilities(original.data[-1].qubits)
        result = aer.run(saved, aer.MPS if saved[-1].num_qubits > 12 else "statevector")
        return [Outcomes(result.data(k)["probabilities"], 1024) for k in range(len(saved))]


def awkward_rows(count, features):
    rows = np.random.default_rng(features).normal(size=(count, features))
    rows[0], rows[1], rows[2] = 0, 100 * rows[1], -rows[-1]
    return rows


@pytest.mark.parametrize(
    ("features", "options"),
    [
        (1, {}),
        (5, {}),
        (3, {"amplitude_estimation": 2}),
        (3, {"loader": QRAM(5)}),
    ],
)
def test_every_engine_gives_the_outcomes_of_the_single_pair_circuits(features, options):
    X, device = awkward_rows(5, features), OneByOne()
    for sides in ([X], [X[:2], X[2:]]):
        single = SwapTestKernel(backend=device, **options).measure(*sides)
        for backend in ("aer", "subspace"):
            batch = SwapTestKernel(backend=backend, **options).measure(*sides)
            np.testing.assert_allclose(
                np.sin(batch.angles) ** 2, np.sin(single.angles) ** 2, atol=1e-7
            )
            for ours, theirs in ((batch.first, single.first), (batch.second, single.second)):
                np.testing.assert_allclose(ours.angles, theirs.angles, atol=1e-7)
    rounds = 1 + options.get("amplitude_estimation", 0)
    assert device.calls == [(5 + 10) * rounds, (5 + 6) * rounds]


def test_sparse_rows_agree_with_their_own_loader():
    X = sparse.csr_array(([3.0, -1.0, 2.0, -4.0], ([0, 0, 1, 2], [5, 60, 60, 5])), shape=(4, 64))
    kernel = SwapTestKernel(backend=OneByOne(), amplitude_estimation=1)
    assert "work" in [register.name for register in SwapTestKernel().circuit(X[[0]], X[[1]]).qregs]
    for backend in (kernel.backend, "aer", "subspace"):
        K = kernel.set_params(backend=backend)(X)
        np.testing.assert_allclose(K, (X @ X.T).toarray(), atol=1e-6)


def test_batches_are_joined_in_the_right_places():
    rows = awkward_rows(39, 20)
    on_aer, closed = (
        SwapTestKernel(backend=backend).measure(rows[:21], rows[21:]).angles
        for backend in ("aer", "subspace")
    )
    np.testing.assert_allclose(np.sin(on_aer) ** 2, np.sin(closed) ** 2, atol=1e-12)


def test_a_qram_kernel_runs_literally_or_folded_within_its_rounding():
    X = np.random.default_rng(0).normal(size=(4, 4))
    engines = {"aer": "aer-batched", "aer-literal": "aer-literal", "subspace": "subspace"}
    results = [SwapTestKernel(loader=QRAM(10), backend=name).measure(X) for name in engines]
    assert [result.engine for result in results] == list(engines.values())
    for result in results:
        np.testing.assert_allclose(result.dots.value, results[-1].dots.value, atol=1e-6)
    norms = np.linalg.norm(X, axis=1)
    error = np.abs(results[0].dots.value - X @ X.T) / np.outer(norms, norms)
    assert 1e-4 < error.max() < 8 * np.pi / 2**10


def test_auto_takes_aer_only_where_it_is_quick():
    X = np.random.default_rng(0).normal(size=(400, 30))
    assert SwapTestKernel().measure(X[:5]).engine == "aer-batched"
    assert SwapTestKernel().measure(X).engine == "subspace"
    assert SwapTestKernel(loader="qram").measure(X[:20]).engine == "subspace"


def test_a_seed_draws_the_same_counts_on_every_engine():
    X = awkward_rows(40, 13)
    on_aer, closed = (
        SwapTestKernel(backend=backend, shots=1024, random_state=0)(X)
        for backend in ("aer", "subspace")
    )
    np.testing.assert_array_equal(on_aer, closed)


def test_different_pairs_get_independent_samples():
    """All these pairs have the same circuit, so shared random numbers would show."""
    X = np.tile([1.0, 2.0], (256, 1))
    measured = SwapTestKernel(backend="subspace", shots=1024, random_state=0).measure(X, X.copy())
    noise = (measured.angles - np.pi / 4) / measured.error
    assert noise.std() == pytest.approx(1, abs=0.02)
    others = [np.roll(noise, shift, axis) for shift in (1, 128) for axis in (0, 1)] + [noise.T]
    assert max(abs(np.mean(noise * other)) for other in others) < 0.025


def sampled(**options):
    X = np.random.default_rng(0).normal(size=(130, 2))  # three tiles of pairs
    return SwapTestKernel(backend="aer", shots=64, random_state=5, **options)(X)


def test_the_number_of_workers_changes_nothing():
    with joblib.parallel_config(backend="threading"):
        np.testing.assert_array_equal(sampled(n_jobs=3), sampled())
    np.testing.assert_array_equal(sampled(n_jobs=2), sampled())


def test_a_dask_cluster_takes_over(monkeypatch, tmp_path):
    from distributed import Client, LocalCluster

    connect = socket.socket.connect

    def connect_locally(self, address):
        assert address[0] == "127.0.0.1"
        return connect(self, address)

    monkeypatch.setattr(socket.socket, "connect", connect_locally)
    with (
        LocalCluster(
            host="127.0.0.1",
            protocol="tcp",  # every task is pickled and sent, as to another machine
            processes=False,
            n_workers=2,
            threads_per_worker=1,
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
            local_directory=tmp_path,
        ) as cluster,
        Client(cluster),
        joblib.parallel_config(backend="dask"),
    ):
        on_cluster = sampled(n_jobs=-1)
        assert sum(worker.state.executed_count for worker in cluster.workers.values()) >= 2
    np.testing.assert_array_equal(on_cluster, sampled())


@pytest.mark.parametrize(
    ("shape", "options", "message"),
    [
        ((2, 20_000), {"backend": "aer"}, "19 qubits.*bytes.*subspace"),
        ((2, 300), {"backend": "aer-literal", "loader": "qram"}, "qubits.*subspace"),
        ((2, 4096), {"backend": "aer", "loader": "qram"}, "qubits.*subspace"),
        ((99, 4), {"backend": "aer", "amplitude_estimation": 16}, "limit is 600 s.*subspace"),
        ((400, 2), {"backend": OneByOne()}, "80,200 circuits"),
        ((8001, 2), {}, "8,000 rows"),
        ((12_000, 2), {}, "144,000,000 entries"),
    ],
)
def test_work_past_a_limit_is_refused(shape, options, message):
    with pytest.raises(LimitError, match=message):
        SwapTestKernel(**options)(np.ones(shape))
