"""Branches between blocks."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.dialects import cf
from pyopt.dialects.llvm.metadata import BLOCK_ADDRESS, BLOCK_TAG, LOOP_ANNOTATION, Metadata
from pyopt.dialects.llvm.types import POINTER, VALUE
from pyopt.ir import Block, Type, Value
from pyopt.opdef import BOOL, I32_ARRAY, Op, Pure, Terminator, operand, operands, output, prop, successor, successors
from pyopt.support.diagnostics import require
from pyopt.support.integers import signed


class _Hinted(cf.Jump):
    loop_annotation: Metadata | None = prop(LOOP_ANNOTATION, default=None, kw_only=True)

    def can_forward(self, type: Type) -> bool:
        return VALUE.accepts(type)


class Br(_Hinted, name="llvm.br"):
    """Goes on to a block."""

    dest: Block = successor()
    dest_operands: Sequence[Value] = operands(VALUE, default=())

    syntax = "$dest (`(` $dest_operands^ `:` type($dest_operands) `)`)? attr-dict"

    def forwarded(self, k: int) -> Sequence[Value]:
        return self.operands

    def set_forwarded(self, k: int, values: Sequence[Value]) -> None:
        self.set_operands(values)


class CondBr(_Hinted, cf.TwoWay, name="llvm.cond_br"):
    """Goes on to one block if a condition holds, and otherwise to another."""

    condition: Value = operand(BOOL)
    true_dest: Block = successor()
    true_dest_operands: Sequence[Value] = operands(VALUE)
    false_dest: Block = successor()
    false_dest_operands: Sequence[Value] = operands(VALUE)
    branch_weights: Sequence[int] | None = prop(I32_ARRAY, default=None)

    syntax = """
        $condition (`weights` `(` $branch_weights^ `)`)?
        `,` $true_dest (`(` $true_dest_operands^ `:` type($true_dest_operands) `)`)?
        `,` $false_dest (`(` $false_dest_operands^ `:` type($false_dest_operands) `)`)? attr-dict
    """

    def forwarded(self, k: int) -> Sequence[Value]:
        return self.false_dest_operands if k else self.true_dest_operands

    def set_forwarded(self, k: int, values: Sequence[Value]) -> None:
        setattr(self, "false_dest_operands" if k else "true_dest_operands", values)

    def verify_signature(self) -> None:
        require(len(self.branch_weights or ()) in (0, 2), "expects one branch weight for each successor")


class SwitchCases(Directive):
    """`[42: ^b(%x : i32), ...]`, each on a line of its own."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        cf.take_cases(draft, p.bracketed("[", lambda: cf.parse_case(p)))

    def print(self, p: OpPrinter, op: Switch) -> None:
        labels = [signed(bits, op.flag.type.width) for bits in op.case_values.bits()] if op.case_values else []
        cases = zip(labels, op.case_destinations, op.forwarded_to_each[1:], strict=True)
        lines = [f"{p.newline}  {label}: {cf.spell_destination(p, block, values)}" for label, block, values in cases]
        p.write(f"[{','.join(lines)}{p.newline}]")


class Switch(cf.Multiway, name="llvm.switch"):
    """Goes on to the block whose case equals an integer, or else to the default."""

    branch_weights: Sequence[int] | None = prop(I32_ARRAY, default=None)

    syntax = """
        $flag `:` type($flag) `,` $default_destination (`(` $default_operands^ `:` type($default_operands) `)`)?
        custom<SwitchCases>($case_values, $case_operand_segments) attr-dict
    """
    directives = (SwitchCases,)


class Destinations(Directive):
    """`[^a, ^b(%x : i32)]`, each on a line of its own."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        cf.take_destinations(draft, p.bracketed("[", lambda: cf.parse_destination(p)))

    def print(self, p: OpPrinter, op: IndirectBr) -> None:
        lines = [p.newline + cf.spell_destination(p, block, op.forwarded(k)) for k, block in enumerate(op.successors)]
        p.write(f"[{','.join(lines)}{p.newline if lines else ''}]")


class IndirectBr(cf.Jump, name="llvm.indirectbr"):
    """Goes on to the block at an address, which must be one of those listed."""

    addr: Value = operand(POINTER)
    case_destinations: Sequence[Block] = successors()
    case_operands: Sequence[Value] = operands()
    case_operand_segments: Sequence[int] = prop(I32_ARRAY, key="indbr_operand_segments")

    syntax = "$addr `:` type($addr) `,` custom<Destinations>($case_operand_segments) attr-dict"
    directives = (Destinations,)

    def forwarded(self, k: int) -> Sequence[Value]:
        return cf.segments(self.case_operands, self.case_operand_segments)[k]

    def set_forwarded(self, k: int, values: Sequence[Value]) -> None:
        groups = cf.segments(self.case_operands, self.case_operand_segments)
        groups[k] = values
        self.case_operands = [value for group in groups for value in group]
        self.case_operand_segments = [len(group) for group in groups]

    def verify_signature(self) -> None:
        cf.require_segments(self.case_operands, self.case_operand_segments, len(self.successors))


class BlockTag(Op, name="llvm.blocktag"):
    """Gives its block a number, by which `llvm.blockaddress` finds it."""

    tag: Metadata = prop(BLOCK_TAG)

    syntax = "$tag attr-dict"


class BlockAddress(Op, name="llvm.blockaddress", traits=(Pure,)):
    """The address of a tagged block."""

    block_addr: Metadata = prop(BLOCK_ADDRESS)
    res: Value = output(POINTER)

    syntax = "$block_addr attr-dict `:` type($res)"


class Unreachable(Op, name="llvm.unreachable", traits=(Terminator,)):
    """Ends a block that no run of the program may reach."""

    syntax = "attr-dict"
