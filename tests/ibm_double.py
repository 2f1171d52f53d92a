"""IBM Quantum as a folder of files, beneath Runtime's own service, backend, sampler and job.

Only the client that makes HTTP requests is replaced. Each job is one JSON file, so other
processes see it too. It runs through Runtime's own decoding of the request, on Aer.
"""

import json
import socket
from functools import cache
from pathlib import Path

import pytest
from ibm_quantum_schemas.common import CompressedTensorModel
from ibm_quantum_schemas.executor import version_2_0 as schema
from qiskit_aer import AerSimulator
from qiskit_ibm_runtime import fake_provider, qiskit_runtime_service
from qiskit_ibm_runtime.accounts.account import Account
from qiskit_ibm_runtime.api.exceptions import RequestsApiError
from qiskit_ibm_runtime.fake_provider.executor.run_quantum_program import run_quantum_program
from qiskit_ibm_runtime.json import RuntimeEncoder
from qiskit_ibm_runtime.options_models.simulator import SimulatorOptions
from qiskit_ibm_runtime.quantum_program.converters import quantum_program_from_2_0

from qsvm_circuits import QSVMClassifier
from qsvm_circuits.hardware import account, batches, budget, service

TOKEN = "made-up-key-1234"
INSTANCE = "crn:v1:bluemix:public:quantum-computing:us-east:a/made-up-5678:made-up-9012::"
PAID_INSTANCE = INSTANCE.replace("9012", "paid")
DEVICE, OTHER_DEVICE = "ibm_here", "ibm_there"
NEW_ROWS, NEW_LABELS = [[0.997, -0.072], [0.147, 0.989]], [6, 9]


class ServiceDouble:
    """The service's side, with the methods of Runtime's ``RuntimeClient``.

    Attributes:
        on_step: Called with a step's name before each request and after a job is accepted.
        holding: Whether jobs stay in the queue; otherwise they finish when they are asked about.
        queues: The queue length of each device.
        fakes: The fake that a device is, if it is not ``fake``.
        instances: The pricing type of each instance.
        paid_devices: Those that only the paid instance has.
        plan: The reply about an instance's usage.
        counting: Whether the usage of finished jobs is still pending.
    """

    def __init__(self, folder, fake="jakarta"):
        self.folder, self.fake = Path(folder), fake
        self.folder.mkdir(exist_ok=True)
        self.on_step = lambda step: None
        self.holding = False
        self.queues = {DEVICE: 1, OTHER_DEVICE: 2}
        self.fakes, self.instances, self.paid_devices = {}, {INSTANCE: "free"}, set()
        self.plan, self.counting = {}, False

    def install(self, patch):
        def client(parameters):
            """Runtime has a client for each instance; here they share everything else."""
            own = type("Client", (ServiceDouble,), {"_instance": parameters.instance})
            (each := object.__new__(own)).__dict__ = self.__dict__
            return each

        def instances(account):
            return [
                {"crn": crn, "plan": pricing, "name": pricing, "tags": [], "pricing_type": pricing}
                for crn, pricing in self.instances.items()
            ]

        patch.setattr(qiskit_runtime_service, "RuntimeClient", client)
        patch.setattr(Account, "list_instances", instances)
        patch.setenv("QISKIT_IBM_CHANNEL", "ibm_quantum_platform")
        patch.setenv("QISKIT_IBM_TOKEN", TOKEN)
        patch.setenv("QISKIT_IBM_INSTANCE", INSTANCE)
        patch.setattr(service, "sleep", lambda seconds: None)
        return self

    def __deepcopy__(self, memo):
        return self

    def jobs(self):
        return [json.loads(path.read_text()) for path in sorted(self.folder.glob("*.json"))]

    def parts(self):
        """Return the first circuit of each job that was ever accepted."""
        return [int(job["tags"][1].split("-")[2]) for job in self.jobs()]

    def end(self, number, status, *, results=None, charged=0, **state):
        """End a job. ``results`` is the HTTP error that a request for its results then gets."""
        ending = {"state": {"status": status, **state}, "results": results, "charged": charged}
        self._write(self.jobs()[number] | ending)

    def expire(self, number):
        self._write(self.jobs()[number] | {"expired": True})

    def list_backends(self, include_mocks=False):
        self.on_step("list devices")
        online = {"status": {"name": "online"}}
        hidden = () if self._instance == PAID_INSTANCE else self.paid_devices
        return [
            {"name": name, "queue_length": length, **online}
            for name, length in self.queues.items()
            if name not in hidden
        ]

    def backend_configuration(self, backend_name, **_):
        self.on_step("configuration")
        fake = self.fakes.get(backend_name, self.fake)
        return json.loads(_device_file("conf", fake)) | {"backend_name": backend_name}

    def backend_properties(self, backend_name, **_):
        self.on_step("calibration")
        return json.loads(_device_file("props", self.fakes.get(backend_name, self.fake)))

    def backend_status(self, backend_name):
        self.on_step("device status")
        names = {"backend_name": backend_name, "backend_version": "1"}
        queue = self.queues[backend_name]
        return names | {"operational": True, "pending_jobs": queue, "status_msg": "active"}

    def cloud_usage(self):
        self.on_step("allowance")
        return dict(self.plan)

    def job_metadata(self, job_id):
        self.on_step("usage")
        seconds = self._read(job_id).get("charged", 3)
        usage = {"qpu_charge_time_seconds": seconds, "value": 2 * seconds}
        return {"usage": usage | {"status": "pending" if self.counting else "completed"}}

    def program_run(self, program_id, backend_name, params, job_tags, max_execution_time, **_):
        self.on_step("send")
        number = max((int(job["id"][3:]) + 1 for job in self.jobs()), default=0)
        job = {"id": f"job{number:03}", "backend": backend_name, "tags": job_tags}
        job |= {"program": {"id": program_id}, "params": params, "cost": max_execution_time}
        self._write(job | {"state": {"status": "Queued"}, "instance": self._instance})
        self.on_step("accepted")
        return job

    def jobs_get(self, job_tags, limit, skip, **_):
        self.on_step("search")
        found = [j for j in self.jobs() if set(job_tags) <= set(j["tags"]) and "expired" not in j]
        found = [job for job in found if job.get("instance", INSTANCE) == self._instance]
        return {"jobs": found[::-1][skip : skip + limit], "count": len(found)}

    def job_get(self, job_id, **_):
        self.on_step("job status")
        job = self._read(job_id)
        if job["state"]["status"] == "Queued" and not self.holding:
            self._write(job := job | {"state": {"status": "Completed"}})
        return job

    def job_results(self, job_id):
        self.on_step("results")
        job = self._read(job_id)
        if job.get("results"):
            raise RequestsApiError("No results", job["results"])
        return _run(job["params"]) if job["state"]["status"] == "Completed" else ""

    def _read(self, job_id):
        job = json.loads((self.folder / f"{job_id}.json").read_text())
        if "expired" in job or job.get("instance", INSTANCE) != self._instance:
            raise RequestsApiError("Not found", 404)
        return job

    def _write(self, job):
        (self.folder / f"{job['id']}.json").write_text(json.dumps(job, cls=RuntimeEncoder))


