"""The container of model files and run records: a zip of one JSON header and NumPy arrays."""

import io
import json
import os
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import numpy as np

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.files.atomic import atomic_write, check_writable

_HEADER = "header.json"


class FileFormatError(ValueError):
    """A file is damaged, of another kind, or from a newer release."""


def check_replaceable(path: str | os.PathLike[str], kind: str) -> None:
    """Refuse a path that cannot be written, or that holds anything but an archive of this kind."""
    check_writable(path)
    if os.path.isfile(path):
        with open(path, "rb") as file:
            start = file.read(256)  # the header comes first, so a truncated archive shows it too
        if start and not (start.startswith(b"PK") and f'"qsvm_circuits {kind}"'.encode() in start):
            raise FileExistsError(
                f"Cannot write {path}: it exists, and is no qsvm_circuits {kind}. "
                "Give another name, or remove the file."
            )


def write_archive(
    path: str | os.PathLike[str],
    kind: str,
    version: int,
    header: Mapping[str, Any],
    arrays: Mapping[str, Array],
) -> None:
    """Write the header and the arrays atomically, as format ``version`` of this ``kind``."""
    check_replaceable(path, kind)
    stamped = {"format": f"qsvm_circuits {kind}", "version": version, **header}
    text = json.dumps(stamped, indent=1, default=_plain)
    with atomic_write(path) as file, zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo(_HEADER), text)
        for name, array in arrays.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                np.save(member, array, allow_pickle=False)


def read_archive(
    path: str | os.PathLike[str], kind: str, version: int
) -> tuple[dict[str, Any], dict[str, Array]]:
    """Return the header and arrays of a file of this ``kind``, of ``version`` or older."""
    with open(path, "rb") as file, refusing_damage(path, kind), zipfile.ZipFile(file) as archive:
        if any(member.compress_type for member in archive.infolist()):
            raise ValueError("it is compressed")  # and could unpack to any size
        header = json.loads(archive.read(_HEADER))
        if header["format"] != f"qsvm_circuits {kind}":
            raise FileFormatError(f"{path} holds a {header['format']}, not a {kind}.")
        if header["version"] > version:
            raise FileFormatError(
                f"{path} has format version {header['version']}, and this release reads up to "
                f"{version}. Upgrade qsvm_circuits to open it."
            )
        # Reading a member whole checks its CRC before NumPy trusts the shape in it.
        return header, {
            name.removesuffix(".npy"): np.load(io.BytesIO(archive.read(name)), allow_pickle=False)
            for name in archive.namelist()
            if name != _HEADER
        }


@contextmanager
def refusing_damage(path: str | os.PathLike[str], kind: str) -> Iterator[None]:
    """Report whatever goes wrong while a file's contents are interpreted as damage to it."""
    try:
        yield
    except FileFormatError:
        raise
    except Exception as error:
        raise FileFormatError(
            f"{path} is damaged or is not a qsvm_circuits {kind} ({type(error).__name__}: {error})."
        ) from error


def _plain(value: Any) -> Any:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    raise ValueError(f"{value!r} cannot be stored: it is not a number, text, list or dict.")
