#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @values(%arg0: vector<4xf32>, %arg1: vector<2x2xf32>, %arg2: f32, %arg3: index, %arg4: vector<[4]xf32>) {
    %0 = vector.bitcast %arg0 : vector<4xf32> to vector<8xi16>
    %1 = vector.constant_mask [2] : vector<4xi1>
    %2 = vector.create_mask %arg3 : vector<4xi1>
    %3 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg0, %arg0, %arg2 : vector<4xf32>, vector<4xf32> into f32
    %res1, %res2 = vector.deinterleave %arg0 : vector<4xf32> -> vector<2xf32>
    %4 = vector.interleave %res1, %res2 : vector<2xf32> -> vector<4xf32>
    %5 = vector.fma %arg0, %arg0, %arg0 : vector<4xf32>
    %6:2 = vector.to_elements %res1 : vector<2xf32>
    %7 = vector.from_elements %6#1, %arg2 : vector<2xf32>
    %8 = vector.insert %arg2, %arg1 [1, %arg3] : f32 into vector<2x2xf32>
    %9 = vector.mask %2 { vector.reduction <add>, %arg0 : vector<4xf32> into f32 } : vector<4xi1> -> f32
    %10 = vector.multi_reduction <mul>, %arg1, %res1 [0] : vector<2x2xf32> to vector<2xf32>
    %11 = vector.outerproduct %res1, %res2, %arg1 {kind = #vector.kind<add>} : vector<2xf32>, vector<2xf32>
    %12 = vector.scalable.extract %arg4[0] : vector<4xf32> from vector<[4]xf32>
    %13 = vector.scalable.insert %arg0, %arg4[0] : vector<4xf32> into vector<[4]xf32>
    %dest, %accumulated_value = vector.scan <add>, %arg1, %res1 {inclusive = true, reduction_dim = 0 : i64} : vector<2x2xf32>, vector<2xf32>
    %14 = vector.shape_cast %arg1 : vector<2x2xf32> to vector<4xf32>
    %15 = vector.shuffle %arg0, %res1 [5, 0] : vector<4xf32>, vector<2xf32>
    %16 = vector.step : vector<4xindex>
    %17 = vector.transpose %arg1, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
    %vscale = vector.vscale
    vector.print %arg0 : vector<4xf32>
    return
  }
  func.func @memory(%arg0: memref<8xf32>, %arg1: index, %arg2: vector<4xf32>, %arg3: vector<4xi1>, %arg4: vector<4xi32>, %arg5: f32) {
    %0 = vector.load %arg0[%arg1] : memref<8xf32>, vector<4xf32>
    %1 = vector.maskedload %arg0[%arg1], %arg3, %arg2 : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    %2 = vector.expandload %arg0[%arg1], %arg3, %arg2 : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    %3 = vector.gather %arg0[%arg1] [%arg4], %arg3, %arg2 : memref<8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    %4 = vector.transfer_read %arg0[%arg1], %arg5, %arg3 : memref<8xf32>, vector<4xf32>
    %5 = vector.type_cast %arg0 : memref<8xf32> to memref<vector<8xf32>>
    vector.store %arg2, %arg0[%arg1] : memref<8xf32>, vector<4xf32>
    vector.maskedstore %arg0[%arg1], %arg3, %arg2 : memref<8xf32>, vector<4xi1>, vector<4xf32>
    vector.compressstore %arg0[%arg1], %arg3, %arg2 : memref<8xf32>, vector<4xi1>, vector<4xf32>
    vector.scatter %arg0[%arg1] [%arg4], %arg3, %arg2 : memref<8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
    vector.transfer_write %arg2, %arg0[%arg1] {in_bounds = [true]} : vector<4xf32>, memref<8xf32>
    return
  }
}

