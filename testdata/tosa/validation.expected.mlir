module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.0", level = "8k", profiles = [pro_int], extensions = [int16]>} {
  func.func @main(%arg0: tensor<3xi16>) -> tensor<3xi16> {
    %0 = tosa.clamp %arg0 {max_val = 100 : i16, min_val = -100 : i16} : (tensor<3xi16>) -> tensor<3xi16>
    return %0 : tensor<3xi16>
  }
}

