"""A picture as shapes and text, and its rendering by matplotlib. Lengths are in points."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from matplotlib.figure import Figure
from matplotlib.patches import BoxStyle, PathPatch
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from qsvm_circuits.analysis.figures import NotebookFigure

INK = "#1f2933"
LOOP_INK = "#b45309"
# Fill, outline and line width, from back to front.
LAYERS = {
    "band": ("#fdf6ec", "none", 0.0),
    "wire": ("none", INK, 0.7),
    "bundle": ("none", INK, 1.5),
    "link": ("none", INK, 0.9),
    "bracket": ("none", LOOP_INK, 1.4),
    "shadow": ("white", INK, 0.7),
    "state": ("#d6e9f8", INK, 0.9),
    "evolution": ("#fde0c2", INK, 0.9),
    "other": ("#d5efe2", INK, 0.9),
    "gate": ("white", INK, 0.9),
    "passing": ("none", INK, 0.7),
    "white": ("white", INK, 0.9),
    "black": (INK, INK, 0.9),
    "detail": ("none", INK, 0.9),
}


class Text(NamedTuple):
    """One line of text, placed by its baseline."""

    x: float
    y: float
    text: str
    size: float
    align: str
    colour: str


@dataclass
class Canvas:
    """Shapes by layer, and text, with y running down the page. ``scale`` shrinks the whole."""

    width: float = 0.0
    height: float = 0.0
    scale: float = 1.0
    paths: dict[str, list[Path]] = field(default_factory=lambda: defaultdict(list))
    texts: list[Text] = field(default_factory=list)

    def line(self, layer: str, *points: tuple[float, float]) -> None:
        """Add a line through the points."""
        self.paths[layer].append(Path(points))

    def box(self, layer: str, x: float, y: float, width: float, height: float) -> None:
        """Add a rounded box around the centre (x, y)."""
        rounded = BoxStyle.Round(pad=0, rounding_size=min(3, width / 8))
        self.paths[layer].append(rounded(x - width / 2, y - height / 2, width, height, 1))

    def shape(self, layer: str, unit: Path, x: float, y: float, radius: float) -> None:
        """Add a shape of radius 1, enlarged and moved to (x, y)."""
        self.paths[layer].append(unit.transformed(Affine2D().scale(radius).translate(x, y)))

    def text(
        self, x: float, y: float, text: str, size: float, align: str = "center", colour: str = INK
    ) -> None:
        """Add a line of text whose capitals are centred on y."""
        self.texts.append(Text(x, y + 0.36 * size, text, size, align, colour))

    def figure(self) -> Figure:
        """Return the picture as a figure. Each layer is one path, which keeps files small."""
        figure = NotebookFigure((self.scale * self.width / 72, self.scale * self.height / 72))
        page = Affine2D().scale(1 / self.width, -1 / self.height).translate(0, 1)
        onto_page = page + figure.transFigure
        for layer, (fill, outline, thickness) in LAYERS.items():
            if self.paths[layer]:
                path = Path.make_compound_path(*self.paths[layer])
                look = {"fc": fill, "ec": outline, "lw": self.scale * thickness}
                figure.add_artist(PathPatch(path, transform=onto_page, snap=False, **look))
        for x, y, text, size, align, colour in self.texts:
            font = {"fontsize": self.scale * size, "ha": align, "color": colour}
            figure.text(x, y, text, font, transform=onto_page, parse_math=False)
        return figure
