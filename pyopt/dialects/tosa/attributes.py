"""TOSA's enums, and its attributes that hold several values."""

from __future__ import annotations

from enum import Enum
from typing import Any, ClassVar, Final, Self

from pyopt.ir import Attribute, Speller
from pyopt.opdef import DialectEnum, Reader
from pyopt.support.diagnostics import require
from pyopt.support.strings import quote_unless_bare


class NanMode(Enum):
    PROPAGATE = "PROPAGATE"
    IGNORE = "IGNORE"


class RoundingMode(Enum):
    SINGLE_ROUND = "SINGLE_ROUND"
    INEXACT_ROUND = "INEXACT_ROUND"
    DOUBLE_ROUND = "DOUBLE_ROUND"


class ResizeMode(Enum):
    NEAREST_NEIGHBOR = "NEAREST_NEIGHBOR"
    BILINEAR = "BILINEAR"


class BlockSize(Enum):
    BLOCK_SIZE_32 = "BLOCK_SIZE_32"

    @property
    def count(self) -> int:
        return int(self.name.rpartition("_")[2])


def _keywords(name: str, words: str) -> DialectEnum[Any]:
    """An enum that no op looks at."""
    enum: Any = Enum(name, {word: word for word in words.split()})  # type: ignore[misc]
    return DialectEnum(enum, f"#tosa.{name}", bare=True)


NAN_MODE: Final = DialectEnum(NanMode, "#tosa.nan_mode", bare=True)
ROUNDING_MODE: Final = DialectEnum(RoundingMode, "#tosa.rounding_mode", bare=True)
RESIZE_MODE: Final = DialectEnum(ResizeMode, "#tosa.resize_mode", bare=True)
BLOCK_SIZE: Final = DialectEnum(BlockSize, "#tosa.block_size", bare=True)
SPECIFICATION_VERSION: Final = _keywords("specification_version", "1.0 1.1.draft")
LEVEL: Final = _keywords("level", "none 8k")
PROFILE: Final = _keywords("prof", "none pro_int pro_fp")
EXTENSION: Final = _keywords(
    "ext",
    "none int16 int4 bf16 fp8e4m3 fp8e5m2 fft variable controlflow doubleround inexactround dynamic mxfp int64 shape",
)


class TargetEnv(Attribute):
    """The part of the specification that a module keeps to."""

    version: str
    level: str
    profiles: tuple[str, ...]
    extensions: tuple[str, ...]

    mnemonic = "#tosa.target_env"

    @staticmethod
    def parse_body(reader: Reader) -> TargetEnv:
        def word(kind: DialectEnum[Any]) -> str:
            return kind.keyword(kind.parse_member(reader))

        reader.expect("<", "specification_version", "=")
        version = word(SPECIFICATION_VERSION)
        reader.expect(",", "level", "=")
        level = word(LEVEL)
        reader.expect(",", "profiles", "=")
        profiles = reader.bracketed("[", lambda: word(PROFILE))
        reader.expect(",", "extensions", "=")
        extensions = reader.bracketed("[", lambda: word(EXTENSION))
        reader.expect(">")
        return TargetEnv(version, level, tuple(profiles), tuple(extensions))

    def spell(self, spell: Speller) -> str:
        return (
            f"{self.mnemonic}<specification_version = {quote_unless_bare(self.version)}, "
            f"level = {quote_unless_bare(self.level)}, "
            f"profiles = [{', '.join(self.profiles)}], extensions = [{', '.join(self.extensions)}]>"
        )


class ZeroPoints(Attribute):
    """Zero points, as operators held them before TOSA 1.0 made them operands."""

    values: tuple[int, ...]

    keys: ClassVar[tuple[str, ...]]

    @classmethod
    def parse_body(cls, reader: Reader) -> Self:
        def entry() -> tuple[str, int]:
            key = reader.one_of(*cls.keys)
            reader.expect("=")
            return key, reader.int64()

        entries = reader.bracketed("<", entry)
        require(sorted(key for key, _ in entries) == sorted(cls.keys), "expected {}", " and ".join(cls.keys))
        return cls(tuple(dict(entries)[key] for key in cls.keys))

    @property
    def by_key(self) -> dict[str, int]:
        return dict(zip(self.keys, self.values, strict=True))

    def spell(self, spell: Speller) -> str:
        entries = ", ".join(f"{key} = {value}" for key, value in self.by_key.items())
        return f"{vars(type(self))['mnemonic']}<{entries}>"


class UnaryZeroPoints(ZeroPoints):
    mnemonic, keys = "#tosa.unary_quant", ("input_zp", "output_zp")


class ConvZeroPoints(ZeroPoints):
    mnemonic, keys = "#tosa.conv_quant", ("input_zp", "weight_zp")


class MatMulZeroPoints(ZeroPoints):
    mnemonic, keys = "#tosa.matmul_quant", ("a_zp", "b_zp")


class PadZeroPoints(ZeroPoints):
    mnemonic, keys = "#tosa.pad_quant", ("input_zp",)
