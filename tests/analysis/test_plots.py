import io
from itertools import combinations

import matplotlib
import numpy as np
import pandas as pd
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.text import Text
from PIL import Image
from scipy import sparse
from sklearn.datasets import load_iris

from qsvm_circuits import QSVMClassifier, analysis
from qsvm_circuits.analysis.figures import figure_bytes
from qsvm_circuits.gates.memory.bucket_brigade import BucketBrigadeQRAM

X, Y = load_iris(return_X_y=True)


def fitted(solver="hhl", rows=X[50::4], labels=Y[50::4], **options):
    return QSVMClassifier(solver, backend="subspace", **options).fit(rows, labels)


def drawn_texts(figure, monkeypatch):
    """Return each text that is really drawn, having checked that none is covered or cut off."""
    renderer, drawn, draw = FigureCanvasAgg(figure).get_renderer(), {}, Text.draw

    def record(text, renderer):
        draw(text, renderer)
        if text.get_visible() and text.get_text():
            drawn[text] = text.get_window_extent(renderer)

    figure.get_layout_engine().execute(figure)
    monkeypatch.setattr(Text, "draw", record)
    figure.draw(renderer)
    for text, box in drawn.items():
        assert figure.bbox.contains(*box.min) and figure.bbox.contains(*box.max), text
    for (first, a), (second, b) in combinations(drawn.items(), 2):
        assert not a.padded(-1).overlaps(b.padded(-1)), (first, second)
    return [text.get_text() for text in drawn]


@pytest.mark.parametrize(
    ("name", "solver"),
    [
        ("stages", "hhl"),
        ("spectrum", "hhl"),
        ("spectrum", "qsvt"),
        ("spectrum", "primal"),
        ("spectrum", "compiled"),
        ("kernel", "kernel"),
        ("coefficients", "hhl"),
        ("step_errors", "hhl"),
    ],
)
def test_no_label_overlaps_or_is_cut_off(name, solver, monkeypatch):
    assert drawn_texts(getattr(analysis, f"plot_{name}")(fitted(solver)), monkeypatch)


PLOTS = {
    "stages": 5,
    "spectrum": 2,
    "kernel": 4,
    "coefficients": 2,
    "step_errors": 1,
    "boundary": 1,
}


@pytest.mark.parametrize(("name", "panels"), PLOTS.items())
def test_a_plot_keeps_to_the_axes_that_it_is_given(name, panels):
    plot, model, figure = getattr(analysis, f"plot_{name}"), fitted(), Figure()
    other, mine = figure.subplots(1, 2)
    assert plot(model, ax=mine) is figure
    assert mine.has_data() and not other.has_data() and not figure.texts + figure.legends
    assert all(axes.get_position().x0 > 0.5 for axes in figure.axes[1:])
    row = Figure().subplots(1, panels, squeeze=False)
    plot(model, ax=row)
    assert all(axes.has_data() for axes in row.flat)
    with pytest.raises(ValueError, match=f"each of the {panels} panels"):
        plot(model, ax=[mine] * 7)


def test_a_plot_follows_the_users_settings():
    settings = {
        "font.size": 20,
        "figure.figsize": (5, 3),
        "savefig.dpi": 40,
        "axes.prop_cycle": "cycler(color=['#112233', '#445566'])",
        "axes.facecolor": "#eeeeee",
    }
    with matplotlib.rc_context(settings):
        figure = analysis.plot_step_errors(fitted())
        assert Image.open(io.BytesIO(figure_bytes(figure, "png"))).size == (200, 120)
    (axes,) = figure.axes
    assert axes.xaxis.label.get_size() == 20 and to_hex(axes.get_facecolor()) == "#eeeeee"
    assert [line.get_color() for line in axes.lines[:2]] == ["#112233", "#445566"]


def test_the_kernel_plot_shows_the_matrix_that_was_measured():
    model = fitted("kernel", shots=100, random_state=0)
    measured, exact, difference = (
        a.images[0].get_array() for a in analysis.plot_kernel(model).axes[:3]
    )
    np.testing.assert_array_equal(measured, model.kernel_matrix_)
    np.testing.assert_allclose(measured - exact, difference)
    assert np.abs(difference).max() > 0.1


