import ml_dtypes
import numpy as np
import pytest

import pyopt
from pyopt import ir
from pyopt.dialects import arith, tosa
from pyopt.extend import TensorType, f32, from_numpy, i8, to_numpy


def constant(literal, after=""):
    return pyopt.parse(f"%0 = arith.constant {literal}\n{after}").op.find(arith.Constant)[0].results[0]


@pytest.mark.parametrize(
    ("literal", "numbers", "dtype"),
    [
        ("dense<[[1.5, -2.0]]> : tensor<1x2xf32>", [[1.5, -2]], np.float32),
        ("dense<[1.5, -2.0]> : tensor<2xbf16>", [1.5, -2], ml_dtypes.bfloat16),
        ("dense<[1.5, -2.0]> : tensor<2xtf32>", [1.5, -2], np.float32),
        ("dense<[1.5, -2.0]> : vector<2xf8E4M3FN>", [1.5, -2], ml_dtypes.float8_e4m3fn),
        ("dense<[true, false]> : tensor<2xi1>", [True, False], bool),
        ("dense<[-8, 7]> : tensor<2xi4>", [-8, 7], np.int8),
        ("dense<[-1, 7]> : tensor<2xi48>", [-1, 7], np.int64),
        ("dense<[-1, 7]> : tensor<2xi128>", [-1, 7], object),
        ("dense<[-1, 7]> : tensor<2xindex>", [-1, 7], np.int64),
        ("dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f32>>", [1 + 2j, 3 + 4j], np.complex64),
        ("dense<3> : tensor<2x1xi32>", [[3], [3]], np.int32),
        ("dense<> : tensor<0xi32>", [], np.int32),
        ("2.5 : f16", 2.5, np.float16),
        ("-3 : i64", -3, np.int64),
    ],
)
def test_there_and_back(literal, numbers, dtype):
    value = constant(literal)
    array = to_numpy(value)
    assert (array.tolist(), array.dtype, array.flags.writeable) == (numbers, dtype, False)
    assert from_numpy(array, value.type) is value.constant


def test_the_type_follows_from_the_array():
    assert str(from_numpy(np.arange(4, dtype=">u2").reshape(2, 2).T)) == "dense<[[0, 2], [1, 3]]> : tensor<2x2xui16>"
    assert str(from_numpy(np.array([1, 2], ">f4"))) == "dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>"
    assert str(tosa.Const(from_numpy(np.ones(3, ml_dtypes.bfloat16))).result_type) == "tensor<3xbf16>"


def test_a_splat_is_never_expanded():
    assert to_numpy(constant("dense<1.0> : tensor<10000x10000xf32>")).strides == (0, 0)
    huge = TensorType((10**6, 10**6), f32)
    assert from_numpy(np.broadcast_to(np.float32(2), huge.shape)) is ir.DenseElements.splat(huge, 2)
    assert from_numpy(2, huge) is ir.DenseElements.splat(huge, 2)


def test_resources_are_read_if_they_are_there():
    section = '{-# dialect_resources: { builtin: { w: "0x040000000100000002000000" } } #-}'
    assert to_numpy(constant("dense_resource<w> : tensor<2xi32>", section)).tolist() == [1, 2]
    assert to_numpy(constant("dense_resource<__elided__> : tensor<2xi32>")) is None
    assert to_numpy(ir.Block([f32]).arguments[0]) is None


@pytest.mark.parametrize(
    ("numbers", "complaint"),
    [
        ([1, 2, 3], r"shape \(3,\) does not fit tensor<2xi8>"),
        ([1, 256], "256 does not fit i8"),
        ([-129, 0], "-129 does not fit i8"),
        ([0.5, 1], "float64 does not fit i8"),
        ([1j, 1], "complex128 does not fit i8"),
        (["a", "b"], "does not fit i8"),
    ],
)
def test_nothing_is_lost_in_silence(numbers, complaint):
    with pytest.raises(ValueError, match=complaint):
        from_numpy(numbers, TensorType((2,), i8))
