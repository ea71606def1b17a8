"""Bytecode, from LLVM 22 or from a release whose TOSA has to be upgraded."""

from pyopt.asm import ParsedFile
from pyopt.bytecode.encoding import LLVM_RELEASE
from pyopt.bytecode.reader import BytecodeReader
from pyopt.support.diagnostics import PyoptError
from pyopt.support.source import Source
from pyopt.verifier import Verifier


def read_bytecode(verifier: Verifier, source: Source, *, allow_unregistered: bool, implicit_module: bool) -> ParsedFile:
    assert source.bytecode
    reader = BytecodeReader(source.bytecode, source.name, allow_unregistered=allow_unregistered)
    try:
        file = reader.read_file(implicit_module=implicit_module)
        verifier.verify(file.root)
    except PyoptError:
        if reader.release in (None, LLVM_RELEASE):
            raise
        from pyopt.reading.releases.bytecode import AnyReleaseReader

        reader = AnyReleaseReader(source.bytecode, source.name, allow_unregistered=allow_unregistered)
        file = reader.read_file(implicit_module=implicit_module)
        verifier.verify(file.root)
    return file
