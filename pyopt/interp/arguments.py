"""What users give for a function's arguments, and how results are written back to them."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from os import PathLike, fspath
from typing import Any, Final, NamedTuple

import numpy as np

from pyopt import ir
from pyopt.asm import OpParser
from pyopt.interfaces.functions import Function
from pyopt.interp.array_files import load_arrays
from pyopt.interp.constants import array_of
from pyopt.interp.faults import Fault, spell_shape
from pyopt.interp.floats import is_narrow
from pyopt.interp.numbers import Array, as_type, dtype_of, limits, shape_of, stored, to_bits
from pyopt.ir import Speller, Type
from pyopt.support.diagnostics import Invalid, PyoptError, counted, require
from pyopt.support.source import Source

RANDOM: Final = "random"
"""In place of an input, it asks for a made-up one."""

_UNTYPED_DENSE: Final = re.compile(r"dense<(.*)>", re.DOTALL)


class _Saved(NamedTuple):
    """An array that came from a file."""

    array: Array


def as_arguments(function: Function, inputs: Sequence[object]) -> list[Array | None]:
    """Each input is an array, numbers, an MLIR literal, the path of a NumPy file, or `RANDOM`, which gives None."""
    types, name = function.function_type.inputs, function.sym_name
    inputs = _with_files_read(function, inputs)
    if len(inputs) != len(types):
        message = f"@{name} takes {counted(len(types), 'input')} ({Speller().list(types)}), but got {len(inputs)}"
        raise PyoptError(ir.diagnose(function.loc, message if inputs else f"{message}; with a seed, they are random"))
    arrays = []
    for k, (given, type) in enumerate(zip(inputs, types, strict=True)):
        try:
            arrays.append(None if isinstance(given, str) and given == RANDOM else _as_argument(given, type))
        except Invalid as fault:
            raise PyoptError(ir.diagnose(function.loc, f"argument {k} of @{name} needs {type}, but {fault}")) from None
        except Fault as fault:
            fault.locate(function)
            raise
    return arrays


def _with_files_read(function: Function, inputs: Sequence[object]) -> list[object]:
    """An archive stands for as many inputs as it has arrays."""
    read: list[object] = []
    for given in inputs:
        try:
            read += map(_Saved, load_arrays(fspath(given))) if isinstance(given, PathLike) else [given]
        except Invalid as fault:
            message = f"argument {len(read)} of @{function.sym_name}: {fault}"
            raise PyoptError(ir.diagnose(function.loc, message)) from None
    return read


def _as_argument(given: object, type: Type) -> Array:
    element = stored(type.element)
    with np.errstate(all="ignore"):
        if isinstance(given, _Saved):
            array = _from_saved(given.array, element)
        elif isinstance(given, str):
            array = _from_literal(given.strip(), type.with_element(element))
        elif hasattr(given, "__array__"):
            array = _from_array(np.asarray(given), element)
        else:
            array = _from_numbers(given, element)
    fits = not type.is_ranked or ir.shapes_agree(array.shape, shape_of(type))
    require(fits, "its input {}", f"has shape {spell_shape(array.shape)}" if array.ndim else "is a scalar")
    return array


def _from_saved(array: Array, element: Type) -> Array:
    """People save what NumPy gives them, which is float64 and int64. Floats are rounded, and integers must fit."""
    if isinstance(element, ir.FloatType | ir.ComplexType):
        return _from_saved_floats(array, element)
    require(array.dtype.kind in "biu", "its input holds {}", array.dtype)
    array = array.astype(array.dtype.newbyteorder("="), copy=False)
    if array.dtype.kind != "b" and array.itemsize == dtype_of(element).itemsize:
        return _from_array(array, element)
    least, greatest = limits(element)
    for number in array.min(initial=0), array.max(initial=0):
        require(least <= int(number) <= greatest, "{} is out of its range", number)
    return as_type(array, element)


def _from_saved_floats(array: Array, element: Type) -> Array:
    dtype, kind = dtype_of(element), array.dtype.kind
    if is_narrow(dtype) and array.itemsize == dtype.itemsize:
        if kind == "V":  # NumPy saves bf16 and the 8-bit floats as bytes without a type.
            return array.view(dtype)
        require(kind == "f", "its input holds {}, which may be bits or values; save it as float32", array.dtype)
    require(kind in ("iuf" if ir.is_float(element) else "iufc"), "its input holds {}", array.dtype)
    rounded = as_type(array.astype(array.dtype.newbyteorder("="), copy=False), element)
    if (overflows := array[np.isfinite(array) & ~np.isfinite(rounded)]).size:
        raise Invalid(f"{overflows[0]} is out of its range")
    return rounded


def _from_array(array: Array, element: Type) -> Array:
    """A type that NumPy has must match, but for its sign. Any other is converted to."""
    dtype, array = dtype_of(element), array.astype(array.dtype.newbyteorder("="), copy=False)
    is_integer = array.dtype.kind in "iu" and dtype.kind in "iuO"
    if array.dtype == dtype and not is_integer and not dtype.hasobject:
        return as_type(array, element)
    if is_integer and array.itemsize * 8 == element.width:
        return as_type(array, element)
    is_foreign = dtype.hasobject or is_narrow(dtype) or dtype.itemsize * 8 != element.width
    is_alike = is_integer or array.dtype == dtype or (array.dtype.kind == "f" and ir.is_float(element))
    require(is_foreign and is_alike, "its input holds {}", array.dtype)
    return _from_numbers(array, element)


def _from_numbers(numbers: Any, element: Type) -> Array:
    array = np.array(numbers, object)
    kinds = {ir.FloatType: (int, float), ir.ComplexType: (int, float, complex)}.get(type(element), (int,))
    for number in array.flat:
        require(isinstance(number.item() if isinstance(number, np.generic) else number, kinds), "got {!r}", number)
        if kinds == (int,):
            require(-(1 << element.width - 1) <= number < 1 << element.width, "{} is out of its range", number)
    try:
        return as_type(array, element)
    except OverflowError:
        raise Invalid("its input is out of range") from None


def _from_literal(text: str, type: Type) -> Array:
    """The literal's type may be left out, and so may `dense<>`."""
    dense = _UNTYPED_DENSE.fullmatch(text) if ":" not in text else None
    try:
        numbers = read_numbers(dense[1] if dense else text)
    except (ValueError, RecursionError):
        return _from_attribute(text if ":" in text else f"{text} : {_literal_type(type, type.shape)}", type.element)
    array = _from_numbers(numbers, type.element)
    return np.broadcast_to(array, shape_of(type)) if dense and type.is_static and not array.ndim else array


