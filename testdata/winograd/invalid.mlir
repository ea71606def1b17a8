// RUN: pyopt %s --split-input-file --verify-diagnostics
func.func @filter_size(%w: tensor<2x4x3x5xf32>, %out: tensor<6x6x5x2xf32>) {
  // expected-error @+1 {{expect filter height either equals to r or 1}}
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%w : tensor<2x4x3x5xf32>) outs(%out : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}

// -----

func.func @tile_count(%x: tensor<1x10x10x5xf32>, %out: tensor<6x6x3x2x1x5xf32>) {
  // expected-error @+1 {{the output shape is not expected}}
  %0 = linalg.winograd_input_transform fmr(F_4_3) ins(%x : tensor<1x10x10x5xf32>) outs(%out : tensor<6x6x3x2x1x5xf32>) -> tensor<6x6x3x2x1x5xf32>
  return
}

// -----

func.func @tile_size(%y: tensor<4x6x1x1x1x2xf32>, %out: tensor<1x4x4x2xf32>) {
  // expected-error @+1 {{expect input height equals to input tile size}}
  %0 = linalg.winograd_output_transform fmr(F_4_3) ins(%y : tensor<4x6x1x1x1x2xf32>) outs(%out : tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
  return
}
