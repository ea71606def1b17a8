// RUN: pyopt %s
!v = vector<4xf32>
!q = vector<2x2xf32>
!mask = vector<4xi1>
!buffer = memref<8xf32>

func.func @values(%v: !v, %q: !q, %x: f32, %n: index, %s: vector<[4]xf32>) {
  %0 = vector.bitcast %v : !v to vector<8xi16>
  %1 = vector.constant_mask [2] : !mask
  %mask = vector.create_mask %n : !mask
  %3 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]}
    %v, %v, %x : !v, !v into f32
  %even, %odd = vector.deinterleave %v : !v -> vector<2xf32>
  %5 = vector.interleave %even, %odd : vector<2xf32> -> !v
  %6 = vector.fma %v, %v, %v : !v
  %items:2 = vector.to_elements %even : vector<2xf32>
  %8 = vector.from_elements %items#1, %x : vector<2xf32>
  %9 = vector.insert %x, %q[1, %n] : f32 into !q
  %10 = vector.mask %mask { vector.reduction <add>, %v : !v into f32 } : !mask -> f32
  %11 = vector.multi_reduction <mul>, %q, %even [0] : !q to vector<2xf32>
  %12 = vector.outerproduct %even, %odd, %q : vector<2xf32>, vector<2xf32>
  %13 = vector.scalable.extract %s[0] : !v from vector<[4]xf32>
  %14 = vector.scalable.insert %v, %s[0] : !v into vector<[4]xf32>
  %sums, %last = vector.scan <add>, %q, %even {inclusive = true, reduction_dim = 0} : !q, vector<2xf32>
  %16 = vector.shape_cast %q : !q to !v
  %17 = vector.shuffle %v, %even [5, 0] : !v, vector<2xf32>
  %18 = vector.step : vector<4xindex>
  %19 = vector.transpose %q, [1, 0] : !q to !q
  %20 = vector.vscale
  vector.print %v : !v
  return
}

func.func @memory(%m: !buffer, %i: index, %v: !v, %mask: !mask, %at: vector<4xi32>, %x: f32) {
  %0 = vector.load %m[%i] : !buffer, !v
  %1 = vector.maskedload %m[%i], %mask, %v : !buffer, !mask, !v into !v
  %2 = vector.expandload %m[%i], %mask, %v : !buffer, !mask, !v into !v
  %3 = vector.gather %m[%i] [%at], %mask, %v : !buffer, vector<4xi32>, !mask, !v into !v
  %4 = vector.transfer_read %m[%i], %x, %mask : !buffer, !v
  %5 = vector.type_cast %m : !buffer to memref<vector<8xf32>>
  vector.store %v, %m[%i] : !buffer, !v
  vector.maskedstore %m[%i], %mask, %v : !buffer, !mask, !v
  vector.compressstore %m[%i], %mask, %v : !buffer, !mask, !v
  vector.scatter %m[%i] [%at], %mask, %v : !buffer, vector<4xi32>, !mask, !v
  vector.transfer_write %v, %m[%i] {in_bounds = [true]} : !v, !buffer
  return
}
