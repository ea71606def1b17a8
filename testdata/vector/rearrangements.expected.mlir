#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @leading_units(%arg0: tensor<2x4xi32>, %arg1: vector<4x2xi32>) -> (vector<1x2xi32>, vector<1x4xi32>, vector<1x4xi1>) {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = vector.transfer_read %arg0[%c0, %c0], %c0_i32 {in_bounds = [true]} : tensor<2x4xi32>, vector<4xi32>
    %1 = vector.extract_strided_slice %0 {offsets = [1], sizes = [2], strides = [1]} : vector<4xi32> to vector<2xi32>
    %2 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %0, %arg1, %1 : vector<4xi32>, vector<4x2xi32> into vector<2xi32>
    %3 = vector.broadcast %2 : vector<2xi32> to vector<1x2xi32>
    %4 = arith.addi %0, %0 : vector<4xi32>
    %5 = vector.insert %c0_i32, %4 [3] : i32 into vector<4xi32>
    %6 = vector.broadcast %5 : vector<4xi32> to vector<1x4xi32>
    %7 = vector.constant_mask [2] : vector<4xi1>
    %8 = vector.broadcast %7 : vector<4xi1> to vector<1x4xi1>
    return %3, %6, %8 : vector<1x2xi32>, vector<1x4xi32>, vector<1x4xi1>
  }
  func.func @row_out_of_bounds(%arg0: tensor<1x2xi32>) -> vector<1x2xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c7_i32 = arith.constant 7 : i32
    %0 = vector.transfer_read %arg0[%c1, %c0], %c7_i32 {in_bounds = [false, true]} : tensor<1x2xi32>, vector<1x2xi32>
    return %0 : vector<1x2xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
