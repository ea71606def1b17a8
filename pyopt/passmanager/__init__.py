"""Passes, the pipelines that they form, and the manager that runs and watches them."""

from pyopt.passmanager.manager import Instrument, PassManager
from pyopt.passmanager.passes import (
    UNCHANGED,
    FunctionPass,
    ModulePass,
    Option,
    Pass,
    Pipeline,
    Unchanged,
    find_pass,
    option,
    statistic,
)
from pyopt.passmanager.pipeline import Nest, parse_pipeline

__all__ = [
    "UNCHANGED",
    "FunctionPass",
    "Instrument",
    "ModulePass",
    "Nest",
    "Option",
    "Pass",
    "PassManager",
    "Pipeline",
    "Unchanged",
    "find_pass",
    "option",
    "parse_pipeline",
    "statistic",
]
