"""MLIR text: the parser, the printer, and what a dialect needs to give an op irregular syntax."""

from pyopt.asm.aliases import Chunk
from pyopt.asm.directives import Directive, Parsing, Printing
from pyopt.asm.file_parser import FileParser, ParsedFile
from pyopt.asm.op_parser import Draft, OpParser, Subscripts
from pyopt.asm.op_printer import OpPrinter
from pyopt.asm.options import PrintOptions
from pyopt.asm.printer import print_file
from pyopt.asm.scopes import Argument
from pyopt.asm.tokens import Name

__all__ = [
    "Argument",
    "Chunk",
    "Directive",
    "Draft",
    "FileParser",
    "Name",
    "OpParser",
    "OpPrinter",
    "ParsedFile",
    "Parsing",
    "PrintOptions",
    "Printing",
    "Subscripts",
    "print_file",
]
