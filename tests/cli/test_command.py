"""What the command does beyond mlir-opt, and how it treats files and terminals."""

import contextlib
import os
import pty
import re
import subprocess
import sys

import pytest
from environment import TESTDATA, needs_chromium

from pyopt import registry

MODEL = TESTDATA / "models" / "resnet18.mlir"
PYOPT = [sys.executable, "-m", "pyopt"]
PROGRAM = """func.func @f(%x: i32) -> i32 {
  %0 = arith.muli %x, %x : i32
  %1 = arith.muli %x, %x : i32
  %2 = arith.addi %0, %1 {note = "[bold]<img src=x onerror=document.title='broken'>"} : i32
  return %2 : i32
}
"""


def on_terminal(*arguments, **environment):
    reader, writer = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment}
    with (
        subprocess.Popen([*PYOPT, *arguments], stdout=writer, stderr=writer, env=environment),
        open(reader, "rb", 0) as screen,
    ):
        os.close(writer)
        shown = b""
        with contextlib.suppress(OSError):  # Linux reports the end of a terminal as an error.
            while more := screen.read(4096):
                shown += more
    return shown.decode()


@pytest.mark.parametrize(
    "spelling",
    [
        "-tosa-to-linalg -winograd-conv2d",
        "--tosa-to-linalg,--winograd-conv2d",
        "--pass-pipeline=tosa-to-linalg,winograd-conv2d",
        "--pass-pipeline=--tosa-to-linalg,--winograd-conv2d",
        "--pass-pipeline=builtin.module(func.func(tosa-to-linalg,winograd-conv2d))",
    ],
)
def test_spellings_of_one_pipeline(cli, spelling):
    assert cli(MODEL, *spelling.split()) == cli(MODEL, "--tosa-to-linalg", "--winograd-conv2d")


def test_output_may_be_the_input_and_survives_a_failure(cli, tmp_path):
    (path := tmp_path / "модель.mlir").write_text(PROGRAM)
    assert cli(path, "--cse", "-o", path).status == 0
    assert (written := path.read_text()) == cli("--cse", stdin=PROGRAM).out
    assert cli("-o", path, stdin="nonsense").status == 1
    assert path.read_text() == written


