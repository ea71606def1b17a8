"""Steps that tile, split and fuse."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import ClassVar

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.dialects.transform.base import FUNCTIONAL, Consuming, Transform
from pyopt.dialects.transform.types import HANDLE, HANDLE_OR_PARAM
from pyopt.ir import DYNAMIC, Attribute, Symbols, Value
from pyopt.opdef import (
    ATTRIBUTE,
    FLAG,
    I64,
    I64_ARRAY,
    I64_LIST,
    ArrayKind,
    DenseArrayKind,
    Op,
    operand,
    operands,
    output,
    outputs,
    prop,
)
from pyopt.shapes.mixed import ScalableIndexList, mix, parse_mixed, require_mixed, spell_mixed
from pyopt.support.diagnostics import require


class TileUsingFor(Consuming, name="transform.structured.tile_using_for"):
    """Tiles each op. Gives the ops that compute one tile, and then a handle for each level of loops."""

    dynamic_sizes: Sequence[Value] = operands(HANDLE_OR_PARAM, default=())
    static_sizes: Sequence[int] = prop(I64_ARRAY, default=(), implied=True)
    interchange: Sequence[int] = prop(I64_ARRAY, default=(), implied=True)
    scalable_sizes: Sequence[int] = prop(DenseArrayKind(ir.i1), default=(), implied=True)
    tiled_linalg_op: Value = output(HANDLE)
    loops: Sequence[Value] = outputs(HANDLE)

    syntax = f"""
        $target `tile_sizes` custom<ScalableIndexList>($dynamic_sizes, $static_sizes, $scalable_sizes)
        (`interchange` `=` $interchange^)? {FUNCTIONAL}
    """
    directives = (ScalableIndexList,)
    result_names = ("tiled_linalg_op", "loops")

    def verify_signature(self) -> None:
        require_mixed("size", self.static_sizes, self.dynamic_sizes, len(self.scalable_sizes))
        wanted, given = sum(map(bool, self.static_sizes)), len(self.loops)
        message = "expected number of loops to tile ({}) to match number of `loops` results ({})"
        require(wanted == given, message, wanted, given)


class _Lists(Directive):
    """Lists such as `tile_sizes [2, %size]`, in any order. Any may be left out."""

    lists: ClassVar[Mapping[str, str]]
    """The field of each keyword. Its numbers are in `static_FIELD`."""
    may_be_packed: ClassVar[bool] = False
    """Whether `*(%sizes)` may stand for a list. That operand is `packed_FIELD`."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        left = dict(self.lists)
        while keyword := next((each for each in left if p.accept(each)), None):
            field = left.pop(keyword)
            if self.may_be_packed and p.accept("*"):
                p.expect("(")
                draft.names[f"packed_{field}"] = [p.operand()]
                p.expect(")")
            else:
                numbers, draft.names[field] = parse_mixed(p)
                draft.set(f"static_{field}", numbers)

    def print(self, p: OpPrinter, op: Op) -> None:
        for keyword, field in self.lists.items():
            if self.may_be_packed and (packed := getattr(op, f"packed_{field}")):
                p.write(f" {keyword} *({p.value(packed)})")
            elif items := mix(getattr(op, f"static_{field}"), getattr(op, field)):
                p.write(f" {keyword} [{spell_mixed(p, items)}]")


class ThreadLists(_Lists):
    lists: ClassVar = {"num_threads": "num_threads", "tile_sizes": "tile_sizes"}
    may_be_packed = True


class TileUsingForall(Consuming, name="transform.structured.tile_using_forall"):
    """Tiles each op into an `scf.forall`. Gives the ops that compute one tile, and the loops."""

    num_threads: Sequence[Value] = operands(HANDLE_OR_PARAM, default=())
    tile_sizes: Sequence[Value] = operands(HANDLE_OR_PARAM, default=())
    packed_num_threads: Value | None = operand(HANDLE_OR_PARAM, default=None)
    packed_tile_sizes: Value | None = operand(HANDLE_OR_PARAM, default=None)
    static_num_threads: Sequence[int] = prop(I64_ARRAY, default=(), implied=True)
    static_tile_sizes: Sequence[int] = prop(I64_ARRAY, default=(), implied=True)
    mapping: Sequence[Attribute] | None = prop(ArrayKind(ATTRIBUTE), default=None)
    tiled_op: Value = output(HANDLE)
    forall_op: Value = output(HANDLE)

    syntax = f"""
        $target `` custom<ThreadLists>($num_threads, $tile_sizes, $packed_num_threads, $packed_tile_sizes,
                                       $static_num_threads, $static_tile_sizes)
        (`(` `mapping` `=` $mapping^ `)`)? {FUNCTIONAL}
    """
    directives = (ThreadLists,)
    result_names = ("tiled_op", "forall_op")

    def verify_signature(self) -> None:
        rows = (
            ("num_threads", self.static_num_threads, self.num_threads, self.packed_num_threads),
            ("tile_sizes", self.static_tile_sizes, self.tile_sizes, self.packed_tile_sizes),
        )
        for name, static, dynamic, packed in rows:
            require_mixed(name, static, dynamic, len(static))
            require(not (static and packed), "{} and packed_{} are mutually exclusive", name, name)
        is_given = any(static or packed for _, static, _, packed in rows)
        require(is_given, "either (packed_)num_threads or (packed_)tile_sizes must be specified")


