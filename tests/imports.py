"""Reads which of the project's modules import which, without running them."""

import ast
from functools import cache

from tests.support import ROOT


def source_of(module):
    path = ROOT / module.replace(".", "/")
    return next(
        (one for one in (path / "__init__.py", path.with_suffix(".py")) if one.exists()), None
    )


@cache
def tree_of(module):
    return ast.parse(source_of(module).read_bytes())


def imports_in(tree):
    """Wherever they stand: at the top, in a function or under an `if`."""
    found = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            names = [f"{node.module}.{alias.name}" for alias in node.names]
            found |= {name if source_of(name) else node.module for name in names}
    return found