def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen([*PYOPT, MODEL], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize(
    ("flag", "text", "meant"),
    [
        ("--canonicalise", "", "canonicalize"),
        ("--winograd-conv2d=fold-filter=false", "", "fold-filters"),
        ("--explian", "", "explain"),
        ("--cse", "%0 = arith.constnt 1 : i32", "arith.constant"),
    ],
)
def test_did_you_mean(cli, flag, text, meant):
    status, _, err = cli(flag, stdin=text)
    assert status == 1
    assert re.search(f"did you mean '-*{meant}'", err, re.IGNORECASE)


def test_help_is_short_and_loads_no_dialect(cli):
    assert len(cli("--help").out.splitlines()) < 70
    assert "fold-filters" in cli("--help-pass", "winograd-conv2d").out
    imported = subprocess.run(
        [sys.executable, "-X", "importtime", *PYOPT[1:], "--help"], capture_output=True, text=True
    )
    assert not re.search(r"numpy|pyopt\.dialects|\brich\b", imported.stderr)


@pytest.mark.parametrize(("type", "is_loaded"), [("f32", False), ("bf16", True)])
def test_only_narrow_floats_load_their_dtypes(type, is_loaded):
    command = [sys.executable, "-X", "importtime", *PYOPT[1:], "--cse", "--verify-results"]
    floats = PROGRAM.replace("i32", type).replace("muli", "mulf").replace("addi", "addf")
    done = subprocess.run(command, input=floats, capture_output=True, text=True, check=True)
    assert ("ml_dtypes" in done.stderr) == is_loaded


def test_help_groups_the_passes(cli):
    assert re.search(r"(?m)^  Linalg +--winograd-conv2d --hoist-padding .*\+\d+$", cli("--help").out)
    assert {f"--{name}" for name in registry.passes()} <= set(cli("--help-hidden").out.split())


def test_completion_offers_passes():
    words = {"_PYOPT_COMPLETE": "bash_complete", "COMP_WORDS": "pyopt --winog", "COMP_CWORD": "1"}
    assert "--winograd-conv2d" in subprocess.run(PYOPT, env=os.environ | words, capture_output=True, text=True).stdout


def test_explain_has_a_row_for_each_convolution(cli):
    err = cli(MODEL, "--tosa-to-linalg", "--winograd-conv2d=remarks=false", "--explain").err
    assert len(re.findall(r"^.*resnet18.mlir:\d+.*F\(", err, re.MULTILINE)) == 13
    assert "stride" in err


def test_diff_hides_renumbering(cli):
    changed = re.findall(r"^[-+] .*", cli("--cse", "--print-diff", stdin=PROGRAM).err, re.MULTILINE)
    assert any("arith.muli" in line for line in changed)
    assert not any("return" in line for line in changed)


def test_expect_and_update(cli, tmp_path):
    golden = tmp_path / "golden.mlir"
    assert cli("--expect", golden, "--update", stdin=PROGRAM).status == 0
    assert cli("--expect", golden, stdin=PROGRAM).status == 0
    status, out, err = cli("--cse", "--expect", golden, stdin=PROGRAM)
    assert status == 1
    assert re.search(r"^- +%1 = arith.muli", out + err, re.MULTILINE)


def test_a_crash_names_the_pass_and_the_op(cli, tmp_path):
    source = 'from pyopt.extend import FunctionPass\nclass P(FunctionPass, name="boom"):\n  def run(self, op): 1 / 0\n'
    (plugin := tmp_path / "boom.py").write_text(source)
    status, _, err = cli(f"--load-pass-plugin={plugin}", "--boom", stdin=PROGRAM)
    assert status == 1
    assert "--boom crashed on 'func.func'" in err
    assert "Traceback" not in err


def test_a_pattern_that_returns_nothing_is_named(cli, tmp_path):
    (plugin := tmp_path / "forgetful.py").write_text("""
from pyopt.dialects import arith
from pyopt.extend import FunctionPass, pattern, rewrite_greedily

@pattern
def forgetful(op: arith.AddI, b): pass

class P(FunctionPass, name="forget"):
    def run(self, op): rewrite_greedily(op, [forgetful])
""")
    err = cli(f"--load-pass-plugin={plugin}", "--forget", stdin=PROGRAM).err
    assert "forgetful, which must return a list of values or a NoMatch, not None" in err


def test_a_terminal_gets_colour_but_no_markup_or_escapes_from_the_file(tmp_path):
    (good := tmp_path / "good.mlir").write_text(PROGRAM)
    (bad := tmp_path / "bad.mlir").write_text("nonsense // \x1b]0;title\x07")
    assert "\x1b[" in (shown := on_terminal(good))
    assert "[bold]" in shown
    assert "\x1b" not in on_terminal(good, NO_COLOR="1")
    assert "\x1b]0;" not in on_terminal(bad)


@needs_chromium
def test_the_report_shows_ir_as_text(cli, tmp_path):
    page = tmp_path / "report.html"
    assert cli("--cse", "--verify-results", "--report", page, stdin=PROGRAM).status == 0
    assert not re.search(r"https?://", page.read_text())
    browser = [
        "chromium",
        "--headless",
        "--no-sandbox",
        "--disable-background-networking",
        f"--user-data-dir={tmp_path}",
    ]
    shown = subprocess.run([*browser, "--dump-dom", page.as_uri()], capture_output=True, text=True, timeout=120).stdout
    assert "&lt;img src=x" in shown
    assert "<img" not in shown
    assert "arith.muli" in shown
    assert "same" in shown