def program_of(params):
    """Return the program in a job's request."""
    program, _ = quantum_program_from_2_0(schema.ParamsModel.model_validate(params))
    for item in program.items:
        item.samplex.finalize()
    return program


@cache
def _device_file(kind, fake):
    folder = Path(fake_provider.__file__).parent / "backends" / fake
    return (folder / f"{kind}_{fake}.json").read_text()


def _run(params):
    """Return the reply to a request. It is seeded, so a repeated job gives the same counts."""
    options = SimulatorOptions(seed_simulator=7, angle_decimals=12)
    items = [
        schema.QuantumProgramResultItemModel(
            results={
                name: CompressedTensorModel.from_numpy(bits) for name, bits in sorted(i.items())
            },
            metadata={},
        )
        for i in run_quantum_program(
            AerSimulator(method="density_matrix"), program_of(params), options
        )
    ]
    sent = schema.ParamsModel.model_validate(params).quantum_program
    return schema.QuantumProgramResultModel(
        data=items,
        metadata={"chunk_timing": []},
        passthrough_data=sent.passthrough_data,
        semantic_role=sent.semantic_role,
    ).model_dump_json()


def forget(patch):
    """Drop what a process remembers, as if it had been started anew."""
    account.service.cache_clear()
    service._sent_at.clear()
    patch.setattr(budget, "_reserved", {})


def forbid_sockets(patch):
    def refuse(*arguments, **_):
        pytest.fail(f"A test tried to reach the network: {arguments}")

    patch.setattr(socket.socket, "connect", refuse)
    patch.setattr(socket, "getaddrinfo", refuse)


def six_nine(solver="kernel", **options):
    """Return a classifier for Li et al.'s task with its two training rows and their labels."""
    options = {"backend": DEVICE, "shots": 64, "max_qpu_seconds": 600} | options
    model = QSVMClassifier(solver, C=2, fit_intercept=False, standardize=False, **options)
    return model, [[0.987, 0.159], [0.354, 0.935]], [6, 9]


def one_circuit_a_job(patch):
    patch.setattr(batches, "_MAX_JOB_GATES", 1)


@pytest.fixture(autouse=True)
def offline(tmp_path, monkeypatch):
    monkeypatch.setenv("QSVM_RUNS", str(tmp_path / "runs"))
    forbid_sockets(monkeypatch)
    forget(monkeypatch)
    yield
    account.service.cache_clear()


@pytest.fixture
def ibm(tmp_path, monkeypatch, offline):
    return ServiceDouble(tmp_path / "ibm").install(monkeypatch)
