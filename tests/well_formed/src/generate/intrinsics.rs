//! Calls of intrinsics. LLVM's parser declares each for the types that it is called with.

use super::types::{BOOL, Type};
use super::{Generator, list};

/// A row is `NAMES: RESULT; ARGUMENT; ...`, and an indented line continues it. An argument with a value is passed as it
/// is, and `/` parts alternatives. The variables stand for types, and all but the scalars have the same lanes:
///
/// | | Integers | Other integers | Floats | Other floats | Booleans | `i32` | Any number | Pointers |
/// |---|---|---|---|---|---|---|---|---|
/// | In lanes | `$I` | `$J` | `$F` | `$G` | `$B` | `$W` | `$N` | `$Q` |
/// | Scalar | `$i` | `$j` | `$f` | | | | `$n` | `$p` |
///
/// `$D` is `$N` with twice the lanes, and `$S` is `size_t`.
const ON_ANY_SHAPE: &str = r#"
smax smin umax umin sadd.sat ssub.sat uadd.sat usub.sat sshl.sat ushl.sat clmul expect: $I; $I; $I
abs ctlz cttz: $I; $I; i1 false/i1 true
ctpop bitreverse bswap: $I; $I
fshl fshr: $I; $I; $I; $I
scmp ucmp: $W; $I; $I
sadd.with.overflow uadd.with.overflow ssub.with.overflow usub.with.overflow smul.with.overflow
  umul.with.overflow: { $I, $B }; $I; $I
smul.fix umul.fix sdiv.fix udiv.fix smul.fix.sat umul.fix.sat sdiv.fix.sat udiv.fix.sat: $I; $I; $I; i32 0/i32 1
sqrt sin cos tan asin acos atan sinh cosh tanh exp exp2 exp10 log log2 log10: $F; $F
fabs floor ceil trunc rint nearbyint round roundeven canonicalize arithmetic.fence: $F; $F
pow atan2 copysign minnum maxnum minimum maximum minimumnum maximumnum: $F; $F; $F
fma fmuladd: $F; $F; $F; $F
powi: $F; $F; i32/$i
ldexp: $F; $F; $W/$I
frexp: { $F, $W }/{ $F, $I }; $F
modf sincos sincospi: { $F, $F }; $F
lrint llrint lround fptosi.sat fptoui.sat: $I; $F
llround: $i; $f
is.fpclass: $B; $F; i32 3/i32 0/i32 1023/i32 516/i32 96/i32 264/i32 144/i32 1
fptrunc.round: half; float/double; metadata !"round.upward"/metadata !"round.towardzero"/metadata !"round.tonearest"
experimental.constrained.fadd experimental.constrained.fmul experimental.constrained.fdiv experimental.constrained.frem
  experimental.constrained.pow: $F; $F; $F; metadata !"round.tonearest"/metadata !"round.upward"; metadata !"fpexcept.ignore"
experimental.constrained.sitofp experimental.constrained.uitofp: $F; $I;
  metadata !"round.dynamic"/metadata !"round.downward"; metadata !"fpexcept.strict"
experimental.constrained.fptosi experimental.constrained.fptoui: $I; $F; metadata !"fpexcept.ignore"
experimental.constrained.fcmp experimental.constrained.fcmps: $B; $F; $F; metadata !"ult"; metadata !"fpexcept.ignore"
ptrmask: $p; $p; $S
launder.invariant.group strip.invariant.group: $p; $p
objectsize: $i; $p; i1 false/i1 true; i1 true; i1 false
is.constant: i1; $N/$p
assume: void; i1
expect.with.probability: $i; $i; $i; double 0.5
annotation: $i; $i; ptr null; ptr null; i32 0
prefetch: void; $p; i32 0; i32 3; i32 1
invariant.start: ptr; i64 4; $p
trap debugtrap donothing sideeffect: void
ubsantrap: void; i8 1
readcyclecounter readsteadycounter: i64
get.rounding: i32
stacksave: ptr
stackrestore: void; ptr
returnaddress frameaddress: ptr; i32 0
allow.ubsan.check: i1; i8 1
experimental.widenable.condition: i1
experimental.memset.pattern: void; $p; $N; $S; i1 false
spv.thread.id spv.group.id spv.thread.id.in.group spv.num.workgroups spv.workgroup.size: i32/$i; i32 0/i32 2/i32 3/i32
spv.flattened.thread.id.in.group spv.subgroup.size spv.subgroup.id spv.num.subgroups spv.wave.get.lane.count: i32
spv.group.memory.barrier.with.group.sync: void"#;

const ON_VECTORS: &str = r#"
vector.reduce.add vector.reduce.mul vector.reduce.and vector.reduce.or vector.reduce.xor vector.reduce.smax
  vector.reduce.smin vector.reduce.umax vector.reduce.umin: $i; $I
