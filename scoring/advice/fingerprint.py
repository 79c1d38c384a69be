"""What a source file does, in a form that is the same on every version of Python."""

import ast
from pathlib import Path


def _is_docstring(node: object) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _outline(node: object) -> object:
    if isinstance(node, ast.Constant):
        return ascii(node.value)
    if isinstance(node, ast.AST):
        # Each Python adds fields, which are empty in code that an older one can read.
        fields = {name: _outline(value) for name, value in ast.iter_fields(node) if value}
        return type(node).__name__, sorted(fields.items())
    if isinstance(node, list):
        return [_outline(each) for each in node if not _is_docstring(each)]
    return node


def fingerprint(file: Path) -> str:
    """Comments, docstrings and layout do not count.

    `ast.dump` and `ast.unparse` will not do, since what they write changes with Python's version.
    """
    return repr(_outline(ast.parse(file.read_bytes())))
