"""Programs of any size: a layer, repeated in each of the shapes that tend to turn quadratic."""

import re
from collections.abc import Callable
from functools import partial

from steps import STEPS
from steps.core import ELEMENTWISE, MATRIX, TOSA
from steps.layers import Layer, Step

import pyopt


def _function(type: str, lines: list[str], result: str, name: str = "@main") -> str:
    body = "\n".join(lines)
    return f"func.func {name}(%x0: {type}, %c: i1, %n: index) -> {type} {{\n{body}\nreturn %{result} : {type}\n}}\n"


def _chain(layer: Layer, count: int) -> str:
    return _function(layer.type, [layer(f"x{k}", f"x{k + 1}") for k in range(count)], f"x{count}")


def _fan(layer: Layer, count: int) -> str:
    lines = [f'{layer("x0", f"y{k}")}\n"test.keep"(%y{k}) : ({layer.type}) -> ()' for k in range(count)]
    return _function(layer.type, lines, "x0")


def _gather(layer: Layer, count: int) -> str:
    names, types = ", ".join(f"%y{k}" for k in range(count)), ", ".join([layer.type] * count)
    lines = [*(layer("x0", f"y{k}") for k in range(count)), f'"test.keep"({names}) : ({types}) -> ()']
    return _function(layer.type, lines, "x0")


def _functions(layer: Layer, count: int) -> str:
    return "".join(_function(layer.type, [layer("x0", "x1")], "x1", f"@f{k}") for k in range(count))


def _blocks(layer: Layer, count: int) -> str:
    type = layer.type
    lines = [f"{layer(f'x{k}', f'y{k}')}\ncf.br ^b{k}(%y{k} : {type})\n^b{k}(%x{k + 1}: {type}):" for k in range(count)]
    return _function(type, lines, f"x{count}")


def _branches(layer: Layer, count: int) -> str:
    lines = [
        f"""%x{k + 1} = scf.if %c -> {layer.type} {{ {layer(f"x{k}", f"y{k}")}
        scf.yield %y{k} : {layer.type} }} else {{ scf.yield %x0 : {layer.type} }}"""
        for k in range(count)
    ]
    return _function(layer.type, lines, f"x{count}")


def _nest(layer: Layer, count: int) -> str:
    heads = [
        f"""{layer(f"x{k}", f"y{k}")}
        %r{k} = scf.for %i{k} = %zero to %n step %one iter_args(%x{k + 1} = %y{k}) -> {layer.type} {{"""
        for k in range(count)
    ]
    yielded = [f"x{count}", *(f"r{k}" for k in reversed(range(1, count)))]
    bounds = ["%zero = arith.constant 0 : index", "%one = arith.constant 1 : index"]
    return _function(layer.type, [*bounds, *heads, *(f"scf.yield %{each} : {layer.type} }}" for each in yielded)], "r0")


SHAPES: dict[str, Callable[[Layer, int], str]] = {
    "One long chain": _chain,
    "One value, many uses": _fan,
    "One op, many operands": _gather,
    "Many functions": _functions,
    "Many blocks": _blocks,
    "Many branches": _branches,
    "A deep nest": _nest,
}


_CALLEE = f"func.func private @callee(%x: {MATRIX}) -> {MATRIX} {{ {ELEMENTWISE('x', 'y')} return %y : {MATRIX} }}\n"


def _kept_by_calls(source: str) -> str:
    signature = re.search(r'"test.keep"\(.*\) : (.*)', source)
    declaration = f"func.func private @keep{signature[1]}\n" if signature else ""
    return declaration + source.replace('"test.keep"', "func.call @keep")


def work(shape: str, name: str, count: int) -> Callable[[], object]:
    """One run of `parse`, `print` or a pass, on a program of so many layers."""
    step = STEPS.get(name, Step(TOSA))
    source = SHAPES[shape](step.layer, count)
    if step.knows_every_op:
        source = _kept_by_calls(source)
    parse = partial(pyopt.parse, source + _CALLEE + step.script, allow_unregistered=True)
    if name == "parse":
        return parse
    module = pyopt.optimize(parse(), step.after)
    return module.text if name == "print" else partial(pyopt.optimize, module, f"{name}{{{step.options}}}")
