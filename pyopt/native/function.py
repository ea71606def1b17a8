"""What `pyopt.compile` returns."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Any, Self

from pyopt import ir
from pyopt.interfaces.functions import Function
from pyopt.support.diagnostics import PyoptError

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from pyopt.native.executable import Executable


class CompiledFunction:
    """Call it with arrays, as often as you like and from any thread. A crash or a timeout raises `PyoptError`.

    Its code runs in child processes, which end when it is closed or dropped. Globals keep their contents till then.
    """

    def __init__(self, _executable: Executable, _function: Function, _timeout: float | None) -> None:
        self._executable, self._function, self._timeout = _executable, _function, _timeout

    def __call__(self, *inputs: object) -> list[NDArray[Any]]:
        """The results, or the final contents of the memref arguments if there are none. The inputs stay as they are."""
        from pyopt.interp import as_arguments

        signature = self._function.function_type
        arrays = [array for array in as_arguments(self._function, inputs) if array is not None]
        if len(arrays) < len(signature.inputs):
            raise PyoptError("a compiled function makes up no inputs")
        buffers = [k for k, type in enumerate(signature.inputs) if isinstance(type, ir.AnyMemRefType)]
        result = self._executable.call(arrays, read_back=() if signature.results else buffers, timeout=self._timeout)
        for stream, text in zip((sys.stdout, sys.stderr), result.output, strict=True):
            if text:
                stream.write(text.encode(errors="surrogateescape").decode(errors="replace"))
        return [array.copy() for array in result.results or result.arguments.values()]

    def close(self) -> None:
        """End the child processes. Another call would start anew."""
        self._executable.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
