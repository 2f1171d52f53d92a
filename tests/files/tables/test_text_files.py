import bz2
import gzip
import lzma
import re
import shlex

import numpy as np
import pytest

from qsvm_circuits.cli.main import main
from qsvm_circuits.common import limits
from qsvm_circuits.files.tables.split import read_split
from qsvm_circuits.files.tables.table import Reading

ROWS = [(round(0.37 * k - 2, 2), 1000 + 125 * k, "cat" if k % 3 else "dog") for k in range(15)]
HEADER = "length,mass,kind\n"
BODY = "".join(f"{a},{b},{c}\n" for a, b, c in ROWS)
CLEAN = HEADER + BODY
TABS = CLEAN.replace(",", "\t")
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")


@pytest.fixture
def read(tmp_path):
    def read(text, encoded_as="utf-8", **options):
        path = tmp_path / "data.csv"
        path.write_bytes(text.encode(encoded_as))
        return read_split(str(path), Reading(**options), test_size=0)

    return read


def assert_clean(split):
    np.testing.assert_allclose(split.X_train, [row[:2] for row in ROWS], rtol=1e-15)
    assert split.y_train.tolist() == [row[2] for row in ROWS]


def numbered(text, heading):
    lines = text.splitlines(keepends=True)
    return heading + lines[0] + "".join(f"{k},{line}" for k, line in enumerate(lines[1:]))


SAME = {
    "clean": CLEAN,
    "no header": BODY,
    "byte-order mark": "\ufeff" + BODY,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "tabs": TABS,
    "a doubled tab": TABS.replace("\t1375", "\t\t1375"),
    "a space for a tab": TABS.replace("\t1375", " 1375"),
    "spaces in the header, tabs below": TABS.replace("\t", "   ", 2),
    "spaces, then a tab": "".join(f"{a:<8}{b}\t{c}\n" for a, b, c in ROWS),
    "a title of three words above tabs": "Pets of 2024\n" + TABS,
    "single quotes": re.sub(r"([^,\n]+)", r"'\1'", CLEAN),
    "bars": CLEAN.replace(",", "|"),
    "aligned with spaces": "".join(f"  {a:<8}{b}  {c} \n\n" for a, b, c in ROWS),
    "spaces round cells": CLEAN.replace(",", " , "),
    "decimal commas": EUROPEAN,
    "decimal commas, no header": EUROPEAN.partition("\n")[2],
    "quoted decimal commas": re.sub(r"(-?\d+)\.(\d+)", r'"\1,\2"', CLEAN),
    "thousands commas": re.sub(r",(\d)(\d{3}),", r',"\1,\2",', CLEAN),
    "thousands points": re.sub(r";(\d)(\d{3});", r";\1.\2;", EUROPEAN),
    "thousands spaces": re.sub(r";(\d)(\d{3});", ";\\1\u00a0\\2;", EUROPEAN),
    "typeset minus": CLEAN.replace("-", "−"),
    "empty rows": "\n" + CLEAN.replace("dog\n", "dog\n\n,,\n  \n"),
    "title": "Pets of 2024\n\n" + CLEAN,
    "title without header": "Pets of 2024\n" + BODY,
    "padded title": "Pets, by size;;\n;;\n" + EUROPEAN,
    "export details": "Exported,2024\nBy,the shelter\n" + CLEAN,
    "sep line": "sep=;\n" + EUROPEAN,
    "trailing delimiters": CLEAN.replace("\n", ",\n"),
    "trailing delimiter in the header": CLEAN.replace("kind\n", "kind,\n") + "\n",
    "line break in a name": CLEAN.replace("length", '"length,\nin cm"'),
    "label spelling": CLEAN.replace("cat", " CAT ", 1).replace("dog", "Dog.", 1),
    "pandas index": numbered(CLEAN, ","),
    "R row names": numbered(CLEAN, ""),
    "id column": numbered(CLEAN, "Id,"),
    "pandas default names": "0,1,kind\n" + BODY,
    "savetxt header": "# " + CLEAN,
    "comments that hold commas": "# rig 4, on Monday\n# cm, g, text\n" + CLEAN,
    "numeric headings beside a label's name": "400.5,410.5,class\n" + BODY,
    "row numbers without header": numbered(CLEAN, ",").partition("\n")[2],
    "names of which one recurs": "name,"
    + HEADER
    + re.sub(r"(?m)^(.*,(\d+),)", r"n\2,\1", BODY).replace("n1125", "n1000"),
    "codes under id": "id," + HEADER + re.sub(r"(?m)^(.*,(\d+),)", r"\2-a,\1", BODY),
    **{
        f"row numbers under {name}": numbered(CLEAN, f"{name},")
        for name in ("X", "...1", "#", "No.", "PassengerId", "pet_id", "Unnamed: 0.1", "Case")
    },
}


