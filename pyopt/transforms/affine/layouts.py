"""Gives buffers the identity layout. What their layout did, their subscripts do."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from pyopt import ir
from pyopt.analysis.dependences.expressions import extent_of
from pyopt.dialects import affine, arith, func, memref
from pyopt.dialects.affine import Formula
from pyopt.ir import (
    DYNAMIC,
    AffineBinary,
    AffineConstant,
    AffineDim,
    AffineExpr,
    AffineMap,
    Builder,
    MemRefType,
    Operation,
    Symbols,
    Value,
)
from pyopt.rewrite import NoMatch
from pyopt.transforms.verdicts import decide, report

_ELEMENT_ACCESSES: Final = affine.Load | affine.Store | affine.Prefetch | memref.Load | memref.Store


class _Port(NamedTuple):
    """One argument or result in a function's type."""

    function: func.Func
    is_result: bool
    position: int

    @property
    def type(self) -> ir.Type:
        signature = self.function.function_type
        return (signature.results if self.is_result else signature.inputs)[self.position]

    def set_type(self, type: ir.Type) -> None:
        inputs, results = list(self.function.function_type.inputs), list(self.function.function_type.results)
        (results if self.is_result else inputs)[self.position] = type
        self.function.function_type = ir.FunctionType(tuple(inputs), tuple(results))


_Member = Value | _Port


def normalize_layouts(root: Operation) -> None:
    """The buffers that meet at calls and returns change together or not at all."""
    links, pinned = _links(root)
    seen: set[_Member] = set()
    for first in links:
        if first not in seen:
            group = [first]
            seen.add(first)
            for member in group:
                group += [other for other in dict.fromkeys(links[member]) if other not in seen]
                seen.update(links[member])
            owner = first.function if isinstance(first, _Port) else first.owner
            assert owner
            report("normalize", owner, _normalize(group, pinned))


def _has_layout(member: _Member) -> bool:
    return isinstance(member.type, MemRefType) and not member.type.has_identity_layout


def _links(root: Operation) -> tuple[dict[_Member, list[_Member]], set[Operation | None]]:
    """And the functions whose types must stay, since more than the calls inside `root` may use them."""
    symbols = Symbols()
    pinned: set[Operation | None] = {root}
    links: dict[_Member, list[_Member]] = {}
    for op in root.walk():
        if not isinstance(op, func.Call):
            pinned.update(symbols.lookup(op, reference) for reference in ir.symbol_references(op))
        elif (callee := symbols.lookup(op, op.callee)) and not root.encloses(callee):
            pinned.add(callee)
        for members in _meetings(op, symbols):
            for member in filter(_has_layout, members):
                links.setdefault(member, []).extend(members)
    return links, pinned


def _meetings(op: Operation, symbols: Symbols) -> Iterator[Sequence[_Member]]:
    if isinstance(op, func.Func):
        yield from ([_Port(op, False, k)] for k in range(len(op.function_type.inputs)))
        yield from ([_Port(op, True, k)] for k in range(len(op.function_type.results)))
        for argument in op.body.entry.arguments if op.body.blocks else ():
            yield [argument, _Port(op, False, argument.index)]
    elif isinstance(op, func.Return) and isinstance(op.parent, func.Func):
        yield from ((value, _Port(op.parent, True, k)) for k, value in enumerate(op.operands))
    elif isinstance(op, func.Call) and isinstance(callee := symbols.lookup(op, op.callee), func.Func):
        yield from ((value, _Port(callee, False, k)) for k, value in enumerate(op.operands))
        yield from ((value, _Port(callee, True, k)) for k, value in enumerate(op.results))
    elif isinstance(op, memref.Allocation | memref.ReinterpretCast):
        yield op.results


def _normalize(group: Sequence[_Member], pinned: set[Operation | None]) -> NoMatch | None:
    old = group[0].type
    assert isinstance(old, MemRefType)
    layout = _layout_map(old)
    if layout is None:
        return NoMatch("its layout is not known before it runs")
    shape: list[int] = []
    if refusal := _objection(group, pinned) or decide(lambda: _find_shape(old, layout, shape)):
        return refusal
    new = MemRefType(tuple(shape), old.element, None, old.memory_space)
    if not new.is_static and any(
        isinstance(each, Value) and isinstance(each.op, memref.ReinterpretCast) for each in group
    ):
        return NoMatch("a view of it has dynamic sizes")
    for member in group:
        if isinstance(member, _Port):
            member.set_type(new)
        else:
            _retype(member, layout, new)
    return None


