"""Quantized types. A stored integer `q` stands for `scale * (q - zero_point)`."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import ClassVar, NamedTuple, TypeVar

from pyopt import ir
from pyopt.ir import DialectType, FloatAttr, FloatType, Shape, Speller, Type
from pyopt.opdef import Reader
from pyopt.support.diagnostics import require

_T = TypeVar("_T")


class Storage(NamedTuple):
    """The integers that hold the values: `i8`, `u8` or `i8<-127:127>`."""

    width: int
    is_signed: bool
    minimum: int
    maximum: int

    @staticmethod
    def full(width: int, is_signed: bool) -> Storage:
        minimum = -(1 << width - 1) if is_signed else 0
        return Storage(width, is_signed, minimum, minimum + (1 << width) - 1)

    @staticmethod
    def parse(reader: Reader) -> Storage:
        start = reader.position
        if unsigned := re.fullmatch("u([0-9]{1,9})", reader.peek_keyword() or ""):
            reader.keyword()
            type: Type = ir.IntegerType(int(unsigned[1]), "u")
        else:
            type = reader.type()
        if not isinstance(type, ir.IntegerType) or not 1 <= type.width <= 32:
            raise reader.error("expected a storage type of 1 to 32 bits, such as i8 or u8", start)
        full = Storage.full(type.width, not ir.is_unsigned(type))
        if not reader.at("<"):
            return full
        minimum, maximum = _parse_range(reader, reader.int64)
        require(full.minimum <= minimum < maximum <= full.maximum, "illegal storage range {}:{}", minimum, maximum)
        return full._replace(minimum=minimum, maximum=maximum)

    def __str__(self) -> str:
        is_full = self == Storage.full(self.width, self.is_signed)
        return f"{'i' if self.is_signed else 'u'}{self.width}{'' if is_full else f'<{self.minimum}:{self.maximum}>'}"


class Scaling(NamedTuple):
    """`0.5:-128`"""

    scale: FloatAttr
    zero_point: int = 0

    @staticmethod
    def parse(reader: Reader) -> Scaling:
        return Scaling(reader.float_of(ir.f64), reader.int64() if reader.accept(":") else 0)

    def __str__(self) -> str:
        return _spell_float(self.scale) + (f":{self.zero_point}" if self.zero_point else "")


class QuantizedType(DialectType):
    storage: Storage | None
    expressed: FloatType | None
    """The type of the real numbers."""

    is_storable: ClassVar[bool] = False

    def verify_container(self, container: Type) -> None:
        """Raise `Invalid` if this cannot be the element of that tensor, or stand alone as that scalar."""


class AnyQuantizedType(QuantizedType):
    """Quantized in some way that is not yet chosen: `!quant.any<i8:f32>`."""

    mnemonic: ClassVar[str] = "!quant.any"

    @staticmethod
    def parse_body(reader: Reader) -> Type:
        reader.expect("<")
        type = AnyQuantizedType(Storage.parse(reader), _parse_expressed(reader) if reader.accept(":") else None)
        reader.expect(">")
        return type

    def spell(self, spell: Speller) -> str:
        return f"{self.mnemonic}<{self.storage}{f':{self.expressed}' if self.expressed else ''}>"


class CalibratedQuantizedType(QuantizedType):
    """Known only by the range of its real numbers: `!quant.calibrated<f32<-1.0:1.0>>`."""

    mnemonic: ClassVar[str] = "!quant.calibrated"

    minimum: FloatAttr
    maximum: FloatAttr

    @staticmethod
    def parse_body(reader: Reader) -> Type:
        reader.expect("<")
        expressed, bounds = _parse_expressed(reader), _parse_range(reader, lambda: reader.float_of(ir.f64))
        reader.expect(">")
        return CalibratedQuantizedType(None, expressed, *bounds)

    def validate(self) -> None:
        require(self.minimum.value < self.maximum.value, "the minimum of a calibrated type must be below its maximum")

    def spell(self, spell: Speller) -> str:
        return f"{self.mnemonic}<{self.expressed}<{_spell_float(self.minimum)}:{_spell_float(self.maximum)}>>"


class UniformType(QuantizedType):
    """The three forms of `!quant.uniform`."""

    mnemonic: ClassVar[str] = "!quant.uniform"

    @staticmethod
    def parse_body(reader: Reader) -> Type:
        reader.expect("<")
        storage, expressed = reader.before(":", lambda: Storage.parse(reader)), _parse_expressed(reader)
        if reader.one_of(",", ":") == ",":
            type: Type = UniformQuantizedType(storage, expressed, Scaling.parse(reader))
        elif reader.at("{"):
            blocks = reader.bracketed("{", lambda: _parse_pair(reader, reader.int64))
            reader.expect(",")
            type = UniformSubChannelType(storage, expressed, tuple(blocks), *_parse_grid(reader))
        else:
            axis = reader.before(",", reader.int64)
            scalings = reader.bracketed("{", lambda: Scaling.parse(reader))
            type = UniformPerAxisType(storage, expressed, axis, tuple(scalings))
        reader.expect(">")
        return type

    def _validate_scalings(self, *scalings: Scaling) -> None:
        assert self.expressed
        format = self.expressed.format
        require(scalings, "a quantized type needs at least one scale")
        for scale, _ in scalings:
            is_in_range = format.to_float(1) <= scale.value <= format.to_float(format.largest)
            require(is_in_range, "scale {} is out of the range of {}", scale.value, self.expressed)

    def _spell(self, parameters: str) -> str:
        return f"{self.mnemonic}<{self.storage}:{self.expressed}{parameters}>"


class UniformQuantizedType(UniformType):
    """One scale for all values: `!quant.uniform<i8:f32, 0.5:-128>`."""

    scaling: Scaling

    def validate(self) -> None:
        self._validate_scalings(self.scaling)

    def spell(self, spell: Speller) -> str:
        return self._spell(f", {self.scaling}")


class UniformPerAxisType(UniformType):
    """One scale for each index of one dimension: `!quant.uniform<i8:f32:1, {0.5, 0.25:3}>`."""

    axis: int
    scalings: tuple[Scaling, ...]

    def validate(self) -> None:
        require(0 <= self.axis < 1 << 31, "illegal quantized dimension: {}", self.axis)
        self._validate_scalings(*self.scalings)

    def verify_container(self, container: Type) -> None:
        require(container is not self, "scalar types may not use per-axis quantization")
        if container.is_ranked:
            require(self.axis < container.rank, "quantized dimension must be less than tensor rank")
            fits = ir.sizes_agree(container.shape[self.axis], len(self.scalings))
            require(fits, "quantized dimension size does not match number of scales")

    def spell(self, spell: Speller) -> str:
        return self._spell(f":{self.axis}, {{{','.join(map(str, self.scalings))}}}")


class UniformSubChannelType(UniformType):
    """One scale for each block of a tensor: `!quant.uniform<i8:f32:{0:1, 1:2}, {{0.5}, {0.25}}>`."""

    blocks: tuple[tuple[int, int], ...]
    """Each dimension that is cut, with the size of its blocks."""
    grid: Shape
    scalings: tuple[Scaling, ...]
    """In row-major order, over a shape of `grid`."""

    def validate(self) -> None:
        for dim, size in self.blocks:
            require(0 <= dim < 1 << 31, "illegal quantized dimension: {}", dim)
            require(size > 0, "illegal block size: {}", size)
        self._validate_scalings(*self.scalings)

    def verify_container(self, container: Type) -> None:
        require(isinstance(container, ir.TensorType), "sub-channel quantization needs a ranked tensor")
        require(0 not in container.shape, "tensor dimension size of zero is not allowed with sub-channel quantization")
        wanted = [1] * container.rank
        for dim, size in self.blocks:
            require(dim < container.rank, "quantized dimension {} must be less than tensor rank", dim)
            extent = container.shape[dim]
            require(
                extent == ir.DYNAMIC or extent % size == 0, "{} is not divisible by the block size {}", extent, size
            )
            wanted[dim] = extent if extent == ir.DYNAMIC else extent // size
        require(ir.shapes_agree(wanted, self.grid), "scales of shape {} do not fit {}", list(self.grid), container)

    def spell(self, spell: Speller) -> str:
        blocks = ", ".join(f"{dim}:{size}" for dim, size in self.blocks)
        texts = [str(scaling) for scaling in self.scalings]
        for size in reversed(self.grid):
            texts = [f"{{{', '.join(texts[at : at + size])}}}" for at in range(0, len(texts), size)]
        return self._spell(f":{{{blocks}}}, {texts[0]}")


def _parse_expressed(reader: Reader) -> FloatType:
    start, type = reader.position, reader.type()
    if not isinstance(type, FloatType):
        raise reader.error("expected a floating-point type as the expressed type", start)
    return type


def _parse_pair(reader: Reader, item: Callable[[], _T]) -> tuple[_T, _T]:
    first = item()
    reader.expect(":")
    return first, item()


def _parse_range(reader: Reader, bound: Callable[[], _T]) -> tuple[_T, _T]:
    reader.expect("<")
    bounds = _parse_pair(reader, bound)
    reader.expect(">")
    return bounds


def _parse_grid(reader: Reader) -> tuple[Shape, tuple[Scaling, ...]]:
    """The shape and the items of nested braces."""
    rows = reader.bracketed("{", lambda: _parse_grid(reader) if reader.at("{") else ((), (Scaling.parse(reader),)))
    shapes = {shape for shape, _ in rows}
    require(len(shapes) == 1, "the lists of scales must all have the same shape, and not be empty")
    return (len(rows), *shapes.pop()), tuple(scaling for _, scalings in rows for scaling in scalings)


def _spell_float(number: FloatAttr) -> str:
    return ir.spell_scalar(number.bits, number.type)
