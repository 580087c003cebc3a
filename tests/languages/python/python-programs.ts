// Model-written programs that a tracer could easily disturb. Each defines `main`.
export const PROGRAMS = {
  comprehensions: `def main():
    fs = [lambda: i for i in range(3)]
    pairs = {a: [b for b in range(a) if b % 2] for a in range(4) if a}
    total = 0
    sums = [total := total + x for row in [[1, 2], [3]] for x in row]
    return [f() for f in fs], pairs, sums, total, {c for c in 'hello'}, [x for x, *_ in ['ab']]`,

  generators: `log = []
def up(n):
    try:
        if n: yield from up(n - 1)
        log.append((yield n))
    except ValueError:
        yield 'caught'
    finally:
        log.append(-n)
    return n
def main():
    g = up(2); next(g); g.send('a'); log.append(g.throw(ValueError)); g.close()
    h = up(1); next(h)
    h = None; log.append('dropped')
    lazy = (log.append(x) for x in 'pq'); log.append('made')
    up(0).close()
    return list(lazy), any(x > 0 for x in up(3)), log`,

  scopes: `count = 0
def main():
    global count
    seen = 0
    def visit(n):
        nonlocal seen
        seen += 1
        return n and visit(n - 1)
    visit(3); count += seen; del seen
    return count, sorted(locals()), [name for name in globals() if name[0] != '_'], eval('visit.__name__')`,

  classes: `from dataclasses import dataclass, field
from enum import Enum, auto
from typing import ClassVar, NamedTuple
class Way(Enum):
    UP = auto()
    DOWN = auto()
class Cell(NamedTuple):
    """A place."""
    row: int
    col: int = 0
@dataclass(order=True, slots=True)
class Node:
    made: ClassVar[int] = 0
    key: int
    kids: list['Node'] = field(default_factory=list)
class Base:
    squares = [n * n for n in range(3)]
    def __init__(self): self.__secret = 1; self.__secret += 1
    @property
    def secret(self): return self.__secret
class Child(Base):
    def __init__(self): super().__init__(); Node.made += 1
    @classmethod
    def make(cls): return cls()
def main():
    child = Child.make()
    return list(Way), Cell(1), Cell.__doc__, Node(1) < Node(2), child.secret, vars(child), Base.squares, Node.made`,

  'special methods, which only the program may run': `log = []
class Spy:
    def __bool__(self): log.append('bool'); return False
    def __eq__(self, other): log.append('eq'); return True
    def __hash__(self): log.append('hash'); return 1
    def __repr__(self): log.append('repr'); return 'spy'
    def __len__(self): log.append('len'); return 0
    def __getattribute__(self, name): log.append(name); return 1
    def __setattr__(self, name, value): log.append('set ' + name)
    def __getitem__(self, key): log.append(key); return 1
    def __setitem__(self, key, value): log.append((key, value))
class Loud(list):
    def __iter__(self): log.append('iter'); return iter(())
class Brief:
    def __del__(self): log.append('del')
def main():
    spy, i = Spy(), -1
    held = [spy, {spy: Loud([1])}, {spy}]
    held[0] = Spy()
    if spy and 1: pass
    if not (spy or spy): spy.a += 1
    spy[i, 1:2] += spy[i]
    brief = Brief()
    brief = None
    log.append('after')
    return log`,

  'order of evaluation': `log = []
def see(x): log.append(repr(x)); return x
def main():
    a = [0, 1, 2]
    see(a)[see(0)] = see(5)
    see(a)[see(1)] += see(1)
    a[0], a[a[2]] = a[a[2]], a[0]
    for a[0] in range(2): pass
    a[1:] = see([7]); del a[see(0)]
    return see(dict)(see([]), **see({'k': 1})), see(1) < see(0) < see(2), a, log`,

  'decorators and caches': `import functools
def twice(f):
    @functools.wraps(f)
    def wrapper(*args, **options): return f(f(*args, **options))
    return wrapper
@twice
def grow(n, /, by=1, *, times=1):
    "Adds."
    return (n + by) * times
@functools.lru_cache(maxsize=2)
def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
def main(): return grow(1, times=2), grow.__doc__, grow.__name__, fib(10), fib.cache_info()`,

  errors: `from contextlib import suppress
def risky(n):
    try:
        return 1 // n
    except ZeroDivisionError as error:
        raise KeyError(n) from error
    finally:
        if n == 2: return 'finally'
def main():
    found = [risky(2)]
    for attempt in [lambda: risky(0), lambda: [][len(found)], lambda: None.x, lambda: found()]:
        try: attempt()
        except Exception as error: found.append((repr(error), repr(error.__cause__)))
    else:
        with suppress(TypeError): (1, 2)[0] = 3
    try: raise MemoryError
    except MemoryError: found.append('mine')
    try: raise ExceptionGroup('g', [ValueError()])
    except* ValueError: found.append('group')
    return found`,

  'newer syntax': `type Tree[T] = list[T]
def size[T](shape: Tree[T]) -> int:
    match shape:
        case [first, *rest] if first: return 1 + size(rest)
        case {'k': value, **others}: return value
        case _: return 0
async def later(n): return n and 1 + await later(n - 1)
def main():
    n = 2
    while (n := n - 1) > 0: continue
    else: assert n == 0, 'zero'
    try: later(3).send(None)
    except StopIteration as done: n = done.value
    return size([1, 1, 0]), size({'k': 4}), f'{size([1])=:>{n}}', size.__annotations__`,

  'Python’s traps': `def add(x, to=[]):
    to.append(x)
    return to
def main():
    rows = [[0] * 2] * 2
    rows[0][0] = 1
    path, paths = [], []
    for step in 'ab':
        path.append(step); paths.append(path)
    return add(1), add(2), rows, paths, rows[0 - 1]`,

  'deep generators handed to built-ins': `def deep(n):
    if n: return max((deep(n - 1) for _ in 'a'), default=None)
    seen = []
    return (any(seen.append(x) or x for x in [0, 1, 2]), all(x for x in []), next((x for x in []), 5),
            ''.join(c for c in 'ab'), sum((x for x in [0.1] * 10), 1), dict((x, 1) for x in 'a'), seen)
def main(): return deep(60)`,
};
