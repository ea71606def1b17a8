// RUN: pyopt %s --lower-quant-ops
// EVAL: @round_trip(1.3) == 1.5
!bytes = !quant.uniform<u8:f32, 0.5:128>
!columns = !quant.uniform<i8<-100:100>:f32:1, {0.5:1, 0.25}>
!blocks = !quant.uniform<i32:f32:{0:1, 1:2}, {{0.5, 2.0:3}}>

func.func @round_trip(%x: f32) -> f32 {
  %q = quant.qcast %x : f32 to !bytes
  %y = quant.dcast %q : !bytes to f32
  return %y : f32
}

func.func @per_axis(%x: tensor<?x2xf32>) -> tensor<?x2xi8> {
  %q = quant.qcast %x : tensor<?x2xf32> to tensor<?x2x!columns>
  %stored = quant.scast %q : tensor<?x2x!columns> to tensor<?x2xi8>
  return %stored : tensor<?x2xi8>
}

func.func @per_block(%stored: tensor<1x4xi32>) -> tensor<1x4xf32> {
  %q = quant.scast %stored : tensor<1x4xi32> to tensor<1x4x!blocks>
  %x = quant.dcast %q : tensor<1x4x!blocks> to tensor<1x4xf32>
  return %x : tensor<1x4xf32>
}
