"""Takes out of a module what only the type checker reads, which the page would pay to load."""

import ast
from collections.abc import Iterator


def _running(tree: ast.AST) -> Iterator[ast.AST]:
    """Every node outside an annotation. MicroPython evaluates none of those."""
    yield tree
    for field, value in ast.iter_fields(tree):
        if field not in ("annotation", "returns"):
            for child in value if isinstance(value, list) else [value]:
                yield from _running(child) if isinstance(child, ast.AST) else ()


def _only_for_types(statement: ast.stmt) -> bool:
    match statement:
        case ast.If(test=ast.Name("TYPE_CHECKING")) | ast.ClassDef(bases=[ast.Name("Protocol")]):
            return True
        case ast.AnnAssign(annotation=ast.Name("TypeAlias")):
            return True
    return False


def untyped(source: str) -> str:
    """Whole lines are rewritten, since `ast.unparse` can write what MicroPython cannot read."""
    lines, statements = source.split("\n"), ast.parse(source).body
    nodes = [node for one in statements if not _only_for_types(one) for node in _running(one)]
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    if "__all__" in used:
        return source
    for statement in reversed(statements):
        span = slice(statement.lineno - 1, statement.end_lineno)
        if _only_for_types(statement):
            lines[span] = []
        elif isinstance(statement, ast.ImportFrom):
            statement.names = [one for one in statement.names if (one.asname or one.name) in used]
            lines[span] = [ast.unparse(statement)] if statement.names else []
    return "\n".join(lines)