class TileReductionUsingFor(Consuming, name="transform.structured.tile_reduction_using_for"):
    """Tiles a reduction into partial results. Gives their fills, the tile, the ops that merge them, and the loop."""

    reduction_dims: Sequence[int] = prop(I64_LIST, default=())
    tile_sizes: Sequence[int] = prop(I64_LIST, default=())
    fill_op: Sequence[Value] = outputs(HANDLE)
    split_op: Value = output(HANDLE)
    combining_op: Value = output(HANDLE)
    for_op: Value = output(HANDLE)

    syntax = f"$target (`reduction_dims` `=` $reduction_dims^)? `by` `tile_sizes` `=` $tile_sizes {FUNCTIONAL}"
    result_names = ("fill_op", "split_op", "combining_op", "for_op")


class _SplitSyntax(Directive):
    """`%target after 4 {attributes} : type`, or `%target after %size {attributes} : type, type`"""

    def parse(self, p: OpParser, draft: Draft) -> None:
        draft.names["target"] = [p.operand()]
        p.expect("after")
        is_dynamic = p.at("%")
        draft.names["dynamic_chunk_sizes"] = [p.operand()] if is_dynamic else []
        draft.set("static_chunk_sizes", DYNAMIC if is_dynamic else p.int64())
        p.attr_dict(draft)
        p.expect(":")
        draft.types["target"] = draft.result_types = [p.type()]
        if is_dynamic:
            p.expect(",")
            draft.types["dynamic_chunk_sizes"] = [p.type()]

    def print(self, p: OpPrinter, op: Split) -> None:
        size = spell_mixed(p, [op.dynamic_chunk_sizes or op.static_chunk_sizes])
        types = ", ".join(p(value.type) for value in op.operands)
        p.write(f" {p.value(op.target)} after {size} {p.attr_dict(op, {'static_chunk_sizes'})} : {types}")


class Split(Transform, name="transform.structured.split"):
    """Splits one loop of each op. Gives all first parts and then all second ones; with `multiway`, one op's chunks."""

    target: Value = operand(HANDLE)
    dimension: int = prop(I64)
    static_chunk_sizes: int = prop(I64)
    dynamic_chunk_sizes: Value | None = operand(HANDLE_OR_PARAM, default=None)
    multiway: bool = prop(FLAG, default=False)
    split_list: Value = output(HANDLE)

    syntax = _SplitSyntax()

    def consumed(self, symbols: Symbols) -> Sequence[Value]:
        return (self.target,)

    def verify_signature(self) -> None:
        is_static = self.static_chunk_sizes != DYNAMIC
        message = "expects either a dynamic or a static split point to be provided"
        require(is_static == (self.dynamic_chunk_sizes is None), message)


class FuseLists(_Lists):
    lists: ClassVar = {"tile_sizes": "tile_sizes", "interchange": "tile_interchange"}


class Fuse(Consuming, name="transform.structured.fuse"):
    """Tiles each op and fuses its producers into the loops. Gives the tile, and a handle for each level of loops."""

    tile_sizes: Sequence[Value] = operands(HANDLE_OR_PARAM, default=())
    tile_interchange: Sequence[Value] = operands(HANDLE_OR_PARAM, default=())
    static_tile_sizes: Sequence[int] = prop(I64_ARRAY, default=(), implied=True)
    static_tile_interchange: Sequence[int] = prop(I64_ARRAY, default=(), implied=True)
    apply_cleanup: bool = prop(FLAG, default=False)
    use_forall: bool = prop(FLAG, default=False)
    transformed: Value = output(HANDLE)
    loops: Sequence[Value] = outputs(HANDLE)

    syntax = f"""
        $target `` custom<FuseLists>($tile_sizes, $tile_interchange, $static_tile_sizes, $static_tile_interchange)
        {FUNCTIONAL}
    """
    directives = (FuseLists,)
    result_names = ("transformed", "loops")

    def verify_signature(self) -> None:
        sizes, order = self.static_tile_sizes, self.static_tile_interchange
        require_mixed("size", sizes, self.tile_sizes, len(sizes))
        require_mixed("interchange", order, self.tile_interchange, len(order))
        message = "interchange length exceeds iteration space dimensions ({}), found {}"
        require(len(order) <= len(sizes), message, len(sizes), list(order))
        known = [loop for loop in order if loop != DYNAMIC]
        for loop in known:
            message = "expects interchange values to be in range [0, {}), found: {}"
            require(0 <= loop < len(sizes), message, len(sizes), loop)
            require(known.count(loop) == 1, "found duplicate interchange value: {}", loop)
        wanted = 1 if self.use_forall else sum(map(bool, sizes))
        require(len(self.loops) == wanted, "expects {} loop results", wanted)


class FuseIntoContainingOp(Transform, name="transform.structured.fuse_into_containing_op"):
    """Computes the producers inside an op that uses them. Gives the new ops, and the containing op again."""

    producer_op: Value = operand(HANDLE)
    containing_op: Value = operand(HANDLE)
    fused_op: Value = output(HANDLE)
    new_containing_op: Value = output(HANDLE)

    syntax = f"$producer_op `into` $containing_op {FUNCTIONAL}"
    result_names = ("fused_op", "new_containing_op")
    allows_repeats = True

    def consumed(self, symbols: Symbols) -> Sequence[Value]:
        return (self.producer_op,)
