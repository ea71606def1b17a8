"""Makes a function of each kernel, and calls it with the buffers that it needs."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager

from pyopt import ir
from pyopt.dialects import bufferization, func, llvm, memref
from pyopt.ir import Builder, DenseElements, MemRefType, Operation, Symbols, Type, Value
from pyopt.optimizer import kernels
from pyopt.optimizer.arena import ALIGNMENT
from pyopt.optimizer.formulas import Access, Buffer, Formula
from pyopt.optimizer.kernels.code import Code, type_of
from pyopt.optimizer.kernels.reductions import Output, Reduction
from pyopt.optimizer.report import report_kernel
from pyopt.rewrite.dead_code import erase_unused
from pyopt.rewrite.equality import op_key


class Library:
    """The kernels and constants of a module. Equal ones are there once."""

    def __init__(self, module: Operation, options: kernels.Options) -> None:
        self.options = options
        self._module = module
        self._symbols = Symbols()
        self._functions: dict[Hashable, str] = {}
        self._constants: dict[DenseElements, str] = {}

    def function_for(self, code: Code, name: str, user: Operation) -> str:
        code.b.insert(func.Return([]))
        type = ir.FunctionType(code.block.argument_types, ())
        function = func.Func(name, type, sym_visibility="private", no_inline=True)
        function.attrs = {"llvm.linkage": llvm.LINKAGE.encode(llvm.Linkage.INTERNAL)}  # Two models may be linked.
        function.loc = code.b.loc
        function.body.append(code.block)
        erase_unused(function)
        # The key must not change with the name, so it is that of a copy.
        if (key := op_key(function)) not in self._functions:
            self._functions[key] = self._symbols.insert(self._module, ir.clone(function), before=user).sym_name
        return self._functions[key]

    def global_for(self, buffer: Buffer, user: Operation) -> str:
        assert buffer.data
        data = buffer.data.reshaped(ir.TensorType((buffer.size,), buffer.element))
        if data not in self._constants:
            made = memref.Global("weights", type_of(buffer), data, True, "private", ALIGNMENT)
            made.loc = user.loc
            self._constants[data] = self._symbols.insert(self._module, made, before=user).sym_name
        return self._constants[data]


class Caller:
    """Calls kernels from one block. It allocates a buffer before its first use, and frees it after its last."""

    _b: Builder
    _op: Operation

    def __init__(self, library: Library, function: Operation) -> None:
        self._library = library
        self._function = function
        self._memrefs: dict[Buffer, Value] = {}
        self._last_calls: dict[Buffer, Operation] = {}

    def move_before(self, op: Operation) -> None:
        self._op, self._b = op, Builder.before(op)

    def compute(self, parts: Sequence[tuple[Formula, Access]]) -> None:
        """Store each formula at its target."""
        code = Code(self._library.options.target, self._op.loc)
        self._call(code, kernels.compute(code, parts), self._op)

    def reduce(self, reduction: Reduction, output: Output) -> None:
        code = Code(self._library.options.target, reduction.op.loc)
        self._call(code, kernels.reduce(code, reduction, output, self._library.options), reduction.op)

    @contextmanager
    def filling(self, buffer: Buffer, type: Type) -> Iterator[None]:
        """The kernels that are called meanwhile fill the buffer, which then is a tensor that bufferization owns.

        It is not writable, since later kernels may read its memory after a fold has hidden that from bufferization.
        """
        fresh = self._b(bufferization.AllocTensor(result_type=type))
        shaped = self._b(bufferization.ToBuffer(fresh, result_type=MemRefType(type.shape, type.element)))
        self._memrefs[buffer] = self._flattened(shaped)
        yield
        del self._memrefs[buffer]
        buffer.tensor = self._b(bufferization.ToTensor(shaped, restrict=True, result_type=type))

    def free_buffers(self) -> None:
        for buffer, allocated in self._memrefs.items():
            self._b.move_after(self._last_calls[buffer])
            self._b.insert(memref.Dealloc(allocated))

    def _call(self, code: Code, summary: kernels.Summary, source: Operation) -> None:
        self._b.loc = source.loc
        name = self._library.function_for(code, summary.name, self._function)
        call = self._b.insert(func.Call(name, [self._memref(buffer) for buffer in code.buffers], result_types=()))
        self._last_calls.update(dict.fromkeys(code.buffers, call))
        report_kernel(source, name, summary, code.buffers)

    def _memref(self, buffer: Buffer) -> Value:
        if buffer.data:
            name = self._library.global_for(buffer, self._function)
            return self._b(memref.GetGlobal(name, result_type=type_of(buffer)))
        if buffer.tensor:  # Anew for each call, so that bufferization sees how long the tensor is read.
            type = MemRefType(buffer.tensor.shape, buffer.element)
            return self._flattened(self._b(bufferization.ToBuffer(buffer.tensor, read_only=True, result_type=type)))
        if buffer not in self._memrefs:
            self._memrefs[buffer] = self._b(memref.Alloc(alignment=ALIGNMENT, result_type=type_of(buffer)))
        return self._memrefs[buffer]

    def _flattened(self, shaped: Value) -> Value:
        flat = MemRefType((shaped.type.element_count,), shaped.element)
        if shaped.rank == 0:
            return self._b(memref.ExpandShape(shaped, [], [], [1], result_type=flat))
        if shaped.rank == 1:
            return shaped
        return self._b(memref.CollapseShape(shaped, [list(range(shaped.rank))], result_type=flat))
