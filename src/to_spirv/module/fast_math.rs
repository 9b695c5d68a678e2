//! Translates fast-math flags, and says whether a consumer may contract floating-point arithmetic.
//!
//! Core SPIR-V allows contraction unless a kernel has `ContractionOff`, or a shader's instruction has `NoContraction`.
//! SPV_KHR_float_controls2 works as LLVM does: `FPFastMathDefault` makes all of an entry point's arithmetic strict, and
//! each instruction's flags relax it again. That extension forbids mixing the two ways.

use super::entry_points::{Mode, StatedModes};
use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::{FastMath, FloatKind, Instruction, Opcode, Type, Value};
use crate::mapping::Table;
use crate::mapping::instructions::{FAST_MATH, MORE_FAST_MATH, may_contract};
use crate::options::{Contraction, Options};
use crate::spirv::{Capability, Decoration, ExecutionMode, Extension, FPFastMathMode as Flags, Typed, Version};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::Input;

const FUSING: Flags = Flags::ALLOW_CONTRACT.union(Flags::ALLOW_TRANSFORM);
const SPECIAL_VALUES: Flags = Flags::NOT_NAN.union(Flags::NOT_INF).union(Flags::NSZ);

fn is_mode(mode: &Mode, wanted: ExecutionMode) -> bool {
    mode.first().and_then(|number| number.word()) == Some(wanted as u32)
}

/// Whether the module's entry points get `FPFastMathDefault`.
pub fn uses_fast_math_defaults(options: &Options, stated: &StatedModes) -> bool {
    let is_stated = || stated.values().flatten().any(|mode| is_mode(mode, ExecutionMode::FPFastMathDefault));
    let (extensions, extension) = (&options.extensions, Extension::KhrFloatControls2);
    options.max_version >= Version::V1_2 && extensions.prefers(extension) || extensions.allows(extension) && is_stated()
}

