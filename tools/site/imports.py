"""Reads which of the project's modules import which, without running them."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from tools.site import ROOT
from tools.site.untyped import untyped

When = Literal["on load", "when called", "for types"]


class Import(NamedTuple):
    module: str
    when: When


def source_of(module: str) -> Path | None:
    path = ROOT / module.replace(".", "/")
    return next(
        (one for one in (path / "__init__.py", path.with_suffix(".py")) if one.exists()), None
    )


def imports_in(tree: ast.AST, when: When = "on load") -> Iterator[Import]:
    if isinstance(tree, ast.Import):
        yield from (Import(alias.name, when) for alias in tree.names)
    elif isinstance(tree, ast.ImportFrom):
        for name in (f"{tree.module}.{alias.name}" for alias in tree.names):
            yield Import(name if source_of(name) else str(tree.module), when)
    elif isinstance(tree, ast.If) and ast.unparse(tree.test) == "TYPE_CHECKING":
        when = "for types"
    elif isinstance(tree, ast.FunctionDef | ast.AsyncFunctionDef):
        when = "when called"
    for child in ast.iter_child_nodes(tree):
        yield from imports_in(child, when)


@cache
def imports_of(module: str, typed: bool = True) -> list[Import]:
    """Outside modules too, which themselves import nothing as far as this goes."""
    source = source_of(module)
    text = source.read_text("utf-8") if source else ""
    return list(imports_in(ast.parse(text if typed else untyped(text))))


def reached(roots: Iterable[str], *through: When) -> set[str]:
    """The project's modules that `roots` need, with the packages that they are in."""
    found, waiting = set(), list(roots)
    while waiting:
        module = waiting.pop()
        if module and module not in found and source_of(module):
            found.add(module)
            waiting += [one.module for one in imports_of(module, False) if one.when in through]
            waiting.append(module.rpartition(".")[0])
    return found
