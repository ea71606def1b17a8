"""A reader who has left changes neither the work nor the status."""

import os
import subprocess
import sys

import pytest

PYOPT = [sys.executable, "-m", "pyopt"]
PYOPT_RUN = [sys.executable, "-c", "from pyopt.__main__ import run; run()"]
PROGRAM = "func.func @main() -> i32 {\n  %0 = arith.constant 1 : i32\n  return %0 : i32\n}\n"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "one.mlir").write_text(PROGRAM)
    (tmp_path / "two.mlir").write_text(PROGRAM.replace("constant 1", "constant 2"))
    (tmp_path / "bad.mlir").write_text("nonsense")


def status_unread(*command):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        return subprocess.run(command, stdout=pipe, stderr=pipe).returncode


def redirected(redirection, *command):
    return subprocess.run(["sh", "-c", f'exec "$@" {redirection}', "sh", *command], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ([*PYOPT, "one.mlir", "--color"], 0),
        ([*PYOPT, "bad.mlir"], 1),
        ([*PYOPT_RUN, "one.mlir", "--compare", "two.mlir"], 1),
        ([*PYOPT_RUN, "bad.mlir"], 1),
    ],
)
def test_a_closed_pipe_keeps_the_status(command, status):
    assert status_unread(*command) == status


def test_a_closed_pipe_does_not_stop_the_work(tmp_path):
    assert status_unread(*PYOPT, "one.mlir", "--cse", "--mlir-print-ir-after-all", "--explain", "-o", "two.mlir") == 0
    assert "constant 1" in (tmp_path / "two.mlir").read_text()


@pytest.mark.parametrize("redirection", ["2>&-", "2</dev/null", "<&- >&- 2>&-"])
def test_a_run_needs_no_standard_error(tmp_path, redirection):
    assert redirected(redirection, *PYOPT, "one.mlir", "--cse", "--explain", "-o", "two.mlir").returncode == 0
    assert (tmp_path / "two.mlir").read_text().startswith("module {")


@pytest.mark.parametrize(("redirection", "name"), [("<one.mlir >&-", "<stdout>"), ("<&-", "<stdin>")])
def test_lost_ir_is_an_error(redirection, name):
    done = redirected(redirection, *PYOPT)
    assert done.returncode == 1
    assert done.stderr.startswith(f"{name}: error: cannot")
    assert len(done.stderr.splitlines()) == 1


def test_a_redirected_standard_output_is_appended_to(tmp_path):
    assert redirected(">>two.mlir", *PYOPT, "one.mlir", "-o", "/dev/stdout").returncode == 0
    first, second = (tmp_path / "two.mlir").read_text().split("module")
    assert "constant 2" in first
    assert "constant 1" in second
