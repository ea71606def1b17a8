"""`pyopt-reduce` keeps the failure, and little else."""

import shlex
import sys

import pytest
from environment import MLIR_OPT, ROOT, TESTDATA, needs_llvm

import pyopt
from pyopt.cli.reduce.command import main
from pyopt.reduce import functions
from pyopt.reduce.failures import FailingPipeline, gist
from pyopt.reduce.search import Reducer
from pyopt.verifier import Verifier

PLUGIN = f"--load-pass-plugin={ROOT / 'benchmarks' / 'planted.py'}"
MODEL = TESTDATA / "models" / "resnet18.mlir"
TEXT = """func.func private @floor(%x: tensor<64xf32>, %y: tensor<64xf32>) -> tensor<64xf32> {
  %0 = arith.maximumf %x, %y : tensor<64xf32>
  return %0 : tensor<64xf32>
}
func.func @unrelated(%n: i32) -> i32 { return %n : i32 }
func.func @main(%x: tensor<64xf32>, %n: index) -> tensor<64xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %half = arith.constant dense<0.5> : tensor<64xf32>
  %0 = scf.for %i = %c0 to %c3 step %c1 iter_args(%acc = %x) -> tensor<64xf32> {
    %1 = arith.mulf %acc, %half : tensor<64xf32>
    %2 = func.call @floor(%1, %half) : (tensor<64xf32>, tensor<64xf32>) -> tensor<64xf32>
    scf.yield %2 : tensor<64xf32>
  }
  return %0 : tensor<64xf32>
}"""


@pytest.fixture
def program(tmp_path):
    path = tmp_path / "program.mlir"
    path.write_text(TEXT)
    return path


def reduced(tmp_path, *arguments):
    small = tmp_path / "small.mlir"
    assert main([*map(str, arguments), "-o", str(small)]) == 0
    return small


def test_a_mismatch_prints_the_command_that_shrinks_it(cli, program, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, _, err = cli(program, PLUGIN, "--cse", "--maximum-as-minimum", "--canonicalize", "--verify-results")
    command = shlex.split(err.partition("to shrink it, run: ")[2].partition("\n")[0])
    assert status == 1 and main(command[1:]) == 0
    heading, *lines = (tmp_path / "small.mlir").read_text().splitlines()
    assert len(lines) == 4 and "arith.maximumf" in lines[1] and "tensor<1xf32>" in lines[1]
    assert heading.endswith("--verify-results --maximum-as-minimum")
    assert "changed a result" in cli(*shlex.split(heading.replace("%s", "small.mlir"))[2:]).err


@pytest.mark.parametrize(
    ("flags", "words"),
    [(["--lower-tosa", "--divide-by-stride"], "ZeroDivisionError"), (["--drop-reshape"], "made this invalid IR")],
)
def test_a_model_shrinks_to_a_few_lines_that_fail_alike(cli, tmp_path, flags, words):
    small = reduced(tmp_path, MODEL, PLUGIN, *flags)
    assert len(small.read_text().splitlines()) <= 12
    assert words in cli(small, PLUGIN, *flags).err


def test_any_command_can_be_the_test(program, tmp_path):
    script = "import sys; sys.exit(3 * ('arith.mulf' in open(sys.argv[1]).read()))"
    module = pyopt.parse(reduced(tmp_path, program, "--test", shlex.join([sys.executable, "-Sc", script])))
    assert [op.name for op in module.op.walk()[2:]] == ["arith.mulf", "func.return"]


def test_every_candidate_is_valid_ir():
    def fails(root):
        Verifier().verify(root)
        return any(op.name == "scf.for" for op in root.walk())

    reducer = Reducer(pyopt.parse(TEXT).op, fails, lambda title: None)
    reducer.run()
    assert reducer.trials > 10 and reducer.size.ops == 5


def test_after_ctrl_c_the_best_so_far_is_on_disk(program, tmp_path, monkeypatch):
    def interrupt(reducer):
        reducer._try_each("dropped symbols", functions.drop_symbols(reducer.best))
        raise KeyboardInterrupt

    monkeypatch.setattr(Reducer, "run", interrupt)
    small = tmp_path / "small.mlir"
    assert main([str(program), PLUGIN, "--maximum-as-minimum", "--verify-results", "-o", str(small)]) == 130
    assert "arith.maximumf" in str(pyopt.parse(small)) and "@main" not in small.read_text()


def test_ctrl_c_among_the_passes_gives_the_command_of_the_saved_file(program, tmp_path, monkeypatch, capsys):
    def interrupt(subject, root, failure):
        subject.steps = []
        raise KeyboardInterrupt

    monkeypatch.setattr(FailingPipeline, "drop_passes", interrupt)
    small = tmp_path / "small.mlir"
    assert main([str(program), PLUGIN, "--maximum-as-minimum", "--verify-results", "-o", str(small)]) == 130
    *_, news, command = capsys.readouterr().err.splitlines()
    assert news.startswith(f"Interrupted. The smallest so far is in {small}.")
    assert command.endswith("--maximum-as-minimum")


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--cse -o small.mlir", "does not fail"),
        ("--cse", "give -o"),
        ("--cse -o program.mlir", "would replace the input"),
    ],
)
def test_a_run_that_makes_no_sense_is_refused(program, capsys, monkeypatch, flags, words):
    monkeypatch.chdir(program.parent)
    assert main([str(program), *flags.split()]) == 1
    assert words in capsys.readouterr().err and program.read_text() == TEXT


def test_sizes_and_names_are_no_part_of_a_failure():
    assert gist("@f: operand #1 is tensor<2xcomplex<f32>>, not [3]") == gist(
        "@g: operand #0 is tensor<f32>, not [4, 5]"
    )
    assert gist("'arith.addi' op fails") != gist("'arith.subi' op fails")


@needs_llvm
def test_a_bug_in_another_tool_shrinks(tmp_path):
    case = TESTDATA / "cases" / "arith_index_cast_narrow_round_trip.mlir"
    small = reduced(tmp_path, case, "--with-tool-all", MLIR_OPT, "--canonicalize", "--verify-results")
    assert small.read_text().count("arith.index_cast") == 2
