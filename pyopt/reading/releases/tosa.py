"""How each TOSA op has changed since 2021. Every step does nothing to an op that is current already."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final

from pyopt import ir
from pyopt.dialects import tosa
from pyopt.folding import float_math
from pyopt.ir import Value
from pyopt.reading.releases import layout, quantization, resizing, variables, windows
from pyopt.reading.releases.drafts import Step, Upgrade
from pyopt.reading.releases.foreign import Foreign, Keyword, Witness
from pyopt.reading.releases.quantization import zero_points
from pyopt.support.diagnostics import Invalid, require

_RENAMED: Final = {"div": "intdiv", "int_div": "intdiv", "reduce_prod": "reduce_product", "reluN": "clamp"}
_RENAMED_ATTRIBUTES: Final = {
    "const": {"value": "values"},
    "const_shape": {"value": "values"},
    "custom": {"identifier": "operator_name", "config": "domain_name"},
}


def upgrade_tosa(ops: Sequence[Foreign], witness: Witness) -> None:
    """Replace each op by LLVM 22's. A constant goes if its only use has become an attribute."""
    inputs: list[Value] = []
    may_be_old = not any(map(_is_recent, ops))
    for op in ops:
        upgrade = Upgrade(op)
        try:
            for old, new in _RENAMED_ATTRIBUTES.get(upgrade.name, {}).items():
                if old in upgrade.attributes:
                    upgrade.attributes[new] = upgrade.attributes.pop(old)
            upgrade.name = _RENAMED.get(upgrade.name, upgrade.name)
            for step in (*_STEPS.get(upgrade.name, ()), layout.equalize_ranks):
                step(upgrade)
            witness.saw_other_release |= _has_changed(op, upgrade)
            # Of the ops with a window, only this one is spelled today as it was when the window could stop short.
            if windows.fit_windows(upgrade) and upgrade.name == "max_pool2d" and may_be_old:
                witness.saw_other_release = True
            results = _REPLACED.get(upgrade.name, Upgrade.build)(upgrade)
        except Invalid as fault:
            witness.saw_other_release |= _has_changed(op, upgrade)
            raise op.error(str(fault)) from None
        witness.saw_other_release |= _has_new_kinds(upgrade, results)
        inputs += op.operands
        upgrade.b.replace(op, results)
    for value in inputs:
        if (constant := value.defined_by(tosa.Const)) and constant.block and not value.users:
            constant.erase()


def _is_recent(op: Foreign) -> bool:
    """Whether it is spelled as only LLVM 21 and later do."""
    attributes = {**op.props, **op.attrs}
    return "values" in attributes or any(isinstance(each, Keyword) for each in attributes.values())


def _has_changed(op: Foreign, upgrade: Upgrade) -> bool:
    return upgrade.operands != op.operands or upgrade.attributes != {**op.props, **op.attrs}


def _has_new_kinds(upgrade: Upgrade, results: Sequence[Value]) -> bool:
    """Whether an attribute had to be converted."""
    made = results[0].op if results else None
    written = {key: value for key, value in upgrade.attributes.items() if not isinstance(value, Keyword)}
    return bool(made and any(made.props.get(key, value) is not value for key, value in written.items()))


def _accumulator(u: Upgrade) -> None:
    """Convolutions added up in the type of their result."""
    if "acc_type" not in u.attributes:
        source, result = tosa.storage_type(u.operand(0).type), tosa.storage_type(u.result)
        widest = ir.f32 if ir.is_float(source) else ir.i32
        allowed = [widest] if widest is ir.i32 and u.name == "avg_pool2d" else tosa.ACCUMULATORS.get(source, [widest])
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
        u.operands.append(quantization.constant(u, "shift", [u.take_integer("shift")], ir.i8))


def _custom(u: Upgrade) -> None:
    """Until LLVM 16 it had only an identifier."""
    if u.attributes.keys() & {"operator_name", "domain_name", "implementation_attrs"} == {"operator_name"}:
        u.attributes |= dict.fromkeys(["domain_name", "implementation_attrs"], ir.StringAttr(""))


