"""Compiles LLVM IR for this machine, and links it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, Final

import llvmlite.binding as llvm

_MOST_LINES_UNROLLED: Final = 5_000
"""Unrolling makes the loops of a model ten times as long, and they then take LLVM seven times as long."""

_FLUSHING_FEATURES: Final = ("avx512bf16", "avxneconvert")
"""Their conversion to bf16 turns subnormal numbers into zero, and LLVM uses it for any `fptrunc`."""


class Jit:
    def __init__(self) -> None:
        llvm.initialize_native_target()
        llvm.initialize_native_asmprinter()
        llvm.initialize_native_asmparser()
        llvm.set_option("pyopt", "-enable-matrix")
        self._engine = llvm.create_lljit_compiler(suppress_errors=False)
        self._libraries: list[Any] = []

    def compile(self, text: str, *, optimize: bool) -> bytes:
        """Without the CPU's name and features, LLVM would use no vector unit of this century."""
        machine = llvm.Target.from_default_triple().create_target_machine(
            cpu=llvm.get_host_cpu_name(),
            features=_host_features(),
            opt=3 if optimize else 0,
            reloc="pic",
            codemodel="small",
        )
        module = llvm.parse_assembly(f'target datalayout = "{machine.target_data}"\n{text}')
        module.triple = machine.triple
        module.verify()
        if optimize:
            tuning = llvm.create_pipeline_tuning_options(speed_level=3)
            tuning.loop_vectorization = tuning.slp_vectorization = True
            tuning.loop_unrolling = text.count("\n") <= _MOST_LINES_UNROLLED
            builder = llvm.create_pass_builder(machine, tuning)
            builder.getModulePassManager().run(module, builder)
        return bytes(machine.emit_object(module))

    def link(self, code: bytes, imports: Mapping[str, int], exports: Iterable[str]) -> dict[str, int]:
        """The address of each export. What is not imported is looked for in this process."""
        builder, names = llvm.JITLibraryBuilder().add_object_img(code).add_current_process(), list(exports)
        for name, address in imports.items():
            builder.import_symbol(name, address)
        for name in names:
            builder.export_symbol(name)
        library = builder.link(self._engine, f"library{len(self._libraries)}")
        self._libraries.append(library)
        return {name: library[name] for name in names}


def _host_features() -> str:
    features = llvm.get_host_cpu_features()
    features.update({name: False for name in _FLUSHING_FEATURES if name in features})
    return str(features.flatten())
