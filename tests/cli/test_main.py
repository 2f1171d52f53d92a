import os
import signal
import subprocess
import sys

import pytest

from qsvm_circuits.cli.main import COMMANDS, main


def test_help_imports_nothing_heavy():
    script = f"""
import sys
from qsvm_circuits.cli.main import main
for name in {list(COMMANDS)}:
    assert main([name, "--help"]) == 0
assert not {{"numpy", "qiskit", "pandas"}} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


def test_the_package_runs_as_a_module():
    result = subprocess.run([sys.executable, "-m", "qsvm_circuits", "-h"], capture_output=True)
    assert result.returncode == 0
    assert all(name.encode() in result.stdout for name in COMMANDS)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("trian iris", "No such command"),
        ("train nowhere.csv", "neither a file nor one of"),
        ("train .", "Is a directory"),
        ("train iris -C 0", "C must be"),
        ("train iris --gamma wide", "--gamma"),
        ("train iris --delimiter ab", "one character"),
        ("train iris --label petals", "no column 'petals'"),
        ("train iris --bits 4", "needs --loader qram"),
        ("train iris --solver qsvt --steps 4", "needs --solver hhl"),
        ("predict nowhere.qsvm iris", "nowhere.qsvm"),
    ],
)
def test_bad_input_exits_with_2_and_one_message(capsys, arguments, cause):
    assert main(arguments.split()) == 2
    printed = capsys.readouterr()
    assert not printed.out and printed.err.count("Error: ") == 1 and cause in printed.err


@pytest.mark.parametrize(
    ("error", "code", "message"),
    [(RuntimeError("It broke."), 1, "Error: It broke."), (KeyboardInterrupt(), 130, "")],
)
def test_other_endings(capsys, monkeypatch, error, code, message):
    def fail(*arguments):
        raise error

    monkeypatch.setattr("qsvm_circuits.cli.options.load_split", fail)
    assert main(["train", "iris"]) == code
    assert capsys.readouterr().err.strip() == message


# Plays a command. Summing a range never returns to Python, like a long LAPACK call.
BUSY = """
import signal, sys, time
from qsvm_circuits.cli import main, train
from qsvm_circuits.cli.status import working
from qsvm_circuits.files.atomic import atomic_write

def native():
    with working("Busy"):
        print(flush=True)
        sum(range(10**15))

def writing():
    with atomic_write("old") as file:
        file.write(b"half")
        print(flush=True)
        while True:
            time.sleep(0.01)

signal.signal(signal.SIGINT, signal.default_int_handler)
work = globals()[sys.argv.pop()]
train.command.callback = lambda **options: work()
sys.exit(main.main())
"""


@pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")
@pytest.mark.parametrize("work", ["native", "writing"])
def test_ctrl_c_stops_quietly_and_leaves_files_whole(tmp_path, work):
    (tmp_path / "old").write_text("whole")
    command = [sys.executable, "-c", BUSY, "train", "iris", work]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as process:
        try:
            process.stdout.readline()
            process.send_signal(signal.SIGINT)
            assert not process.communicate(timeout=60)[1].strip()
        finally:
            process.kill()
    assert process.returncode in (-signal.SIGINT, 130)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["whole"]