vector.reduce.fmax vector.reduce.fmin vector.reduce.fmaximum vector.reduce.fminimum: $f; $F
vector.reduce.fadd vector.reduce.fmul: $f; $f; $F
vector.reverse: $N; $N
vector.splice.left vector.splice.right: $N; $N; $N; i32 0
vector.extract: $N; $D; i64 0
vector.insert: $D; $D; $N; i64 0
vector.interleave2: $D; $N; $N
vector.deinterleave2: { $N, $N }; $D
get.active.lane.mask: $B; $j; $j
experimental.cttz.elts: i32/i64; $B; i1 false
experimental.vector.compress: $N; $N; $B; $N
experimental.vector.extract.last.active: $n; $N; $B; $n
masked.load: $N; $p; $B; $N
masked.expandload: $N; ptr; $B; $N
masked.store: void; $N; $p; $B
masked.compressstore: void; $N; ptr; $B
masked.gather: $N; $Q; $B; $N
masked.scatter: void; $N; $Q; $B"#;

const OF_SHADERS: &str = r#"
spv.degrees spv.radians spv.frac spv.normalize spv.rsqrt spv.saturate: $F; $F
spv.cross spv.reflect spv.step: $F; $F; $F
spv.lerp spv.smoothstep spv.faceforward spv.nclamp: $F; $F; $F; $F
spv.refract: $F; $F; $F; $f/$G
spv.sclamp spv.uclamp: $I; $I; $I; $I
spv.isinf spv.isnan: $B; $F
spv.sign: $W; $N
spv.all spv.any: i1; $B/$N
spv.firstbitlow spv.firstbitshigh spv.firstbituhigh: $W; $I
spv.dot4add.i8packed spv.dot4add.u8packed: i32; i32; i32; i32
spv.unpackhalf2x16: <2 x float>/$F; i32
spv.wave.all spv.wave.any: i1; i1
spv.wave.active.countbits: i32; i1
spv.wave.ballot: <4 x i32>; i1
spv.wave.is.first.lane: i1
spv.wave.reduce.sum spv.wave.reduce.max spv.wave.reduce.min spv.wave.reduce.umax spv.wave.reduce.umin: $N; $N
spv.wave.readlane: $N; $N; i32"#;

const OF_SHADERS_ON_VECTORS: &str = "
spv.length: $f; $F
spv.distance spv.fdot: $f; $F; $F
spv.sdot spv.udot: $i; $I; $I";

impl Generator<'_> {
    pub fn intrinsic(&mut self) {
        let takes_shaders = self.is_shader || self.rarely();
        let (table, lanes) = match self.choices.below(12) {
            0..=2 if takes_shaders => (OF_SHADERS, self.shape()),
            3 if takes_shaders => (OF_SHADERS_ON_VECTORS, Some(self.vector_length())),
            4..=6 => (ON_VECTORS, Some(self.vector_length())),
            _ => (ON_ANY_SHAPE, self.shape()),
        };
        let table = table.trim_start().replace("\n  ", " ");
        let (names, signature) = self.choices.pick_any(table.lines()).unwrap().split_once(": ").unwrap();
        let name = self.choices.pick_any(names.split(' ')).unwrap();

        let variables = self.type_variables(lanes, name == "bswap");
        let parts = signature.split("; ").map(|part| {
            let part = self.choices.pick_any(part.split('/')).unwrap().to_owned();
            variables.iter().fold(part, |part, (variable, ty)| part.replace(variable, &ty.to_string()))
        });
        let parts = Vec::from_iter(parts);
        let result = Type::parse(&parts[0]);
        let arguments = Vec::from_iter(parts[1..].iter().map(|part| match Type::parse(part) {
            Type::Other(with_value) => with_value,
            ty => self.value(&ty).to_string(),
        }));
        let flags = self.fast_math(&result);
        self.emit(&result, format!("call{flags} {result} @llvm.{name}({})", list(arguments)));
    }

    fn type_variables(&mut self, lanes: Option<u32>, needs_whole_halves: bool) -> Vec<(&'static str, Type)> {
        let width = self.int_type().width();
        let int = Type::Int(if needs_whole_halves { width.next_multiple_of(16) } else { width });
        let (other_int, float, other_float) = (self.int_type(), self.float_type(), self.float_type());
        let (number, pointer) = (self.choices.pick(&[&int, &float]).clone(), Type::Pointer(self.address_space()));
        let scalars = [("$i", &int), ("$j", &other_int), ("$f", &float), ("$n", &number), ("$p", &pointer)];
        let in_lanes = [
            ("$I", &int),
            ("$J", &other_int),
            ("$F", &float),
            ("$G", &other_float),
            ("$B", &BOOL),
            ("$W", &Type::Int(32)),
            ("$N", &number),
            ("$Q", &pointer),
        ];
        let others =
            [("$D", number.clone().in_lanes(lanes.map(|lanes| 2 * lanes))), ("$S", Type::Int(self.size_width))];
        let scalars = scalars.map(|(name, ty)| (name, ty.clone()));
        scalars.into_iter().chain(in_lanes.map(|(name, ty)| (name, ty.clone().in_lanes(lanes)))).chain(others).collect()
    }
}
