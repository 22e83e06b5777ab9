"""Rewrite a module so that each function reports its steps to `recorder`.

The steps are those of `sys.settrace`, a statement at a time: a statement that spans
lines is one step, and so is one that holds a comprehension or a lambda. A construct
whose steps or locals would come out wrong is refused, never approximated.
"""

import ast
import re
import textwrap
from collections.abc import Container, Iterator, Mapping, Sequence

from ..core.types import Function

RESERVED = "_traced_"  # the prefix of every name that is added
CALL, RESULT, RECORDER = (RESERVED + name for name in ("call", "result", "recorder"))
DECORATORS = {"property", "staticmethod", "classmethod"}
SIMPLE = (
    *(ast.Assign, ast.AnnAssign, ast.AugAssign, ast.Expr, ast.Import, ast.ImportFrom),
    *(ast.Assert, ast.Break, ast.Pass, ast.Raise),
)
OWN_SCOPES = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Untraceable(Exception):
    """The source holds a construct that cannot be traced faithfully."""


class Instrumenter:
    """Instruments modules of one package, and numbers their functions in `functions`."""

    def __init__(
        self, watches: Mapping[str, Sequence[str]] | None = None, skipped: Container[str] = ()
    ) -> None:
        """`watches` names expressions, such as `self.x`, to record as a function's variables.

        The functions in `skipped` are left as they are, and take no steps.
        """
        self.functions: list[Function] = []
        self._watches = watches or {}
        self._skipped = skipped

    def instrument(self, source: str, path: str) -> str:
        """Return the instrumented source of the module at this path within the package."""
        module, lines = ast.parse(source, path), source.split("\n")
        for node in ast.walk(module):
            if isinstance(node, ast.Name) and node.id.startswith(RESERVED):
                raise _untraceable(path, node, f"a name that begins with {RESERVED}")
        for owner, node in _functions(module, path):
            name = owner + node.name
            if name not in self._skipped:
                text = textwrap.dedent("\n".join(lines[node.lineno - 1 : node.end_lineno]))
                rewriter = _Rewriter(node, path, self._watches.get(name, ()))
                self.functions.append(rewriter.rewrite(len(self.functions), name, text))
        # The import follows the docstring and `from __future__`, which must come first.
        at = sum(
            _is_text(node) or getattr(node, "module", "") == "__future__" for node in module.body
        )
        dots = "." * (path.count("/") + 1)
        module.body[at:at] = _parsed(f"from {dots}core.tracing import recorder as {RECORDER}")
        return ast.unparse(ast.fix_missing_locations(module))


def _functions(node: ast.AST, path: str, owner: str = "") -> Iterator[tuple[str, ast.FunctionDef]]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef):
            yield owner, child
        elif isinstance(child, ast.AsyncFunctionDef | ast.Lambda):
            raise _untraceable(path, child, "an async function, or a lambda outside any function")
        else:
            inside = f"{owner}{child.name}." if isinstance(child, ast.ClassDef) else owner
            yield from _functions(child, path, inside)


