"""Writing a file so that it is either whole or as it was before."""

import os
import re
import secrets
import shutil
import socket
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import psutil

from qsvm_circuits.common.interrupts import raised_interrupts

# A draft is named after its computer and process, which tell whether it is still being written.
_HOST = f"qsvm-{zlib.crc32(socket.gethostname().encode()):08x}"
_DRAFT = re.compile(rf"\.{_HOST}-(\d+)-\w+\.part")


def check_writable(path: str | os.PathLike[str]) -> None:
    """Refuse a folder, a read-only file, or a file in a folder that cannot be written to."""
    folder = os.path.dirname(os.path.realpath(path))
    if os.path.isdir(path) or not os.path.basename(path):
        raise IsADirectoryError(f"Cannot write {str(path)!r}: it is a folder. Give a file's name.")
    if not os.path.isdir(folder):
        raise FileNotFoundError(f"Cannot write {path}: the folder {folder} does not exist.")
    # Moving a draft into place would get past the file's own permissions.
    if os.path.exists(path) and not (os.access(path, os.W_OK) and os.stat(path).st_mode & 0o222):
        raise PermissionError(f"Cannot write {path}: it is read-only.")
    if not (_is_stream(path) or os.access(folder, os.W_OK)):
        raise PermissionError(f"Cannot write {path}: the folder {folder} is read-only.")


@contextmanager
def atomic_write(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """Give a binary file that replaces ``path`` only once it is complete and on disk."""
    check_writable(path)
    try:
        with open(path, "wb") if _is_stream(path) else _draft_of(Path(path).resolve()) as file:
            yield file
    except OSError as error:
        if error.errno and not error.filename:  # a full disk names no file by itself
            error.filename = os.fspath(path)
        raise


def write_file(path: str | os.PathLike[str], content: bytes) -> None:
    """Write the content to ``path``, all of it or none."""
    with atomic_write(path) as file:
        file.write(content)


def _is_stream(path: str | os.PathLike[str]) -> bool:
    """Say whether the path is a pipe or a device, which cannot be replaced."""
    return os.path.exists(path) and not os.path.isfile(path)


@contextmanager
def _draft_of(target: Path) -> Iterator[BinaryIO]:
    for left in target.parent.glob(f".{_HOST}-*"):
        if (named := _DRAFT.fullmatch(left.name)) and not psutil.pid_exists(int(named[1])):
            with suppress(OSError):
                left.unlink()
    draft = target.with_name(f".{_HOST}-{os.getpid()}-{secrets.token_hex(4)}.part")
    with raised_interrupts():  # so that Ctrl-C removes the draft
        try:
            with open(draft, "xb") as file:
                if target.exists():
                    shutil.copymode(target, draft)  # a private file stays private
                yield file
                file.flush()
                os.fsync(file.fileno())
            os.replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)
