// RUN: pyopt %s --tosa-attach-target='profiles=pro_int extensions=int16' --tosa-validate=strict-op-spec-alignment
// EVAL: @main([-300, 5, 300]) == [-100, 5, 100]
func.func @main(%x: tensor<3xi16>) -> tensor<3xi16> {
  %0 = tosa.clamp %x {min_val = -100 : i16, max_val = 100 : i16} : (tensor<3xi16>) -> tensor<3xi16>
  return %0 : tensor<3xi16>
}
