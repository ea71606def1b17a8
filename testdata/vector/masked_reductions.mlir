// RUN: pyopt %s --convert-vector-to-llvm
// EVAL: @integers([6, 100, -3], [true, false, true]) == 3, -18, 4, -1, -5, 6, -3, -3, 6
func.func @integers(%x: vector<3xi32>, %mask: vector<3xi1>) -> (i32, i32, i32, i32, i32, i32, i32, i32, i32) {
  %add = vector.mask %mask { vector.reduction <add>, %x : vector<3xi32> into i32 } : vector<3xi1> -> i32
  %mul = vector.mask %mask { vector.reduction <mul>, %x : vector<3xi32> into i32 } : vector<3xi1> -> i32
  %and = vector.mask %mask { vector.reduction <and>, %x : vector<3xi32> into i32 } : vector<3xi1> -> i32
  %or = vector.mask %mask { vector.reduction <or>, %x : vector<3xi32> into i32 } : vector<3xi1> -> i32
  %xor = vector.mask %mask { vector.reduction <xor>, %x : vector<3xi32> into i32 } : vector<3xi1> -> i32
  %minui = vector.mask %mask { vector.reduction <minui>, %x : vector<3xi32> into i32 } : vector<3xi1> -> i32
  %minsi = vector.mask %mask { vector.reduction <minsi>, %x : vector<3xi32> into i32 } : vector<3xi1> -> i32
  %maxui = vector.mask %mask { vector.reduction <maxui>, %x : vector<3xi32> into i32 } : vector<3xi1> -> i32
  %maxsi = vector.mask %mask { vector.reduction <maxsi>, %x : vector<3xi32> into i32 } : vector<3xi1> -> i32
  return %add, %mul, %and, %or, %xor, %minui, %minsi, %maxui, %maxsi : i32, i32, i32, i32, i32, i32, i32, i32, i32
}

func.func @floats(%x: vector<3xf32>, %mask: vector<3xi1>) -> (f32, f32, f32, f32) {
  %add = vector.mask %mask { vector.reduction <add>, %x : vector<3xf32> into f32 } : vector<3xi1> -> f32
  %mul = vector.mask %mask { vector.reduction <mul>, %x : vector<3xf32> into f32 } : vector<3xi1> -> f32
  %minnumf = vector.mask %mask { vector.reduction <minnumf>, %x : vector<3xf32> into f32 } : vector<3xi1> -> f32
  %maxnumf = vector.mask %mask { vector.reduction <maxnumf>, %x : vector<3xf32> into f32 } : vector<3xi1> -> f32
  return %add, %mul, %minnumf, %maxnumf : f32, f32, f32, f32
}
