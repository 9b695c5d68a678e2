//! The execution mode `FPFastMathDefault`, which LLVM can only express as fast-math flags on each instruction.

use rustc_hash::FxHashMap;

use crate::diagnostic::Result;
use crate::llvm::{Attribute, AttributeSite};
use crate::llvm::{Linkage, Type, Value};
use crate::mapping::instructions::fast_math_flags;
use crate::spirv::read::Inst;
use crate::spirv::{Decoration, ExecutionMode, FPFastMathMode, Id, Op};
use crate::to_llvm::Walker;

/// For each float type, the flags of the instructions that have no `FPFastMathMode` decoration.
pub type Defaults<'c> = FxHashMap<Type<'c>, FPFastMathMode>;

#[derive(Default)]
pub struct FastMathDefaults<'c> {
    of_entry_points: FxHashMap<Id, Defaults<'c>>,
    /// The flags that all entry points have in common. They apply in a function that any entry point may call.
    shared: Defaults<'c>,
}

impl FastMathDefaults<'_> {
    pub fn is_empty(&self) -> bool {
        self.of_entry_points.is_empty()
    }
}

impl<'a, 'c> Walker<'a, 'c> {
    pub fn read_fast_math_defaults(&mut self) -> Result<()> {
        let mut of_entry_points: FxHashMap<Id, Defaults> = FxHashMap::default();
        let is_default = |mode: &Inst| mode.words.get(1) == Some(&(ExecutionMode::FPFastMathDefault as u32));
        for mode in self.outline.all(Op::ExecutionModeId).filter(is_default) {
            let read =
                mode.first().and_then(|[entry, _, ty, flags]| Ok((entry, self.ty(ty)?, self.constant_word(flags)?)));
            let (entry, ty, flags) = read.map_err(|error| error.at(|| mode.location()))?;
            of_entry_points.entry(entry).or_default().insert(ty, FPFastMathMode::from_bits_truncate(flags));
        }
        let own = |entry: Inst| entry.words.get(1).and_then(|id| of_entry_points.get(id)).cloned().unwrap_or_default();
        let agreed = |mut shared: Defaults<'c>, own: Defaults<'c>| {
            shared.iter_mut().for_each(|(ty, flags)| *flags &= own.get(ty).copied().unwrap_or(FPFastMathMode::empty()));
            shared
        };
        let shared = self.outline.all(Op::EntryPoint).map(own).reduce(agreed).unwrap_or_default();
        self.fast_math_defaults = FastMathDefaults { of_entry_points, shared };
        Ok(())
    }

    /// The default flags within a function. A function that another module may call runs under execution modes that we
    /// cannot see, so it gets no flags.
    pub fn fast_math_defaults_of(&self, function: Id) -> Defaults<'c> {
        match self.fast_math_defaults.of_entry_points.get(&function) {
            Some(own) if self.outline.call_count(function) == 0 => own.clone(),
            _ if self.symbol(function).1 == Linkage::Local => self.fast_math_defaults.shared.clone(),
            _ => Defaults::default(),
        }
    }

    pub fn apply_fast_math_default(&self, definition: Inst, value: Value<'c>) {
        let is_arithmetic = (Op::FNegate..=Op::FRem).contains(&definition.op())
            || (Op::FOrdEqual..=Op::FUnordGreaterThanEqual).contains(&definition.op());
        if let Some(instruction) = value.as_instruction().filter(|made| is_arithmetic && made.takes_fast_math())
            && let Some(&mode) = self.body.fast_math_defaults.get(&instruction.operand(0).ty().scalar())
            && self.decoration(definition.id(), Decoration::FPFastMathMode).is_none()
        {
            instruction.set_fast_math(instruction.fast_math().union(fast_math_flags(mode)));
        }
    }
}

/// The attribute that says how floats of each width treat denormals.
const DENORMAL_ATTRIBUTES: [(u32, &str); 2] = [(32, "denormal-fp-math-f32"), (64, "denormal-fp-math")];

impl Walker<'_, '_> {
    /// Tells LLVM's constant folder of `DenormFlushToZero`. `modes` has the execution modes of each entry point.
    pub fn state_denormal_modes(&self, modes: &FxHashMap<Id, Vec<Inst>>) {
        let is_stated = |width| {
            modes
                .values()
                .flatten()
                .any(|mode| mode.words.get(1..) == Some(&[ExecutionMode::DenormFlushToZero as u32, width]))
        };
        // Entry points may differ and share functions, and `dynamic` forbids folding under either assumption.
        for (_, key) in DENORMAL_ATTRIBUTES.into_iter().filter(|&(width, _)| is_stated(width)) {
            for function in self.module.definitions() {
                function.add_attribute(AttributeSite::Function, Attribute::Text(key.as_bytes(), b"dynamic,dynamic"));
            }
        }
    }
}
