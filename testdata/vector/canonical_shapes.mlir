// RUN: pyopt %s --canonicalize
// EVAL: @cast_of_broadcast([[1], [2], [3]]) == [[1, 1, 2, 2], [3, 3, 1, 1], [2, 2, 3, 3]]
// EVAL: @slice_across_insertion([9, 9], [1, 2, 3, 4]) == [2, 9]
func.func @chains(%x: vector<2xi32>, %m: vector<2x3x4xi32>)
    -> (vector<3x2x2xi32>, vector<4x2x3xi32>, vector<2x1xi32>, vector<3x4x2xi32>, vector<12x2xi32>) {
  %0 = vector.broadcast %x : vector<2xi32> to vector<2x2xi32>
  %1 = vector.broadcast %0 : vector<2x2xi32> to vector<3x2x2xi32>
  %2 = vector.transpose %m, [1, 0, 2] : vector<2x3x4xi32> to vector<3x2x4xi32>
  %3 = vector.transpose %2, [2, 1, 0] : vector<3x2x4xi32> to vector<4x2x3xi32>
  %4 = vector.shape_cast %x : vector<2xi32> to vector<1x2xi32>
  %5 = vector.transpose %4, [1, 0] : vector<1x2xi32> to vector<2x1xi32>
  %6 = vector.broadcast %x : vector<2xi32> to vector<4x3x2xi32>
  %7 = vector.transpose %6, [1, 0, 2] : vector<4x3x2xi32> to vector<3x4x2xi32>
  %8 = vector.shape_cast %6 : vector<4x3x2xi32> to vector<12x2xi32>
  return %1, %3, %5, %7, %8 : vector<3x2x2xi32>, vector<4x2x3xi32>, vector<2x1xi32>, vector<3x4x2xi32>, vector<12x2xi32>
}

// A broadcast to the final shape would give each row one number.
func.func @cast_of_broadcast(%x: vector<3x1xi32>) -> vector<3x4xi32> {
  %0 = vector.broadcast %x : vector<3x1xi32> to vector<2x3x2xi32>
  %1 = vector.shape_cast %0 : vector<2x3x2xi32> to vector<3x4xi32>
  return %1 : vector<3x4xi32>
}

func.func @shuffles(%s: i32, %x: vector<2xi32>, %y: vector<2xi32>, %z: vector<i32>)
    -> (vector<3xi32>, vector<4xi32>, vector<1xi32>) {
  %same = vector.broadcast %s : i32 to vector<2xi32>
  %0 = vector.shuffle %same, %same [3, 0, 1] : vector<2xi32>, vector<2xi32>
  %1 = vector.shuffle %x, %y [0, 2, 1, 3] : vector<2xi32>, vector<2xi32>
  %2 = vector.shuffle %z, %z [1] : vector<i32>, vector<i32>
  return %0, %1, %2 : vector<3xi32>, vector<4xi32>, vector<1xi32>
}

func.func @positions(%a: i32, %b: i32, %x: vector<2xi32>, %row: vector<1x2xi32>, %old: vector<2x2xi32>, %line: vector<4xi32>)
    -> (vector<3x2xi32>, vector<2x2xi32>, vector<2xi32>, vector<1x2xi32>, vector<2x2xi32>, i32) {
  %wide = vector.broadcast %x : vector<2xi32> to vector<4x3x2xi32>
  %0 = vector.extract %wide[1] : vector<3x2xi32> from vector<4x3x2xi32>
  %cast = vector.shape_cast %line : vector<4xi32> to vector<1x2x2xi32>
  %1 = vector.extract %cast[0] : vector<2x2xi32> from vector<1x2x2xi32>
  %made = vector.from_elements %a, %b, %b, %a : vector<2x2xi32>
  %2 = vector.extract %made[1] : vector<2xi32> from vector<2x2xi32>
  %3 = vector.insert %x, %row[0] : vector<2xi32> into vector<1x2xi32>
  %first = vector.insert %x, %old[0] : vector<2xi32> into vector<2x2xi32>
  %second = vector.insert %a, %first[1, 0] : i32 into vector<2x2xi32>
  %4 = vector.insert %b, %second[1, 1] : i32 into vector<2x2xi32>
  %other = vector.insert %a, %old[0, 1] : i32 into vector<2x2xi32>
  %turned = vector.transpose %other, [1, 0] : vector<2x2xi32> to vector<2x2xi32>
  %5 = vector.extract %turned[1, 0] : i32 from vector<2x2xi32>
  return %0, %1, %2, %3, %4, %5 : vector<3x2xi32>, vector<2x2xi32>, vector<2xi32>, vector<1x2xi32>, vector<2x2xi32>, i32
}

