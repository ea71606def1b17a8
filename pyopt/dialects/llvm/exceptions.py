"""Calls that may throw, and the blocks that catch."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.dialects.llvm.calls import BUNDLES, CALL_TYPES, VARARG, FunctionCall
from pyopt.dialects.llvm.flags import CALLING_CONVENTION, CallingConvention
from pyopt.dialects.llvm.functions import Func
from pyopt.dialects.llvm.types import VALUE, ArrayType
from pyopt.ir import Block, Value
from pyopt.opdef import FLAG, I32_ARRAY, Op, Terminator, operand, operands, output, prop, require_types, successor
from pyopt.support.diagnostics import require


class Invoke(FunctionCall, name="llvm.invoke", traits=(Terminator,)):
    """Calls a function, and goes on to one block if it returns and to another if it throws."""

    normal_dest: Block = successor()
    unwind_dest: Block = successor()
    normal_dest_operands: Sequence[Value] = operands(VALUE, default=())
    unwind_dest_operands: Sequence[Value] = operands(VALUE, default=())
    op_bundle_operands: Sequence[Value] = operands(VALUE, default=())
    branch_weights: Sequence[int] | None = prop(I32_ARRAY, default=None)
    calling_convention: CallingConvention = prop(CALLING_CONVENTION, default=CallingConvention.CCC, key="CConv")

    syntax = f"""
        ($calling_convention^)? custom<Callee>($callee)
        `to` $normal_dest (`(` $normal_dest_operands^ `:` type($normal_dest_operands) `)`)?
        `unwind` $unwind_dest (`(` $unwind_dest_operands^ `:` type($unwind_dest_operands) `)`)?
        {VARARG} {BUNDLES} {CALL_TYPES}
    """

    def objection_to_inlining(self) -> str | None:
        return "it catches exceptions"

    def verify(self) -> None:
        require_types("the operands for successor #0", self.normal_dest_operands, self.normal_dest.argument_types)
        require_types("the operands for successor #1", self.unwind_dest_operands, self.unwind_dest.argument_types)
        is_caught = isinstance(self.unwind_dest.first, LandingPad)
        require(is_caught, "first operation in unwind destination should be a llvm.landingpad operation")


class Clauses(Directive):
    """`(catch %type : !llvm.ptr) (filter %types : !llvm.array<1 x ptr>)`"""

    def parse(self, p: OpParser, draft: Draft) -> None:
        names, types = [], []
        while p.accept("("):
            p.one_of("catch", "filter")
            names.append(p.before(":", p.operand))
            types.append(p.before(")", p.type))
        draft.names["clauses"], draft.types["clauses"] = names, types

    def print(self, p: OpPrinter, op: LandingPad) -> None:
        for clause in op.clauses:
            p.write(
                f" ({'filter' if isinstance(clause.type, ArrayType) else 'catch'} {p.value(clause)} : {p(clause.type)})"
            )


class LandingPad(Op, name="llvm.landingpad"):
    """Starts the block that catches an exception, and gives that."""

    clauses: Sequence[Value] = operands(VALUE)
    cleanup: bool = prop(FLAG, default=False)
    res: Value = output(VALUE)

    syntax = "(`cleanup` $cleanup^)? `` custom<Clauses>($clauses) attr-dict `:` type($res)"
    directives = (Clauses,)

    def verify(self) -> None:
        function = self.enclosing(Func)
        require(not function or function.personality, "llvm.landingpad needs to be in a function with a personality")
        require(self.cleanup or self.clauses, "landingpad instruction expects at least one clause or cleanup attribute")


class Resume(Op, name="llvm.resume", traits=(Terminator,)):
    """Throws a caught exception on."""

    value: Value = operand(VALUE)

    syntax = "$value attr-dict `:` type($value)"
