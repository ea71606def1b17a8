"""The attributes that only pass hints on to LLVM. They are read and printed, and nothing looks inside them."""

from __future__ import annotations

from typing import Final

from pyopt.ir import Attribute, Speller
from pyopt.opdef import AttributeKind, Reader, lexeme

_KEY: Final = lexeme(r"[a-zA-Z_]\w*(?=\s*=)")
_PLAIN: Final = lexeme(r"(?!distinct\b)(?:[a-zA-Z_][\w-]*|-?[0-9]++(?!\s*[:.]))")
_BRACKETS: Final = {"<": ">", "{": "}"}

_Piece = str | Attribute


class Metadata(Attribute):
    mnemonic: str
    pieces: tuple[_Piece, ...]
    """What follows the mnemonic: plain text, and the attributes within it."""
    is_aliased: bool = False

    @property
    def alias(self) -> str | None:
        return self.mnemonic.replace("llvm.", "") if self.is_aliased else None

    def spell_body(self, spell: Speller) -> str:
        return "".join(piece if isinstance(piece, str) else spell(piece) for piece in self.pieces)

    def spell(self, spell: Speller) -> str:
        return self.mnemonic + self.spell_body(spell)


class MetadataKind(AttributeKind[Metadata]):
    """A format string spells it without its mnemonic."""

    opener = "<"

    def __init__(self, name: str, *, aliased: bool = False) -> None:
        self.mnemonic = f"#llvm.{name}"
        self._is_aliased = aliased
        super().__init__(self.mnemonic, Metadata, lambda attribute: attribute.mnemonic == self.mnemonic)

    def of(self, *pieces: _Piece) -> Metadata:
        return Metadata(self.mnemonic, pieces, self._is_aliased)

    def parse_body(self, reader: Reader) -> Attribute:
        return self.of(*_parse_pieces(reader)) if reader.at("<") else self.of()

    def parse(self, reader: Reader) -> Attribute:
        return reader.attribute() if reader.at("#") else self.parse_body(reader)

    def spell(self, attribute: Attribute, spell: Speller) -> str:
        assert isinstance(attribute, Metadata)
        return spell(attribute) if self._is_aliased else attribute.spell_body(spell)


def _parse_pieces(reader: Reader) -> list[_Piece]:
    """`<key = value, value, key = <...>>`"""
    pieces: list[_Piece] = []
    closers: list[str] = []
    while closers or not pieces:
        if opener := next(filter(reader.accept, _BRACKETS), None):
            closers.append(_BRACKETS[opener])
            pieces.append(opener)
        elif reader.accept(closers[-1]):
            pieces.append(closers.pop())
        elif reader.accept(","):
            pieces.append(", ")
        elif key := reader.scan(_KEY):
            reader.expect("=")
            pieces.append(f"{key} = ")
        else:
            pieces.append(reader.scan(_PLAIN) or reader.attribute())
    return pieces


ZERO: Final = MetadataKind("zero")
UNDEF: Final = MetadataKind("undef")
POISON: Final = MetadataKind("poison")
BLOCK_ADDRESS: Final = MetadataKind("blockaddress")
BLOCK_TAG: Final = MetadataKind("blocktag")
CONSTANT_RANGE: Final = MetadataKind("constant_range")
DEREFERENCEABLE: Final = MetadataKind("dereferenceable")
FRAME_POINTER: Final = MetadataKind("framePointerKind")
MEMORY_EFFECTS: Final = MetadataKind("memory_effects")
MODULE_FLAG: Final = MetadataKind("mlir.module_flag")
TARGET_FEATURES: Final = MetadataKind("target_features")
UNWIND_TABLE: Final = MetadataKind("uwtableKind")
VSCALE_RANGE: Final = MetadataKind("vscale_range")
ACCESS_GROUP: Final = MetadataKind("access_group", aliased=True)
ALIAS_SCOPE: Final = MetadataKind("alias_scope", aliased=True)
ALIAS_SCOPE_DOMAIN: Final = MetadataKind("alias_scope_domain", aliased=True)
LOOP_ANNOTATION: Final = MetadataKind("loop_annotation", aliased=True)
LOOP_INTERLEAVE: Final = MetadataKind("loop_interleave", aliased=True)
LOOP_UNROLL: Final = MetadataKind("loop_unroll", aliased=True)
LOOP_VECTORIZE: Final = MetadataKind("loop_vectorize", aliased=True)
TBAA_ROOT: Final = MetadataKind("tbaa_root", aliased=True)
TBAA_TAG: Final = MetadataKind("tbaa_tag", aliased=True)
TBAA_TYPE: Final = MetadataKind("tbaa_type_desc", aliased=True)

DEREFERENCEABLE_CLAUSE: Final = "(`dereferenceable` `` $dereferenceable^)?"
