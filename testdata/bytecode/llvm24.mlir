module attributes {
  sample.maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1, d2) -> (d2, d0, d1)>, affine_map<(d0, d1) -> (d1)>,
    affine_map<(d0, d1)[s0] -> (d0 * 2 + s0, d1 mod 3, d1 floordiv 4, d0 ceildiv 5, -7)>],
  sample.set = affine_set<(d0, d1)[s0] : (d1 - 2 >= 0, s0 == 0)>
} {
  func.func private @types(memref<2x?xf32, strided<[?, 1], offset: 3>>, tf32, f8E4M3FN, f4E2M1FN, f8E8M0FNU)
}
