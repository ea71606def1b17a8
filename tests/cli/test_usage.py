"""A slip in the flags never turns a check off."""

import shlex

import pytest

from pyopt.cli.run.command import main as run


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("--verify-results --rtol nan", "not a finite number"),
        ("--verify-results --atol inf", "not a finite number"),
        ("--expect ''", "--expect needs a value"),
        ("--report=", "--report needs a value"),
        ("-o ''", "-o needs a value"),
        ("-o/out.mlir", "a space or '='"),
        ("--report --cse", "the flag '--cse' follows"),
        ("-o -cse", "the flag '-cse' follows"),
        ("--verify-results --input missing.npy", "'missing.npy' cannot be read"),
        ("--verify-results --input data/missing", "'data/missing' cannot be read"),
    ],
)
def test_usage_errors(cli, tmp_path, monkeypatch, flags, complaint):
    monkeypatch.chdir(tmp_path)
    status, out, err = cli(*shlex.split(flags))
    assert (status, out) == (1, "")
    assert complaint in err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("flags", ["-p --cse", "-p ''", "--verify-results --input -inf", "--output-split-marker="])
def test_values_that_only_look_like_slips(cli, flags):
    assert cli(*shlex.split(flags), stdin="func.func @main(%x: f32) { return }").status == 0


@pytest.mark.parametrize("flags", ["--rtol nan", "--entry ''", "--entry --exact", "--input missing.NPY"])
def test_a_comparison_with_a_slip_is_unsure(tmp_path, flags):
    (path := tmp_path / "in.mlir").write_text("func.func @main() { return }")
    assert run([str(path), "--compare", str(path), *shlex.split(flags)]) == 2
