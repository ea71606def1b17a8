"""Inputs as people save and type them."""

import ml_dtypes
import numpy as np
import pytest

from pyopt.cli.run.command import main


@pytest.fixture
def echo(tmp_path, monkeypatch, capsys):
    """What `pyopt-run` says of a function that returns its arguments."""
    monkeypatch.chdir(tmp_path)

    def run(types, *inputs):
        arguments = ", ".join(f"%a{k}: {type}" for k, type in enumerate(types))
        names, results = ", ".join(f"%a{k}" for k in range(len(types))), ", ".join(types)
        text = f"func.func @main({arguments}) -> ({results}) {{ return {names} : {results} }}"
        (tmp_path / "echo.mlir").write_text(text)
        main(["echo.mlir", *(f"--input={each}" for each in inputs)])
        return "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("array", "element", "said"),
    [
        (np.array([0.5, -2]), "f32", "[5.000000e-01, -2.000000e+00]"),
        (np.array([0.5, -2], ">f8"), "bf16", "[5.000000e-01, -2.000000e+00]"),
        (np.array([0.5, -2], ml_dtypes.bfloat16), "bf16", "[5.000000e-01, -2.000000e+00]"),
        (np.array([0.5, -2], ml_dtypes.float8_e4m3fn), "f8E4M3FN", "[5.000000e-01, -2.000000e+00]"),
        (np.array([1, -2]), "f16", "[1.000000e+00, -2.000000e+00]"),
        (np.array([127, -128]), "i8", "[127, -128]"),
        (np.array([255, 0], np.uint8), "i8", "[-1, 0]"),
        (np.array([255, 0], np.uint8), "i32", "[255, 0]"),
        (np.array([1, 0]), "i1", "[true, false]"),
        (np.array([1, -2]), "i128", "[1, -2]"),
        (np.array([128, 0]), "i8", "128 is out of its range"),
        (np.array([-1, 0]), "ui8", "-1 is out of its range"),
        (np.array([2, 0]), "i1", "2 is out of its range"),
        (np.array([1e300, 0]), "f32", "1e+300 is out of its range"),
        (np.array([0.5, 1]), "i32", "holds float64"),
        (np.array([16256, 0], np.uint16), "bf16", "bits or values"),
        (np.array([0.5, -2], ml_dtypes.bfloat16), "f16", "its input holds"),
    ],
)
def test_saved_arrays(echo, array, element, said):
    with open("X.NPY", "wb") as file:
        np.save(file, array)
    assert said in echo([f"tensor<2x{element}>"], "X.NPY")


def test_archives(echo):
    np.savez_compressed("both.npz", second=2, first=1)
    assert echo(["i8", "i8"], "both.npz") == "2 : i8\n1 : i8\n"
    assert echo(["i8", "i8"], "both.npz:first", "7") == "1 : i8\n7 : i8\n"
    assert "no array 'third', only second, first" in echo(["i8"], "both.npz:third")
    assert "takes 1 input" in echo(["i8"], "both.npz")
    np.savez("pickled.npz", np.array([{}]))
    assert "is not a .npy or .npz file of numbers" in echo(["i8"], "pickled.npz")


@pytest.mark.parametrize(
    ("literal", "type", "said"),
    [
        ("-0", "f32", "-0.000000e+00"),
        ("-0", "bf16", "-0.000000e+00"),
        ("[0, -0]", "tensor<2xf64>", "[0.000000e+00, -0.000000e+00]"),
        ("dense<-0>", "tensor<2xf16>", "<-0.000000e+00>"),
        ("-0", "complex<f32>", "(-0.000000e+00,0.000000e+00)"),
        ("-0", "i8", "0 : i8"),
        ("-Inf", "f32", "0xFF800000"),
        ("NAN", "f32", "0x7FC00000"),
    ],
)
def test_literals(echo, literal, type, said):
    assert said in echo([type], literal)


@pytest.mark.parametrize(("dtype", "type"), [(">f8", "f64"), ("<f8", "f64"), (">i8", "i64"), (">f2", "f16")])
def test_what_passes_through_is_saved_whole(echo, dtype, type):
    numbers = np.array([0.1, 2**10 + 1]).astype(dtype)
    np.save("x.npy", numbers)
    echo([f"tensor<2x{type}>"], "x.npy")
    assert main(["echo.mlir", "--input=x.npy", "--output-dir=out"]) == 0
    np.testing.assert_array_equal(np.load("out/output0.npy"), numbers.astype(dtype[1:]), strict=True)