@pytest.mark.parametrize("name", SAME)
def test_files_as_people_save_them_read_like_the_clean_one(read, name):
    assert_clean(read(SAME[name]))


POINTS = "a;b\n" + "".join(f"{k}.250;{'xy'[k % 2]}\n" for k in range(1, 9))
REFUSED = [
    (CLEAN.replace("1375", "heavy"), r"row 5, column 2 \('mass'\): 'heavy'.*--na.*--categorical"),
    ("Title\n\n" + CLEAN.replace("1375", "inf"), r"row 7, column 2 .*not a finite"),
    (CLEAN.replace("1375", "?"), r"row 5, column 2 \('mass'\): the value is missing.*--missing"),
    (CLEAN.replace("1375,dog", "1375"), r"row 5, column 3 .*label is missing.*--missing"),
    (CLEAN + "NA,NA,NA\n", r"row 17, column 3 .*label is missing"),
    (re.sub(r",(\d+),", r",\1 g,", CLEAN), r"row 2, column 2 .*'1000 g'.*--ignore 2"),
    (CLEAN.replace("1375", "1,375"), r"row 5, column 4: this row has more cells"),
    (CLEAN + BODY * 70 + "1,2,3,cat\n", r"row 1067: 4 cells, where the others have 3"),
    (CLEAN + '1,2,"cat\n', r"row 17: a quote is never closed"),
    (CLEAN + "8.85,28125,Total\n", r"row 17, column 3 .*summary"),
    (
        "pet,x,label\n" + "a,1,0\nb,2,1\n" * 3 + "Total,9,3\n",
        r"row 8, column 3 .*summary.*--classes",
    ),
    (CLEAN + CLEAN, r"row 17, column 1 .*'length'"),
    ("400,410,kind\n" + BODY, r"row 1, column 3: 'kind' could be.*--header 1.*--header 0"),
    ("".join(f"{a} {b}\t{c}\n" for a, b, c in ROWS), r"row 1, column 1: .*--delimiter space"),
    (POINTS, r"row 2, column 1: .*'1.250'.*--decimal"),
    (POINTS.replace(".", ","), r"row 2, column 1 .*'1,250'.*--decimal"),
    (EUROPEAN.replace("-0,89", "-0.89"), r"row 5, column 1 .*decimal mark ','"),
    (CLEAN.replace("cat", "1").replace("dog", "0") + "1,2,yes\n", r"row 17, column 3 .*'yes'"),
    (CLEAN.replace("dog", "cat"), r"only the class 'cat'"),
    ("".join(f"{b},{a}\n" for a, b, _ in ROWS), r"like a measurement.*--label"),
    (CLEAN.replace("cat", "c\0t"), r"row 3: .*NUL"),
    (HEADER, "no data below its header"),
    ("\n\n", "is empty"),
]


@pytest.mark.parametrize(("text", "message"), REFUSED, ids=[case[1][:30] for case in REFUSED])
def test_doubt_names_the_row_the_column_and_the_option(read, text, message):
    with pytest.raises(ValueError, match=f"(?s){message}"):
        read(text)


