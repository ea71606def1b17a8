"""Steps that change how a structured op's data is laid out, or break an op into simpler ones."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects.transform.base import FUNCTIONAL, Consuming
from pyopt.dialects.transform.types import HANDLE, HANDLE_OR_PARAM
from pyopt.ir import Symbols, Value
from pyopt.opdef import BOOLEAN, I64_ARRAY, operand, operands, output, prop
from pyopt.shapes.mixed import DynamicIndexList, require_mixed
from pyopt.support.diagnostics import require


class Pack(Consuming, name="transform.structured.pack"):
    """Packs the operands of one op, with a size for each loop, and gives the generic that works on them."""

    packed_sizes: Sequence[Value] = operands(HANDLE_OR_PARAM, default=())
    static_packed_sizes: Sequence[int] = prop(I64_ARRAY, default=())
    packed_op: Value = output(HANDLE)

    syntax = f"$target `packed_sizes` `=` custom<DynamicIndexList>($packed_sizes, $static_packed_sizes) {FUNCTIONAL}"
    directives = (DynamicIndexList,)

    def verify_signature(self) -> None:
        require_mixed("size", self.static_packed_sizes, self.packed_sizes, len(self.static_packed_sizes))


class PackTranspose(Consuming, name="transform.structured.pack_transpose"):
    """Reorders the dimensions of one pack or unpack. Gives the op that computes, the pack, and any unpack."""

    target_linalg_op: Value = operand(HANDLE)
    outer_perm: Sequence[int] = prop(I64_ARRAY, default=(), implied=True)
    inner_perm: Sequence[int] = prop(I64_ARRAY, default=(), implied=True)
    packed_op: Value = output(HANDLE)
    pack_op: Value = output(HANDLE)
    un_pack_op: Value = output(HANDLE)

    syntax = f"""
        $target `with_compute_op` `(` $target_linalg_op `)`
        (`outer_perm` `=` $outer_perm^)? (`inner_perm` `=` $inner_perm^)? {FUNCTIONAL}
    """
    result_names = ("packed_op", "pack_op", "un_pack_op")

    def consumed(self, symbols: Symbols) -> Sequence[Value]:
        return self.target, self.target_linalg_op

    def verify_signature(self) -> None:
        for name, order in ("inner_perm", self.inner_perm), ("outer_perm", self.outer_perm):
            require(sorted(order) == list(range(len(order))), "{} is not a valid permutation", name)
        require(self.inner_perm or self.outer_perm, "at least one of inner_perm or outer_perm must be specified")


class LowerPack(Consuming, name="transform.structured.lower_pack"):
    """Turns each `linalg.pack` into a pad, an expansion and a transpose."""

    pads_by_insertion: int = prop(BOOLEAN, default=True, key="lowerPadLikeWithInsertSlice")
    pad_op: Value = output(HANDLE)
    expand_shape_op: Value = output(HANDLE)
    transpose_op: Value = output(HANDLE)

    result_names = ("pad_op", "expand_shape_op", "transpose_op")


class LowerUnPack(Consuming, name="transform.structured.lower_unpack"):
    """Turns each `linalg.unpack` into a transpose into an empty tensor, a collapse, a slice and a copy."""

    unpads_by_extraction: int = prop(BOOLEAN, default=True, key="lowerUnpadLikeWithExtractSlice")
    empty_op: Value = output(HANDLE)
    transpose_op: Value = output(HANDLE)
    collapse_shape_op: Value = output(HANDLE)
    extract_slice_op: Value = output(HANDLE)

    result_names = ("empty_op", "transpose_op", "collapse_shape_op", "extract_slice_op")


class ConvertConv2DToImg2Col(Consuming, name="transform.structured.convert_conv2d_to_img2col"):
    """Turns each convolution into a copy of its windows and a product. Gives the copy, and the op of the result."""

    img2col_tensor: Value = output(HANDLE)
    transformed: Value = output(HANDLE)

    result_names = ("img2col_tensor", "transformed")


class Decompose(Consuming, name="transform.structured.decompose"):
    """Turns each 2-D convolution or pooling that is one high, or one wide, into the 1-D op."""

    transformed: Value = output(HANDLE)


class DecomposeInterface(Consuming, name="transform.structured.decompose_interface"):
    """Turns each `linalg.softmax` into generics, and gives the last."""

    transformed: Value = output(HANDLE)


class RewriteInDestinationPassingStyle(Consuming, name="transform.structured.rewrite_in_destination_passing_style"):
    """Turns each `tensor.pad`, `tensor.generate` or `tensor.from_elements` into ops that write into an empty tensor."""

    transformed: Value = output(HANDLE)
