import io
from zipfile import ZipFile

import numpy as np
import openpyxl
import pytest
from scipy import sparse
from sklearn.datasets import dump_svmlight_file

from qsvm_circuits.files.matrix_file import read_matrix
from qsvm_circuits.files.tables.split import read_split
from qsvm_circuits.files.tables.table import Reading

X = np.random.default_rng(0).integers(-4, 5, (12, 3)) / 4
Y = np.arange(12) % 2 * 2 - 1
TABLE = [["a", "b", "c", "y"], *([*x, y] for x, y in zip(X.tolist(), Y.tolist(), strict=True))]


def read(path, **options):
    return read_split(str(path), Reading(**options), test_size=0)


def assert_same(split):
    np.testing.assert_array_equal(split.X_train, X)
    assert split.y_train.tolist() == Y.tolist()


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def test_a_workbook_with_a_cover_a_title_gaps_and_numbers_stored_as_text(tmp_path):
    rows = [["Results"], [], *TABLE[:5], [], *([str(cell) for cell in row] for row in TABLE[5:])]
    shifted = [[None, *row] for row in rows]
    assert_same(read(workbook(tmp_path / "d.xlsx", About=[["Read me"]], Data=shifted)))


def test_two_tables_need_a_sheet(tmp_path):
    path = workbook(tmp_path / "d.xlsx", Old=TABLE[:5], New=TABLE)
    with pytest.raises(ValueError, match="--sheet one of 'Old', 'New'"):
        read(path)
    assert_same(read(path, sheet="new"))


def test_a_spreadsheet_error_is_reported_in_place(tmp_path):
    path = workbook(tmp_path / "d.xlsx", Data=[*TABLE, [1, "#DIV/0!", 2, 1]])
    with pytest.raises(ValueError, match=r"row 14, column 2 \('b'\): '#DIV/0!'"):
        read(path)


@pytest.mark.parametrize("zero_based", [True, False])
def test_libsvm_with_either_row_offset(tmp_path, zero_based):
    dump_svmlight_file(X, Y, str(tmp_path / "data"), zero_based=zero_based, comment="made here")
    assert_same(read(tmp_path / "data"))


def test_libsvm_labels_in_scientific_notation(tmp_path):
    lines = [f"{y:.1e} 1:{a} 2:{b} 3:{c}\n" for (a, b, c), y in zip(X, Y, strict=True)]
    (tmp_path / "data").write_text("".join(lines))
    assert_same(read(tmp_path / "data"))


ARFF = """% parcels
@RELATION post
@attribute 'mass, kg' NUMERIC
@attribute zone {1, 2, 'far off'}
@attribute size {small, größer}
@data
0.5,1,small
% a remark
2.5,'far off',größer
{0 ?, 1 2}
"""


def test_arff_has_its_declared_names_and_categories(tmp_path):
    (path := tmp_path / "data").write_text(ARFF, encoding="utf-8")
    split = read(path, missing="fill")
    assert split.X_train.tolist() == [[0.5, 1, 0, 0], [2.5, 0, 0, 1], [1.5, 0, 1, 0]]
    assert split.y_train.tolist() == ["small", "größer", "small"]
    assert [column["name"] for column in split.layout["columns"]] == ["mass, kg", "zone"]
    path.write_text(ARFF.replace("0.5,1", "0.5,3"), encoding="utf-8")
    with pytest.raises(ValueError, match=r"ARFF: .* 3 .*line 7"):
        read(path)


def test_wide_libsvm_stays_sparse(tmp_path):
    (tmp_path / "data").write_text("1 1:2 3000000:1\n-1 7:1\n")
    rows = read(tmp_path / "data").X_train
    assert sparse.issparse(rows) and rows.shape == (2, 3_000_000) and rows[1, 6] == 1


@pytest.mark.parametrize("line", ["1 1:x", "1 2:1 1:1", "1 1:nan", "1 1:1 5", "1 99999999999:1"])
def test_a_bad_libsvm_line_is_named(tmp_path, line):
    (tmp_path / "data").write_text(f"1 1:2\n-1 2:1\n{line}\n")
    with pytest.raises(ValueError, match="row 3 is not"):
        read(tmp_path / "data")


def test_numpy_files(tmp_path):
    np.save(tmp_path / "matrix.npy", np.column_stack([X, Y]).astype(">f4"))
    np.save(tmp_path / "records.npy", np.rec.fromarrays([*X.T, Y], names=TABLE[0]))
    np.savez_compressed(tmp_path / "pair.npz", X=X, y=Y[:, None])
    np.savez(tmp_path / "single.npz", np.column_stack([X, Y]))
    np.savez(tmp_path / "unnamed.npz", X, Y)
    np.savez(tmp_path / "other names.npz", target=Y, data=X)
    for path in tmp_path.iterdir():
        assert_same(read(path))


def test_boolean_arrays_are_numbers(tmp_path):
    np.savez(tmp_path / "d.npz", X=X > 0, y=Y)
    np.testing.assert_array_equal(read(tmp_path / "d.npz").X_train, X > 0)


@pytest.mark.parametrize(
    ("arrays", "message"),
    [
        ({"X": X.astype(object), "y": Y}, "Python objects"),
        ({"X": X * 1j, "y": Y}, "complex"),
        ({"X": X, "y": Y[1:]}, "12 rows, but y has shape"),
        ({"X": X[0], "y": Y}, "not rows by columns"),
        ({"X": X}, "--label"),
        ({"rows": X, "labels": Y, "weights": Y}, "X=X, y=y"),
    ],
)
def test_unusable_arrays_are_refused(tmp_path, arrays, message):
    np.savez(tmp_path / "d.npz", **arrays)
    with pytest.raises(ValueError, match=message):
        read(tmp_path / "d.npz")


def test_an_array_that_claims_more_than_it_holds_is_refused(tmp_path):
    header = io.BytesIO()
    fields = {"descr": "<f8", "fortran_order": False, "shape": (10**6, 10**6)}
    np.lib.format.write_array_header_1_0(header, fields)
    (tmp_path / "d.npy").write_bytes(header.getvalue())
    with pytest.raises(ValueError, match="damaged"):
        read(tmp_path / "d.npy")


def test_truncated_files_are_refused(tmp_path):
    np.save(tmp_path / "d.npy", X)
    for path in (tmp_path / "d.npy", workbook(tmp_path / "d.xlsx", Data=TABLE)):
        path.write_bytes(path.read_bytes()[:-100])
        with pytest.raises(ValueError, match="damaged"):
            read(path)


def test_a_garbled_array_header_is_damage(tmp_path):
    np.save(path := tmp_path / "d.npy", X)
    path.write_bytes(path.read_bytes().replace(b"'shape'", b"'shape "))
    with pytest.raises(ValueError, match=r"d\.npy is damaged"):
        read(path)
    with pytest.raises(ValueError, match=r"d\.npy is no matrix"):
        read_matrix(path)


def test_an_archive_without_its_parts_is_refused_by_name(tmp_path):
    with ZipFile(tmp_path / "d.xlsx", "w") as book, ZipFile(tmp_path / "d.npz", "w") as arrays:
        book.writestr("xl/workbook.xml", "")
        arrays.writestr("X.npy", "no array")
    for path in tmp_path.iterdir():
        with pytest.raises(ValueError, match=f"{path.name} is damaged"):
            read(path)
