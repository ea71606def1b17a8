"""Checks that IR is well formed."""

from pyopt.verifier.verifier import Verifier, admits

__all__ = ["Verifier", "admits"]
