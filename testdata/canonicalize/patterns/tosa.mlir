// RUN: pyopt %s --canonicalize
!t = tensor<2x2x2xf32>
func.func @merges(%a: !t, %b: !t, %c: tensor<2x2x2xi1>, %row: tensor<1x4xf32>) -> (!t, !t, tensor<4x1xf32>, tensor<1x2x2xf32>) {
  %0 = tosa.transpose %a {perms = array<i32: 1, 0, 2>} : (!t) -> !t
  %1 = tosa.transpose %0 {perms = array<i32: 0, 2, 1>} : (!t) -> !t
  %2 = tosa.logical_not %c : (tensor<2x2x2xi1>) -> tensor<2x2x2xi1>
  %3 = tosa.select %2, %a, %b : (tensor<2x2x2xi1>, !t, !t) -> !t
  %4 = tosa.transpose %row {perms = array<i32: 1, 0>} : (tensor<1x4xf32>) -> tensor<4x1xf32>
  %5 = tosa.concat %a, %b {axis = 0 : i32} : (!t, !t) -> tensor<4x2x2xf32>
  %start = tosa.const_shape {values = dense<[3, 0, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %size = tosa.const_shape {values = dense<[1, 2, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %6 = tosa.slice %5, %start, %size : (tensor<4x2x2xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x2x2xf32>
  return %1, %3, %4, %6 : !t, !t, tensor<4x1xf32>, tensor<1x2x2xf32>
}
