"""Has helpers that inspect a syntax tree, and that build the nodes to add to one."""

import ast
import re
from typing import Any

READER_FILE = "<your code>"
GIVEN_FILE = "<given>"
CALL_FILE = "<call>"
NEEDS_OWN_STEP = (
    ast.Call,
    ast.NamedExpr,
    ast.IfExp,
    ast.Yield,
    ast.YieldFrom,
    ast.Await,
    ast.comprehension,
)
INDENTED = re.compile(r"(?:[ \t]*(?:#[^\r\n]*)?(?:\r\n|\r|\n))*+[ \t]+\S")


def parse(source: str, file: str) -> ast.Module:
    """Parses code, even if all of it is indented, as when it is copied from a class or a page."""
    if not INDENTED.match(source):
        return ast.parse(source, file)
    try:
        tree = ast.parse("if 1:\n" + source, file)
    except SyntaxError as error:
        error.lineno = error.lineno and error.lineno - 1
        error.msg = re.sub(r"(?<=line )\d+", lambda line: str(int(line[0]) - 1), error.msg)
        raise
    block, *rest = ast.increment_lineno(tree, -1).body
    assert isinstance(block, ast.If)
    if rest or block.orelse:
        # Only a part of it is indented, which Python refuses in its own words.
        return ast.parse(source, file)
    return ast.Module(block.body, [])


def hook_name(name: str) -> str:
    """No Python program can use this as a name."""
    return f"<{name}>"


def located[Node: ast.AST](node: Node, at: Any) -> Node:
    """Gives a new node the location of an old one, so errors are reported on that line."""
    return ast.copy_location(node, at)


def hook(name: str, at: Any, *args: int | ast.expr) -> ast.Call:
    values = [arg if isinstance(arg, ast.expr) else located(ast.Constant(arg), at) for arg in args]
    return located(ast.Call(located(ast.Name(hook_name(name)), at), values), at)


def hook_statement(name: str, at: Any, *args: int | ast.expr) -> ast.stmt:
    return located(ast.Expr(hook(name, at, *args)), at)


def after(first: ast.Call, value: ast.expr) -> ast.expr:
    """Evaluates `first`, which must return None, and then `value`."""
    return located(ast.BoolOp(ast.Or(), [first, value]), value)


def with_function_marker(index: int, value: ast.expr) -> ast.expr:
    """Adds a dead branch, whose name stays in the compiled code and identifies the function."""
    mark = located(ast.Name(hook_name(str(index))), value)
    return located(ast.IfExp(located(ast.Constant(False), value), mark, value), value)


def needs_own_step(node: ast.AST) -> bool:
    """Says whether returning this expression has anything to show before the return itself."""
    return any(isinstance(part, NEEDS_OWN_STEP) for part in ast.walk(node))


def last_name(node: ast.AST) -> str | None:
    """Returns a variable's name, or the field's name for an access such as `a.cells`."""
    if isinstance(node, ast.Name):
        return node.id
    return node.attr if isinstance(node, ast.Attribute) else None


def names_set_by(target: ast.expr) -> list[str]:
    names = (part for part in ast.walk(target) if isinstance(part, ast.Name))
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]


def index_use(node: ast.expr) -> list[str | None]:
    """Returns ['sea', 'row', None] for `sea[row + 1][0]`."""
    if not isinstance(node, ast.Subscript):
        return [last_name(node)]
    index = node.slice
    while True:
        match index:
            case ast.BinOp(left=left, op=ast.Add() | ast.Sub(), right=ast.Constant()):
                index = left
            case _:
                return [*index_use(node.value), index.id if isinstance(index, ast.Name) else None]


def may_be_negative_by_accident(index: ast.expr) -> bool:
    """`a[-1]`, `a[-k]` and `a[-k - 1]` count from the end on purpose."""
    while isinstance(index, ast.BinOp):
        index = index.left
        if isinstance(index, ast.Constant):
            return True
    return not isinstance(index, (ast.Constant, ast.UnaryOp, ast.Slice, ast.Tuple, ast.Starred))


def parameters_of(args: ast.arguments) -> list[tuple[str, str]]:
    """Returns each parameter's name, and the stars before it."""
    return [
        *((arg.arg, "") for arg in args.posonlyargs + args.args),
        *([(args.vararg.arg, "*")] if args.vararg else []),
        *((arg.arg, "") for arg in args.kwonlyargs),
        *([(args.kwarg.arg, "**")] if args.kwarg else []),
    ]