func.func @elements(%a: i32, %b: i32, %m: vector<2x2xi32>, %x: vector<2xi32>)
    -> (vector<2xi32>, vector<2x1xi32>, vector<2x2xi32>, i32, vector<3xi1>) {
  %0 = vector.from_elements %a, %a : vector<2xi32>
  %p = vector.extract %m[1, 0] : i32 from vector<2x2xi32>
  %q = vector.extract %m[1, 1] : i32 from vector<2x2xi32>
  %1 = vector.from_elements %p, %q : vector<2x1xi32>
  %made = vector.from_elements %a, %b, %a, %a : vector<2x2xi32>
  %2 = vector.transpose %made, [1, 0] : vector<2x2xi32> to vector<2x2xi32>
  %wide = vector.broadcast %x : vector<2xi32> to vector<2x2xi32>
  %3:4 = vector.to_elements %wide : vector<2x2xi32>
  %step = vector.step : vector<3xindex>
  %three = arith.constant dense<3> : vector<3xindex>
  %4 = arith.cmpi ult, %step, %three : vector<3xindex>
  return %0, %1, %2, %3#3, %4 : vector<2xi32>, vector<2x1xi32>, vector<2x2xi32>, i32, vector<3xi1>
}

func.func @slices(%x: vector<4xi32>, %m: vector<3x4xi32>) -> (vector<2x2xi32>, vector<1x4xi32>, vector<3x4xi32>, vector<4xi32>) {
  %wide = vector.broadcast %x : vector<4xi32> to vector<3x4xi32>
  %0 = vector.extract_strided_slice %wide {offsets = [1, 1], sizes = [2, 2], strides = [1, 1]} : vector<3x4xi32> to vector<2x2xi32>
  %1 = vector.extract_strided_slice %m {offsets = [2], sizes = [1], strides = [1]} : vector<3x4xi32> to vector<1x4xi32>
  %part = vector.extract_strided_slice %m {offsets = [1, 1], sizes = [2, 2], strides = [1, 1]} : vector<3x4xi32> to vector<2x2xi32>
  %2 = vector.insert_strided_slice %part, %m {offsets = [1, 1], strides = [1, 1]} : vector<2x2xi32> into vector<3x4xi32>
  %ones = arith.constant dense<1> : vector<4xi32>
  %pair = arith.constant dense<[7, 8]> : vector<2xi32>
  %3 = vector.insert_strided_slice %pair, %ones {offsets = [1], strides = [1]} : vector<2xi32> into vector<4xi32>
  return %0, %1, %2, %3 : vector<2x2xi32>, vector<1x4xi32>, vector<3x4xi32>, vector<4xi32>
}

// The slice starts before the last insertion, but reaches into it.
func.func @slice_across_insertion(%last: vector<2xi32>, %old: vector<4xi32>) -> vector<2xi32> {
  %head = vector.extract_strided_slice %old {offsets = [0], sizes = [3], strides = [1]} : vector<4xi32> to vector<3xi32>
  %zeros = arith.constant dense<0> : vector<4xi32>
  %0 = vector.insert_strided_slice %head, %zeros {offsets = [0], strides = [1]} : vector<3xi32> into vector<4xi32>
  %1 = vector.insert_strided_slice %last, %0 {offsets = [2], strides = [1]} : vector<2xi32> into vector<4xi32>
  %2 = vector.extract_strided_slice %1 {offsets = [1], sizes = [2], strides = [1]} : vector<4xi32> to vector<2xi32>
  return %2 : vector<2xi32>
}