def read_numbers(text: str) -> Any:
    """Numbers and lists as JSON has them, with `nan` and `inf` besides."""
    text = re.sub("(?i)inf(inity)?", "Infinity", re.sub("(?i)nan", "NaN", text))
    return json.loads(text, parse_int=lambda digits: _NegativeZero() if digits == "-0" else int(digits))


class _NegativeZero(int):
    """`-0`, which is 0 to an integer type and -0.0 to a float type."""

    def __float__(self) -> float:
        return -0.0


def _from_attribute(text: str, element: Type) -> Array:
    try:
        parser = OpParser(Source(text.encode("utf-8", "surrogateescape"), "<input>"))
        attribute = parser.attribute()
    except PyoptError as error:
        raise Invalid(f"its input is neither a .npy file nor a literal: {error.diagnostics[0].message}") from None
    is_number = isinstance(attribute, ir.ScalarAttr | ir.DenseElements | ir.SparseElements)
    require(is_number and not parser.at_pattern(r"\S"), "its input is not one numeric literal")
    written = ir.type_of(attribute)
    require(written and written.element is element, "its input is {}", written)
    return array_of(attribute)


def _literal_type(type: Type, shape: ir.Shape) -> Type:
    if isinstance(type, ir.VectorType) or not isinstance(type, ir.ShapedType):
        return type
    return ir.TensorType(shape, type.element)


def spell_array(array: Array, type: Type) -> str:
    """As an MLIR literal, which can serve as an input again."""
    type = type.with_element(stored(type.element))
    number = ir.number_type(type.element)
    shape = array.shape
    if array.size > 1 and not any(array.strides):  # A splat stays one number.
        array = array.flat[:1]
    numbers = np.ascontiguousarray(array).view(dtype_of(number)) if number is not type.element else array
    bits, speller = to_bits(numbers, number).ravel().tolist(), Speller()
    speller.elide_above = None
    if type is number:
        return speller(ir.scalar_from_bits(bits[0], type))
    kind = ir.VectorType if isinstance(type, ir.VectorType) else ir.TensorType
    return speller(ir.DenseElements.from_bits(kind(shape, type.element), bits))