def _layout_map(type: MemRefType) -> AffineMap | None:
    if not isinstance(type.layout, ir.StridedLayout):
        results = type.layout.results if type.layout else ()
        return None if any(expr.symbols for expr in results) else AffineMap.of(type.rank, results)
    strides, offset = type.layout.strides, type.layout.offset
    if DYNAMIC in (*strides, offset):
        return None
    return AffineMap.of(
        type.rank, [sum((AffineDim(k) * each for k, each in enumerate(strides)), AffineConstant(offset))]
    )


def _objection(group: Sequence[_Member], pinned: set[Operation | None]) -> NoMatch | None:
    for member in group:
        if isinstance(member, _Port):
            if member.function in pinned:
                return NoMatch("not all that use @{} are calls that the pass can change", member.function.sym_name)
            continue
        is_argument = not member.op and isinstance(member.owner, func.Func) and member.block is member.owner.body.entry
        if not is_argument and not isinstance(member.op, memref.Allocation | memref.ReinterpretCast | func.Call):
            return NoMatch("it is also made by an op that cannot change its layout")
        for user in member.users:
            is_access = isinstance(user, _ELEMENT_ACCESSES) and user.memref is member
            if not is_access and not isinstance(user, memref.Dealloc | func.Call | func.Return):
                return NoMatch("{} depends on its layout", user.name)
    return None


def _find_shape(old: MemRefType, layout: AffineMap, shape: list[int]) -> NoMatch | None:
    for expr in layout.results:
        if any(old.shape[k] == DYNAMIC for k in expr.dims) and _size_from_sizes(expr) is not None:
            size = _size_from_sizes(expr)
            shape.append(size.value if isinstance(size, AffineConstant) else DYNAMIC)
        elif (extent := extent_of(expr, old.shape)) is not None:
            shape.append(extent)
        else:
            return NoMatch("{} has no static range from zero up", expr)
    return None


def _size_from_sizes(expr: AffineExpr) -> AffineExpr | None:
    """For the parts of a tiled layout. The dimensions stand for the old sizes."""
    match expr:
        case AffineDim():
            return expr
        case AffineBinary("floordiv", AffineDim() as dim, AffineConstant(tile)) if tile > 0:
            return dim.ceildiv(tile)
        case AffineBinary("mod", AffineDim(), AffineConstant(tile)) if tile > 0:
            return expr.right
    return None


def _retype(buffer: Value, layout: AffineMap, new: MemRefType) -> None:
    for user in list(buffer.users):
        _move_into_subscripts(user, layout)
    op = buffer.op
    if isinstance(op, memref.Allocation):
        op.symbol_operands = []
        b, sizes = Builder.before(op), op.sizes
        exprs = [
            _size_from_sizes(expr) for expr, size in zip(layout.results, new.shape, strict=True) if size == DYNAMIC
        ]
        op.dynamic_sizes = [arith.as_value(b, affine.apply(b, expr, sizes)) for expr in exprs if expr is not None]
    elif isinstance(op, memref.ReinterpretCast):
        op.offsets, op.sizes, op.strides = [], [], []
        op.static_offsets, op.static_sizes, op.static_strides = [0], new.shape, ir.row_major_strides(new.shape)
    assert buffer.block
    Builder(buffer.block).set_type(buffer, new)


def _move_into_subscripts(op: Operation, layout: AffineMap) -> None:
    if isinstance(op, affine.Subscripted):
        subscripts = Formula.of(layout.compose(op.map), op.indices).composed().canonical()
        op.map, op.indices = subscripts.map, subscripts.operands
    elif isinstance(op, memref.Load | memref.Store):
        b = Builder.before(op)
        op.indices = [arith.as_value(b, affine.apply(b, expr, op.indices)) for expr in layout.results]