impl<'c> Walker<'_, 'c> {
    /// Adds the mode that keeps an entry point's arithmetic as strict as LLVM has it.
    pub fn float_modes(&mut self, modes: Vec<Mode<'c>>, position: usize) -> Result<Vec<Mode<'c>>> {
        if self.has_fast_math_defaults {
            return self.with_fast_math_defaults(modes);
        }
        let forbids = match self.options.contraction {
            Contraction::AsFlagged => self.calls.forbids_contraction(position),
            mode => mode == Contraction::Never,
        };
        let off = (forbids && self.target.has_kernel_capability())
            .then(|| vec![Input::Word(ExecutionMode::ContractionOff as u32)]);
        // Without this mode, Vulkan may assume that there is no NaN and no infinity, and ignore the sign of zero.
        let preserve = |&width: &u32| [ExecutionMode::SignedZeroInfNanPreserve as u32, width].map(Input::Word).to_vec();
        Ok(modes.into_iter().chain(off).chain(self.shader.strict_float_widths.iter().map(preserve)).collect())
    }

    /// Replaces `ContractionOff` and `SignedZeroInfNanPreserve` by clearing their bits in each `FPFastMathDefault`.
    ///
    /// Once an entry point has that mode for one type, all other types are strict, so a mode for `float` is enough.
    fn with_fast_math_defaults(&mut self, modes: Vec<Mode<'c>>) -> Result<Vec<Mode<'c>>> {
        use ExecutionMode::{ContractionOff, FPFastMathDefault, SignedZeroInfNanPreserve};
        let (stated, modes): (Vec<_>, Vec<_>) = modes.into_iter().partition(|mode| is_mode(mode, FPFastMathDefault));
        let (older, mut modes): (Vec<_>, Vec<_>) = modes
            .into_iter()
            .partition(|mode| is_mode(mode, ContractionOff) || is_mode(mode, SignedZeroInfNanPreserve));
        let mut defaults = stated.iter().map(stated_default).collect::<Result<Vec<_>>>()?;
        if defaults.is_empty() {
            defaults.push((self.module.int(32).float(FloatKind::Float), Flags::empty()));
        }
        for (ty, mut flags) in defaults {
            let width = ty.float_kind().map(FloatKind::width);
            if self.options.contraction == Contraction::Never || older.iter().any(|mode| is_mode(mode, ContractionOff))
            {
                flags -= FUSING;
            }
            if older.iter().any(|mode| mode.get(1).and_then(|stated| stated.word()) == width) {
                flags -= SPECIAL_VALUES;
            }
            let ty = self.ty(ty).map(|ty| self.spirv.type_id(ty))?;
            modes.push(vec![Input::Word(FPFastMathDefault as u32), Input::Id(ty), Input::Word(flags.bits())]);
        }
        Ok(modes)
    }

    /// Decorates the result of `fneg`, or of a binary operation on floats.
    pub fn float_flags(&mut self, instruction: Instruction<'c>, result: Typed) -> Result<()> {
        let (opcode, flags) = (instruction.opcode(), instruction.fast_math());
        if self.target.has_no_contraction_decoration() && !self.has_fast_math_defaults {
            // Vulkan may fuse unless it is told not to, and has no other flags.
            let is_strict = may_contract(opcode) && !flags.contains(FastMath::CONTRACT);
            return if is_strict { self.spirv.decorate(result.id, Decoration::NoContraction, []) } else { Ok(()) };
        } else if opcode == Opcode::FNeg {
            return self.fast_math_from_1_6(flags, result);
        }
        let mut mode = self.fast_math_mode(flags);
        if self.has_fast_math_defaults {
            // LLVM fuses only if both instructions allow it. SPIR-V fuses if the user of the product allows it, so the
            // user of a strict product must not.
            match self.options.contraction {
                Contraction::Always => mode |= Flags::ALLOW_CONTRACT,
                _ if instruction.operands().any(is_strict_product) => mode -= FUSING,
                _ => {}
            }
        }
        self.decorate_fast_math(mode, result)
    }

    /// Decorates a negation, a comparison or an OpenCL.std instruction. These take fast-math flags only from version
    /// 1.6 on, or with SPV_KHR_float_controls2.
    pub fn fast_math_from_1_6(&mut self, flags: FastMath, result: Typed) -> Result<()> {
        let applies = FAST_MATH.rows().any(|row| flags.contains(row.0))
            && (self.has_fast_math_defaults
                || self.target.has_kernel_capability() && self.spirv.requirements.try_version(Version::V1_6));
        if applies { self.decorate_fast_math(self.fast_math_mode(flags), result) } else { Ok(()) }
    }

    /// LLVM's flags as a mask, without the bits that need an extension which is off.
    fn fast_math_mode(&self, flags: FastMath) -> Flags {
        let of = |table: Table<FastMath, Flags>| -> Flags {
            table.rows().filter(|row| flags.contains(row.0)).map(|row| row.1).collect()
        };
        let (basic, more) = (of(FAST_MATH), of(MORE_FAST_MATH));
        let forbidden = if self.options.contraction == Contraction::Never { FUSING } else { Flags::empty() };
        match (basic.contains(Flags::FAST), self.has_fast_math_defaults) {
            // SPV_KHR_float_controls2 has withdrawn `Fast`.
            (true, true) => (basic | more | Flags::ALLOW_TRANSFORM) - Flags::FAST - forbidden,
            (true, false) => Flags::FAST,
            (false, true) => (basic | more) - forbidden,
            (false, false) if self.spirv.requirements.allows(Extension::IntelFpFastMathMode) => basic | more,
            (false, false) => basic,
        }
    }

    fn decorate_fast_math(&mut self, mode: Flags, result: Typed) -> Result<()> {
        if mode.is_empty() {
            return Ok(());
        } else if self.has_fast_math_defaults || MORE_FAST_MATH.rows().any(|row| mode.contains(row.1)) {
            let is_khr = self.has_fast_math_defaults;
            self.spirv.require(if is_khr { Capability::FloatControls2 } else { Capability::FPFastMathModeINTEL })?;
        }
        self.spirv.decorate(result.id, Decoration::FPFastMathMode, [mode.into()])
    }
}

/// Whether a value is an `fmul` without `contract`, or its negation, which a consumer fuses as readily.
fn is_strict_product(value: Value) -> bool {
    let negated = |negation: &Instruction<'_>| negation.opcode() == Opcode::FNeg;
    let chain = std::iter::successors(value.as_instruction(), |step| {
        negated(step).then(|| step.operand(0).as_instruction())?
    });
    chain.last().is_some_and(|last| last.opcode() == Opcode::FMul && !last.fast_math().contains(FastMath::CONTRACT))
}

/// The type and the flags in `!{ptr @kernel, i32 6028, float poison, i32 flags}`, as LLVM's own back end spells the
/// mode.
fn stated_default<'c>(mode: &Mode<'c>) -> Result<(Type<'c>, Flags)> {
    if let [_, Input::Value(sample), flags] = mode[..]
        && sample.ty().float_kind().is_some()
        && sample.ty().lanes().is_none()
        && let Some(flags) = flags.word().and_then(Flags::from_bits).filter(|flags| !flags.contains(Flags::FAST))
        && (!flags.contains(Flags::ALLOW_TRANSFORM) || flags.contains(Flags::ALLOW_CONTRACT | Flags::ALLOW_REASSOC))
    {
        return Ok((sample.ty(), flags));
    }
    Err(ToSpirvError::MalformedFastMathDefault.into())
}
