//! The functions of AMD's and Arm's extensions become arithmetic, so only their values show that they are right.
//!
//! Each runs on PoCL, on scalars and on vectors, and is compared with its specification's formula on the host.

use std::fmt::Write;
use std::path::Path;

use judges::{Launch, Pocl, Validator, compile, from_bytes};

use crate::header::FLAGS;
use crate::programs::forward;

/// The function in OpenCL C, of the words `a`, `b` and `c`, and on the host.
type Function = (&'static str, fn([u32; 3]) -> u32);

/// These work lane by lane. `F(x)` is a float of a word's upper half, and `L(high, low)` a long word.
const LANEWISE: &[Function] = &[
    ("amd_bitalign(a, b, c)", |[a, b, c]| (long(a, b) >> (c & 31)) as u32),
    ("amd_bytealign(a, b, c)", |[a, b, c]| (long(a, b) >> ((c & 3) * 8)) as u32),
    ("amd_lerp(a, b, c)", |[a, b, c]| {
        (0..4).map(|i| ((byte(a, i) + byte(b, i) + (byte(c, i) & 1)) >> 1) << (8 * i)).sum()
    }),
    ("CONVERT(uint)(amd_unpack0(a))", |[a, ..]| byte(a, 0)),
    ("CONVERT(uint)(amd_unpack1(a))", |[a, ..]| byte(a, 1)),
    ("CONVERT(uint)(amd_unpack2(a))", |[a, ..]| byte(a, 2)),
    ("CONVERT(uint)(amd_unpack3(a))", |[a, ..]| byte(a, 3)),
    ("amd_sad(a, b, c)", |[a, b, c]| c.wrapping_add(sad(a, b, false))),
    ("amd_sadhi(a, b, c)", |[a, b, c]| c.wrapping_add(sad(a, b, false) << 16)),
    ("amd_msad(a, b, c)", |[a, b, c]| c.wrapping_add(sad(a, b, true))),
    ("amd_sadw(a, b, c)", |[a, b, c]| c.wrapping_add((a >> 16).abs_diff(b >> 16) + (a & 0xffff).abs_diff(b & 0xffff))),
    ("amd_sadd(a, b, c)", |[a, b, c]| c.wrapping_add(a.abs_diff(b))),
    ("CONVERT(uint)(amd_qsad(L(a, b), c, L(b, a)))", |words| quad_sad(words, false) as u32),
    ("CONVERT(uint)(amd_qsad(L(a, b), c, L(b, a)) >> 32)", |words| (quad_sad(words, false) >> 32) as u32),
    ("CONVERT(uint)(amd_mqsad(L(a, b), c, L(b, a)) >> 16)", |words| (quad_sad(words, true) >> 16) as u32),
    ("amd_bfm(a, b)", |[a, b, _]| ((1 << (a & 31)) - 1) << (b & 31)),
    ("amd_bfe(a, b, c)", |[a, b, c]| match (b & 31, c & 31) {
        (_, 0) => 0,
        (offset, width) if offset + width < 32 => a << (32 - offset - width) >> (32 - width),
        (offset, _) => a >> offset,
    }),
    ("AS(uint)(amd_bfe(AS(int)(a), b, c))", |[a, b, c]| match (b & 31, c & 31) {
        (_, 0) => 0,
        (offset, width) if offset + width < 32 => ((a as i32) << (32 - offset - width) >> (32 - width)) as u32,
        (offset, _) => (a as i32 >> offset) as u32,
    }),
    ("amd_min3(a, b, c)", |words| sorted(words)[0]),
    ("amd_median3(a, b, c)", |words| sorted(words)[1]),
    ("amd_max3(a, b, c)", |words| sorted(words)[2]),
    ("AS(uint)(amd_min3(AS(int)(a), AS(int)(b), AS(int)(c)))", |words| sorted(words.map(u32::cast_signed))[0] as u32),
    ("AS(uint)(amd_median3(AS(int)(a), AS(int)(b), AS(int)(c)))", |words| {
        sorted(words.map(u32::cast_signed))[1] as u32
    }),
    ("AS(uint)(amd_max3(AS(int)(a), AS(int)(b), AS(int)(c)))", |words| sorted(words.map(u32::cast_signed))[2] as u32),
    ("AS(uint)(amd_min3(F(a), F(b), F(c)))", |words| float(sorted(words.map(u32::cast_signed))[0])),
    ("AS(uint)(amd_median3(F(a), F(b), F(c)))", |words| float(sorted(words.map(u32::cast_signed))[1])),
    ("AS(uint)(amd_max3(F(a), F(b), F(c)))", |words| float(sorted(words.map(u32::cast_signed))[2])),
];

const SCALAR: &[Function] = &[
    ("amd_pack(convert_float4(as_uchar4(a)) + 256.75f)", |[a, ..]| a),
    ("amd_sad4((uint4)(a, b, c, a), (uint4)(b, c, a, c), c)", |[a, b, c]| {
        c.wrapping_add([(a, b), (b, c), (c, a), (a, c)].map(|(x, y)| sad(x, y, false)).iter().sum())
    }),
    ("arm_dot(as_uchar4(a), as_uchar4(b))", |[a, b, _]| dot(a, b, 8, false) as u32),
    ("arm_dot(as_char4(a), as_char4(b))", |[a, b, _]| dot(a, b, 8, true) as u32),
    ("arm_dot_acc(as_uchar4(a), as_uchar4(b), c)", |[a, b, c]| c.wrapping_add(dot(a, b, 8, false) as u32)),
    ("arm_dot_acc(as_char4(a), as_char4(b), (int)c)", |[a, b, c]| c.wrapping_add(dot(a, b, 8, true) as u32)),
    ("arm_dot_acc(as_ushort2(a), as_ushort2(b), c)", |[a, b, c]| c.wrapping_add(dot(a, b, 16, false) as u32)),
    ("arm_dot_acc(as_short2(a), as_short2(b), (int)c)", |[a, b, c]| c.wrapping_add(dot(a, b, 16, true) as u32)),
    ("arm_dot_acc_sat(as_uchar4(a), as_uchar4(b), c)", |[a, b, c]| c.saturating_add(dot(a, b, 8, false) as u32)),
    ("arm_dot_acc_sat(as_char4(a), as_char4(b), (int)c)", |[a, b, c]| {
        (c as i32).saturating_add(dot(a, b, 8, true) as i32) as u32
    }),
];

fn long(high: u32, low: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

fn byte(word: u32, index: u32) -> u32 {
    word >> (8 * index) & 0xff
}

fn float(word: i32) -> u32 {
    ((word >> 16) as f32).to_bits()
}

fn sorted<T: Ord>(mut values: [T; 3]) -> [T; 3] {
    values.sort();
    values
}

fn sad(a: u32, b: u32, is_masked: bool) -> u32 {
    (0..4).filter(|&i| !is_masked || byte(b, i) != 0).map(|i| byte(a, i).abs_diff(byte(b, i))).sum()
}

fn quad_sad([a, b, c]: [u32; 3], is_masked: bool) -> u64 {
    let part = |i: u32| {
        (u64::from(sad((long(a, b) >> (8 * i)) as u32, c, is_masked)) + (long(b, a) >> (16 * i) & 0xffff)) & 0xffff
    };
    (0..4).map(|i| part(i) << (16 * i)).sum()
}

fn dot(a: u32, b: u32, width: u32, is_signed: bool) -> i64 {
    let lane = |word: u32, offset: u32| match word << (32 - offset - width) {
        top if is_signed => i64::from(top as i32 >> (32 - width)),
        top => i64::from(top >> (32 - width)),
    };
    (0..32).step_by(width as usize).map(|offset| lane(a, offset) * lane(b, offset)).sum()
}

/// Runs `functions` on every triple of some words, in vectors of `lanes`.
fn check(functions: &[Function], lanes: usize) {
    const WORDS: [u32; 8] = [0, 5, 0x1f, 0x7fff_fff0, 0x8000_0011, 0xffff_ffff, 0x1200_56f8, 0xc3a5_009b];
    let Some((pocl, validator)) = Pocl::find().zip(Validator::find()) else { return };
    let rows = Vec::from_iter((0..512).map(|index| [index / 64, index / 8 % 8, index % 8].map(|digit| WORDS[digit])));

    let n = if lanes > 1 { lanes.to_string() } else { String::new() };
    let mut source = format!(
        "#define AS(type) as_##type##{n}\n#define CONVERT(type) convert_##type##{n}\n\
         #define F(x) CONVERT(float)(AS(int)(x) >> 16)\n#define L(high, low) upsample(high, low)\n\
         kernel void run(global uint{n} *out, global uint{n} *in) {{\n\
         size_t id = get_global_id(0), size = get_global_size(0);\n\
         uint{n} a = in[id], b = in[size + id], c = in[2 * size + id];\n"
    )
    .replace("##\n", "\n");
    for (index, (expression, _)) in functions.iter().enumerate() {
        writeln!(source, "out[{index} * size + id] = {expression};").unwrap();
    }
    let flags = [&["-x", "cl", "-cl-std=CL1.2", "-S"][..], &FLAGS].concat();
    let Some(ir) = compile(Path::new("-"), &flags, (source + "}").as_bytes()) else { return };
    let spirv = forward(&String::from_utf8(ir).unwrap(), "-all").unwrap();
    validator.validate(&spirv).unwrap();

    let input = Vec::from_iter((0..3).flat_map(|column| rows.iter().map(move |row| row[column])));
    let launch =
        Launch::new("run", &[rows.len() / lanes]).buffer(&vec![0_u32; functions.len() * rows.len()]).buffer(&input);
    let output: Vec<u32> = from_bytes(&pocl.run(&spirv, &launch).unwrap()[0]);
    for ((expression, expected), results) in functions.iter().zip(output.chunks(rows.len())) {
        for (&row, &result) in rows.iter().zip(results) {
            assert_eq!(result, expected(row), "{expression} of {row:x?}");
        }
    }
}

#[test]
fn the_functions_of_scalars_compute_what_their_specifications_say() {
    check(&[LANEWISE, SCALAR].concat(), 1);
}

#[test]
fn the_functions_of_vectors_compute_the_same_in_each_lane() {
    check(LANEWISE, 4);
}
