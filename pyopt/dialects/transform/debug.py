"""Steps that show what handles and parameters hold."""

from __future__ import annotations

from pyopt.dialects.transform.base import Targeted, Transform
from pyopt.dialects.transform.types import HANDLE, PARAM, VALUE_HANDLE
from pyopt.ir import Value
from pyopt.opdef import FLAG, TEXT, operand, prop


class Observation(Transform):
    may_match = True


class EmitRemarkAt(Observation, name="transform.debug.emit_remark_at"):
    """Gives a remark at each op or value."""

    target: Value = operand(HANDLE | VALUE_HANDLE)
    message: str = prop(TEXT)

    syntax = "$target `,` $message attr-dict `:` type($target)"


class EmitParamAsRemark(Observation, name="transform.debug.emit_param_as_remark"):
    """Shows a parameter in a remark, here or at each op of a handle."""

    param: Value = operand(PARAM)
    anchor: Value | None = operand(HANDLE, default=None)
    message: str | None = prop(TEXT, default=None)

    syntax = "$param (`,` $message^)? (`at` $anchor^)? attr-dict `:` type($param) (`,` type($anchor)^)?"


class Print(Observation, name="transform.print"):
    """Prints each op, or the whole program."""

    target: Value | None = operand(HANDLE, default=None)
    title: str | None = prop(TEXT, default=None, key="name")
    assume_verified: bool = prop(FLAG, default=False)
    use_local_scope: bool = prop(FLAG, default=False)
    skip_regions: bool = prop(FLAG, default=False)

    syntax = "$target attr-dict (`:` type($target)^)?"


class Verify(Targeted, name="transform.verify"):
    """Stops the script if one of the ops is not valid."""

    syntax = "$target attr-dict `:` type($target)"
