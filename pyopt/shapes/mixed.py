"""Lists such as `[0, %i, 4]`. An op stores one as an array of numbers, with an operand for each gap in it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pyopt.asm import Directive, Draft, Name, OpParser, OpPrinter
from pyopt.ir import DYNAMIC, Shape, Type, Value
from pyopt.opdef import Op, lexeme
from pyopt.support.diagnostics import counted, require

Mixed = int | Value

_ONLY_NUMBERS = lexeme(r"\[[0-9]{1,18}(?:, [0-9]{1,18})*+\]")


def static_part(items: Iterable[Mixed]) -> Shape:
    return tuple([item if isinstance(item, int) else DYNAMIC for item in items])


def dynamic_part(items: Iterable[Mixed]) -> list[Value]:
    return [item for item in items if not isinstance(item, int)]


def mix(static: Iterable[int], dynamic: Iterable[Value]) -> list[Mixed]:
    values = iter(dynamic)
    return [next(values) if item == DYNAMIC else item for item in static]


def require_mixed(what: str, static: Sequence[int], dynamic: Sequence[Value], count: int) -> None:
    require(len(static) == count, "expected {} {} values, got {}", count, what, len(static))
    gaps = static.count(DYNAMIC)
    require(gaps == len(dynamic), "expected {} dynamic {} values, got {}", gaps, what, len(dynamic))


def require_dynamic_sizes(type: Type, sizes: Sequence[Value]) -> None:
    wanted = type.shape.count(DYNAMIC)
    require(len(sizes) == wanted, "{} needs {}, but got {}", type, counted(wanted, "dynamic size"), len(sizes))


def require_indices(type: Type, indices: Sequence[Value]) -> None:
    require(len(indices) == type.rank, "{} needs one index for each dimension, but got {}", type, len(indices))


def parse_mixed(p: OpParser, opener: str = "[") -> tuple[list[int], list[Name]]:
    if opener == "[" and (numbers := p.scan(_ONLY_NUMBERS)):
        return list(map(int, numbers[1:-1].split(","))), []
    items = p.bracketed(opener, lambda: p.operand() if p.at("%") else p.int64())
    names = [item for item in items if not isinstance(item, int)]
    return [item if isinstance(item, int) else DYNAMIC for item in items], names


def spell_mixed(p: OpPrinter, items: Iterable[Mixed]) -> str:
    """Without the brackets."""
    return ", ".join([str(item) if isinstance(item, int) else p.value(item) for item in items])


class DynamicIndexList(Directive):
    """`custom<DynamicIndexList>($operands, $numbers)`"""

    def parse(self, p: OpParser, draft: Draft) -> None:
        dynamic, static = self.fields
        numbers, draft.names[dynamic] = parse_mixed(p)
        draft.set(static, numbers)

    def print(self, p: OpPrinter, op: Op) -> None:
        dynamic, static = self.fields
        p.write(f"[{spell_mixed(p, mix(getattr(op, static), getattr(op, dynamic)))}]")


class ScalableIndexList(Directive):
    """`custom<ScalableIndexList>($operands, $numbers, $flags)`. In `[2, [4]]`, 4 is multiplied by `vector.vscale`."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        def item() -> tuple[int | Name, bool]:
            is_scalable = p.accept("[")
            size = p.operand() if p.at("%") else p.int64()
            if is_scalable:
                p.expect("]")
            return size, is_scalable

        dynamic, static, flags = self.fields
        items = p.bracketed("[", item)
        draft.names[dynamic] = [size for size, _ in items if not isinstance(size, int)]
        draft.set(static, [size if isinstance(size, int) else DYNAMIC for size, _ in items])
        draft.set(flags, [is_scalable for _, is_scalable in items])

    def print(self, p: OpPrinter, op: Op) -> None:
        dynamic, static, flags = (getattr(op, field) for field in self.fields)
        sizes = [spell_mixed(p, [size]) for size in mix(static, dynamic)]
        spelled = [f"[{size}]" if is_scalable else size for size, is_scalable in zip(sizes, flags, strict=True)]
        p.write(f"[{', '.join(spelled)}]")
