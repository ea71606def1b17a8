"""Passes, the pipelines that they form, and the manager that runs and watches them."""

from pyopt.passmanager.manager import Instrument, PassManager
from pyopt.passmanager.passes import FunctionPass, ModulePass, Option, Pass, Pipeline, find_pass, option, statistic
from pyopt.passmanager.pipeline import Nest, parse_pipeline

__all__ = [
    "FunctionPass",
    "Instrument",
    "ModulePass",
    "Nest",
    "Option",
    "Pass",
    "PassManager",
    "Pipeline",
    "find_pass",
    "option",
    "parse_pipeline",
    "statistic",
]
