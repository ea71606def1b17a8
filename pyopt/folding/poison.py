"""The constant that stands for an undefined result."""

from __future__ import annotations

from typing import ClassVar, Final

from pyopt.ir import Attribute, Speller
from pyopt.opdef import Reader


class PoisonAttr(Attribute):
    """The value of an op whose result is undefined. It spreads through most ops that use it."""

    mnemonic: ClassVar[str] = "#ub.poison"

    @staticmethod
    def parse_body(reader: Reader) -> Attribute:
        return POISON

    def spell(self, spell: Speller) -> str:
        return self.mnemonic


POISON: Final = PoisonAttr()
