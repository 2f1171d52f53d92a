import io
import json

import numpy as np
import openpyxl
import pandas as pd
import pytest
from sklearn.linear_model import RidgeClassifier

from qsvm_circuits import QSVMClassifier, load_model
from qsvm_circuits.cli.main import main

rng = np.random.default_rng(0)
TABLE = pd.DataFrame(
    {
        "kind": np.tile(["=1+1", "dog"], 8),
        "body_mass": (rng.normal(size=16) + np.tile([10, 16], 8)).round(2),
        "coat": np.tile(["long", "short", "short", "short"], 4),
        "age": rng.integers(1, 9, 16),
    }
)
NUMBERS = TABLE[["body_mass", "age"]]


@pytest.fixture(autouse=True)
def trained(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    TABLE.to_csv("train.csv", index=False)
    command = "train train.csv --label kind --test-size 0 --backend subspace --model m"
    assert main(command.split()) == 0
    capsys.readouterr()


@pytest.fixture
def predict(capsys):
    def predict(table, *options, header=True):
        table.to_csv("new.csv", index=False, header=header)
        code = main(["predict", "m", "new.csv", *options])
        printed = capsys.readouterr()
        if code:
            assert code == 2 and not printed.out
            return printed.err
        return pd.read_csv(io.StringIO(printed.out))

    return predict


def expected(table):
    features = [table.body_mass, table.coat == "long", table.coat == "short", table.age]
    return load_model("m").decision_function(np.column_stack(features))


def save_from_python(X, y):
    model = QSVMClassifier(backend="subspace").fit(X, y)
    model.save("m")
    return model


@pytest.mark.parametrize(
    ("table", "header"),
    [
        (TABLE, True),
        (TABLE.iloc[:, ::-1].assign(remark="new"), True),
        (TABLE.drop(columns="kind").rename(columns={"body_mass": "Body Mass "}), True),
        (TABLE.assign(coat=TABLE.coat.str.upper(), kind=None), True),
        (TABLE, False),
        (TABLE.drop(columns="kind"), False),
    ],
)
def test_columns_are_matched_and_encoded_as_in_training(predict, table, header):
    for rows in (slice(None), slice(1, 2)):
        result = predict(table[rows], header=header)
        assert list(result) == ["label", "decision"]
        np.testing.assert_allclose(result.decision, expected(TABLE[rows]))


def test_other_names_need_by_position(predict):
    renamed = TABLE.rename(columns={"age": "years"})
    assert "lacks the model's 1 column 'age'" in predict(renamed)
    np.testing.assert_allclose(predict(renamed, "--by-position").decision, expected(TABLE))
    assert "takes 3 columns" in predict(NUMBERS, header=False)


@pytest.mark.parametrize(("column", "cell", "fill"), [("age", None, 0), ("coat", "curly", "short")])
def test_gaps_and_new_categories_keep_their_line(predict, column, cell, fill):
    table, filled = TABLE.astype(object), TABLE.astype({"age": float})
    table.loc[4, column], filled.loc[4, column] = cell, fill or TABLE.age.median()
    message = predict(table)
    assert "row 6, column" in message and "--missing" in message
    np.testing.assert_allclose(predict(table, "--missing", "fill").decision, expected(filled))
    blanked = np.where(np.arange(16) == 4, np.nan, expected(TABLE))
    np.testing.assert_allclose(predict(table, "--missing", "drop").decision, blanked)


def test_shots_add_standard_errors_and_follow_the_seed(predict):
    first, again, other = (predict(TABLE, "--shots", "9000", "--seed", seed) for seed in "112")
    assert first.equals(again) and not first.equals(other)
    assert (abs(first.decision - expected(TABLE)) < 5 * first.standard_error).all()


def test_text_stays_text_in_a_spreadsheet(predict, capsys):
    assert predict(TABLE).label[:2].tolist() == ["'=1+1", "dog"]
    assert main(["predict", "m", "train.csv", "-o", "out.xlsx"]) == 0
    cell = openpyxl.load_workbook("out.xlsx").active["A2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    assert main(["predict", "m", "train.csv", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["predictions"][0]["label"] == "=1+1"


@pytest.mark.parametrize(
    "output", ["m", "./train.csv", ".", "nowhere/out.csv", "new/", "", "o.parquet"]
)
def test_a_bad_output_is_refused(output):
    assert main(["predict", "m", "train.csv", "-o", output]) == 2
    assert pd.read_csv("train.csv").equals(TABLE) and load_model("m")


def test_the_ending_of_the_output_outranks_json():
    assert main(["predict", "m", "train.csv", "--json", "-o", "out.csv"]) == 0
    assert list(pd.read_csv("out.csv")) == ["label", "decision"]


def train_on(table):
    table.to_csv("own.csv", index=False)
    assert main(["train", "own.csv", "--backend", "subspace", "--model", "m"]) == 0
    return load_model("m")


@pytest.mark.parametrize("names", [["x", "x"], ["x", ""]])
def test_repeated_or_empty_headings_are_taken_in_order(predict, capsys, names):
    table = NUMBERS.set_axis(names, axis=1)
    model = train_on(table.assign(kind=TABLE.kind))
    capsys.readouterr()
    np.testing.assert_allclose(predict(table).decision, model.decision_function(table.to_numpy()))
    assert "--by-position" in predict(table.iloc[:, :1])


def test_python_checks_a_data_frame_against_the_headings_of_the_file():
    model = train_on(NUMBERS.assign(kind=TABLE.kind))
    assert model.score(NUMBERS, TABLE.kind) > 0.9
    with pytest.raises(ValueError, match="same order"):
        model.predict(NUMBERS.iloc[:, ::-1])


def test_a_model_fitted_on_a_data_frame(predict):
    model = save_from_python(NUMBERS, np.where(TABLE.kind == "dog", 1, -1))
    result = predict(TABLE.iloc[:, ::-1])
    np.testing.assert_allclose(result.decision, model.decision_function(NUMBERS))
    assert result.label.tolist() == model.predict(NUMBERS).tolist()
    filled = predict(NUMBERS.assign(age=None), "--missing", "fill")
    medians = NUMBERS.assign(age=NUMBERS.age.median())
    np.testing.assert_allclose(filled.decision, model.decision_function(medians))


def test_a_model_fitted_on_arrays_of_three_classes(predict):
    labels = np.array(["a", "b", "c", "a"] * 4)
    model = save_from_python(NUMBERS.to_numpy(), labels)
    for table in (NUMBERS, NUMBERS.assign(answer=labels)):
        result = predict(table)
        assert list(result)[1:] == ["decision b vs a", "decision c vs a", "decision c vs b"]
        np.testing.assert_allclose(result.iloc[:, 1:], model.decide(NUMBERS.to_numpy()).values)
    assert "takes 2 columns" in predict(NUMBERS.assign(extra=1.5))


def test_libsvm_rows_keep_the_indices_of_training(tmp_path, capsys):
    (tmp_path / "old").write_text("1 0:1 2:1\n-1 1:1\n1 0:2\n-1 1:2 2:1\n")
    (tmp_path / "new").write_text("0 1:3\n")
    assert main(["train", "old", "--backend", "subspace", "--test-size", "0", "--model", "m"]) == 0
    capsys.readouterr()
    assert main(["predict", "m", "new", "--json"]) == 0
    [row] = json.loads(capsys.readouterr().out)["predictions"]
    assert row["decision"] == pytest.approx(load_model("m").decision_function([[0, 3, 0]])[0])


def test_a_label_that_a_spreadsheet_could_split_is_quoted(capsys):
    save_from_python(NUMBERS, TABLE.kind.replace("dog", "dog;=2+2"))
    assert main(["predict", "m", "train.csv"]) == 0
    assert '\n"dog;=2+2",' in capsys.readouterr().out


@pytest.mark.parametrize(
    "labels", [("+1", "-1"), ("1.0e+00", "2.0e+00"), ("$5", "€5"), ("+ve", "-ve"), ("007", "7")]
)
def test_labels_come_back_as_they_were_spelt(capsys, labels):
    train_on(NUMBERS.assign(kind=np.tile(labels, 8)))
    capsys.readouterr()
    assert main(["predict", "m", "own.csv"]) == 0
    printed = capsys.readouterr()
    assert [line.split(",")[0] for line in printed.out.splitlines()[1:]] == list(labels) * 8
    assert "16 of 16 agree" in printed.err


def test_a_precomputed_libsvm_file_is_a_kernel_matrix(tmp_path, capsys):
    rows, labels = NUMBERS.to_numpy() / 10, np.tile([-1, 1], 8)

    def write(name, order, serials):
        pairs = [" ".join(f"{j}:{k}" for j, k in enumerate(rows @ row, 1)) for row in rows]
        lines = [f"{labels[i]} 0:{s} {pairs[i]}\n" for i, s in zip(order, serials, strict=True)]
        (tmp_path / name).write_text("".join(lines))

    order = np.array([5, 0, 3, 8, 11, 6])
    write("old", order, order + 1)
    write("new", range(16), [0] * 16)
    assert main(["train", "old", "--backend", "subspace", "--test-size", "0", "--model", "m"]) == 0
    capsys.readouterr()
    assert main(["predict", "m", "new"]) == 0
    values = pd.read_csv(io.StringIO(capsys.readouterr().out)).decision
    exact = RidgeClassifier().fit(rows[order], labels[order]).decision_function(rows)
    assert np.linalg.norm(values - exact) < 0.01 * np.linalg.norm(exact)


def test_a_layout_of_format_1_is_read(predict):
    model = load_model("m")
    stored = ("columns", "label", "width", "na", "fills", "first_index")
    model.table_layout_ = {name: model.table_layout_[name] for name in stored}
    model.save("m")
    np.testing.assert_allclose(predict(TABLE).decision, expected(TABLE))
