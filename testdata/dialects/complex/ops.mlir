// RUN: pyopt %s --canonicalize
!z = complex<f32>

func.func @unary(%z: !z) -> (!z, !z, !z, !z, !z, !z, !z, !z, !z, !z, !z, !z, !z) {
  %neg = complex.neg %z : !z
  %conj = complex.conj %z : !z
  %exp = complex.exp %z : !z
  %expm1 = complex.expm1 %z : !z
  %log = complex.log %z : !z
  %log1p = complex.log1p %z : !z
  %sqrt = complex.sqrt %z : !z
  %rsqrt = complex.rsqrt %z : !z
  %sign = complex.sign %z : !z
  %sin = complex.sin %z : !z
  %cos = complex.cos %z : !z
  %tan = complex.tan %z : !z
  %tanh = complex.tanh %z : !z
  return %neg, %conj, %exp, %expm1, %log, %log1p, %sqrt, %rsqrt, %sign, %sin, %cos, %tan, %tanh
    : !z, !z, !z, !z, !z, !z, !z, !z, !z, !z, !z, !z, !z
}

func.func @real(%z: !z) -> (f32, f32, f32, f32) {
  %re = complex.re %z : !z
  %im = complex.im %z : !z
  %abs = complex.abs %z : !z
  %angle = complex.angle %z : !z
  return %re, %im, %abs, %angle
    : f32, f32, f32, f32
}

func.func @binary(%z: !z, %w: !z) -> (!z, !z, !z, !z, !z, !z) {
  %add = complex.add %z, %w : !z
  %sub = complex.sub %z, %w : !z
  %mul = complex.mul %z, %w : !z
  %div = complex.div %z, %w : !z
  %pow = complex.pow %z, %w : !z
  %atan2 = complex.atan2 %z, %w : !z
  return %add, %sub, %mul, %div, %pow, %atan2
    : !z, !z, !z, !z, !z, !z
}

func.func @comparisons(%z: !z, %w: !z) -> (i1, i1) {
  %eq = complex.eq %z, %w : !z
  %neq = complex.neq %z, %w : !z
  return %eq, %neq
    : i1, i1
}

func.func @folds(%x: f32, %y: f32, %n: i32, %bits: i64) -> (f32, !z, !z, f64, !z) attributes {scale = #complex.number<:f32 1.0, 2.0>} {
  %z = complex.create %x, %y : !z
  %negated = complex.neg %z : !z
  %im = complex.im %negated : !z
  %twice = complex.neg %negated : !z
  %power = complex.powi %z, %n : !z, i32
  %from_bits = complex.bitcast %bits : i64 to !z
  %double = complex.bitcast %from_bits : !z to f64
  return %im, %twice, %power, %double, %from_bits : f32, !z, !z, f64, !z
}

// -0.0 + 0.0 is 0.0, an infinity times 0.0 is a NaN, and a sum is rounded.
func.func @keeps_inexact(%z: !z, %w: !z) -> (!z, !z, !z, !z) {
  %zero = complex.constant [0.0 : f32, 0.0 : f32] : !z
  %one = complex.constant [1.0 : f32, 0.0 : f32] : !z
  %0 = complex.add %z, %zero : !z
  %1 = complex.mul %z, %one : !z
  %sum = complex.add %z, %w : !z
  %2 = complex.sub %sum, %w : !z
  %3 = complex.mul %z, %one fastmath<fast> : !z
  return %0, %1, %2, %3 : !z, !z, !z, !z
}
