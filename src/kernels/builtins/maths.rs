//! The functions on floats: OpenCL's maths, common and geometric functions, and LLVM's intrinsics for the same.

use std::f64::consts::PI;

use super::soft_float::Format;
use super::{Lowering, vectors};
use crate::legalize::rewrite::Arithmetic;
use crate::legalize::rewrite::Site;
use crate::llvm::{Builder, FastMath, FloatKind, Linkage, Opcode, Type, Value};
use crate::mapping::intrinsics::{INTRINSICS, Intrinsic};
use crate::spirv::{Extension, OpenclStd100Op as Cl, grammar};

/// The functions for which Vulkan's accuracy is that of `native_*`, and of `-cl-fast-relaxed-math`. Each has an intrinsic
/// of the same name.
const APPROXIMATED: [&str; 9] = ["cos", "exp", "exp2", "exp10", "log", "log2", "log10", "sin", "tan"];

impl<'c> Lowering<'_, 'c> {
    /// An instruction of OpenCL.std, on arguments that have the lanes of its result `ty`.
    pub fn maths(&mut self, site: &Site<'_, 'c>, op: Cl, ty: Type<'c>, arguments: &[Value<'c>]) -> Option<Value<'c>> {
        let kind = ty.float_kind().or(arguments[0].ty().float_kind()).filter(|&kind| kind != FloatKind::BFloat)?;
        let (format, number) = (Format { builder: site, kind }, |value| ty.float_constant(value));
        let (x, y, z) = (arguments[0], arguments[arguments.len().min(2) - 1], arguments[arguments.len() - 1]);
        let call = |name| site.intrinsic(name, arguments);
        let clamp = |value, low, high| site.intrinsic("minnum", &[site.intrinsic("maxnum", &[value, low]), high]);
        let with_second = |result: Value<'c>, second: Value<'c>| {
            z.ty().is_pointer().then(|| site.store(second, z, site.module().alignment_of(second.ty()), false))?;
            Some(result)
        };
        Some(match op {
            Cl::ceil | Cl::floor | Cl::trunc | Cl::rint | Cl::round | Cl::fabs | Cl::copysign => {
                call(grammar::opencl_name(op))
            }
            Cl::fmax | Cl::fmax_common => call("maxnum"),
            Cl::fmin | Cl::fmin_common => call("minnum"),
            Cl::mad => call("fmuladd"),
            Cl::fma => fused(site, format, arguments),
            Cl::fmod => site.binary(Opcode::FRem, x, y),
            Cl::half_divide | Cl::native_divide => site.fdiv(x, y),
            Cl::half_recip | Cl::native_recip => site.fdiv(number(1.0), x),
            Cl::native_sqrt => call("sqrt"),
            Cl::native_rsqrt => call("spv.rsqrt"),
            // Vulkan leaves the root of a negative number undefined, and the inverse root of zero too.
            Cl::sqrt | Cl::half_sqrt => site.select(site.is_less(x, ty.zero()), number(f64::NAN), call("sqrt")),
            Cl::rsqrt | Cl::half_rsqrt => {
                let extreme = site.select(site.is_less(x, ty.zero()), number(f64::NAN), site.fdiv(number(1.0), x));
                let root =
                    if kind == FloatKind::Double { site.fdiv(number(1.0), call("sqrt")) } else { call("spv.rsqrt") };
                site.select(site.is_less(ty.zero(), x), root, extreme)
            }
            Cl::fdim => site.select(
                site.or(site.is_less(y, x), site.or(site.is_nan(x), site.is_nan(y))),
                site.fsub(x, y),
                ty.zero(),
            ),
            Cl::maxmag | Cl::minmag => {
                let (tie, [if_less, if_greater]) =
                    if op == Cl::maxmag { ("maxnum", [y, x]) } else { ("minnum", [x, y]) };
                let [left, right] = [x, y].map(|value| site.fabs(value));
                site.select(
                    site.is_less(left, right),
                    if_less,
                    site.select(site.is_less(right, left), if_greater, call(tie)),
                )
            }
            Cl::nan => number(f64::NAN),
            Cl::nextafter => format.next_after(x, y),
            Cl::ldexp => format.ldexp(x, y),
            Cl::frexp => {
                let [fraction, exponent] = format.frexp(x);
                with_second(fraction, exponent)?
            }
            Cl::modf => {
                let [fraction, whole] = modf(site, x);
                with_second(fraction, whole)?
            }
            Cl::fract => {
                let whole = site.intrinsic("floor", &[x]);
                let below_one = number(1.0 - 0.5f64.powi(kind.fraction_bits() as i32 + 1));
                let fraction = site.intrinsic("minnum", &[site.fsub(x, whole), below_one]);
                let is_ordinary = site.and(site.is_less(ty.zero(), site.fabs(x)), site.not(site.is_infinite(x)));
                with_second(site.select(is_ordinary, fraction, modf(site, x)[0]), whole)?
            }
            Cl::sincos => with_second(self.maths(site, Cl::sin, ty, &[x])?, self.maths(site, Cl::cos, ty, &[x])?)?,
            Cl::lgamma_r | Cl::remquo => {
                let (slot, mut integers) = (site.variable(site.int(32), 4), Vec::new());
                let result = site.by_lanes(ty, |lane| {
                    let floats = arguments[..arguments.len() - 1].iter().map(|&argument| site.lane(argument, lane));
                    let result = self.library(site, grammar::opencl_name(op), ty.scalar(), floats.chain([slot]));
                    integers.push(site.load(site.int(32), slot, 4, false).value());
                    result
                });
                with_second(result, site.by_lanes(ty.with_int_width(32), |lane| integers[lane as usize]))?
            }

            Cl::fclamp => clamp(x, y, z),
            Cl::degrees => site.fmul(x, number(180.0 / PI)),
            Cl::radians => site.fmul(x, number(PI / 180.0)),
            Cl::mix => site.intrinsic("fmuladd", &[site.fsub(y, x), z, x]),
            Cl::step => site.select(site.is_less(y, x), ty.zero(), number(1.0)),
            Cl::smoothstep => {
                let t = clamp(site.fdiv(site.fsub(z, x), site.fsub(y, x)), ty.zero(), number(1.0));
                site.fmul(site.fmul(t, t), site.intrinsic("fmuladd", &[t, number(-2.0), number(3.0)]))
            }
            Cl::sign => {
                let one = site.intrinsic("copysign", &[number(1.0), x]);
                site.select(site.is_less(ty.zero(), site.fabs(x)), one, site.select(site.is_nan(x), ty.zero(), x))
            }

            Cl::cross if matches!(ty.lanes(), Some(3 | 4)) => site.vector(ty, |lane| {
                let product =
                    |i: u32, j: u32| site.fmul(site.member(x, (lane + i) % 3), site.member(y, (lane + j) % 3));
                if lane < 3 { site.fsub(product(1, 2), product(2, 1)) } else { ty.scalar().zero() }
            }),
            Cl::cross => return None,
            _ if (Cl::distance..=Cl::fast_normalize).contains(&op) && x.ty().lanes() > Some(4) => return None,
            Cl::distance => self.maths(site, Cl::length, ty, &[site.fsub(x, y)])?,
            Cl::fast_distance => self.maths(site, Cl::fast_length, ty, &[site.fsub(x, y)])?,
            Cl::length | Cl::normalize => self.library(site, grammar::opencl_name(op), ty, [x]),
            Cl::fast_length => site.intrinsic("sqrt", &[vectors::dot(site, &[x, x])?]),
            Cl::fast_normalize => {
                let square = vectors::dot(site, &[x, x])?;
                let factor = site.intrinsic("spv.rsqrt", &[square]);
                site.select(site.is_less(square.ty().zero(), square), site.fmul(x, site.by_lanes(ty, |_| factor)), x)
            }

            _ => self.transcendental(site, grammar::opencl_name(op), ty, arguments),
        })
    }

    fn transcendental(&mut self, site: &Site<'_, 'c>, name: &str, ty: Type<'c>, arguments: &[Value<'c>]) -> Value<'c> {
        let plain = name.trim_start_matches("native_").trim_start_matches("half_");
        let may_approximate =
            name.starts_with("native_") || site.instruction.fast_math().contains(FastMath::APPROXIMATE);
        if may_approximate
            && ty.float_kind() != Some(FloatKind::Double)
            && (APPROXIMATED.contains(&plain) || plain == "powr")
        {
            let result = site.intrinsic(plain.trim_end_matches('r'), arguments);
            result.as_instruction().inspect(|call| call.set_fast_math(FastMath::APPROXIMATE));
            return result;
        }
        site.by_lanes(ty, |lane| {
            self.library(site, plain, ty.scalar(), arguments.iter().map(|&it| site.lane(it, lane)))
        })
    }

    /// Calls libclc, which has `float` and `double`. A `half` is computed as a `float`.
    fn library(
        &mut self,
        builder: &Builder<'c>,
        name: &str,
        ty: Type<'c>,
        arguments: impl IntoIterator<Item = Value<'c>>,
    ) -> Value<'c> {
        let widened = |ty: Type<'c>| match ty.float_kind() {
            Some(FloatKind::Half) => ty.with_scalar(ty.float(FloatKind::Float)),
            _ => ty,
        };
        let arguments =
            Vec::from_iter(arguments.into_iter().map(|it| builder.cast(Opcode::FPExt, it, widened(it.ty()))));
        builder.cast(Opcode::FPTrunc, self.libclc.call(builder, name, widened(ty), &arguments), ty)
    }

    /// An intrinsic that an OpenCL driver would compute with the accuracy of the built-in function.
    pub fn maths_intrinsic(&mut self, site: &Site<'_, 'c>) -> Option<Value<'c>> {
        let (call, name) = (site.as_call(), site.name().trim_start_matches("experimental.constrained."));
        let (x, ty) = (call.argument(0)?, call.ty());
        let kind = x.ty().float_kind().filter(|&kind| kind != FloatKind::BFloat)?;
        let pair = match (name, INTRINSICS.spirv(name)) {
            ("sincos", _) => [self.maths(site, Cl::sin, x.ty(), &[x])?, self.maths(site, Cl::cos, x.ty(), &[x])?],
            ("modf", _) => modf(site, x),
            ("frexp", _) => {
                let [fraction, exponent] = Format { builder: site, kind }.frexp(x);
                [fraction, site.resize(exponent, ty.member(1)?.int_width()?, true)]
            }
            // The rules for these heed the rounding mode.
            ("fma" | "sqrt", _) if name != site.name() => return None,
            ("ceil" | "floor" | "trunc" | "rint" | "nearbyint" | "roundeven" | "round", _) => return None,
            ("fabs" | "copysign" | "maxnum" | "minnum" | "fmuladd", _) => return None,
            (_, Some(Intrinsic::Extended(op))) => {
                let mut arguments = Vec::from_iter(call.arguments().take(grammar::opencl_inputs(op).len()));
                if op == Cl::pown {
                    arguments[1] = site.resize(arguments[1], 32, true);
                }
                return self.maths(site, op, ty, &arguments);
            }
            _ => return None,
        };
        Some(site.compose(ty, &pair))
    }
}

