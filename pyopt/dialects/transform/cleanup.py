"""Steps that run general rewrites on all that is inside an op."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pyopt import ir
from pyopt.asm import Directive, Draft, Name, OpParser, OpPrinter
from pyopt.dialects.transform.base import FUNCTIONAL, Consuming, Targeted
from pyopt.dialects.transform.patterns import Patterns
from pyopt.dialects.transform.types import HANDLE, PARAM
from pyopt.ir import ArrayAttr, Attribute, Region, Speller, Value
from pyopt.opdef import (
    FLAG,
    I64,
    TEXT,
    AtMostOneBlock,
    DictionaryKind,
    GraphRegions,
    NoTerminator,
    Op,
    Reader,
    operands,
    output,
    prop,
    region,
)
from pyopt.support.diagnostics import require
from pyopt.support.strings import quote


class Application(Targeted):
    syntax = "`to` $target attr-dict `:` type($target)"


class ApplyLicm(Application, name="transform.apply_licm"):
    """Moves out of each loop what does not change in it."""


class ApplyCse(Application, name="transform.apply_cse"):
    """Merges the ops that compute the same value."""


class ApplyDce(Application, name="transform.apply_dce"):
    """Removes unused ops."""


class ApplyPatterns(Targeted, name="transform.apply_patterns", traits=(AtMostOneBlock, GraphRegions, NoTerminator)):
    """Applies folds, and the patterns that its region lists, until nothing changes."""

    apply_cse: bool = prop(FLAG, default=False)
    max_iterations: int = prop(I64, default=-1)
    max_num_rewrites: int = prop(I64, default=-1)
    patterns: Region = region()

    syntax = "`to` $target $patterns attr-dict `:` type($target)"

    def verify(self) -> None:
        require(all(isinstance(op, Patterns) for op in self.children()), "expected its region to list sets of patterns")


class ParamOperand(Attribute):
    """Stands in the options of a pass for one of the parameters."""

    position: int

    mnemonic = "#transform.param_operand"

    @staticmethod
    def parse_body(reader: Reader) -> ParamOperand:
        reader.expect("<", "index", "=")
        position = reader.int64()
        if reader.accept(":"):
            reader.type()
        reader.expect(">")
        return ParamOperand(position)

    def spell(self, spell: Speller) -> str:
        return f"{self.mnemonic}<index = {self.position} : i64>"


class PassOptions(Directive):
    """`{"name" = attribute, "other" = [%parameter, 2]}`"""

    def parse(self, p: OpParser, draft: Draft) -> None:
        parameters: list[Name] = []

        def value() -> Attribute:
            if p.at("["):
                return ArrayAttr(tuple(p.bracketed("[", value)))
            if not p.at("%"):
                return p.attribute()
            parameters.append(p.operand())
            return ParamOperand(len(parameters) - 1)

        def setting() -> tuple[str, Attribute]:
            key = p.string() if p.at('"') else p.keyword()
            p.expect("=")
            return key, value()

        draft.set("options", dict(p.bracketed("{", setting)))
        draft.names["dynamic_options"] = parameters

    def print(self, p: OpPrinter, op: ApplyRegisteredPass) -> None:
        def spell(value: Attribute) -> str:
            if isinstance(value, ArrayAttr):
                return f"[{', '.join(map(spell, value.items))}]"
            return p.value(op.dynamic_options[value.position]) if isinstance(value, ParamOperand) else p(value)

        p.write(f"{{{', '.join(f'{quote(key)} = {spell(value)}' for key, value in sorted(op.options.items()))}}}")

    def is_present(self, op: Op) -> bool:
        return isinstance(op, ApplyRegisteredPass) and bool(op.options)


class ApplyRegisteredPass(Consuming, name="transform.apply_registered_pass"):
    """Runs a pass on each op."""

    pass_name: str = prop(TEXT)
    options: Mapping[str, Attribute] = prop(DictionaryKind(), default=ir.NO_ATTRIBUTES)
    dynamic_options: Sequence[Value] = operands(PARAM, default=())
    result: Value = output(HANDLE)

    syntax = f"""
        $pass_name (`with` `options` `=` custom<PassOptions>($options, $dynamic_options)^)? `to` $target {FUNCTIONAL}
    """
    directives = (PassOptions,)

    def verify_signature(self) -> None:
        values = list(self.options.values())
        for value in values:
            values += value.items if isinstance(value, ArrayAttr) else ()
        used = sorted(value.position for value in values if isinstance(value, ParamOperand))
        require(used == list(range(len(self.dynamic_options))), "expects the options to name each parameter once")
