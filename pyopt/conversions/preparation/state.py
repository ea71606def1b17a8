"""The state that a program keeps between calls, as `ml_program.global` ops that hold tensors."""

from __future__ import annotations

from pyopt import ir
from pyopt.dialects import func, ml_program, tensor, tosa
from pyopt.ir import Builder, Operation, SymbolRefAttr, Symbols, Type
from pyopt.rewrite import NoMatch, Rewrite, pattern, rewrite_once


def convert_tosa_variables(module: Operation) -> None:
    variables = module.find(tosa.Variable)
    rewrite_once(module, [access_global.with_options(symbols=Symbols())])
    for op in variables:
        b = Builder.before(op)
        b.insert(ml_program.Global(op.sym_name, op.tensor_type, True, op.initial_value, "public"))
        b.erase(op)


@pattern
def access_global(op: tosa.VariableRead | tosa.VariableWrite, b: Builder, *, symbols: Symbols) -> Rewrite:
    variable, name = symbols.lookup(op, op.variable), SymbolRefAttr(op.variable)
    assert isinstance(variable, tosa.Variable)
    if isinstance(op, tosa.VariableWrite):
        b.insert(ml_program.GlobalStore(name, tensor.cast(b, op.input1, variable.tensor_type)))
        return []
    return [tensor.cast(b, b(ml_program.GlobalLoad(name, result_type=variable.tensor_type)), op.output1.type)]


def simplify_ml_program(module: Operation) -> None:
    """Leave of the dialect only what bufferization knows."""
    rewrite_once(module, [box_scalar_global, to_plain_function])


@pattern
def box_scalar_global(
    op: ml_program.Global | ml_program.GlobalLoad | ml_program.GlobalLoadConst | ml_program.GlobalStore, b: Builder
) -> Rewrite:
    held: Type = op.type if isinstance(op, ml_program.Global) else (*op.operands, *op.results)[0].type
    if isinstance(held, ir.ShapedType):
        return NoMatch("it holds no scalar")
    box = ir.TensorType((), held)
    if isinstance(op, ml_program.Global):
        value = ir.DenseElements.splat(box, op.value) if isinstance(op.value, ir.ScalarAttr) else op.value
        b.insert(ml_program.Global(op.sym_name, box, op.is_mutable, value, op.sym_visibility))
        return []
    if op.results:
        return [b(tensor.Extract(b(op.copy((), [box])), []))]
    b.insert(op.copy([b(tensor.FromElements(op.operands, result_type=box))], ()))
    return []


@pattern
def to_plain_function(op: ml_program.Func | ml_program.Return, b: Builder) -> Rewrite:
    if isinstance(op, ml_program.Return):
        b.insert(func.Return(op.values))
    else:
        b.insert(func.Func.create((), (), op.props, attrs=op.attrs, regions=[op.body.take()]))
    return []
