// RUN: pyopt %s --convert-complex-to-standard --cse
func.func @neg(%z: complex<f64>) -> complex<f64> {
  %0 = complex.neg %z : complex<f64>
  return %0 : complex<f64>
}

func.func @exp(%z: complex<f64>) -> complex<f64> {
  %0 = complex.exp %z : complex<f64>
  return %0 : complex<f64>
}

func.func @expm1(%z: complex<f64>) -> complex<f64> {
  %0 = complex.expm1 %z : complex<f64>
  return %0 : complex<f64>
}

func.func @log(%z: complex<f64>) -> complex<f64> {
  %0 = complex.log %z : complex<f64>
  return %0 : complex<f64>
}

func.func @log1p(%z: complex<f64>) -> complex<f64> {
  %0 = complex.log1p %z : complex<f64>
  return %0 : complex<f64>
}

func.func @sqrt(%z: complex<f64>) -> complex<f64> {
  %0 = complex.sqrt %z : complex<f64>
  return %0 : complex<f64>
}

func.func @rsqrt(%z: complex<f64>) -> complex<f64> {
  %0 = complex.rsqrt %z : complex<f64>
  return %0 : complex<f64>
}

func.func @sign(%z: complex<f64>) -> complex<f64> {
  %0 = complex.sign %z : complex<f64>
  return %0 : complex<f64>
}

func.func @sin(%z: complex<f64>) -> complex<f64> {
  %0 = complex.sin %z : complex<f64>
  return %0 : complex<f64>
}

func.func @tan(%z: complex<f64>) -> complex<f64> {
  %0 = complex.tan %z : complex<f64>
  return %0 : complex<f64>
}

func.func @sub(%z: complex<f64>, %w: complex<f64>) -> complex<f64> {
  %0 = complex.sub %z, %w : complex<f64>
  return %0 : complex<f64>
}

func.func @pow(%z: complex<f64>, %w: complex<f64>) -> complex<f64> {
  %0 = complex.pow %z, %w : complex<f64>
  return %0 : complex<f64>
}

func.func @atan2(%z: complex<f64>, %w: complex<f64>) -> complex<f64> {
  %0 = complex.atan2 %z, %w : complex<f64>
  return %0 : complex<f64>
}

func.func @others(%z: complex<f64>, %n: i8) -> (complex<f64>, f64, i1) {
  %0 = complex.powi %z, %n : complex<f64>, i8
  %1 = complex.angle %z : complex<f64>
  %2 = complex.neq %z, %z : complex<f64>
  return %0, %1, %2 : complex<f64>, f64, i1
}
