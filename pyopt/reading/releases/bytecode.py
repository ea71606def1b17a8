"""A reader of bytecode that takes the TOSA of other releases, whose ops have other properties."""

from collections.abc import Iterator
from typing import Final

from pyopt.asm import ParsedFile
from pyopt.bytecode.properties import Layout, Slot
from pyopt.bytecode.reader import BytecodeReader
from pyopt.opdef import Op, find_op
from pyopt.reading.releases.any_release import AnyRelease

_LAST_WITH_OLD_TOSA: Final = 20

_TOSA_OF_LLVM_19: Final = {
    "apply_scale": "double_round",
    "argmax": "axis",
    "avg_pool2d": "acc_type kernel pad quantization_info? stride",
    "clamp": "max_fp max_int min_fp min_int",
    "const": "value",
    "conv2d": "dilation local_bound? pad quantization_info? stride",
    "conv3d": "dilation local_bound? pad quantization_info? stride",
    "depthwise_conv2d": "dilation local_bound? pad quantization_info? stride",
    "fully_connected": "quantization_info?",
    "matmul": "quantization_info?",
    "max_pool2d": "kernel pad stride",
    "mul": "shift",
    "negate": "quantization_info?",
    "pad": "quantization_info?",
    "reduce_max": "axis",
    "reduce_min": "axis",
    "reduce_prod": "axis",
    "rescale": "double_round input_zp multiplier output_zp per_channel scale32 shift",
    "reshape": "new_shape",
    "resize": "border mode offset scale",
    "slice": "size start",
    "tile": "multiples",
    "transpose_conv2d": "local_bound? out_pad out_shape quantization_info? stride",
    "variable": "initial_value? name type",
    "variable.read": "name",
    "variable.write": "name",
}
"""The properties in their order, where LLVM 22 has others. A `?` marks one that may be absent."""


class AnyReleaseReader(BytecodeReader, AnyRelease):
    def read_file(self, *, implicit_module: bool = True) -> ParsedFile:
        file = super().read_file(implicit_module=implicit_module)
        self.saw_other_release |= self.release is not None and self.release <= _LAST_WITH_OLD_TOSA
        self.upgrade(file.root)
        return file

    def _find_op(self, name: str) -> type[Op] | None:
        return self._find_in_generic_form(name) or super()._find_op(name)

    def _layouts(self, op: Op, name: str) -> Iterator[Layout]:
        if not name.startswith("tosa."):
            yield from super()._layouts(op, name)
            return
        keys = _TOSA_OF_LLVM_19.get(name.removeprefix("tosa."), "").split()
        if keys and (self.release or 0) <= _LAST_WITH_OLD_TOSA:
            yield Layout([Slot(key.rstrip("?"), "optional" if key.endswith("?") else "required") for key in keys])
        if current := find_op(name):
            layout = self._layout_of(current)
            yield layout._replace(slots=[Slot(slot.key, slot.encoding) for slot in layout.slots])
