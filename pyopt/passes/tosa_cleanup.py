"""The passes that simplify TOSA and leave it TOSA."""

from pyopt.ir import Operation
from pyopt.passmanager import FunctionPass, option
from pyopt.rewrite import rewrite_greedily
from pyopt.transforms.tosa import simplification
from pyopt.transforms.tosa.shape_inference import infer_shapes
from pyopt.transforms.tosa.transposes import reduce_transposes


class TosaOptionalDecompositionsPass(FunctionPass):
    """Writes transposed convolutions with `conv2d`, and depthwise ones of one tap and no stride with `mul`."""

    is_exact = False

    def run(self, op: Operation) -> None:
        simplification.decompose(op)


class TosaInferShapesPass(FunctionPass):
    """Gives each result all that its operands say of its shape, through `cond_if` and `while_loop` too.

    Ops of other dialects, `func.return` among them, get the old type through a `tensor.cast`.
    """

    def run(self, op: Operation) -> None:
        infer_shapes(op)


class TosaMakeBroadcastablePass(FunctionPass):
    """Folds ops and gathers constants, which is all that is left for this pass to do in LLVM 22 too.

    Operands of different ranks are invalid there. Where an older file has them, they get one rank as it is read.
    """

    def run(self, op: Operation) -> None:
        rewrite_greedily(op, ())


class TosaLayerwiseConstantFoldPass(FunctionPass):
    """Computes `transpose`, `reciprocal` and integer reductions of constant tensors, and simplifies TOSA ops."""

    aggressive_reduce_constant: bool = option(False, "Fold a reduction even if its constant has other users")

    def run(self, op: Operation) -> None:
        simplification.fold_constants(op, may_share=self.aggressive_reduce_constant)


class TosaReduceTransposes(FunctionPass):
    """Removes the transposes that undo earlier ones, where only elementwise ops, constants and vectors lie between.

    Exporters put such pairs around each convolution, to go from NCHW to NHWC and back.
    """

    def run(self, op: Operation) -> None:
        reduce_transposes(op)
