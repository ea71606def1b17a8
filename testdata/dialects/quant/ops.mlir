// RUN: pyopt %s
func.func private @any(!quant.any<i8>, !quant.any<u4<1:14>:f16>, !quant.calibrated<f32<-0.998:1.2321>>)
func.func private @uniform(!quant.uniform<i8<-127:127>:f32, 0.0078431372549019607:-3>, !quant.uniform<ui16:bf16, 2.0:0>)
func.func private @blocks(tensor<2x4x!quant.uniform<i4:f32:{0:1, 1:2}, {{1.0:1, 2.0}, {3.0, 4.0:-4}}>>)

!channels = !quant.uniform<i8:f32:1, {0.5, 0.25:3}>
func.func @casts(%x: tensor<?x2xf32>) -> (tensor<?x2xf32>, tensor<?x2xi8>) {
  %0 = quant.qcast %x : tensor<?x2xf32> to tensor<?x2x!channels>
  %1 = quant.dcast %0 : tensor<?x2x!channels> to tensor<?x2xf32>
  %2 = quant.scast %0 : tensor<?x2x!channels> to tensor<?x2xi8>
  return %1, %2 : tensor<?x2xf32>, tensor<?x2xi8>
}
