"""How each TOSA op has changed since 2021. Every step does nothing to an op that is current already."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final

from pyopt import ir
from pyopt.dialects import builtin, tosa
from pyopt.folding import float_math
from pyopt.ir import Value
from pyopt.opdef import find_op
from pyopt.reading.releases import windows
from pyopt.reading.releases.drafts import Upgrade
from pyopt.reading.releases.foreign import Foreign, Keyword, Witness
from pyopt.support.diagnostics import Invalid, require

Step = Callable[[Upgrade], None]

_RENAMED: Final = {"div": "intdiv", "int_div": "intdiv", "reduce_prod": "reduce_product", "reluN": "clamp"}
_RENAMED_ATTRIBUTES: Final = {
    "const": {"value": "values"},
    "const_shape": {"value": "values"},
    "custom": {"identifier": "operator_name", "config": "domain_name"},
}


def upgrade_tosa(ops: Sequence[Foreign], witness: Witness) -> None:
    """Replace each op by LLVM 22's. A constant goes if its only use has become an attribute."""
    inputs: list[Value] = []
    for op in ops:
        upgrade = Upgrade(op)
        try:
            for old, new in _RENAMED_ATTRIBUTES.get(upgrade.name, {}).items():
                if old in upgrade.attributes:
                    upgrade.attributes[new] = upgrade.attributes.pop(old)
            upgrade.name = _RENAMED.get(upgrade.name, upgrade.name)
            for step in (*_STEPS.get(upgrade.name, ()), _equalize_ranks):
                step(upgrade)
            witness.saw_other_release |= _has_changed(op, upgrade)
            if witness.saw_other_release:
                windows.fit_windows(upgrade)
            results = _REPLACED.get(upgrade.name, Upgrade.build)(upgrade)
        except Invalid as fault:
            raise op.error(str(fault)) from None
        witness.saw_other_release |= _has_new_kinds(op, results)
        inputs += op.operands
        upgrade.b.replace(op, results)
    for value in inputs:
        if (constant := value.defined_by(tosa.Const)) and constant.block and not value.users:
            constant.erase()


def _has_changed(op: Foreign, upgrade: Upgrade) -> bool:
    return upgrade.operands != op.operands or upgrade.attributes != {**op.props, **op.attrs}


def _has_new_kinds(op: Foreign, results: Sequence[Value]) -> bool:
    """Whether an attribute had to be converted."""
    made = results[0].op if results else None
    written = {key: value for key, value in {**op.props, **op.attrs}.items() if not isinstance(value, Keyword)}
    return bool(made and any(made.props.get(key, value) is not value for key, value in written.items()))


def _equalize_ranks(u: Upgrade) -> None:
    """Before LLVM 20, operands of a lower rank were broadcast as in NumPy."""
    definition = find_op(f"tosa.{u.name}")
    count = 3 if definition is tosa.Select else 2 if definition and issubclass(definition, tosa.Binary) else 0
    inputs = u.operands[:count]
    if inputs and all(isinstance(value.type, ir.TensorType) for value in inputs):
        rank = max(value.rank for value in inputs)
        for k, value in enumerate(inputs):
            if value.rank < rank:
                u.operands[k] = tosa.reshape(u.b, value, [1] * (rank - value.rank) + list(value.shape))


def _shapes(*keys: str) -> Step:
    """Attributes that have become `!tosa.shape` operands."""

    def step(u: Upgrade) -> None:
        if len(u.operands) == 1 and keys[0] in u.attributes:
            u.operands += [tosa.const_shape(u.b, u.take_integers(key)) for key in keys]

    return step


def _take_zero_points(u: Upgrade) -> None:
    """Spread `quantization_info` out into attributes, as LLVM 20 briefly had them."""
    match u.attributes.pop("quantization_info", None):
        case tosa.ZeroPoints() as points:
            u.attributes |= {key: ir.IntegerAttr(value) for key, value in points.by_key.items()}
        case ir.DictionaryAttr() as points:
            u.attributes |= points.mapping


def _one_value(u: Upgrade, number: float, like: ir.Type) -> Value:
    element = tosa.storage_type(like)
    require(element.width, "needs numbers, but has {}", like)
    return tosa.const(u.b, [number], element)


def _zero_points(count: int, **offset: int | None) -> Step:
    """For an op that had `count` operands. Each keyword says which of them a zero point is for; None is the result."""

    def step(u: Upgrade) -> None:
        _take_zero_points(u)
        if len(u.operands) == count:
            if "input1_zp" in u.attributes:
                u.attributes["input_zp"] = u.attributes.pop("input1_zp")
            types = {key: u.result if k is None else u.operands[k].type for key, k in offset.items()}
            u.operands += [_one_value(u, u.take_integer(key), type) for key, type in types.items()]

    return step


def _accumulator(u: Upgrade) -> None:
    """Convolutions added up in the type of their result."""
    if "acc_type" not in u.attributes:
        source, result = tosa.storage_type(u.operand(0).type), tosa.storage_type(u.result)
        allowed = tosa.ACCUMULATORS.get(source, [ir.i32]) if ir.is_float(source) or u.name != "avg_pool2d" else [ir.i32]
        u.attributes["acc_type"] = result if result in allowed else allowed[0]


def _clamp(u: Upgrade) -> None:
    """There were bounds for integers and bounds for floats. `reluN` had only the upper ones."""
    if not u.attributes.keys() & {"max_int", "max_fp"}:
        return
    element = tosa.storage_type(u.operand(0).type)
    require(element.width, "needs numbers, but has {}", element)
    for side in "min", "max":
        whole, real = u.take_integer(f"{side}_int"), u.attributes.pop(f"{side}_fp", ir.FloatAttr(0, ir.f32))
        if not ir.is_float(element):
            least, greatest = tosa.integer_range(element)
            u.attributes[f"{side}_val"] = ir.IntegerAttr(min(max(whole, least), greatest), element)
        elif isinstance(real, ir.FloatAttr):
            u.attributes[f"{side}_val"] = float_math.convert(real, element)


