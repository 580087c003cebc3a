"""Small questions about a syntax tree, and small pieces to add to one."""

import ast
import re
from typing import Any

READER_FILE, GIVEN_FILE, CALL_FILE = "<your code>", "<given>", "<call>"
EVENTFUL = (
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
    """Takes code that is all indented too, as it is when copied out of a class or a page."""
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
    """No program can spell this."""
    return f"<{name}>"


def place[Node: ast.AST](node: Node, at: Any) -> Node:
    """Python reports an error in the new node on the line of the old."""
    return ast.copy_location(node, at)


def hook(name: str, at: Any, *args: int | ast.expr) -> ast.Call:
    values = [arg if isinstance(arg, ast.expr) else place(ast.Constant(arg), at) for arg in args]
    return place(ast.Call(place(ast.Name(hook_name(name)), at), values), at)


def hook_statement(name: str, at: Any, *args: int | ast.expr) -> ast.stmt:
    return place(ast.Expr(hook(name, at, *args)), at)


def after(first: ast.Call, value: ast.expr) -> ast.expr:
    """`first` gives None."""
    return place(ast.BoolOp(ast.Or(), [first, value]), value)


def marked(index: int, value: ast.expr) -> ast.expr:
    """The compiler drops the dead branch, and keeps its name, by which the code is then known."""
    mark = place(ast.Name(hook_name(str(index))), value)
    return place(ast.IfExp(place(ast.Constant(False), value), mark, value), value)


def is_eventful(node: ast.AST) -> bool:
    """Whether a `return` of this has anything to show before the return itself."""
    return any(isinstance(part, EVENTFUL) for part in ast.walk(node))


def last_name(node: ast.AST) -> str | None:
    """`sea`, or for `self.cells`, the field's name."""
    if isinstance(node, ast.Name):
        return node.id
    return node.attr if isinstance(node, ast.Attribute) else None


def names_set_by(target: ast.expr) -> list[str]:
    names = (part for part in ast.walk(target) if isinstance(part, ast.Name))
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]


def index_use(node: ast.expr) -> list[str | None]:
    """For `sea[row + 1][0]`, ['sea', 'row', None]."""
    if not isinstance(node, ast.Subscript):
        return [last_name(node)]
    index = node.slice
    while True:
        match index:
            case ast.BinOp(left=left, op=ast.Add() | ast.Sub(), right=ast.Constant()):
                index = left
            case _:
                return [*index_use(node.value), index.id if isinstance(index, ast.Name) else None]


def may_wrap_unmeant(index: ast.expr) -> bool:
    """`a[-1]`, `a[-k]` and `a[-k - 1]` count from the end on purpose."""
    while isinstance(index, ast.BinOp):
        index = index.left
        if isinstance(index, ast.Constant):
            return True
    return not isinstance(index, (ast.Constant, ast.UnaryOp, ast.Slice, ast.Tuple, ast.Starred))


def parameters_of(args: ast.arguments) -> list[tuple[str, str]]:
    """Each one's name, and the stars before it."""
    return [
        *((arg.arg, "") for arg in args.posonlyargs + args.args),
        *([(args.vararg.arg, "*")] if args.vararg else []),
        *((arg.arg, "") for arg in args.kwonlyargs),
        *([(args.kwarg.arg, "**")] if args.kwarg else []),
    ]
