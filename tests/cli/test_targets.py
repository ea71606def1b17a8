"""No run costs the user a file."""

import os
from pathlib import Path

import pytest

from pyopt.cli import files
from pyopt.cli.opt.command import main

PROGRAM = """func.func private @f() attributes {weights = dense_resource<blob> : tensor<1xi8>}
{-# dialect_resources: {builtin: {blob: "0x0100000007"}} #-}
"""
LOSSY = [
    "--mlir-elide-elementsattrs-if-larger=1 -o",
    "--mlir-elide-resource-strings-if-larger=1 -o",
    "--mlir-print-local-scope -o",
    "--mlir-print-local-scope --update --expect",
    "--verify-diagnostics -o",
    "--run-reproducer -o",
    "--report",
    "--mlir-generate-reproducer",
    "--mlir-pass-pipeline-crash-reproducer",
]


@pytest.fixture(autouse=True)
def source(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (path := Path("in.mlir")).write_text(PROGRAM)
    return path


@pytest.mark.parametrize("target", ["in.mlir", "soft.mlir", "hard.mlir", "missing/../in.mlir"])
@pytest.mark.parametrize("flags", LOSSY)
def test_less_than_the_input_never_replaces_it(cli, source, flags, target):
    os.symlink(source, "soft.mlir")
    os.link(source, "hard.mlir")
    status, _, err = cli(source, "--cse", "--mlir-print-ir-after-all", *flags.split(), target)
    assert (status, source.read_text()) == (1, PROGRAM)
    assert "would replace the input" in err
    assert "IR Dump" not in err


def test_standard_input_is_the_input_too(source, monkeypatch):
    with source.open() as stream:
        monkeypatch.setattr("sys.stdin", stream)
        assert main(["--report", str(source)]) == 1
    assert source.read_text() == PROGRAM


def test_local_scope_loses_nothing_without_resources(cli, source):
    source.write_text("func.func private @f()")
    assert cli(source, "--mlir-print-local-scope", "-o", source).status == 0


@pytest.mark.parametrize(
    "flags",
    [
        "-o x --report ./x",
        "--expect x --report x",
        "--report x --mlir-generate-reproducer x",
        "--load-pass-plugin p.py -o p.py",
    ],
)
def test_two_flags_do_not_share_a_file(cli, source, flags):
    Path("p.py").write_text("from pyopt.extend import Pass\nclass P(Pass, name='p'):\n  def run(self, op): pass")
    status, _, err = cli(source, *flags.split())
    assert status == 1
    assert "name the same file" in err


def test_a_device_may_be_shared(cli, source):
    assert cli(source, "-o", os.devnull, "--report", os.devnull).status == 0


@pytest.mark.parametrize("target", ["new/", "new/.", "in.mlir/", "."])
def test_a_directory_is_no_output(cli, source, target):
    assert cli(source, "-o", target).status == 1
    assert os.listdir() == ["in.mlir"]
    assert source.read_text() == PROGRAM


def test_dumps_never_share_a_file(cli):
    names = ["a/b", "a_b", "A_B", "名前", "関数", "名" * 300, "名" * 301]
    functions = "".join(f'func.func @"{name}"() {{ return }}\n' for name in names)
    flags = ["-p", "builtin.module(func.func(cse))", "--mlir-print-ir-after-all", "--mlir-print-ir-tree-dir=t"]
    assert cli(*flags, "--split-input-file", stdin=f"{functions}// -----\n{functions}").status == 0
    assert len({str(path).casefold() for path in Path("t").rglob("*.mlir")}) == 2 * len(names)


def test_a_dump_does_not_replace_the_input(cli, source):
    flags = ["--symbol-dce", "--mlir-print-ir-after-all", "--mlir-print-ir-tree-dir=t"]
    assert cli(source, *flags).status == 0
    (dump,) = Path("t").rglob("*.mlir")
    dump.write_text(PROGRAM)
    assert cli(dump, *flags).status == 1
    assert dump.read_text() == PROGRAM


@pytest.mark.parametrize("is_linked", [False, True])
def test_a_mapped_text_is_rewritten_in_place(cli, source, monkeypatch, is_linked):
    monkeypatch.setattr(files, "_LEAST_MAPPED_BYTES", 1)
    constant = f'dense<"0x{bytes(range(256)).hex().upper() * 40}"> : tensor<10240xi8>'
    source.write_text(f"// {'padding ' * 1000}\nfunc.func private @f() attributes {{weights = {constant}}}")
    if is_linked:
        os.link(source, "hard.mlir")
    assert cli(source, "-o", source)[0] == 0
    assert source.read_text() == f"module {{\n  func.func private @f() attributes {{weights = {constant}}}\n}}\n\n"
