"""The one way in: every file that pyopt reads comes through here, however it is spelled."""

from pyopt.reading.files import read_file

__all__ = ["read_file"]
