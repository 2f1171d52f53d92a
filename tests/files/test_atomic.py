import errno
import os
import subprocess
import sys

import pytest

from qsvm_circuits.files.atomic import atomic_write

KILLED = """
import os, sys
from qsvm_circuits.files.atomic import atomic_write
with atomic_write(sys.argv[1]):
    os._exit(1)
"""


def test_the_draft_of_a_killed_process_is_removed_and_a_live_one_is_not(tmp_path):
    subprocess.run([sys.executable, "-c", KILLED, tmp_path / "lost"])
    assert len(os.listdir(tmp_path)) == 1
    with atomic_write(tmp_path / "a"), atomic_write(tmp_path / "b"):
        pass
    assert sorted(os.listdir(tmp_path)) == ["a", "b"]


def test_a_read_only_file_stays(tmp_path):
    (path := tmp_path / "kept").write_text("old")
    path.chmod(0o444)
    with pytest.raises(PermissionError, match="read-only"), atomic_write(path):
        pass
    assert path.read_text() == "old"


def test_a_full_disk_names_the_file_and_loses_nothing(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    (path := tmp_path / "kept").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match=r"No space.*kept"), atomic_write(path) as file:
        file.write(b"new")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]
