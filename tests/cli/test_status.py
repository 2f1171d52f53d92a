import io
import threading

import pytest

from qsvm_circuits.cli import status


class Terminal(io.StringIO):
    written = threading.Event()

    def isatty(self):
        return True

    def write(self, text):
        if "Training ... 00:" in text:
            self.written.set()
        return super().write(text)


@pytest.fixture(autouse=True)
def quick_ticks(monkeypatch):
    monkeypatch.setattr(status, "_TICK_SECONDS", 0.01)


def test_a_terminal_sees_the_time_pass(monkeypatch):
    monkeypatch.setattr("sys.stderr", Terminal())
    with status.working("Training"):
        assert Terminal.written.wait(60)


def test_a_pipe_sees_nothing(capsys):
    with status.working("Training"):
        threading.Event().wait(0.2)
    assert capsys.readouterr() == ("", "")
