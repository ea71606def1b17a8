"""`memref.realloc`, as an allocation and a copy that happen only if the buffer grows."""

from __future__ import annotations

from pyopt.dialects import arith, memref, scf
from pyopt.ir import Builder, Operation, Value
from pyopt.rewrite import Rewrite, convert, pattern
from pyopt.shapes.windows import Window
from pyopt.transforms.canonical.folding import fold_other_dialects


def expand_reallocs(root: Operation, *, frees_source: bool = True) -> None:
    fold_other_dialects(root, "arith", "memref", "scf")
    convert(root, [expand_realloc.with_options(frees_source=frees_source)])


@pattern
def expand_realloc(op: memref.Realloc, b: Builder, *, frees_source: bool) -> Rewrite:
    old = op.source.shape[0] if op.source.type.is_static else b(memref.Dim(op.source, arith.constant(b, 0)))
    new = op.dynamic_result_size or op.result.shape[0]

    def grow() -> list[Value]:
        grown = b(memref.Alloc(op.operands[1:], alignment=op.alignment, result_type=op.result.type))
        b.insert(memref.Copy(op.source, memref.subview(b, grown, Window.at_origin([old]))))
        if frees_source:
            b.insert(memref.Dealloc(op.source))
        return [grown]

    def shrink() -> list[Value]:
        return [b(memref.ReinterpretCast(op.source, **Window.at_origin([new]).fields(), result_type=op.result.type))]

    if isinstance(old, int) and isinstance(new, int) and new < old:
        return shrink()  # The other branch would be out of bounds, and so invalid although it never runs.
    is_short = b(arith.CmpI(arith.IntPredicate.ULT, arith.as_value(b, old), arith.as_value(b, new)))
    return scf.if_(b, is_short, grow, shrink)
