"""A picture as a LaTeX document, in plain TikZ and the document's own fonts."""

import re
import unicodedata
from typing import Any

from matplotlib.colors import to_rgb
from matplotlib.path import Path
from pylatexenc.latexencode import unicode_to_latex

from qsvm_circuits.analysis.diagram.canvas import LAYERS, Canvas

_ANCHORS = {"left": "base west", "center": "base", "right": "base east"}
# Subscripts, superscripts, a letter under a hat, and signs that pylatexenc would set as text.
_MATHEMATICS = re.compile("([₀-ₜᵢⱼ]+)|([⁰-ⁿ¹²³ʲᵀ]+)|(.)\u0302|([|†√−])")
_SIGNS = {"|": "|", "†": r"{}^\dagger", "√": r"\surd", "−": "{-}"}


def canvas_latex(canvas: Canvas) -> str:
    """Return a document of the class ``standalone`` that holds one ``tikzpicture``."""
    lines = [
        r"\documentclass[tikz]{standalone}",
        r"\begin{document}",
        rf"\begin{{tikzpicture}}[x=1bp, y=-1bp, scale={canvas.scale:.4g}, transform shape,"
        " inner sep=0]",
        rf"\useasboundingbox (0,0) rectangle ({canvas.width:.2f},{canvas.height:.2f});",
    ]
    for layer, (fill, outline, thickness) in LAYERS.items():
        if paths := canvas.paths[layer]:
            look = f"fill={_colour(fill)}, draw={_colour(outline)}"
            lines.append(rf"\path[{look}, line width={canvas.scale * thickness:.2f}bp] % {layer}")
            lines += [*map(_outline, paths), ";"]
    for x, y, text, size, align, colour in canvas.texts:
        font = rf"font=\fontsize{{{size:g}}}{{{size:g}}}\selectfont"
        look = f"anchor={_ANCHORS[align]}, text={_colour(colour)}, {font}"
        lines.append(rf"\node[{look}] at ({x:.2f},{y:.2f}) {{{_latex(text)}}};")
    return "\n".join([*lines, r"\end{tikzpicture}", r"\end{document}", ""])


def _colour(name: str) -> str:
    if name == "none":
        return name
    return "{{rgb,1:red,{:.2f};green,{:.2f};blue,{:.2f}}}".format(*to_rgb(name))


def _outline(path: Path) -> str:
    parts = []
    segments: Any = path.iter_bezier()  # Matplotlib's stub leaves out the codes
    for curve, code in segments:
        start, *inner = curve.control_points
        if code == Path.CURVE3:  # TikZ has only cubic curves
            inner = [(start + 2 * inner[0]) / 3, (inner[1] + 2 * inner[0]) / 3, inner[1]]
        first, *rest = (f"({x:.2f},{y:.2f})" for x, y in inner or [start])
        straight = {Path.MOVETO: first, Path.CLOSEPOLY: "-- cycle"}.get(code, f"-- {first}")
        parts.append(".. controls {} and {} .. {}".format(first, *rest) if rest else straight)
    return "  " + " ".join(parts)


def _latex(text: str) -> str:
    """Return a label with its mathematics in math mode, and all else escaped."""
    parts, done = [], 0
    for found in _MATHEMATICS.finditer(text):
        lower, upper, hatted, sign = found.groups()
        inner = _escaped(unicodedata.normalize("NFKC", lower or upper or hatted or ""))
        command = "{}_" if lower else "{}^" if upper else r"\hat"
        formula = _SIGNS[sign] if sign else f"{command}{{{inner}}}"
        parts += [_escaped(text[done : found.start()]), rf"\ensuremath{{{formula}}}"]
        done = found.end()
    return "".join([*parts, _escaped(text[done:])])


def _escaped(text: str) -> str:
    return unicode_to_latex(text, unknown_char_policy="keep", unknown_char_warning=False)
