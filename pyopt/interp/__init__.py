"""Runs IR on NumPy arrays. Each `interp.<dialect>` holds that dialect's meaning, in a table of rules.

None of the arithmetic here is shared with the passes, or one fault could confirm itself.
"""

from pyopt.interp.arguments import as_arguments, spell_array
from pyopt.interp.array_files import save_array
from pyopt.interp.calls import Outcome, find_entry, functions_in, public_functions, run_function
from pyopt.interp.faults import Crashed, Fault, LimitReached, Undefined, Unsupported
from pyopt.interp.machine import Machine
from pyopt.interp.numbers import Array

__all__ = [
    "Array",
    "Crashed",
    "Fault",
    "LimitReached",
    "Machine",
    "Outcome",
    "Undefined",
    "Unsupported",
    "as_arguments",
    "find_entry",
    "functions_in",
    "public_functions",
    "run_function",
    "save_array",
    "spell_array",
]