def test_each_option_settles_its_doubt(read):
    assert_clean(read("400,410,kind\n" + BODY, header=1))
    assert_clean(read(CLEAN.replace(",", ":"), delimiter=":"))
    assert_clean(read(CLEAN + "8.85,28125,Total\n", na=("Total",), missing="drop"))
    assert read(POINTS, decimal=".").X_train[0, 0] == 1.25
    assert read(POINTS, decimal=",").X_train[0, 0] == 1250
    assert read(CLEAN.replace("1375", "heavy"), na=("heavy",), missing="drop").rows == 14
    assert read(CLEAN.replace("1375", "-999.0"), na=("-999",), missing="drop").rows == 14
    assert read(CLEAN.replace("1375", "heavy"), categorical=("mass",)).features == 16
    assert read(CLEAN, ignore=("Mass",)).X_train.ravel().tolist() == [row[0] for row in ROWS]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_must_be_named(read, encoding):
    text = CLEAN.replace("length", "Länge")
    with pytest.raises(ValueError, match=r"row 1: .*--encoding"):
        read(text, encoding)
    assert_clean(read(text, encoding, encoding=encoding))


@pytest.mark.parametrize(
    "numbers", [range(1, 31), range(1001, 1031), range(30, 0, -1), [*range(9), *range(12, 33)]]
)
@pytest.mark.parametrize("header", ["Case,size,kind\n", ""])
def test_row_numbers_are_left_out_unless_kept(read, capsys, numbers, header):
    text = header + "".join(f"{n},{k * 7 % 5},{'ab'[k // 15]}\n" for k, n in enumerate(numbers))
    assert read(text).features == 1
    assert "--keep" in capsys.readouterr().err
    assert read(text, keep=("1",)).X_train[:, 0].tolist() == list(numbers)


@pytest.mark.parametrize("name", ["acid", "humid", "mass index"])
def test_whole_numbers_under_a_name_that_only_ends_like_an_identifier_are_kept(read, name):
    assert read(CLEAN.replace("mass", name)).features == 2


