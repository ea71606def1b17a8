"""The numbers that the format fixes."""

from __future__ import annotations

from enum import IntEnum, auto
from typing import Final, Literal

LLVM_RELEASE: Final = 22
"""The one whose ops pyopt has."""

PADDING: Final = b"\xcb"
ALIGNED: Final = 0x80
"""Set in the identifier of a section whose alignment and padding follow its length."""


class Version(IntEnum):
    """Each is named for what it added."""

    FIRST = 0
    DIALECT_VERSIONS = auto()
    LAZY_LOADING = auto()
    USE_LIST_ORDERS = auto()
    OPTIONAL_ARGUMENT_LOCATIONS = auto()
    PROPERTIES = auto()
    PACKED_SEGMENT_SIZES = auto()


NEWEST: Final = max(Version)


class Section(IntEnum):
    STRINGS = 0
    DIALECTS = auto()
    ATTRIBUTES_AND_TYPES = auto()
    ATTRIBUTE_AND_TYPE_SIZES = auto()
    IR = auto()
    RESOURCES = auto()
    RESOURCE_SIZES = auto()
    DIALECT_VERSION = auto()
    PROPERTIES = auto()


class Has:
    """The bits that say which parts follow an op's name. Plain integers, since they are tested for every op."""

    ATTRIBUTES: Final = 1
    RESULTS: Final = 2
    OPERANDS: Final = 4
    SUCCESSORS: Final = 8
    REGIONS: Final = 16
    USE_LIST_ORDERS: Final = 32
    PROPERTIES: Final = 64


class ResourceKind(IntEnum):
    BLOB = 0
    BOOLEAN = auto()
    STRING = auto()


class AttributeCode(IntEnum):
    ARRAY = 0
    DICTIONARY = auto()
    STRING = auto()
    TYPED_STRING = auto()
    FLAT_SYMBOL = auto()
    SYMBOL = auto()
    TYPE = auto()
    UNIT = auto()
    INTEGER = auto()
    FLOAT = auto()
    CALL_SITE = auto()
    FILE_POSITION = auto()
    FUSED = auto()
    FUSED_WITH_METADATA = auto()
    NAME = auto()
    UNKNOWN = auto()
    DENSE_RESOURCE = auto()
    DENSE_ARRAY = auto()
    DENSE_NUMBERS = auto()
    DENSE_STRINGS = auto()
    SPARSE = auto()
    DISTINCT = auto()
    FILE_RANGE = auto()


class TypeCode(IntEnum):
    INTEGER = 0
    INDEX = auto()
    FUNCTION = auto()
    BF16 = auto()
    F16 = auto()
    F32 = auto()
    F64 = auto()
    F80 = auto()
    F128 = auto()
    COMPLEX = auto()
    MEMREF = auto()
    MEMREF_IN_SPACE = auto()
    NONE = auto()
    TENSOR = auto()
    ENCODED_TENSOR = auto()
    TUPLE = auto()
    UNRANKED_MEMREF = auto()
    UNRANKED_MEMREF_IN_SPACE = auto()
    UNRANKED_TENSOR = auto()
    VECTOR = auto()
    SCALABLE_VECTOR = auto()


FLOAT_CODES: Final = {name: TypeCode[name.upper()] for name in ("bf16", "f16", "f32", "f64", "f80", "f128")}
SIGNEDNESS: Final[tuple[Literal["", "s", "u"], ...]] = ("", "s", "u")
