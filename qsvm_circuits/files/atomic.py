"""Writing a file so that it is either whole or as it was before."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from qsvm_circuits.common.interrupts import raised_interrupts


@contextmanager
def atomic_write(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """Give a binary file that replaces ``path`` only once it is complete and on disk."""
    target = Path(os.path.realpath(path))
    if os.path.exists(path) and not os.path.isfile(path):  # a pipe or device can't be replaced
        with open(path, "wb") as file:
            yield file
        return
    if not target.parent.is_dir():
        raise FileNotFoundError(f"Cannot write {path}: the folder {target.parent} does not exist.")
    draft = target.with_name(f".{target.name[:64]}.{secrets.token_hex(4)}.part")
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