@pytest.mark.parametrize(
    ("header", "row", "columns"),
    [
        ("age,outcome,bought", "{number},{word},{other}", (2, 3)),
        ("outcome,age,bought", "{word},{number},{code}", (1, 3)),
        ("age,class,survived", "{number},{word},{code}", (2, 3)),
        ("shape,width,height", "{word},{number},{code}", (1, 3)),
    ],
)
def test_two_likely_labels_are_both_named(read, header, row, columns):
    cells = [(k * k, "xy"[k % 2], "pq"[k // 6], k % 3) for k in range(12)]
    lines = [row.format(number=n, word=w, other=o, code=c) for n, w, o, c in cells]
    text = "\n".join([header, *lines])
    with pytest.raises(ValueError, match="--label {} or --label {}".format(*columns)):
        read(text)
    assert all(read(text, label=str(column)).rows == 12 for column in columns)


def test_all_problems_come_at_once_with_options_that_work(tmp_path, capsys):
    rows = [[k % 2, f"2021-03-{k + 1:02}", k % 4, 30 + k, "NS"[k % 3 > 0]] for k in range(14)]
    rows[2][2], rows[4][3], rows[5][4], rows[6][0] = "it's 7", "", "", ""
    path = tmp_path / "data.csv"
    path.write_text("\n".join(["won,day,code,age,port", *(",".join(map(str, r)) for r in rows)]))
    command = ["resources", str(path), "--label", "won", "--circuit", "swap-test"]
    assert main(command) == 2
    message = capsys.readouterr().err.partition("Error: ")[2]
    assert all(f"({name!r})" in message for name in ("won", "day", "code", "age", "port"))
    assert "'2021-03-01' is a date" in message
    assert main(command + shlex.split(message.partition("add: ")[2])) == 0


@pytest.mark.parametrize("packing", [gzip, bz2, lzma])
def test_a_compressed_file_reads_like_the_plain_one(tmp_path, monkeypatch, packing):
    path, packed = tmp_path / "data", packing.compress((CLEAN + "\n" * 1000).encode())
    path.write_bytes(packed)
    assert_clean(read_split(str(path), Reading(), test_size=0))
    path.write_bytes(packed[:-20])
    with pytest.raises(ValueError, match="damaged"):
        read_split(str(path), Reading())
    path.write_bytes(packed)
    monkeypatch.setattr("qsvm_circuits.files.tables.formats.MAX_FILE_BYTES", 1000)
    with pytest.raises(limits.LimitError, match="1,000 bytes"):
        read_split(str(path), Reading())


def test_times_in_a_tsv_file_are_not_libsvm(read):
    with pytest.raises(ValueError, match="'12:30' is a date or time"):
        read("1\t12:30\n0\t13:45\n1\t9:05\n0\t8:15\n", label="1")


def test_savetxt_with_its_own_delimiter_and_number_format(tmp_path):
    path = str(tmp_path / "data")
    np.savetxt(path, [(k / 7, k * k, k % 3 * 5) for k in range(9)], header="a b c")
    split = read_split(path, Reading(label="c"), classes=["0", "10"], test_size=0)
    assert split.feature_names.tolist() == ["a", "b"] and split.y_train.tolist() == [0, 10] * 3


@pytest.mark.parametrize("label", ["kind", "KIND", "1", "-3"])
def test_the_label_is_found_by_name_or_number_and_announced(read, capsys, label):
    text = "kind,length,mass\n" + "".join(f"{c},{a},{b}\n" for a, b, c in ROWS)
    assert_clean(read(text, label=label))
    assert "Label: column 1 ('kind')" in capsys.readouterr().err


@pytest.mark.parametrize("header", ["class,length,mass", "Species,a,b", "target,outcome,b"])
def test_a_column_named_like_a_label_is_the_default(read, header):
    assert_clean(read(f"{header}\n" + "".join(f"{c},{a},{b}\n" for a, b, c in ROWS)))


@pytest.mark.parametrize(
    ("written", "classes"),
    [
        (["10", "2", "+2", "10.0"], [2, 10]),
        (["007", "7"], ["007", "7"]),
        (["$5", "€5", "5 %"], ["$5", "5 %", "€5"]),
        (["'-1'", "'1'"], [-1, 1]),
        (["x²", "a  b"], ["a  b", "x²"]),
        (["1.1", "1.10"], ["1.1", "1.10"]),
        (["true", "false"], ["false", "true"]),
        (["+", "-"], ["+", "-"]),
        (["None", "Some"], ["None", "Some"]),
        (["é", "e\u0301", "a"], ["a", "é"]),
    ],
)
def test_labels_keep_their_meaning(read, written, classes):
    text = "x,y\n" + "".join(f"{k},{label}\n" for k, label in enumerate(written * 4))
    assert np.unique(read(text, label="y").y_train).tolist() == classes


def test_categorical_takes_cells_as_written(read):
    text = "x,y\n" + "".join(f"{k},{label}\n" for k, label in enumerate(["NA", "a", "A"] * 2))
    assert read(text, categorical=("y",)).y_train.tolist() == ["NA", "a", "A"] * 2


@pytest.mark.parametrize("header", ["colour,size,kind\n", ""])
def test_text_becomes_one_feature_a_category(read, header):
    split = read(header + "red,big,a\nblue,small,b\nRed ,small,a\ngreen,big,b\n")
    expected = [[0, 0, 1, 1, 0], [1, 0, 0, 0, 1], [0, 0, 1, 0, 1], [0, 1, 0, 1, 0]]
    assert split.X_train.tolist() == expected


def test_a_first_row_with_gaps_is_not_taken_for_a_title(read):
    with pytest.raises(ValueError, match=r"row 1, column 2: the value is missing"):
        read("5,,,,a\n" + "1,2,3,4,a\n2,3,4,5,b\n" * 3)


def test_a_line_may_be_longer_than_the_csv_module_allows_a_cell(read):
    cells = ",".join(["0." + "1" * 700] * 200)
    assert read(f"{cells},a\n{cells},b\n").features == 200


def test_size_is_refused_before_parsing(read, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 10)
    monkeypatch.setattr("pandas.read_csv", None)
    with pytest.raises(limits.LimitError, match="15 rows; the limit is 10"):
        read(CLEAN)
