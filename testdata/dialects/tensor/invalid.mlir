// RUN: pyopt %s --split-input-file --verify-diagnostics
// expected-error @below {{needs 1 dynamic size, but got 0}}
%0 = tensor.empty() : tensor<?xf32>

// -----
func.func @past_the_end(%t: tensor<8xf32>) {
  // expected-error @below {{slice along dimension 0 runs out-of-bounds: 8 >= 8}}
  %0 = tensor.extract_slice %t[2] [4] [2] : tensor<8xf32> to tensor<4xf32>
  return
}

// -----
func.func @drops_a_wide_dimension(%t: tensor<8x8xf32>) {
  // expected-error @below {{expected type to be 'tensor<2x4xf32>' or a rank-reduced version}}
  %0 = tensor.extract_slice %t[0, 0] [2, 4] [1, 1] : tensor<8x8xf32> to tensor<4xf32>
  return
}

// -----
func.func @wrong_product(%t: tensor<2x3xf32>) {
  // expected-error @below {{expected dimension 0 of the collapsed type to be 6}}
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<2x3xf32> into tensor<5xf32>
  return
}

// -----
func.func @wrong_sum(%t: tensor<2xf32>, %x: f32) {
  // expected-error @below {{does not match the inferred sizes}}
  %0 = tensor.pad %t low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<2xf32> to tensor<5xf32>
  return
}
