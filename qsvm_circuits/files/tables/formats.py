"""Opening DATA: a bundled name, or a file whose format is told by its content."""

import bz2
import codecs
import csv
import gzip
import io
import lzma
import os
import re
import zlib
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.files.tables.bundled import NAMES, read_bundled
from qsvm_circuits.files.tables.delimited import read_delimited
from qsvm_circuits.files.tables.libsvm import is_libsvm, read_libsvm
from qsvm_circuits.files.tables.numpy_files import read_numpy
from qsvm_circuits.files.tables.table import Reading, Table
lazy from qsvm_circuits.files.tables.arff import read_arff
lazy from qsvm_circuits.files.tables.workbook import read_workbook

MAX_FILE_BYTES = 2**32
_FORMATS = "CSV, TSV, xlsx, ARFF, LIBSVM, .npy or .npz"
_PACKED = {b"\x1f\x8b\x08": gzip, b"BZh": bz2, b"\xfd7z": lzma}
_ARFF = re.compile(rb"(\s|%.*)*+@relation\s", re.IGNORECASE)
_DAMAGE = (BadZipFile, EOFError, OSError, ParseError, csv.Error, lzma.LZMAError, zlib.error)


def is_bundled(source: str) -> bool:
    """Say whether DATA names a bundled set. A file of that name comes first."""
    return source in NAMES and not os.path.isfile(source)


def read_table(source: str, reading: Reading) -> Table:
    """Return the cells of a bundled set or a file."""
    if is_bundled(source):
        return replace(read_bundled(source), na=reading.na)
    if not os.path.exists(source):
        raise ValueError(f"{source} is neither a file nor one of {', '.join(NAMES)}.")
    _check_size(source, os.path.getsize(source))
    content = Path(source).read_bytes()
    try:
        return replace(_read(source, content, reading), na=reading.na)
    except _DAMAGE as error:
        raise ValueError(f"{source} is damaged: {error}.") from None


def _read(source: str, content: bytes, reading: Reading) -> Table:
    if packing := _PACKED.get(content[:3]):
        with packing.open(io.BytesIO(content)) as file:
            _check_size(source, file.seek(MAX_FILE_BYTES + 1))  # unpacks without keeping anything
        content = packing.decompress(content)
    if content.startswith(b"PK\x03\x04"):
        archive = ZipFile(io.BytesIO(content))
        _check_size(source, sum(member.file_size for member in archive.infolist()))
        if "xl/workbook.xml" in archive.namelist():
            try:
                return read_workbook(source, content, reading)
            except (KeyError, TypeError) as error:  # openpyxl's, for a part that is lost or garbled
                raise BadZipFile(error) from error
        if not all(name.endswith(".npy") for name in archive.namelist()):
            raise ValueError(f"{source} is a zip file, but no data file. Give {_FORMATS}.")
    if content.startswith((b"PK\x03\x04", b"\x93NUMPY")):
        return read_numpy(source, content)
    content = _as_utf8(source, content, reading.encoding)
    if _ARFF.match(content):
        return read_arff(source, content)
    if is_libsvm(content):
        return read_libsvm(source, content)
    return read_delimited(source, content, reading)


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
        raise LimitError(f"{source} holds more than the limit of {MAX_FILE_BYTES:,} bytes.")
