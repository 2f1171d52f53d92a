"""Opening DATA: a bundled name, or a file whose format is told by its content."""

import codecs
import csv
import io
import os
import zlib
from pathlib import Path
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.files.tables.bundled import NAMES, read_bundled
from qsvm_circuits.files.tables.delimited import read_delimited
from qsvm_circuits.files.tables.libsvm import is_libsvm, read_libsvm
from qsvm_circuits.files.tables.numpy_files import read_npy, read_npz
from qsvm_circuits.files.tables.table import Reading, Table

MAX_FILE_BYTES = 2**32
_FORMATS = "CSV, TSV, xlsx, LIBSVM, .npy or .npz"


def is_bundled(source: str) -> bool:
    """Say whether DATA names a bundled set. A file of that name comes first."""
    return source in NAMES and not os.path.isfile(source)


def read_table(source: str, reading: Reading) -> Table:
    """Return the cells of a bundled set or a file."""
    if is_bundled(source):
        return read_bundled(source)
    if not os.path.exists(source):
        raise ValueError(f"{source} is neither a file nor one of {', '.join(NAMES)}.")
    _check_size(source, os.path.getsize(source))
    content = Path(source).read_bytes()
    try:
        if content.startswith(b"\x93NUMPY"):
            return read_npy(source, content)
        if content.startswith(b"PK\x03\x04"):
            return _read_zip(source, content, reading)
        content = _as_utf8(source, content, reading.encoding)
        if is_libsvm(content):
            return read_libsvm(source, content)
        return read_delimited(source, content, reading)
    except (BadZipFile, EOFError, ParseError, csv.Error, zlib.error) as error:
        raise ValueError(f"{source} is damaged: {error}.") from None


def _read_zip(source: str, content: bytes, reading: Reading) -> Table:
    archive = ZipFile(io.BytesIO(content))
    _check_size(source, sum(member.file_size for member in archive.infolist()))
    if "xl/workbook.xml" in archive.namelist():
        from qsvm_circuits.files.tables.workbook import read_workbook  # openpyxl is slow to import

        return read_workbook(source, content, reading)
    if all(name.endswith(".npy") for name in archive.namelist()):
        return read_npz(source, archive)
    raise ValueError(f"{source} is a zip file, but no data file. Give {_FORMATS}.")


def _as_utf8(source: str, content: bytes, encoding: str) -> bytes:
    try:
        text = io.TextIOWrapper(io.BytesIO(content), encoding).read()
    except LookupError:
        raise ValueError(f"--encoding {encoding} is no known text encoding.") from None
    except UnicodeError as error:
        position = getattr(error, "start", 0)
        problem = f"this is not {encoding} text"
    else:
        if "\0" not in text:
            return text.encode().removeprefix(codecs.BOM_UTF8)
        position, problem = content.find(b"\0"), "text cannot hold a NUL character"
    row = content.count(b"\n", 0, position) + 1
    raise ValueError(
        f"{source}, row {row}: {problem}. Pass --encoding, such as cp1252 or utf-16, "
        f"or save the data as {_FORMATS}."
    )


def _check_size(source: str, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise LimitError(f"{source} holds {size:,} bytes; the limit is {MAX_FILE_BYTES:,}.")
