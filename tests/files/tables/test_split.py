import numpy as np
import pytest

from qsvm_circuits.files.tables.split import read_split, stratified
from qsvm_circuits.files.tables.table import Reading

LABELS = np.repeat(["a", "b", "rare"], [60, 39, 1])


@pytest.mark.parametrize(
    ("name", "shape", "classes"),
    [
        ("six-nine", (10, 2), 2),
        ("iris", (150, 4), 3),
        ("wine", (178, 13), 3),
        ("breast-cancer", (569, 30), 2),
        ("digits", (1797, 64), 10),
    ],
)
def test_bundled_sets_are_whole(name, shape, classes):
    split = read_split(name, Reading())
    assert (split.rows, split.features) == shape
    assert len(split.y_train) + len(split.y_test) == shape[0]
    assert len(set(split.y_train)) == classes


def test_six_nine_has_its_published_split():
    split = read_split("six-nine", Reading(), seed=5)
    assert split.X_train.tolist() == [[0.987, 0.159], [0.354, 0.935]]
    assert split.y_test.tolist() == [6, 9, 6, 6, 9, 6, 9, 9]


@pytest.mark.parametrize(
    ("rows", "test_size", "sizes"),
    [
        (None, None, (70, 30)),
        (None, 0, (100, 0)),
        (None, 0.07, (93, 7)),
        (None, 12, (88, 12)),
        (3, None, (3, 30)),
        (90, None, (90, 10)),
    ],
)
def test_sides_are_apart_and_every_class_is_trained_on(rows, test_size, sizes):
    train, test = stratified(LABELS, rows, test_size, seed=0)
    assert (len(train), len(test)) == sizes
    assert not set(train) & set(test)
    assert set(LABELS[train]) == set(LABELS)
    assert abs(np.sum(LABELS[test] == "a") - 0.6 * len(test)) <= 1


def test_the_seed_decides_and_the_names_of_classes_do_not():
    first = stratified(LABELS, None, None, 1)[1]
    renamed = np.where(LABELS == "a", "z", LABELS)
    np.testing.assert_array_equal(first, stratified(renamed, None, None, 1)[1])
    assert first.tolist() != stratified(LABELS, None, None, 2)[1].tolist()


@pytest.mark.parametrize(("rows", "test_size"), [(2, None), (101, None), (80, 0.5), (None, 1.5)])
def test_impossible_sizes_are_refused(rows, test_size):
    with pytest.raises(ValueError, match=r"--rows|--test-size"):
        stratified(LABELS, rows, test_size, 0)


def test_fills_come_from_training_rows_only(tmp_path):
    labels = np.arange(20) % 2
    train, test = stratified(labels, None, 0.5, 0)
    values = np.full(20, 1000.0)
    values[train] = np.arange(10)
    values[[train[0], test[0]]] = np.nan
    np.save(tmp_path / "d.npy", np.column_stack([values, labels]))
    split = read_split(str(tmp_path / "d.npy"), Reading(missing="fill"), test_size=0.5)
    assert split.X_train[0, 0] == split.X_test[0, 0] == 5


def test_gaps_in_other_classes_do_not_matter(tmp_path):
    (tmp_path / "d.csv").write_text("x,y\n1,a\n2,b\n,c\n3,a\n4,b\n")
    assert read_split(str(tmp_path / "d.csv"), Reading(), classes=["A", "b"]).rows == 4
    with pytest.raises(ValueError, match="no class 'd'"):
        read_split(str(tmp_path / "d.csv"), Reading(), classes=["a", "d"])


def test_nothing_is_held_out_where_nothing_is_scored():
    assert len(read_split("iris", Reading(), scored=False).y_train) == 150
    assert len(read_split("iris", Reading(), scored=False, test_size=50).y_train) == 100
    assert len(read_split("six-nine", Reading(), scored=False).y_train) == 2
