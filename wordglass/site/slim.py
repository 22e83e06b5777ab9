"""Strip a module of what never runs, so that the browser has less to fetch and compile."""

import ast
import re

# On lines of their own, as ours are. No string in our scripts has a line that begins so.
SCRIPT_COMMENTS = re.compile(rb"^ *(//.*|/\*\*([^*]|\*(?!/))*\*/)\r?\n", re.MULTILINE)
STYLE_PADDING = re.compile(rb"/\*.*?\*/|^\s+", re.MULTILINE | re.DOTALL)


def slim_script(source: bytes) -> bytes:
    """Return one of our scripts without its comments, which hold its types."""
    return SCRIPT_COMMENTS.sub(b"", source)


def slim_style(source: bytes) -> bytes:
    """Return one of our style sheets without its comments and indentation."""
    return STYLE_PADDING.sub(b"", source)


def slim(source: str) -> str:
    """Return the source without comments, docstrings, annotations or `TYPE_CHECKING` blocks."""
    text = ast.unparse(_Slimmer().visit(ast.parse(source)))
    # No line of the output is inside a string, since `unparse` spells out a string's newlines.
    lines = (line for line in text.split("\n") if line)
    return "".join(
        " " * ((len(it) - len(it.lstrip(" "))) // 4) + it.lstrip(" ") + "\n" for it in lines
    )


class _Slimmer(ast.NodeTransformer):
    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.If) and not node.body:
            node.body = [ast.Pass()]
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.arg):
            node.annotation = None
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return node.value and ast.Assign([node.target], node.value, lineno=0)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return None if ast.unparse(node.targets[0]) == "TYPE_CHECKING" else node

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        return node.orelse if ast.unparse(node.test) == "TYPE_CHECKING" else node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.module == "__future__" else node
