"""``python docs/generate_api.py`` writes docs/api.md from the package's docstrings."""

import inspect
import re
import textwrap
from annotationlib import Format
from dataclasses import is_dataclass
from functools import cached_property
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from types import FunctionType

PAGE = Path(__file__).with_name("api.md")
PACKAGE = "qsvm_circuits"
MODULES = [PACKAGE, *(f"{PACKAGE}.{part}" for part in ("analysis", "study", "gates"))]
# What the public calls return. Users read these, but never import them.
RESULTS = [
    "solvers.report:Report",
    "solvers.report:Decisions",
    "engines.outcomes:Outcomes",
    "problem.overlaps:Overlaps",
    "problem.overlaps:Estimate",
    "study.findings:Point",
]
INTRODUCTION = """\
# API reference

Every public name, with its docstring. [The manual](README.md) shows them at work.
`python docs/generate_api.py` writes this page, so change the docstring and not the page."""

_SECTION = re.compile(r"^(Args|Attributes|Returns|Raises):\n((?:    .*\n?)+)", re.MULTILINE)
_MEMBERS = FunctionType | staticmethod | classmethod | property | cached_property
_TITLES = {"Args": "Arguments"}


def page():
    """Return the whole page."""
    groups = {f"`{name}`": _exported(import_module(name)) for name in MODULES}
    groups["Results"] = [resolve_name(f"{PACKAGE}.{path}") for path in RESULTS]
    parts = [INTRODUCTION]
    for title, items in groups.items():
        links = ", ".join(f"[{item.__name__}](#{item.__name__.lower()})" for item in items)
        parts.append(f"**{title}:** {links}")
    for title, items in groups.items():
        parts.append(f"## {title}")
        for item in items:
            parts.append(f"### {item.__name__}")
            if _is_called(item):
                call = textwrap.fill(_call(item.__name__, item), 96, subsequent_indent="    ")
                parts.append(f"```text\n{call}\n```")
            parts.append(_markdown(item))
            if members := list(_members(item)):
                parts += ["Methods and properties:", "\n".join(members)]
    return "\n\n".join(parts) + "\n"


def _exported(module):
    found = (getattr(module, name) for name in sorted(module.__all__, key=str.lower))
    return [item for item in found if callable(item)]


def _is_called(item):
    """Say whether users call it: they only catch an error, and only read a result."""
    if is_dataclass(item) or _is_a(item, "tuple"):
        return "Args:" in item.__doc__
    return not _is_a(item, "Exception")


def _is_a(item, *names):
    return any(base.__name__ in names for base in getattr(item, "__mro__", ()))


def _call(name, item):
    """Return how to call it, without annotations."""
    signature = inspect.signature(item, annotation_format=Format.STRING)
    plain = [
        each.replace(annotation=each.empty)
        for each in signature.parameters.values()
        if each.name != "self"
    ]
    return f"{name}{inspect.Signature(plain)}"


def _members(kind):
    """Yield the documented methods and properties, but not those that the package itself uses."""
    if not inspect.isclass(kind) or _is_a(kind, "Solver", "Loading", "Device"):
        return
    own = [base for base in kind.__mro__ if base.__module__.startswith(PACKAGE)]
    members = {}
    for base in own[:1] if _is_a(kind, "Instruction") else reversed(own):
        members |= vars(base)
    for name, member in members.items():
        public = name == "__call__" or not name.startswith("_")
        if public and isinstance(member, _MEMBERS) and member.__doc__:
            function = getattr(kind, name)
            usage = _call(name, function) if callable(function) else name
            yield "- " + textwrap.indent(f"**`{usage}`** {_markdown(function)}", "  ").lstrip()


def _markdown(item):
    """Return a docstring in Google's style with its sections as lists."""

    def section(found):
        entries = re.split(r"\n(?=\S)", textwrap.dedent(found[2]).strip())
        lines = [re.sub(r"^([\w*, ]+):", r"`\1`:", " ".join(entry.split())) for entry in entries]
        if found[1] == "Returns":
            return f"Returns: {' '.join(lines)}\n"
        return f"{_TITLES.get(found[1], found[1])}:\n\n" + "".join(f"- {each}\n" for each in lines)

    text = _SECTION.sub(section, inspect.cleandoc(item.__doc__)).replace("``", "`").rstrip()
    # A star outside code, as in |φ*⟩, is no emphasis.
    return re.sub(r"(^ {4}.*|`[^`]*`)|\*", lambda found: found[1] or r"\*", text, flags=re.M)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