def _mul(u: Upgrade) -> None:
    if len(u.operands) == 2:
        u.operands.append(tosa.const(u.b, [u.take_integer("shift")], ir.i8))


def _transpose(u: Upgrade) -> None:
    if len(u.operands) == 2:
        u.set_integers("perms", tosa.constant_integers(u.operands.pop(), "its permutation"))


def _pad(u: Upgrade) -> None:
    _take_zero_points(u)
    if not isinstance(u.operand(1).type, tosa.ShapeType):
        u.operands[1] = tosa.const_shape(u.b, tosa.constant_integers(u.operands[1], "its padding"))
    zero_point = u.take_integer("input_zp")
    if len(u.operands) == 2:
        u.operands.append(_one_value(u, zero_point, u.operands[0].type))
    elif u.operands[2].type.is_ranked and not u.operands[2].rank:
        u.operands[2] = tosa.reshape(u.b, u.operands[2], [1])


def _rounding(u: Upgrade) -> None:
    if "double_round" in u.attributes:
        u.attributes["rounding_mode"] = ir.StringAttr(
            "DOUBLE_ROUND" if u.take_integer("double_round") else "SINGLE_ROUND"
        )


def _rescale(u: Upgrade) -> None:
    if len(u.operands) == 1:
        wide = u.attributes.get("scale32") is ir.IntegerAttr(1, ir.i1)
        u.operands.append(tosa.const(u.b, u.take_integers("multiplier"), ir.i32 if wide else ir.i16))
        u.operands.append(tosa.const(u.b, u.take_integers("shift"), ir.i8))
    if len(u.operands) == 3:  # Only the types said what was unsigned.
        for key, type in ("input_unsigned", u.operands[0].type), ("output_unsigned", u.result):
            u.attributes.setdefault(key, ir.IntegerAttr(ir.is_unsigned(tosa.storage_type(type)), ir.i1))


def _cast(u: Upgrade) -> None:
    """After LLVM 22, an attribute can say that signless bits are unsigned. In LLVM 22 only the type can."""
    if u.take_integer("input_unsigned") and ir.is_signless((source := u.operand(0)).element):
        unsigned = source.type.with_element(ir.IntegerType(source.element.width, "u"))
        u.operands[0] = u.b(builtin.UnrealizedConversionCast([source], result_type=unsigned))


_CONVOLUTION: Final = _zero_points(3, input_zp=0, weight_zp=1), _accumulator

_STEPS: Final[Mapping[str, Sequence[Step]]] = {
    "apply_scale": [_rounding],
    "avg_pool2d": [_zero_points(1, input_zp=0, output_zp=None), _accumulator],
    "cast": [_cast],
    "clamp": [_clamp],
    "conv2d": _CONVOLUTION,
    "conv3d": _CONVOLUTION,
    "depthwise_conv2d": _CONVOLUTION,
    "fully_connected": _CONVOLUTION,
    "matmul": [_zero_points(2, a_zp=0, b_zp=1)],
    "mul": [_mul],
    "negate": [_zero_points(1, input_zp=0, output_zp=None)],
    "pad": [_pad],
    "rescale": [_rounding, _rescale, _zero_points(3, input_zp=0, output_zp=None)],
    "reshape": [_shapes("new_shape")],
    "resize": [windows.resize_by_fractions, _shapes("scale", "offset", "border")],
    "slice": [_shapes("start", "size")],
    "tile": [_shapes("multiples")],
    "transpose": [_transpose],
    "transpose_conv2d": [*_CONVOLUTION, windows.pad_transposed_result],
}


def _fully_connected(u: Upgrade) -> Sequence[Value]:
    """It is a convolution of images of one pixel."""
    shape = u.result.shape
    require(len(shape) == u.operand(0).rank == u.operand(1).rank == 2, "needs matrices")
    u.operands[:2] = [tosa.reshape(u.b, each, [each.shape[0], 1, 1, each.shape[1]]) for each in u.operands[:2]]
    u.name, u.result_types = "conv2d", [ir.TensorType((shape[0], 1, 1, shape[1]), u.result.element)]
    for key, numbers in ("pad", [0] * 4), ("stride", [1, 1]), ("dilation", [1, 1]):
        u.set_integers(key, numbers)
    return [tosa.reshape(u.b, u.build()[0], shape)]


def _matmul(u: Upgrade) -> Sequence[Value]:
    """LLVM 12's had no batch."""
    if not all(type.is_ranked and type.rank == 2 for type in (u.operand(0).type, u.operand(1).type, u.result)):
        return u.build()
    shape = u.result.shape
    u.operands[:2] = [tosa.reshape(u.b, each, [1, *each.shape]) for each in u.operands[:2]]
    u.result_types = [ir.TensorType((1, *shape), u.result.element)]
    return [tosa.reshape(u.b, u.build()[0], shape)]


def _identities(u: Upgrade) -> Sequence[Value]:
    require(list(ir.types_of(u.operands)) == u.result_types, "must have the types of its operands")
    return u.operands


_REPLACED: Final[Mapping[str, Callable[[Upgrade], Sequence[Value]]]] = {
    "fully_connected": _fully_connected,
    "identityn": _identities,
    "matmul": _matmul,
}

RETIRED: Final = (*_RENAMED, "fully_connected", "identityn")
"""The ops that LLVM 22 no longer has."""
