"""NumPy's `.npy` and `.npz` files."""

from __future__ import annotations

import re
from io import BytesIO
from pathlib import Path
from typing import Final
from zipfile import ZipFile

import numpy as np

from pyopt.interp.floats import is_narrow
from pyopt.interp.numbers import Array
from pyopt.support.diagnostics import Diagnostic, Invalid, PyoptError, require
from pyopt.support.writing import write_file

_ARRAY_FILE: Final = re.compile(r".*\.np[yz]|.*\.npz:.+", re.IGNORECASE)
_MEMBER: Final = re.compile(r"(.*\.npz):(.+)", re.IGNORECASE)
_LITERAL: Final = re.compile(
    r"\s*([-+\[(0-9]|\.[0-9]|(random|true|false|nan|inf|infinity)\s*(:|$)|\w+\s*<)", re.IGNORECASE
)


def names_file(word: str) -> bool:
    """Whether a word of the command line is a path, and not a literal."""
    return bool(_ARRAY_FILE.fullmatch(word)) or not _LITERAL.match(word)


def split_member(path: str) -> tuple[str, str | None]:
    """`batch.npz:images` names one array of an archive."""
    parts = _MEMBER.fullmatch(path)
    return (parts[1], parts[2]) if parts else (path, None)


def load_arrays(path: str) -> list[Array]:
    """Those of an archive come in the order in which they were saved. Nothing is ever unpickled."""
    path, member = split_member(path)
    try:
        with open(path, "rb") as file:
            if not file.peek(2).startswith(b"PK"):
                return [np.lib.format.read_array(file, allow_pickle=False)]
            with ZipFile(file) as archive:
                return _load_members(archive, path, member)
    except Invalid:
        raise
    except OSError as fault:
        raise Invalid(f"'{path}' cannot be read: {fault.strerror or fault}") from None
    except Exception as fault:  # A damaged header fails in many ways.
        raise Invalid(f"'{path}' is not a .npy or .npz file of numbers: {fault}") from None


def _load_members(archive: ZipFile, path: str, member: str | None) -> list[Array]:
    entries = {entry.removesuffix(".npy"): entry for entry in archive.namelist()}
    require(member is None or member in entries, "'{}' has no array '{}', only {}", path, member, ", ".join(entries))
    arrays = []
    for name in [member] if member else entries:
        with archive.open(entries[name]) as file:
            arrays.append(np.lib.format.read_array(file, allow_pickle=False))
    return arrays


def encode_array(path: Path, array: Array) -> memoryview:
    """The content of a file. A float type that `.npy` files do not have becomes f32, which holds all its values."""
    if array.dtype.hasobject:
        raise PyoptError(Diagnostic("a .npy file cannot hold integers of more than 64 bits", file=str(path)))
    content = BytesIO()
    np.save(content, array.astype(np.float32) if is_narrow(array.dtype) else array, allow_pickle=False)
    return content.getbuffer()


def save_array(path: Path, array: Array) -> None:
    write_file(str(path), [encode_array(path, array)])
