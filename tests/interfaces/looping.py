"""A plug-in whose ops join the built-in passes through interfaces alone."""

from pyopt.extend import (
    INDEX,
    SYMBOL_NAME,
    SYMBOL_USE,
    CallableLike,
    CallLike,
    IsolatedFromAbove,
    Loop,
    NoMemoryEffect,
    Op,
    Pure,
    RecursiveEffects,
    ReturnLike,
    SingleBlock,
    Speculatable,
    Symbol,
    operand,
    operands,
    output,
    outputs,
    prop,
    region,
)


class End(Op, name="looping.end", traits=(Pure, ReturnLike)):
    values = operands()


class Repeat(Op, Loop, name="looping.repeat", traits=(RecursiveEffects, SingleBlock)):
    count = operand(INDEX)
    body = region()


class Share(Op, Speculatable, name="looping.share", traits=(NoMemoryEffect,)):
    """A division."""

    total = operand(INDEX)
    parts = operand(INDEX)
    result = output(INDEX)

    def is_speculatable(self):
        return self.parts.constant is not None and self.parts.constant.value != 0


class Macro(Op, CallableLike, name="looping.macro", traits=(IsolatedFromAbove, Symbol)):
    sym_name = prop(SYMBOL_NAME)
    body = region()

    @property
    def callable_body(self):
        return self.body


class Expand(Op, CallLike, name="looping.expand"):
    macro = prop(SYMBOL_USE)
    inputs = operands()
    expanded = outputs()

    @property
    def called(self):
        return self.macro

    @property
    def call_arguments(self):
        return self.inputs
