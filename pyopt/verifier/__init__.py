"""Checks that IR is well formed."""

from pyopt.verifier.verifier import Verifier

__all__ = ["Verifier"]
