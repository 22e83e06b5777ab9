"""Strip what never runs, so that the browser has less to fetch and compile."""

import ast
import re

# No string in our scripts, styles or pages holds what looks like a comment, or an indented line.
INDENTATION = re.compile(rb"^\s+", re.MULTILINE)
SCRIPT_COMMENTS = re.compile(rb"(^ *|(?<=[;,{}]) )//.*|/\*\*([^*]|\*(?!/))*\*/ ?", re.MULTILINE)
STYLE_COMMENTS = re.compile(rb"/\*.*?\*/", re.DOTALL)
STYLE_SPACING = re.compile(rb"(?<=[{};:,])\s+| (?={)")
STRING_OR_OPERATOR = re.compile(r"""('(?:\\.|[^'])*'|"(?:\\.|[^"])*")| ?([-+*/%<>=!&|^,:]+) ?""")
F_STRING = re.compile(r"""\bf['"]""")


def slim_script(source: bytes) -> bytes:
    """Return one of our scripts without its indentation and comments, which hold its types."""
    return INDENTATION.sub(b"", SCRIPT_COMMENTS.sub(b"", source))


def slim_style(source: bytes) -> bytes:
    """Return one of our style sheets without its comments and spacing."""
    return STYLE_SPACING.sub(b"", STYLE_COMMENTS.sub(b"", source))


def slim_page(source: bytes) -> bytes:
    """Return one of our pages without its indentation."""
    return INDENTATION.sub(b"", source)


def slim(source: str) -> str:
    """Return the source without comments, docstrings, annotations or `TYPE_CHECKING` blocks."""
    text = ast.unparse(_Slimmer().visit(ast.parse(source)))
    # No line of the output is inside a string, since `unparse` spells out a string's newlines.
    return "".join(_tightened(line) + "\n" for line in text.split("\n") if line)


def _tightened(line: str) -> str:
    """Return a line of Python with one space for each indent, and none around its operators."""
    code = line.lstrip(" ")
    indents = (len(line) - len(code)) // 4
    # Quotes may nest in an f-string, so a pattern cannot tell where it ends.
    return " " * indents + (
        code if F_STRING.search(code) else STRING_OR_OPERATOR.sub(r"\1\2", code)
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
