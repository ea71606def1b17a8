"""Checks against the profiles and extensions of a module's `tosa.target_env`, with mlir-opt's messages."""

from collections.abc import Mapping, Sequence
from typing import Final

from pyopt import ir
from pyopt.dialects import tosa
from pyopt.ir import Operation, Type
from pyopt.support.diagnostics import Invalid, require
from pyopt.transforms.tosa.validation.signatures import (
    DRAFT_EXTENSIONS,
    PROFILES,
    SIGNATURES,
    Row,
    name_of,
    nearest,
    signature_of,
)

ATTRIBUTE: Final = "tosa.target_env"
_DEFAULT: Final = tosa.TargetEnv("1.0", "8k", PROFILES, ())

_PROFILES_OF: Final[Mapping[str, Sequence[str]]] = {
    **dict.fromkeys(["int16", "int4", "doubleround", "inexactround"], ("pro_int",)),
    **dict.fromkeys(["bf16", "fp8e4m3", "fp8e5m2", "fft", "mxfp"], ("pro_fp",)),
    **dict.fromkeys(["variable", "controlflow", "dynamic", "int64", "shape"], ("pro_fp", "pro_int")),
}
"""For each extension, the profiles that it extends."""

_ROUNDINGS: Final = {tosa.RoundingMode.DOUBLE_ROUND: "doubleround", tosa.RoundingMode.INEXACT_ROUND: "inexactround"}
_LEGAL: Final = frozenset(each for rows in SIGNATURES.values() for row in rows for each in row.types)


def target_of(module: Operation) -> tosa.TargetEnv:
    """Its own, or that of a module around it."""
    around: Operation | None = module
    while around:
        if isinstance(target := around.attrs.get(ATTRIBUTE), tosa.TargetEnv):
            return target
        around = around.parent
    return _DEFAULT


def require_consistent(target: tosa.TargetEnv) -> None:
    for extension in target.extensions:
        message = "extension '{}' is not compatible with the target version 1.0, minimum required version is 1.1"
        require(target.version != "1.0" or extension not in DRAFT_EXTENSIONS, message, extension)


def require_legal_elements(op: Operation, *, is_strict: bool) -> None:
    may_be_unsigned = isinstance(op, tosa.Rescale) and not is_strict
    for value in (*op.operands, *op.results):
        is_legal = _is_legal(value.element, may_be_unsigned)
        require(is_legal, "is not profile-aligned: element type '{}' is not legal", value.element)


def _is_legal(element: Type, may_be_unsigned: bool) -> bool:
    if ir.is_unsigned(element):
        return may_be_unsigned and element.width in (8, 16, 32)
    is_quantized = tosa.storage_type(element) is not element
    return isinstance(element, tosa.ShapeType) or (not is_quantized and name_of(element) in _LEGAL)


def require_listed_types(op: Operation) -> None:
    if not (rows := SIGNATURES.get(op.name)):
        return
    names = tuple(map(name_of, signature_of(op)))
    if (best := nearest(rows, names)).types != names:
        raise Invalid(
            "illegal: operation operand/result data types did not align with any profile or extension, "
            f"got ({','.join(names)}), did you mean ({','.join(best.types)})? "
            f"Otherwise, please refer to the 'supported data types' for '{op.name}' in the specification."
        )


def require_enabled(op: Operation, target: tosa.TargetEnv) -> None:
    """The profile and the extensions that the op needs for its types."""
    if isinstance(op, tosa.CastToBlockScaled | tosa.CastFromBlockScaled | tosa.MatMulTBlockScaled):
        _require_among(["pro_fp"], target.profiles, "any")
    if op.name in SIGNATURES:
        names = tuple(map(name_of, signature_of(op)))
        for row in SIGNATURES[op.name]:
            if row.types == names:
                _require_row(row, target)
    elif isinstance(op, tosa.If | tosa.While):
        _require_among(["controlflow"], target.extensions, "any")
    elif not isinstance(op, tosa.Yield | tosa.ApplyScale):
        _require_among(PROFILES, target.profiles, "any")
        if op.has(tosa.MakesShape) and not isinstance(op, tosa.ConstShape):
            _require_among(["shape"], target.extensions, "any")


def _require_row(row: Row, target: tosa.TargetEnv) -> None:
    if row.is_of_profile:
        _require_among(row.needs, target.profiles, "any")
    else:
        _require_among(row.needs, target.extensions, "all")
        for profiles in map(_PROFILES_OF.__getitem__, row.needs):
            message = "illegal: requires [{}] to work with but not enabled in target"
            require(set(profiles) & set(target.profiles), message, ", ".join(profiles))
    require(
        not row.is_draft or target.version != "1.0",
        "illegal: the target specification version (1.0) is not backwards compatible with the op compliance "
        "specification version (1.1)",
    )


def _require_among(needs: Sequence[str], enabled: Sequence[str], how_many: str) -> None:
    found = [each in enabled for each in needs]
    if not (any(found) if how_many == "any" else all(found)):
        quantifier = f"{how_many} of " if len(needs) > 1 else ""
        raise Invalid(f"illegal: requires {quantifier}[{', '.join(needs)}] but not enabled in target")


def require_rounding_mode(op: Operation, target: tosa.TargetEnv) -> None:
    if isinstance(op, tosa.Rescale) and (extension := _ROUNDINGS.get(op.rounding_mode)):
        message = "failed attribute check: rounding_mode = {} requires extension [{}]"
        require(extension in target.extensions, message, op.rounding_mode.name, extension)


def require_constant_parameters(op: Operation, target: tosa.TargetEnv) -> None:
    """Zero points, scales, shifts and tables are known at compile time, unless an extension says otherwise."""
    if "dynamic" in target.extensions:
        return
    first = next((position for kind, position in _FIRST_PARAMETER.items() if isinstance(op, kind)), len(op.operands))
    for position, value in enumerate(op.operands[first:], first):
        message = "expected compile time resolvable constant, but got variable value for operand #{}"
        require(isinstance(value.constant, ir.ElementsAttr), message, position)


_FIRST_PARAMETER: Final[Mapping[type[Operation], int]] = {
    **dict.fromkeys([tosa.Table, tosa.Rescale, tosa.AvgPool2D, tosa.Negate], 1),
    **dict.fromkeys([tosa.Mul, tosa.Pad, tosa.MatMul], 2),
    tosa.Convolution: 3,
    tosa.SliceShape: 1,
}