/// The fraction and the whole part.
fn modf<'c>(builder: &Builder<'c>, value: Value<'c>) -> [Value<'c>; 2] {
    let whole = builder.intrinsic("trunc", &[value]);
    let fraction = builder.select(builder.is_infinite(value), value.ty().zero(), builder.fsub(value, whole));
    [builder.intrinsic("copysign", &[fraction, value]), whole]
}

/// `fma`. A device may round the product of Vulkan's `Fma`, so without `SPV_KHR_fma` a function computes it in integers.
fn fused<'c>(site: &Site<'_, 'c>, format: Format<'_, 'c>, arguments: &[Value<'c>]) -> Value<'c> {
    let (module, ty) = (site.module(), arguments[0].ty());
    if site.context.options.extensions.prefers(Extension::KhrFma)
        || site.instruction.fast_math().contains(FastMath::APPROXIMATE)
    {
        return site.intrinsic("fma", arguments);
    }
    let function = module.declare(&format!("spirv.fma.{}", ty.scalar()), ty.scalar().function(&[ty.scalar(); 3]));
    if function.is_declaration() {
        Linkage::Local.set_on(function.value());
        let (builder, operands) = (&Builder::at_end(function.append_block()), Vec::from_iter(function.parameters()));
        builder.ret(Format { builder, kind: format.kind }.fma(operands[0], operands[1], operands[2]));
    }
    site.by_lanes(ty, |lane| site.call(function, &Vec::from_iter(arguments.iter().map(|&it| site.lane(it, lane)))))
}

/// An `fdiv` of `float`s for any divisor. Vulkan promises nothing for one above 2^126, whose inverse is subnormal.
pub fn careful_quotient<'c>(site: &Site<'_, 'c>) -> Option<Value<'c>> {
    let ([dividend, divisor], ty, flags) = (site.operands(), site.instruction.ty(), site.instruction.fast_math());
    if ty.float_kind() != Some(FloatKind::Float)
        || flags.contains(FastMath::RECIPROCAL)
        || flags.contains(FastMath::APPROXIMATE)
    {
        return None;
    }
    let is_huge = |limit: f64| {
        site.or(site.is_less(ty.float_constant(limit), divisor), site.is_less(divisor, ty.float_constant(-limit)))
    };
    let is_huge = Some(is_huge(2f64.powi(126))).filter(|is_huge| !is_huge.is_zero())?;
    let scale = site.select(is_huge, ty.float_constant(0.25), ty.float_constant(1.0));
    let [dividend, divisor] = [dividend, divisor].map(|value| site.fmul(value, scale));
    Some(site.clone_with(*site.instruction, ty, &[dividend, divisor]).value())
}
