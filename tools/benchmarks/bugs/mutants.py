"""Every program that differs from a given one by one small, mechanical change."""

import ast
import copy
from collections.abc import Iterator

_COMPARISONS = (ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_OPPOSITES = {
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
    ast.And: ast.Or,
    ast.Or: ast.And,
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mod: ast.FloorDiv,
}
_CONFUSED_NAMES = (
    ("fronts", "backs"),
    ("front", "back"),
    ("first", "second"),
    ("x", "y"),
    ("a", "b"),
    ("i", "j"),
    ("rank", "suit"),
    ("card", "table"),
    ("seen", "banned"),
    ("min", "max"),
)


def mutants(source: str) -> list[str]:
    tree = ast.parse(source)
    found = set()
    for place, node in enumerate(ast.walk(tree)):
        for replacement in _replacements(node):
            mutant = copy.deepcopy(tree)
            target = list(ast.walk(mutant))[place]
            found.add(ast.unparse(_Swap(target, replacement).visit(mutant)))
    return sorted(found - {ast.unparse(tree)})


class _Swap(ast.NodeTransformer):
    def __init__(self, target: ast.AST, replacement: ast.AST) -> None:
        self._target = target
        self._replacement = replacement

    def visit(self, node: ast.AST) -> ast.AST:
        return self._replacement if node is self._target else self.generic_visit(node)


def _replacements(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Constant(value=bool() as truth):
            yield ast.Constant(not truth)
        case ast.Constant(value=int() as number):
            yield ast.Constant(number - 1)
            yield ast.Constant(number + 1)
        case ast.Constant(value="YES" | "NO" as word):
            yield ast.Constant("NO" if word == "YES" else "YES")
        case ast.Constant(value=str() as word):
            yield ast.Constant(word[:-1])
        case ast.Name(id=name, ctx=ast.Load()):
            for names in _CONFUSED_NAMES:
                if name in names:
                    yield from (ast.Name(other) for other in names if other != name)
        case ast.Compare(ops=[operator]) if type(operator) in _OPPOSITES:
            yield _with(node, ops=[_OPPOSITES[type(operator)]()])
        case ast.Compare():
            yield from (_with(node, ops=[other()]) for other in _COMPARISONS)
        case ast.BoolOp(op=operator, values=values):
            yield _with(node, op=_OPPOSITES[type(operator)]())
            yield from values
        case ast.BinOp(left=left, op=operator, right=right) if type(operator) in _OPPOSITES:
            yield _with(node, op=_OPPOSITES[type(operator)]())
            yield from (left, right)
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.If(test=test) | ast.IfExp(test=test):
            yield _with(node, test=ast.UnaryOp(ast.Not(), test))
            yield _with(node, test=ast.Constant(True))
            yield _with(node, test=ast.Constant(False))
        case ast.For(iter=items) | ast.comprehension(iter=items):
            for part in ("[1:]", "[:-1]", "[:1]"):
                fewer = ast.parse(f"list({ast.unparse(items)}){part}", mode="eval").body
                yield _with(node, iter=fewer)
        case ast.Assign() | ast.AugAssign() | ast.Expr() | ast.Return() | ast.Break():
            yield ast.Pass()


def _with(node: ast.AST, **fields: object) -> ast.AST:
    changed = copy.copy(node)
    for name, value in fields.items():
        setattr(changed, name, value)
    return changed
