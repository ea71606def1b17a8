module {
  func.func private @any(!quant.any<i8>, !quant.any<u4<1:14>:f16>, !quant.calibrated<f32<-0.998:1.232100e+00>>)
  func.func private @uniform(!quant.uniform<i8<-127:127>:f32, 0.0078431372549019607:-3>, !quant.uniform<u16:bf16, 2.000000e+00>)
  func.func private @blocks(tensor<2x4x!quant.uniform<i4:f32:{0:1, 1:2}, {{1.000000e+00:1, 2.000000e+00}, {3.000000e+00, 4.000000e+00:-4}}>>)
  func.func @casts(%arg0: tensor<?x2xf32>) -> (tensor<?x2xf32>, tensor<?x2xi8>) {
    %0 = quant.qcast %arg0 : tensor<?x2xf32> to tensor<?x2x!quant.uniform<i8:f32:1, {5.000000e-01,2.500000e-01:3}>>
    %1 = quant.dcast %0 : tensor<?x2x!quant.uniform<i8:f32:1, {5.000000e-01,2.500000e-01:3}>> to tensor<?x2xf32>
    %2 = quant.scast %0 : tensor<?x2x!quant.uniform<i8:f32:1, {5.000000e-01,2.500000e-01:3}>> to tensor<?x2xi8>
    return %1, %2 : tensor<?x2xf32>, tensor<?x2xi8>
  }
}