@pytest.mark.parametrize("container", [np.asarray, sparse.csr_array])
def test_the_boundary_lies_where_the_model_is_undecided(container):
    model = fitted(rows=container(X[50::4, 2:]))
    _, _, circuit, exact = analysis.plot_boundary(model).axes[0].collections
    for curve, decide in ((circuit, model.decision_function), (exact, model.exact_decision)):
        np.testing.assert_allclose(decide(curve.get_paths()[0].vertices), 0, atol=1e-9)


@pytest.mark.filterwarnings("error")
def test_the_boundary_of_one_pair_shows_that_pairs_rows():
    pair = fitted(rows=X[::3], labels=Y[::3]).estimators_[2]
    lines = analysis.plot_boundary(pair, [2, 3]).axes[0].lines
    for label, line in zip(pair.classes_, lines, strict=True):
        np.testing.assert_allclose(line.get_xydata(), X[::3][Y[::3] == label, 2:])


def test_the_users_font_is_used():
    model = fitted(labels=np.where(Y[50::4] == 1, "\N{MATHEMATICAL SCRIPT CAPITAL A}", "b"))
    with matplotlib.rc_context({"font.family": "STIXGeneral"}):
        assert b"STIXGeneral" in figure_bytes(analysis.plot_boundary(model), "svg")


def test_column_and_class_names_stay_plain_text(monkeypatch):
    frame = pd.DataFrame(X[::5], columns=["a", "$x^$ per\n$", 'say "b" ' * 30, "_d"])
    model = fitted(rows=frame, labels=np.array(["$5 to $9", "_hidden", "$\\bad{$"])[Y[::5]])
    figure = analysis.plot_boundary(model, ["$x^$ per\n$", 2])
    shown = [text.replace(r"\$", "$") for text in drawn_texts(figure, monkeypatch)]
    assert {"$5 to $9", "_hidden", "$\\bad{$", "$x^$ per\n$"} <= set(shown)


@pytest.mark.parametrize(("cells", "address"), [(1, 0), (13, 12), (32, 9), (5000, 4321)])
def test_the_router_tree_lights_the_address_and_its_word(cells, address, monkeypatch):
    qram = BucketBrigadeQRAM(np.arange(cells) * 7 % 251, 8)
    figure = analysis.plot_router_tree(qram, address)
    boxed = [text for text in figure.axes[0].texts if text.get_bbox_patch()]
    lit = [text for text in boxed if to_hex(text.get_bbox_patch().get_edgecolor()) == to_hex("C1")]
    *bits, word = (text.get_text() for text in sorted(lit, key=lambda text: text.get_position()[1]))
    assert (int("".join(bits), 2), int(word)) == (address, address * 7 % 251)
    assert drawn_texts(figure, monkeypatch)


def test_a_plot_gives_the_same_bytes_twice():
    model = fitted()
    first, second = (figure_bytes(analysis.plot_step_errors(model), "svg") for _ in range(2))
    assert first == second


@pytest.mark.parametrize(
    ("plot", "message"),
    [
        (lambda: analysis.plot_spectrum(fitted("kernel")), "no circuit that sees"),
        (lambda: analysis.plot_kernel(fitted("compiled")), "classical computation"),
        (lambda: analysis.plot_boundary(fitted(), ["petal", 1]), "no column 'petal'. Known"),
        (lambda: analysis.plot_boundary(fitted(), [1, 1]), "two different columns"),
        (lambda: analysis.plot_boundary(fitted(rows=X[50::4, :1])), "needs two columns"),
        (lambda: analysis.plot_gram(np.eye(2), np.eye(3)), "one shape"),
        (lambda: analysis.plot_router_tree(BucketBrigadeQRAM([0, 1, 1], 1), 3), "from 0 to 2"),
        (lambda: analysis.plot_router_tree(fitted()), "BucketBrigadeQRAM, got QSVMClassifier"),
        (lambda: analysis.plot_scaling(fitted()), "Expected Sizes"),
    ],
)
def test_what_cannot_be_plotted_is_refused(plot, message):
    with pytest.raises(ValueError, match=message):
        plot()
