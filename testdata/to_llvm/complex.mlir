// RUN: pyopt %s --convert-complex-to-llvm=complex-range=improved
func.func @arithmetic(%x: f64, %y: f64) -> (f64, f64, f64) {
  %z = complex.create %x, %y : complex<f64>
  %w = complex.constant [3.0, -4.0] : complex<f64>
  %sum = complex.add %z, %w : complex<f64>
  %product = complex.mul %sum, %z : complex<f64>
  %difference = complex.sub %product, %w : complex<f64>
  %quotient = complex.div %difference, %z : complex<f64>
  %re = complex.re %quotient : complex<f64>
  %im = complex.im %quotient : complex<f64>
  %size = complex.abs %sum : complex<f64>
  return %re, %im, %size : f64, f64, f64
}