class _Rewriter:
    """Rewrites one function in place."""

    def __init__(self, node: ast.FunctionDef, path: str, watches: Sequence[str]) -> None:
        self.node = node
        self.path = path
        given = node.args
        parameters = [*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg]
        self.variables = [parameter.arg for parameter in parameters if parameter]
        self.watches = [watch for watch in watches if watch.split(".")[0] in self.variables]
        self.loops: list[int] = []
        self.lines = {node.lineno}
        self.unbinds: list[ast.stmt] = []  # for the names of the handlers that we are in

    def rewrite(self, number: int, name: str, source: str) -> Function:
        node, parameters, purpose = self.node, list(self.variables), _purpose(self.node)
        for decorator in node.decorator_list:
            if ast.unparse(decorator) not in DECORATORS:
                raise _untraceable(self.path, decorator, "a decorator")
        body = self._block(node.body, loop=None) + self._leave(ast.Constant(None))
        arguments = "".join(f"{parameter}, " for parameter in parameters)
        opening, guarded = _parsed(
            f"{CALL} = {RECORDER}.Call({number}, {node.lineno}, ({arguments}))\n"
            f"try: pass\nexcept BaseException as {RESULT}: {CALL}.leave({RESULT}, True); raise"
        )
        assert isinstance(guarded, ast.Try)
        guarded.body = body
        node.body = [opening, guarded]
        return {
            "name": name,
            "path": self.path,
            "first": node.lineno,
            "source": source,
            "purpose": purpose,
            "variables": self.variables,
            "parameters": len(parameters),
            "loops": self.loops,
        }

    def _block(self, statements: list[ast.stmt], loop: int | None) -> list[ast.stmt]:
        """Return the statements with their steps. `loop` is the line that `continue` goes to."""
        block: list[ast.stmt] = []
        for statement in statements:
            # Neither a docstring nor a bare annotation runs.
            if _is_text(statement) or (
                isinstance(statement, ast.AnnAssign) and not statement.value
            ):
                continue
            if statement.lineno in self.lines:
                raise _untraceable(self.path, statement, "two statements on one line")
            self.lines.add(statement.lineno)
            self._rewrite_expressions(statement)
            block += self._step(statement.lineno) + self._statement(statement, loop)
        return block

    def _statement(self, node: ast.stmt, loop: int | None) -> list[ast.stmt]:
        if isinstance(node, SIMPLE):
            return [node, *self._binds(node)]
        if isinstance(node, ast.Return):
            return self._leave(node.value or ast.Constant(None))
        if isinstance(node, ast.Continue) and loop is not None:
            return [*self._step(loop), node]
        if isinstance(node, ast.If):
            node.body = self._block(node.body, loop)
        elif isinstance(node, ast.For | ast.While):
            if isinstance(node, ast.While) and isinstance(node.test, ast.Constant):
                raise _untraceable(self.path, node, "a loop with a constant condition")
            self.loops.append(node.lineno)
            binds = self._binds(node.target) if isinstance(node, ast.For) else []
            node.body = binds + self._block(node.body, node.lineno) + self._step(node.lineno)
        elif isinstance(node, ast.Try) and not node.finalbody:
            node.body = self._block(node.body, loop)
            for handler in node.handlers:
                self._handler(handler, loop)
        else:
            what = "finally" if isinstance(node, ast.Try) else type(node).__name__
            raise _untraceable(self.path, node, f"this statement ({what})")
        node.orelse = self._block(node.orelse, loop)
        return [node]

    def _handler(self, handler: ast.ExceptHandler, loop: int | None) -> None:
        # The step belongs before the exception is matched, so it goes in the expression matched.
        caught = ast.unparse(handler.type) if handler.type else "BaseException"
        handler.type = ast.parse(f"{CALL}.line({handler.lineno}) or {caught}", mode="eval").body
        self.lines.add(handler.lineno)
        if handler.name:
            for node in ast.walk(handler):
                if isinstance(node, ast.Break | ast.Continue):
                    raise _untraceable(self.path, node, "a jump out of `except ... as`")
        # Python unbinds the name at the end of the block, and before a return from it.
        name, outer = handler.name, self.unbinds
        unbind = self._bind(name, f"{RECORDER}.UNSET") if name else []
        self.unbinds = outer + unbind
        handler.body = (self._bind(name) if name else []) + self._block(handler.body, loop) + unbind
        self.unbinds = outer

    def _rewrite_expressions(self, node: ast.AST, nested: bool = False) -> None:
        """Record what `:=` binds in a statement's own expressions, and refuse `yield`."""
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.stmt | ast.ExceptHandler):
                continue
            if isinstance(child, ast.Yield | ast.YieldFrom | ast.Await):
                raise _untraceable(self.path, child, "a generator")
            if isinstance(child, ast.Name) and child.id in ("locals", "vars", "eval", "exec"):
                raise _untraceable(self.path, child, f"{child.id}(), which would see our additions")
            self._rewrite_expressions(child, nested or isinstance(child, OWN_SCOPES))
            if isinstance(child, ast.NamedExpr):
                if nested:
                    raise _untraceable(self.path, child, ":= in a comprehension or a lambda")
                bind = f"{CALL}.bind({self._variable(child.target.id)}, {ast.unparse(child.value)})"
                child.value = ast.parse(bind, mode="eval").body

    def _binds(self, node: ast.AST) -> list[ast.stmt]:
        """Return the statements that record each name that the node has just bound."""
        return [statement for name in _bound(node) for statement in self._bind(name)]

    def _bind(self, name: str, value: str | None = None) -> list[ast.stmt]:
        return _parsed(f"{CALL}.bind({self._variable(name)}, {value or name})")

    def _variable(self, name: str) -> int:
        if name not in self.variables:
            self.variables.append(name)
        return self.variables.index(name)

    def _watched(self) -> list[ast.stmt]:
        return [
            statement for watch in self.watches for statement in self._bind(watch, _lenient(watch))
        ]

    def _step(self, line: int) -> list[ast.stmt]:
        return self._watched() + _parsed(f"{CALL}.line({line})")

    def _leave(self, value: ast.expr) -> list[ast.stmt]:
        keep = ast.Assign([ast.Name(RESULT, ast.Store())], value, lineno=0)
        return [keep, *self.unbinds, *self._watched(), *_parsed(f"return {CALL}.leave({RESULT})")]


def _lenient(watch: str) -> str:
    """Return an expression for `self.x.y` that gives UNSET if an attribute has been renamed."""
    expression, *attributes = watch.split(".")
    for attribute in attributes:
        expression = f"getattr({expression}, {attribute!r}, {RECORDER}.UNSET)"
    return expression


def _purpose(node: ast.FunctionDef) -> str:
    """Return the first clause of the docstring, as an infinitive. A constructor's is no command."""
    text = "" if node.name == "__init__" else ast.get_docstring(node) or ""
    clause = re.split(r"[.:;](?:\s|$)|, or ", text.replace("`", ""))[0]
    is_property = "property" in map(ast.unparse, node.decorator_list)
    return clause and ("tell " if is_property else "") + clause[0].lower() + clause[1:]


def _bound(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif isinstance(node, ast.alias):
        yield node.asname or node.name.partition(".")[0]
    elif not isinstance(node, (*OWN_SCOPES, ast.NamedExpr)):
        for child in ast.iter_child_nodes(node):
            yield from _bound(child)


def _is_text(node: ast.stmt) -> bool:
    constant = node.value if isinstance(node, ast.Expr) else None
    return isinstance(constant, ast.Constant) and isinstance(constant.value, str)


def _parsed(source: str) -> list[ast.stmt]:
    return ast.parse(source).body


def _untraceable(path: str, node: ast.stmt | ast.expr, what: str) -> Untraceable:
    return Untraceable(f"{path}, line {node.lineno}: cannot trace {what} faithfully.")