def _cast(u: Upgrade) -> None:
    """After LLVM 22, an attribute can say that signless bits are unsigned. In LLVM 22 only the type can."""
    if u.take_integer("input_unsigned") and ir.is_signless((source := u.operand(0)).element):
        u.operands[0] = quantization.as_unsigned(u.b, source)


_CONVOLUTION: Final = zero_points(3, input_zp=0, weight_zp=1), _accumulator

_STEPS: Final[Mapping[str, Sequence[Step]]] = {
    "apply_scale": [quantization.rounding],
    "avg_pool2d": [zero_points(1, input_zp=0, output_zp=None), _accumulator],
    "cast": [_cast],
    "clamp": [_clamp],
    "conv2d": _CONVOLUTION,
    "conv3d": _CONVOLUTION,
    "custom": [_custom],
    "depthwise_conv2d": _CONVOLUTION,
    "fully_connected": _CONVOLUTION,
    "matmul": [zero_points(2, a_zp=0, b_zp=1)],
    "mul": [_mul],
    "negate": [quantization.negation_zero_points],
    "pad": [layout.padding],
    "rescale": [quantization.rounding, quantization.scales, quantization.rescale_zero_points],
    "reshape": [layout.shapes("new_shape")],
    "resize": [resizing.steps_as_fractions, resizing.fit_border, layout.shapes("scale", "offset", "border")],
    "slice": [layout.shapes("start", "size")],
    "tile": [layout.shapes("multiples")],
    "transpose": [layout.permutation],
    "transpose_conv2d": [*_CONVOLUTION, windows.pad_transposed_result],
    "variable": [variables.split_type],
}


def _fully_connected(u: Upgrade) -> Sequence[Value]:
    """It is a convolution of images of one pixel."""
    types = u.operand(0).type, u.operand(1).type, u.result
    require(all(type.is_ranked and type.rank == 2 for type in types), "needs matrices")
    rows, columns = u.result.shape
    u.operands[:2] = [layout.with_ones(u.b, each, 1, 2) for each in u.operands[:2]]
    u.name, u.result_types = "conv2d", [ir.TensorType((rows, 1, 1, columns), u.result.element)]
    for key, numbers in ("pad", [0] * 4), ("stride", [1, 1]), ("dilation", [1, 1]):
        u.set_integers(key, numbers)
    return [layout.without_ones(u.b, u.build()[0], 1, 2)]


def _matmul(u: Upgrade) -> Sequence[Value]:
    """LLVM 12's had no batch."""
    if not all(type.is_ranked and type.rank == 2 for type in (u.operand(0).type, u.operand(1).type, u.result)):
        return u.build()
    u.operands[:2] = [layout.with_ones(u.b, each, 0, 1) for each in u.operands[:2]]
    u.result_types = [ir.TensorType((1, *u.result.shape), u.result.element)]
    return [layout.without_ones(u.b, u.build()[0], 0, 1)]


def _unless_scalar(u: Upgrade) -> Sequence[Value]:
    """These ops once took a tensor of rank 0, and gave it back."""
    source = u.operand(0)
    return [source] if source.type is u.result and u.result.is_ranked and not source.rank else u.build()


def _identities(u: Upgrade) -> Sequence[Value]:
    require(list(ir.types_of(u.operands)) == u.result_types, "must have the types of its operands")
    return u.operands


_ALONG_AXES: Final = "reduce_all reduce_any reduce_max reduce_min reduce_product reduce_sum reverse"

_REPLACED: Final[Mapping[str, Callable[[Upgrade], Sequence[Value]]]] = {
    "fully_connected": _fully_connected,
    "identityn": _identities,
    "matmul": _matmul,
    "pad": layout.pad,
    **dict.fromkeys(_ALONG_AXES.split(), _unless_scalar),
}

RETIRED: Final = (*_RENAMED, "fully_connected", "identityn")
"""The ops that LLVM 22 no longer has."""