module {
  func.func @transposes(%arg0: vector<2x3xi32>, %arg1: vector<1x3xi32>, %arg2: vector<2x2x2xi32>, %arg3: vector<16x16xi32>) -> (vector<3x2xi32>, vector<3x1xi32>, vector<2x2x2xi32>, vector<16x16xi32>) {
    %0 = ub.poison : vector<16x16xi32>
    %1 = ub.poison : vector<2x2x2xi32>
    %2 = vector.shape_cast %arg0 : vector<2x3xi32> to vector<6xi32>
    %3 = vector.shuffle %2, %2 [0, 3, 1, 4, 2, 5] : vector<6xi32>, vector<6xi32>
    %4 = vector.shape_cast %3 : vector<6xi32> to vector<3x2xi32>
    %5 = vector.shape_cast %arg1 : vector<1x3xi32> to vector<3x1xi32>
    %6 = vector.extract %arg2[0, 0] : vector<2xi32> from vector<2x2x2xi32>
    %7 = vector.insert %6, %1 [0, 0] : vector<2xi32> into vector<2x2x2xi32>
    %8 = vector.extract %arg2[0, 1] : vector<2xi32> from vector<2x2x2xi32>
    %9 = vector.insert %8, %7 [1, 0] : vector<2xi32> into vector<2x2x2xi32>
    %10 = vector.extract %arg2[1, 0] : vector<2xi32> from vector<2x2x2xi32>
    %11 = vector.insert %10, %9 [0, 1] : vector<2xi32> into vector<2x2x2xi32>
    %12 = vector.extract %arg2[1, 1] : vector<2xi32> from vector<2x2x2xi32>
    %13 = vector.insert %12, %11 [1, 1] : vector<2xi32> into vector<2x2x2xi32>
    %14 = vector.extract %arg3[0] : vector<16xi32> from vector<16x16xi32>
    %15 = vector.extract %arg3[1] : vector<16xi32> from vector<16x16xi32>
    %16 = vector.extract %arg3[2] : vector<16xi32> from vector<16x16xi32>
    %17 = vector.extract %arg3[3] : vector<16xi32> from vector<16x16xi32>
    %18 = vector.extract %arg3[4] : vector<16xi32> from vector<16x16xi32>
    %19 = vector.extract %arg3[5] : vector<16xi32> from vector<16x16xi32>
    %20 = vector.extract %arg3[6] : vector<16xi32> from vector<16x16xi32>
    %21 = vector.extract %arg3[7] : vector<16xi32> from vector<16x16xi32>
    %22 = vector.extract %arg3[8] : vector<16xi32> from vector<16x16xi32>
    %23 = vector.extract %arg3[9] : vector<16xi32> from vector<16x16xi32>
    %24 = vector.extract %arg3[10] : vector<16xi32> from vector<16x16xi32>
    %25 = vector.extract %arg3[11] : vector<16xi32> from vector<16x16xi32>
    %26 = vector.extract %arg3[12] : vector<16xi32> from vector<16x16xi32>
    %27 = vector.extract %arg3[13] : vector<16xi32> from vector<16x16xi32>
    %28 = vector.extract %arg3[14] : vector<16xi32> from vector<16x16xi32>
    %29 = vector.extract %arg3[15] : vector<16xi32> from vector<16x16xi32>
    %30 = vector.shuffle %14, %15 [0, 16, 1, 17, 4, 20, 5, 21, 8, 24, 9, 25, 12, 28, 13, 29] : vector<16xi32>, vector<16xi32>
    %31 = vector.shuffle %14, %15 [2, 18, 3, 19, 6, 22, 7, 23, 10, 26, 11, 27, 14, 30, 15, 31] : vector<16xi32>, vector<16xi32>
    %32 = vector.shuffle %16, %17 [0, 16, 1, 17, 4, 20, 5, 21, 8, 24, 9, 25, 12, 28, 13, 29] : vector<16xi32>, vector<16xi32>
    %33 = vector.shuffle %16, %17 [2, 18, 3, 19, 6, 22, 7, 23, 10, 26, 11, 27, 14, 30, 15, 31] : vector<16xi32>, vector<16xi32>
    %34 = vector.shuffle %18, %19 [0, 16, 1, 17, 4, 20, 5, 21, 8, 24, 9, 25, 12, 28, 13, 29] : vector<16xi32>, vector<16xi32>
    %35 = vector.shuffle %18, %19 [2, 18, 3, 19, 6, 22, 7, 23, 10, 26, 11, 27, 14, 30, 15, 31] : vector<16xi32>, vector<16xi32>
    %36 = vector.shuffle %20, %21 [0, 16, 1, 17, 4, 20, 5, 21, 8, 24, 9, 25, 12, 28, 13, 29] : vector<16xi32>, vector<16xi32>
    %37 = vector.shuffle %20, %21 [2, 18, 3, 19, 6, 22, 7, 23, 10, 26, 11, 27, 14, 30, 15, 31] : vector<16xi32>, vector<16xi32>
    %38 = vector.shuffle %22, %23 [0, 16, 1, 17, 4, 20, 5, 21, 8, 24, 9, 25, 12, 28, 13, 29] : vector<16xi32>, vector<16xi32>
    %39 = vector.shuffle %22, %23 [2, 18, 3, 19, 6, 22, 7, 23, 10, 26, 11, 27, 14, 30, 15, 31] : vector<16xi32>, vector<16xi32>
    %40 = vector.shuffle %24, %25 [0, 16, 1, 17, 4, 20, 5, 21, 8, 24, 9, 25, 12, 28, 13, 29] : vector<16xi32>, vector<16xi32>
    %41 = vector.shuffle %24, %25 [2, 18, 3, 19, 6, 22, 7, 23, 10, 26, 11, 27, 14, 30, 15, 31] : vector<16xi32>, vector<16xi32>
    %42 = vector.shuffle %26, %27 [0, 16, 1, 17, 4, 20, 5, 21, 8, 24, 9, 25, 12, 28, 13, 29] : vector<16xi32>, vector<16xi32>
    %43 = vector.shuffle %26, %27 [2, 18, 3, 19, 6, 22, 7, 23, 10, 26, 11, 27, 14, 30, 15, 31] : vector<16xi32>, vector<16xi32>
    %44 = vector.shuffle %28, %29 [0, 16, 1, 17, 4, 20, 5, 21, 8, 24, 9, 25, 12, 28, 13, 29] : vector<16xi32>, vector<16xi32>
    %45 = vector.shuffle %28, %29 [2, 18, 3, 19, 6, 22, 7, 23, 10, 26, 11, 27, 14, 30, 15, 31] : vector<16xi32>, vector<16xi32>
    %46 = vector.shuffle %30, %32 [0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29] : vector<16xi32>, vector<16xi32>
    %47 = vector.shuffle %30, %32 [2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31] : vector<16xi32>, vector<16xi32>
    %48 = vector.shuffle %31, %33 [0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29] : vector<16xi32>, vector<16xi32>
    %49 = vector.shuffle %31, %33 [2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31] : vector<16xi32>, vector<16xi32>
    %50 = vector.shuffle %34, %36 [0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29] : vector<16xi32>, vector<16xi32>
    %51 = vector.shuffle %34, %36 [2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31] : vector<16xi32>, vector<16xi32>
    %52 = vector.shuffle %35, %37 [0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29] : vector<16xi32>, vector<16xi32>
    %53 = vector.shuffle %35, %37 [2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31] : vector<16xi32>, vector<16xi32>
    %54 = vector.shuffle %38, %40 [0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29] : vector<16xi32>, vector<16xi32>
    %55 = vector.shuffle %38, %40 [2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31] : vector<16xi32>, vector<16xi32>
    %56 = vector.shuffle %39, %41 [0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29] : vector<16xi32>, vector<16xi32>
    %57 = vector.shuffle %39, %41 [2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31] : vector<16xi32>, vector<16xi32>
    %58 = vector.shuffle %42, %44 [0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29] : vector<16xi32>, vector<16xi32>
    %59 = vector.shuffle %42, %44 [2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31] : vector<16xi32>, vector<16xi32>
    %60 = vector.shuffle %43, %45 [0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29] : vector<16xi32>, vector<16xi32>
    %61 = vector.shuffle %43, %45 [2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31] : vector<16xi32>, vector<16xi32>
    %62 = vector.shuffle %46, %50 [0, 1, 2, 3, 8, 9, 10, 11, 16, 17, 18, 19, 24, 25, 26, 27] : vector<16xi32>, vector<16xi32>
    %63 = vector.shuffle %47, %51 [0, 1, 2, 3, 8, 9, 10, 11, 16, 17, 18, 19, 24, 25, 26, 27] : vector<16xi32>, vector<16xi32>
    %64 = vector.shuffle %48, %52 [0, 1, 2, 3, 8, 9, 10, 11, 16, 17, 18, 19, 24, 25, 26, 27] : vector<16xi32>, vector<16xi32>
    %65 = vector.shuffle %49, %53 [0, 1, 2, 3, 8, 9, 10, 11, 16, 17, 18, 19, 24, 25, 26, 27] : vector<16xi32>, vector<16xi32>
    %66 = vector.shuffle %46, %50 [4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31] : vector<16xi32>, vector<16xi32>
    %67 = vector.shuffle %47, %51 [4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31] : vector<16xi32>, vector<16xi32>
    %68 = vector.shuffle %48, %52 [4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31] : vector<16xi32>, vector<16xi32>
    %69 = vector.shuffle %49, %53 [4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31] : vector<16xi32>, vector<16xi32>
    %70 = vector.shuffle %54, %58 [0, 1, 2, 3, 8, 9, 10, 11, 16, 17, 18, 19, 24, 25, 26, 27] : vector<16xi32>, vector<16xi32>
    %71 = vector.shuffle %55, %59 [0, 1, 2, 3, 8, 9, 10, 11, 16, 17, 18, 19, 24, 25, 26, 27] : vector<16xi32>, vector<16xi32>
    %72 = vector.shuffle %56, %60 [0, 1, 2, 3, 8, 9, 10, 11, 16, 17, 18, 19, 24, 25, 26, 27] : vector<16xi32>, vector<16xi32>
    %73 = vector.shuffle %57, %61 [0, 1, 2, 3, 8, 9, 10, 11, 16, 17, 18, 19, 24, 25, 26, 27] : vector<16xi32>, vector<16xi32>
    %74 = vector.shuffle %54, %58 [4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31] : vector<16xi32>, vector<16xi32>
    %75 = vector.shuffle %55, %59 [4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31] : vector<16xi32>, vector<16xi32>
    %76 = vector.shuffle %56, %60 [4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31] : vector<16xi32>, vector<16xi32>
    %77 = vector.shuffle %57, %61 [4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31] : vector<16xi32>, vector<16xi32>
    %78 = vector.shuffle %62, %70 [0, 1, 2, 3, 8, 9, 10, 11, 16, 17, 18, 19, 24, 25, 26, 27] : vector<16xi32>, vector<16xi32>
    %79 = vector.shuffle %63, %71 [0, 1, 2, 3, 8, 9, 10, 11, 16, 17, 18, 19, 24, 25, 26, 27] : vector<16xi32>, vector<16xi32>
    %80 = vector.shuffle %64, %72 [0, 1, 2, 3, 8, 9, 10, 11, 16, 17, 18, 19, 24, 25, 26, 27] : vector<16xi32>, vector<16xi32>
    %81 = vector.shuffle %65, %73 [0, 1, 2, 3, 8, 9, 10, 11, 16, 17, 18, 19, 24, 25, 26, 27] : vector<16xi32>, vector<16xi32>
    %82 = vector.shuffle %66, %74 [0, 1, 2, 3, 8, 9, 10, 11, 16, 17, 18, 19, 24, 25, 26, 27] : vector<16xi32>, vector<16xi32>
    %83 = vector.shuffle %67, %75 [0, 1, 2, 3, 8, 9, 10, 11, 16, 17, 18, 19, 24, 25, 26, 27] : vector<16xi32>, vector<16xi32>
    %84 = vector.shuffle %68, %76 [0, 1, 2, 3, 8, 9, 10, 11, 16, 17, 18, 19, 24, 25, 26, 27] : vector<16xi32>, vector<16xi32>
    %85 = vector.shuffle %69, %77 [0, 1, 2, 3, 8, 9, 10, 11, 16, 17, 18, 19, 24, 25, 26, 27] : vector<16xi32>, vector<16xi32>
    %86 = vector.shuffle %62, %70 [4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31] : vector<16xi32>, vector<16xi32>
    %87 = vector.shuffle %63, %71 [4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31] : vector<16xi32>, vector<16xi32>
    %88 = vector.shuffle %64, %72 [4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31] : vector<16xi32>, vector<16xi32>
    %89 = vector.shuffle %65, %73 [4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31] : vector<16xi32>, vector<16xi32>
    %90 = vector.shuffle %66, %74 [4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31] : vector<16xi32>, vector<16xi32>
    %91 = vector.shuffle %67, %75 [4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31] : vector<16xi32>, vector<16xi32>
    %92 = vector.shuffle %68, %76 [4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31] : vector<16xi32>, vector<16xi32>
    %93 = vector.shuffle %69, %77 [4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31] : vector<16xi32>, vector<16xi32>
    %94 = vector.insert %78, %0 [0] : vector<16xi32> into vector<16x16xi32>
    %95 = vector.insert %79, %94 [1] : vector<16xi32> into vector<16x16xi32>
    %96 = vector.insert %80, %95 [2] : vector<16xi32> into vector<16x16xi32>
    %97 = vector.insert %81, %96 [3] : vector<16xi32> into vector<16x16xi32>
    %98 = vector.insert %82, %97 [4] : vector<16xi32> into vector<16x16xi32>
    %99 = vector.insert %83, %98 [5] : vector<16xi32> into vector<16x16xi32>
    %100 = vector.insert %84, %99 [6] : vector<16xi32> into vector<16x16xi32>
    %101 = vector.insert %85, %100 [7] : vector<16xi32> into vector<16x16xi32>
    %102 = vector.insert %86, %101 [8] : vector<16xi32> into vector<16x16xi32>
    %103 = vector.insert %87, %102 [9] : vector<16xi32> into vector<16x16xi32>
    %104 = vector.insert %88, %103 [10] : vector<16xi32> into vector<16x16xi32>
    %105 = vector.insert %89, %104 [11] : vector<16xi32> into vector<16x16xi32>
    %106 = vector.insert %90, %105 [12] : vector<16xi32> into vector<16x16xi32>
    %107 = vector.insert %91, %106 [13] : vector<16xi32> into vector<16x16xi32>
    %108 = vector.insert %92, %107 [14] : vector<16xi32> into vector<16x16xi32>
    %109 = vector.insert %93, %108 [15] : vector<16xi32> into vector<16x16xi32>
    return %4, %5, %13, %109 : vector<3x2xi32>, vector<3x1xi32>, vector<2x2x2xi32>, vector<16x16xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
module {
  func.func @shapes(%arg0: vector<2x2xi32>, %arg1: vector<2x1xi32>, %arg2: vector<2x[2]xi32>) -> (vector<4xi32>, vector<2x3xi32>, vector<[4]xi32>) {
    %0 = ub.poison : vector<[4]xi32>
    %1 = ub.poison : vector<2x3xi32>
    %2 = ub.poison : vector<4xi32>
    %3 = vector.extract %arg0[0] : vector<2xi32> from vector<2x2xi32>
    %4 = vector.insert_strided_slice %3, %2 {offsets = [0], strides = [1]} : vector<2xi32> into vector<4xi32>
    %5 = vector.extract %arg0[1] : vector<2xi32> from vector<2x2xi32>
    %6 = vector.insert_strided_slice %5, %4 {offsets = [2], strides = [1]} : vector<2xi32> into vector<4xi32>
    %7 = vector.extract %arg1[0, 0] : i32 from vector<2x1xi32>
    %8 = vector.broadcast %7 : i32 to vector<3xi32>
    %9 = vector.insert %8, %1 [0] : vector<3xi32> into vector<2x3xi32>
    %10 = vector.extract %arg1[1, 0] : i32 from vector<2x1xi32>
    %11 = vector.broadcast %10 : i32 to vector<3xi32>
    %12 = vector.insert %11, %9 [1] : vector<3xi32> into vector<2x3xi32>
    %13 = vector.extract %arg2[0] : vector<[2]xi32> from vector<2x[2]xi32>
    %14 = vector.scalable.insert %13, %0[0] : vector<[2]xi32> into vector<[4]xi32>
    %15 = vector.extract %arg2[1] : vector<[2]xi32> from vector<2x[2]xi32>
    %16 = vector.scalable.insert %15, %14[2] : vector<[2]xi32> into vector<[4]xi32>
    return %6, %12, %16 : vector<4xi32>, vector<2x3xi32>, vector<[4]xi32>
  }
  func.func @rows(%arg0: vector<2x2xi32>, %arg1: tensor<4xi32>, %arg2: vector<2x2xi1>) -> (vector<2x4xi16>, vector<2x4xi32>, vector<2x1xi32>, vector<2x1xi32>, vector<2x2xi32>) {
    %cst = arith.constant dense<0> : vector<2xi32>
    %cst_0 = arith.constant dense<[3, 1]> : vector<2xi32>
    %0 = ub.poison : vector<2x2xi32>
    %1 = ub.poison : vector<2x1xi32>
    %cst_1 = arith.constant dense<0> : vector<2x1xi32>
    %cst_2 = arith.constant dense<0> : vector<2x4xi32>
    %c0 = arith.constant 0 : index
    %2 = ub.poison : vector<2x4xi16>
    %3 = vector.extract %arg0[0] : vector<2xi32> from vector<2x2xi32>
    %4 = vector.bitcast %3 : vector<2xi32> to vector<4xi16>
    %5 = vector.insert %4, %2 [0] : vector<4xi16> into vector<2x4xi16>
    %6 = vector.extract %arg0[1] : vector<2xi32> from vector<2x2xi32>
    %7 = vector.bitcast %6 : vector<2xi32> to vector<4xi16>
    %8 = vector.insert %7, %5 [1] : vector<4xi16> into vector<2x4xi16>
    %9 = vector.extract %arg0[0] : vector<2xi32> from vector<2x2xi32>
    %10 = vector.extract %arg0[0] : vector<2xi32> from vector<2x2xi32>
    %11 = vector.shuffle %9, %10 [0, 2, 1, 3] : vector<2xi32>, vector<2xi32>
    %12 = vector.insert %11, %cst_2 [0] : vector<4xi32> into vector<2x4xi32>
    %13 = vector.extract %arg0[1] : vector<2xi32> from vector<2x2xi32>
    %14 = vector.extract %arg0[1] : vector<2xi32> from vector<2x2xi32>
    %15 = vector.shuffle %13, %14 [0, 2, 1, 3] : vector<2xi32>, vector<2xi32>
    %16 = vector.insert %15, %12 [1] : vector<4xi32> into vector<2x4xi32>
    %17 = vector.extract %arg0[0] : vector<2xi32> from vector<2x2xi32>
    %res1, %res2 = vector.deinterleave %17 : vector<2xi32> -> vector<1xi32>
    %18 = vector.insert %res2, %cst_1 [0] : vector<1xi32> into vector<2x1xi32>
    %19 = vector.extract %arg0[1] : vector<2xi32> from vector<2x2xi32>
    %res1_3, %res2_4 = vector.deinterleave %19 : vector<2xi32> -> vector<1xi32>
    %20 = vector.insert %res2_4, %18 [1] : vector<1xi32> into vector<2x1xi32>
    %21 = vector.extract %arg0[0] : vector<2xi32> from vector<2x2xi32>
    %22 = vector.extract %arg0[1] : vector<2xi32> from vector<2x2xi32>
    %23:2 = vector.to_elements %21 : vector<2xi32>
    %24:2 = vector.to_elements %22 : vector<2xi32>
    %25 = vector.from_elements %24#1 : vector<1xi32>
    %26 = vector.insert %25, %1 [0] : vector<1xi32> into vector<2x1xi32>
    %27 = vector.from_elements %23#0 : vector<1xi32>
    %28 = vector.insert %27, %26 [1] : vector<1xi32> into vector<2x1xi32>
    %29 = vector.extract %arg2[0] : vector<2xi1> from vector<2x2xi1>
    %30 = vector.extract %arg0[0] : vector<2xi32> from vector<2x2xi32>
    %31 = vector.gather %arg1[%c0] [%cst_0], %29, %30 : tensor<4xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
    %32 = vector.insert %31, %0 [0] : vector<2xi32> into vector<2x2xi32>
    %33 = vector.extract %arg2[1] : vector<2xi1> from vector<2x2xi1>
    %34 = vector.extract %arg0[1] : vector<2xi32> from vector<2x2xi32>
    %35 = vector.gather %arg1[%c0] [%cst], %33, %34 : tensor<4xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
    %36 = vector.insert %35, %32 [1] : vector<2xi32> into vector<2x2xi32>
    return %8, %16, %20, %28, %36 : vector<2x4xi16>, vector<2x4xi32>, vector<2x1xi32>, vector<2x1xi32>, vector<2x2xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

