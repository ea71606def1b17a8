"""The element types that the specification gives each op, and the profile or extension that each combination needs."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from pyopt import ir
from pyopt.dialects import tosa
from pyopt.ir import Operation, Type

PROFILES: Final = ("pro_int", "pro_fp")
DRAFT_EXTENSIONS: Final = frozenset({"mxfp", "int64", "shape"})
"""Those that version 1.0 lacks."""

_NAMES: Final = {
    "f8E4M3FN": "fp8e4m3",
    "f8E5M2": "fp8e5m2",
    "f6E2M3FN": "fp6e2m3",
    "f6E3M2FN": "fp6e3m2",
    "f4E2M1FN": "fp4e2m1",
    "f8E8M0FNU": "fp8e8m0",
    "!tosa.mxint8": "mxint8",
}


class Row(NamedTuple):
    types: tuple[str, ...]
    needs: tuple[str, ...]
    """Profiles, of which one is enough, or extensions, of which all are needed."""
    is_draft: bool

    @property
    def is_of_profile(self) -> bool:
        return self.needs[0] in PROFILES


def _rows(needs: str, form: str, types: str = "T", *, is_draft: bool = False) -> list[Row]:
    """One row for each of the types, which stands for `T` in the form."""
    is_draft = is_draft or not DRAFT_EXTENSIONS.isdisjoint(needs.split())
    return [Row(tuple(form.replace("T", each).split()), tuple(needs.split()), is_draft) for each in types.split()]


def _floats(form: str) -> list[Row]:
    return _rows("pro_fp", form, "f16 f32") + _rows("bf16", form, "bf16")


def _fp8(form: str, also: str = "", *, is_draft: bool = False) -> list[Row]:
    return [row for name in _FP8.split() for row in _rows(f"{name} {also}", form, name, is_draft=is_draft)]


def _arithmetic(form: str, integers: str = "i32", profiles: str = "pro_int") -> list[Row]:
    return _rows(profiles, form, integers) + _rows("int64", form, "i64") + _floats(form)


def _moving(form: str, integers: str = "i8 i16 i32") -> list[Row]:
    return (
        _rows(_EITHER, form, "i1") + _rows("pro_int", form, integers) + _rows("int64", form, "i64") + _any_float(form)
    )


def _any_float(form: str) -> list[Row]:
    return _fp8(form) + _floats(form)


def _with_indices(form: str, narrow: str) -> list[Row]:
    """`I` stands for the indices, which have 64 bits only with an extension."""
    wide = form.replace("I", "i64")
    rows = _rows("pro_int", form.replace("I", "i32"), narrow) + _any_float(form.replace("I", "i32"))
    return (
        rows + _rows("int64", wide, "i8 i16 i32 i64 f16 f32") + _fp8(wide, "int64") + _rows("bf16 int64", wide, "bf16")
    )


def _between(needs: str, first: str, second: str) -> list[Row]:
    pairs = [(x, y) for x in first.split() for y in second.split() if x != y]
    both_ways = dict.fromkeys([*pairs, *((y, x) for x, y in pairs)])
    return [row for pair in both_ways for row in _rows(needs, " ".join(pair))]


_EITHER: Final = "pro_int pro_fp"
_FP8: Final = "fp8e4m3 fp8e5m2"
_INTEGERS: Final = "i8 i16 i32"
_BLOCKS: Final = f"fp4e2m1 fp6e2m3 fp6e3m2 {_FP8} mxint8"

_BY_NAMES: Final[Mapping[str, Sequence[Row]]] = {
    "argmax": _rows("int16", "i16 i32") + _with_indices("T I", "i8"),
    "avg_pool2d": [
        *_rows("pro_int", "i8 i8 i8 i32 i8"),
        *_rows("pro_fp", "f16 f16 f16 f16 f16"),
        *_rows("int16", "i16 i16 i16 i32 i16"),
        *_fp8("T T T f16 T"),
        *_floats("T T T f32 T"),
    ],
    "conv2d conv3d depthwise_conv2d transpose_conv2d": [
        *_rows("pro_int", "i8 i8 i32 i8 i8 i32 i32"),
        *_rows("pro_fp", "T T T T T T T", "f16"),
        *_rows("int4", "i8 i4 i32 i8 i4 i32 i32"),
        *_rows("int16", "i16 i8 i48 i16 i8 i48 i48"),
        *_fp8("T T f16 T T f16 f16"),
        *_floats("T T T T T f32 T"),
    ],
    "matmul": [
        *_rows("pro_int", "i8 i8 i8 i8 i32"),
        *_rows("pro_fp", "f16 f16 f16 f16 f16"),
        *_rows("int16", "i16 i16 i16 i16 i48"),
        *_fp8("T T T T f16"),
        *_fp8("T T T T f32", is_draft=True),
        *_rows(_FP8, f"{_FP8} {_FP8} T", "f16 f32", is_draft=True),
        *_rows(_FP8, "fp8e5m2 fp8e4m3 fp8e5m2 fp8e4m3 T", "f16 f32", is_draft=True),
        *_floats("T T T T f32"),
    ],
    "matmul_t_block_scaled": _rows("mxfp", "T fp8e8m0 T fp8e8m0 f32", _BLOCKS),
    "max_pool2d": _rows("pro_int", "i8 i8") + _rows("int16", "i16 i16") + _any_float("T T"),
    "fft2d": _rows("fft", "f32 f32 f32 f32"),
    "rfft2d": _rows("fft", "f32 f32 f32"),
    "clamp": _rows("pro_int", "i8 i8") + _rows("int16", "i16 i16") + _floats("T T"),
    "ceil cos erf exp floor log reciprocal reduce_product rsqrt sigmoid sin tanh": _floats("T T"),
    "pow": _floats("T T T"),
    "add sub": _arithmetic("T T T", profiles=_EITHER),
    "maximum minimum": _arithmetic("T T T"),
    "mul": _rows("pro_int", "T T i32", "i8 i16") + _arithmetic("T T T", profiles=_EITHER),
    "abs reduce_sum": _arithmetic("T T"),
    "reduce_max reduce_min": _arithmetic("T T", _INTEGERS),
    "negate": _arithmetic("T T T T", _INTEGERS),
    "equal greater greater_equal": _arithmetic("T T i1"),
    "select": _rows(_EITHER, "i1 i1 i1") + _arithmetic("T T T", _INTEGERS),
    "intdiv": _rows(_EITHER, "i32 i32 i32") + _rows("int64", "i64 i64 i64"),
    "arithmetic_right_shift bitwise_and bitwise_or bitwise_xor": [
        *_rows("pro_int", "T T T", _INTEGERS),
        *_rows("int64", "i64 i64 i64"),
    ],
    "logical_left_shift logical_right_shift": _rows(_EITHER, "T T T", _INTEGERS) + _rows("int64", "i64 i64 i64"),
    "bitwise_not": _rows("pro_int", "T T", _INTEGERS) + _rows("int64", "i64 i64"),
    "clz": _rows("pro_int", "i32 i32") + _rows("int64", "i64 i64"),
    "logical_and logical_or logical_xor": _rows(_EITHER, "i1 i1 i1"),
    "logical_not reduce_all reduce_any": _rows(_EITHER, "i1 i1"),
    "table": _rows("pro_int", "i8 i8 i8") + _rows("int16", "i16 i16 i32"),
    "concat": _rows("int16", "i16 i16") + _moving("T T", "i8 i32"),
    "pad": _moving("T T T"),
    "reshape reverse slice tile transpose": _moving("T T"),
    "gather": _with_indices("T I T", _INTEGERS),
    "scatter": _with_indices("T I T T", _INTEGERS),
    "resize": _rows("pro_int", "i8 T", "i32 i8") + _rows("int16", "i16 T", "i48 i16") + _floats("T T"),
    "cast": [
        *_between("pro_int", f"i1 {_INTEGERS}", f"i1 {_INTEGERS}"),
        *_between("pro_fp", _INTEGERS, "f16 f32"),
        *_between("pro_fp", "f16", "f32"),
        *_between("bf16", f"{_INTEGERS} f32", "bf16"),
        *_between("int64", "i32", "i64"),
        *(row for name in _FP8.split() for row in _between(f"bf16 {name}", "bf16", name)),
        *(row for name in _FP8.split() for row in _between(name, name, "f16 f32")),
    ],
    "cast_from_block_scaled": _rows("bf16 mxfp", "T fp8e8m0 bf16", _BLOCKS) + _rows("mxfp", "T fp8e8m0 f32", _BLOCKS),
    "cast_to_block_scaled": [
        *_rows("mxfp", "bf16 fp4e2m1 fp8e8m0"),
        *_rows("mxfp", "f32 T fp8e8m0", _BLOCKS),
        *_rows("bf16 mxfp", "bf16 T fp8e8m0", _BLOCKS.removeprefix("fp4e2m1")),
    ],
    "rescale": [
        *(row for source in _INTEGERS.split() for row in _rows("pro_int", f"{source} {source} T T", _INTEGERS)),
        *_rows("int16", "i48 i48 T T", _INTEGERS),
    ],
    "const": [
        *_rows(_EITHER, "T", f"i1 {_INTEGERS}"),
        *_rows("int4", "i4"),
        *_rows("int16", "i48"),
        *_rows("int64", "i64"),
        *_any_float("T"),
        *_rows("mxfp", "T", "fp8e8m0 fp6e3m2 fp6e2m3 fp4e2m1 mxint8"),
    ],
    "identity": [
        *_rows(_EITHER, "T T", f"i1 {_INTEGERS}"),
        *_rows("int4", "i4 i4"),
        *_rows("int16", "i48 i48"),
        *_rows("int64", "i64 i64"),
        *_any_float("T T"),
    ],
    "variable variable_read variable_write": [
        *_rows("pro_int", "i8"),
        *_rows("pro_fp", "T", "f16 f32"),
        *_rows("variable", "T", "i8 f16 f32"),
    ],
    "dim": [
        *_rows("shape", "T", f"i1 {_INTEGERS} f16 f32"),
        *_fp8("T", "shape"),
        *_rows("bf16 shape", "bf16"),
        *_rows("mxfp shape", "T", "fp6e3m2 fp6e2m3 fp4e2m1 mxint8 fp8e8m0"),
        *_rows("int64 shape", "i64"),
    ],
}

SIGNATURES: Final[Mapping[str, Sequence[Row]]] = {
    f"tosa.{name}": sorted(rows, key=lambda row: not row.is_of_profile)
    for names, rows in _BY_NAMES.items()
    for name in names.split()
}
"""By the name of the op. Control flow and arithmetic on shapes take any type, and have no entry."""


def signature_of(op: Operation) -> tuple[Type, ...]:
    """The element types that a row is about, in its order."""
    match op:
        case tosa.Variable():
            return (op.element_type,)
        case tosa.Convolution() | tosa.AvgPool2D():
            return (*(each.element for each in op.operands), op.acc_type, op.output.element)
        case tosa.Concat():
            values = [op.input1[0], op.output]
        case tosa.Mul():
            values = [*op.inputs, op.output]
        case tosa.Select():
            values = [op.input2, op.input3, op.output]
        case tosa.Rescale():
            values = [op.input, op.input_zp, op.output_zp, op.output]
        case _:
            values = [*op.operands, *op.results]
    return tuple(each.element for each in values if not isinstance(each.type, tosa.ShapeType))


def name_of(element: Type) -> str:
    """As the rows have it, where integers have no sign."""
    stored = tosa.storage_type(element)
    return f"i{stored.width}" if isinstance(stored, ir.IntegerType) else _NAMES.get(str(stored), str(stored))


def nearest(rows: Sequence[Row], names: Sequence[str]) -> Row:
    return max(rows, key=lambda row: sum(map(str.__eq__, row.types, names)))
