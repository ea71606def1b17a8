"""Reads and runs `// RUN:` lines. No shell is involved, and a line can start no program but FileCheck."""

from __future__ import annotations

import re
import shlex
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import Final, NamedTuple

import pytest

from pyopt.cli.opt.command import main
from pyopt.support.diagnostics import Invalid, require

_RUN: Final = re.compile(r"\s*//+\s*RUN\s*:(.*)")
_QUOTED: Final = r"""'[^']*'|"(?:\\.|[^"\\])*"|\\."""
_WORD: Final = re.compile(rf"(?:{_QUOTED}|[^\s|])+|\|+")
_FILECHECK: Final = re.compile(r"FileCheck(-[0-9]+)?")
_LLVM_RELEASES: Final = range(30, 12, -1)


class RunLine(NamedTuple):
    number: int
    text: str


class Outcome(NamedTuple):
    status: int
    out: bytes
    err: str


class Command(NamedTuple):
    """One stage of a pipe."""

    program: str
    arguments: list[str]
    must_fail: bool = False
    """It has `not` before it."""
    joins_errors: bool = False
    """It has `2>&1`."""

    def output(self, piped: bytes = b"") -> bytes:
        """Fails the test unless the command ends as it should."""
        status, out, err = self.run(piped)
        if self.must_fail and not status:
            pytest.fail(f"`not {self.program}` expects a failure, but there was none", pytrace=False)
        if status and not self.must_fail:
            pytest.fail(err, pytrace=False)
        return out

    def run(self, piped: bytes = b"") -> Outcome:
        return self._run_pyopt(piped) if self.program == "pyopt" else self._run_filecheck(piped)

    def _run_pyopt(self, piped: bytes) -> Outcome:
        written, reported = BytesIO(), BytesIO()
        out, err = (TextIOWrapper(each, "utf-8", newline="\n", write_through=True) for each in (written, reported))
        with (
            pytest.MonkeyPatch.context() as patch,
            redirect_stdout(out),
            redirect_stderr(out if self.joins_errors else err),
        ):
            patch.setattr("sys.stdin", TextIOWrapper(BytesIO(piped), "utf-8"))
            status = main(self.arguments)
        messages = written if self.joins_errors else reported
        return Outcome(status, written.getvalue(), messages.getvalue().decode(errors="replace"))

    def _run_filecheck(self, piped: bytes) -> Outcome:
        if not (path := _find_filecheck(self.program)):
            pytest.skip("FileCheck is not installed")
        done = subprocess.run([path, *self.arguments], input=piped, capture_output=True)
        out = done.stdout + done.stderr if self.joins_errors else done.stdout
        return Outcome(done.returncode, out, done.stderr.decode(errors="replace"))


def find_run_lines(source: str) -> Iterator[RunLine]:
    """As in lit, one that ends in a backslash goes on in the next."""
    begun: RunLine | None = None
    for number, line in enumerate(source.split("\n"), 1):
        if match := _RUN.match(line):
            text = match[1].strip()
            begun = RunLine(begun.number, f"{begun.text[:-1]} {text}") if begun else RunLine(number, text)
            if not text.endswith("\\"):
                yield begun
                begun = None
    if begun:
        yield begun


def parse_pipe(text: str, path: Path) -> list[Command]:
    """Raises `Invalid` for what only lit and a shell could run."""
    stages: list[list[str]] = [[]]
    for word in _WORD.findall(text):
        if word == "|":
            stages.append([])
        else:
            stages[-1].append(word)
    commands = [_parse_command(words, path) for words in stages]
    require(commands[0].program == "pyopt", "it must start with pyopt")
    require(any("%s" in word for word in stages[0]), "it does not give this file, %s, to pyopt")
    return commands


def _parse_command(words: list[str], path: Path) -> Command:
    must_fail = words[:1] == ["not"]
    plain = [_expand(word, path) for word in (words[1:] if must_fail else words) if word != "2>&1"]
    require(plain, "a command is missing")
    program, *arguments = plain
    require(program == "pyopt" or _FILECHECK.fullmatch(program), "'{}' is neither pyopt nor FileCheck", program)
    return Command(program, arguments, must_fail, "2>&1" in words)


def _expand(word: str, path: Path) -> str:
    """Quotes go first, so that a path may hold any character."""
    require(not re.search("[<>&;|`]", re.sub(_QUOTED, "", word)), "'{}' needs a shell", word)
    require(not re.search(r"(?<!%)%[tT]\b", word), "it needs lit's temporary files")
    try:
        (unquoted,) = shlex.split(word)
    except ValueError:
        raise Invalid(f"`{word}` has an open quote or ends in a backslash") from None
    meanings = {"%s": str(path), "%S": str(path.parent), "%p": str(path.parent), "%%": "%"}
    return re.sub("%[sSp%]", lambda match: meanings[match[0]], unquoted)


def _find_filecheck(name: str) -> str | None:
    """Debian and Ubuntu put the release into its name."""
    names = [name, "FileCheck", *(f"FileCheck-{release}" for release in _LLVM_RELEASES)]
    return next(filter(None, map(shutil.which, names)), None)
