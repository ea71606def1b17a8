"""Loop nests with short, ragged, empty and backward ranges, whose results depend on the order of their iterations."""

import random

BOUNDS = [(0, 7), (2, 9), (-3, 5), (5, 3), (4, 4), (9, 0), (1, 2), (3, -6), (0, 12)]
"""Arguments for `@main`."""


def nest(seed, dialect="scf"):
    """Two perfectly nested loops, marked `outer` and `inner`, that fold their counters into a checksum."""
    draw = random.Random(seed)
    type = draw.choice(["index", "index", "i32", "i8"]) if dialect == "scf" else "index"
    cast = "index_cast" if type == "index" else "extsi"
    suffix = "" if type == "index" else f": {type}"
    is_unsigned = dialect == "scf" and type == "i8" and draw.random() < 0.5
    is_static, is_normal = draw.random() < 0.35, draw.random() < 0.5

    def header(counter):
        start = 0 if is_normal else draw.choice([0, 1, 3, *(() if is_static else ("%a", "%a"))])
        stop = draw.choice([1, 4, 7, 10] if is_static else [7, "%a", "%b", "%b"])
        step = 1 if is_normal and dialect == "affine" else draw.choice([1, 2, 3, 4])
        if dialect == "scf":
            start, stop, step = (each if isinstance(each, str) else f"%c{each}" for each in (start, stop, step))
        return f"{dialect}.for {'unsigned' if is_unsigned else ''} {counter} = {start} to {stop} step {step}", stop

    (outer, _), (inner, stop) = header("%i"), header("%j")
    size = "%size = arith.constant 1 : i64"
    if type == "index" and dialect == "scf":
        size = f"""%left = affine.min affine_map<(j)[n] -> ({draw.randint(1, 4)}, n - j)>(%j)[{stop}]
          %size = arith.index_cast %left : index to i64"""
    narrowing = "" if type == "index" else "\n".join(f"%{n} = arith.index_cast %{n}0 : index to {type}" for n in "ab")
    return f"""
    func.func @main({"%a0: index, %b0: index" if narrowing else "%a: index, %b: index"}) -> i64 {{
      {narrowing}
      {" ".join(f"%c{k} = arith.constant {k} : {type}" for k in range(11))}
      %base = arith.constant 31 : i64
      %0 = {outer} iter_args(%x = %base) -> (i64) {suffix} {{
        %1 = {inner} iter_args(%y = %x) -> (i64) {suffix} {{
          {size}
          %wide_i = arith.{cast} %i : {type} to i64
          %wide_j = arith.{cast} %j : {type} to i64
          %2 = arith.muli %y, %base : i64
          %3 = arith.addi %2, %wide_i : i64
          %4 = arith.muli %3, %base : i64
          %5 = arith.addi %4, %wide_j : i64
          %6 = arith.addi %5, %size : i64
          {dialect}.yield %6 : i64
        }} {{inner}}
        {dialect}.yield %1 : i64
      }} {{outer}}
      return %0 : i64
    }}
    """


def updates(seed):
    """A loop that reads and writes slices and vectors of one tensor, some of which overlap or move."""
    draw = random.Random(seed)
    lines, whole = [], "%t0"
    for k, place in enumerate(draw.choices(["%c0", "%c2", "%c4", "%c6", "%c1", "%i"], [3, 3, 3, 3, 1, 1], k=2)):
        if draw.random() < 0.5:
            part, width = "tensor<2xi32>", f"[{place}] [2] [1]"
            read = f"%r{k} = tensor.extract_slice SOURCE{width} : tensor<8xi32> to {part}"
            change = f"%p{k} = arith.muli %r{k}, %r{k} : {part}"
            write = f"%t{k + 1} = tensor.insert_slice %p{k} into {whole}{width} : {part} into tensor<8xi32>"
        else:
            part = "vector<3xi32>"
            read = f"%r{k} = vector.transfer_read SOURCE[{place}], %pad : tensor<8xi32>, {part}"
            change = f"%p{k} = vector.shuffle %r{k}, %r{k} [2, 0, 1] : {part}, {part}"
            write = f"%t{k + 1} = vector.transfer_write %p{k}, {whole}[{place}] : {part}, tensor<8xi32>"
        lines += [read.replace("SOURCE", draw.choice([whole, "%t0"])), change, write]
        whole = f"%t{k + 1}"
    return f"""
    func.func @main(%a: index, %b: index) -> tensor<8xi32> {{
      {" ".join(f"%c{k} = arith.constant {k} : index" for k in range(7))}
      %pad = arith.constant 9 : i32
      %t = arith.constant dense<[2, 3, 5, 7, 11, 13, 17, 19]> : tensor<8xi32>
      %n = arith.minsi %b, %c5 : index
      %0 = scf.for %i = %c0 to %n step %c1 iter_args(%t0 = %t) -> (tensor<8xi32>) {{
        {" ".join(lines)}
        scf.yield {whole} : tensor<8xi32>
      }}
      return %0 : tensor<8xi32>
    }}
    """


def generic(seed):
    """A `linalg.generic` with random maps, unit dimensions and a body that a named op may have."""
    draw = random.Random(seed)
    sizes = [draw.choice([1, 1, 2, 3]) for _ in range(draw.randint(1, 4))]
    loops = range(len(sizes))
    reductions = draw.sample(loops, draw.choice([0, 0, 1]))
    parallel = [loop for loop in loops if loop not in reductions]
    indices = [draw.sample(loops, len(sizes)), draw.sample(loops, draw.randint(0, len(sizes)))][: draw.randint(1, 2)]
    indices.append(parallel if draw.random() < 0.7 else draw.sample(parallel, len(parallel)))
    is_dynamic = [draw.random() < 0.1 for _ in loops]
    static = [f"tensor<{''.join(f'{sizes[k]}x' for k in each)}f32>" for each in indices]
    types = [f"tensor<{''.join('?x' if is_dynamic[k] else f'{sizes[k]}x' for k in each)}f32>" for each in indices]
    dims = ", ".join(f"d{loop}" for loop in loops)
    maps = [f"affine_map<({dims}) -> ({', '.join(f'd{k}' for k in each)})>" for each in indices]
    elements = [f"%e{k}" for k in range(len(types))]
    first, second = draw.choice([elements[:2], elements[1::-1], [elements[0], elements[-1]]])
    body = draw.choice([f"%s = arith.subf {first}, {second} : f32 linalg.yield %s", "linalg.yield %e0"])
    return f"""
    func.func @main({", ".join(f"%a{k}: {type}" for k, type in enumerate(static))}) -> {types[-1]} {{
      {" ".join(f"%t{k} = tensor.cast %a{k} : {static[k]} to {type}" for k, type in enumerate(types))}
      %0 = linalg.generic {{
        indexing_maps = [{", ".join(maps)}],
        iterator_types = [{", ".join('"reduction"' if loop in reductions else '"parallel"' for loop in loops)}]
      }} ins({", ".join(f"%t{k}" for k in range(len(types) - 1))} : {", ".join(types[:-1])})
         outs(%t{len(types) - 1} : {types[-1]}) {{
      ^bb0({", ".join(f"{each}: f32" for each in elements)}):
        {body} : f32
      }} -> {types[-1]}
      return %0 : {types[-1]}
    }}
    """
