"""Golden files: each `testdata/**/NAME.mlir` that starts with a `// RUN: pyopt %s FLAGS` line."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

from environment import TESTDATA

_READING_FLAGS = ("--split-input-file", "--allow-unregistered-dialect")


@dataclass
class Golden:
    path: Path
    flags: list[str]

    def __str__(self):
        return self.path.relative_to(TESTDATA).with_suffix("").as_posix()

    @property
    def expected(self):
        return self.path.with_suffix(".expected.mlir")

    @property
    def reading_flags(self):
        """Those that are needed to read the output again."""
        return [flag for flag in self.flags if flag in _READING_FLAGS]

    def directives(self, name):
        """What follows each `// NAME:` in the file."""
        return re.findall(rf"^\s*// {name}:(.*)$", self.path.read_text("utf-8"), re.MULTILINE)


def _find():
    for path in sorted(TESTDATA.rglob("*.mlir")):
        with path.open(encoding="utf-8") as file:
            if run := re.match(r"// RUN: pyopt %s(.*)", file.readline()):
                yield Golden(path, shlex.split(run[1]))


GOLDENS = list(_find())
