//! Decorations of results and of global variables.
//!
//! A decoration that LLVM can express becomes a flag, an alignment or an annotation. Any other is listed in the
//! metadata `!spirv.Decorations`. For the environment SPV-IR, all decorations are listed there as well.

use super::vector_compute::add_attribute;
use crate::diagnostic::Result;
use crate::diagnostic::cause::{ToLlvmError, ToLlvmWarning};
use crate::fpga::setting_of;
use crate::llvm::{Attribute, AttributeSite, FastMath, FloatKind, Global, Instruction, Metadata, Node, Opcode, Value};
use crate::mapping::attributes::{PARAMETER_ATTRIBUTES, POINTEE_ATTRIBUTES};
use crate::mapping::decorations::DECORATIONS;
use crate::mapping::fates::{Fate, fate_of_decoration};
use crate::mapping::instructions::{fast_math_flags, may_contract};
use crate::mapping::metadata::{ACCURACY, ACCURACY_ATTRIBUTE, ALIASING, IO_PIPE};
use crate::mapping::vector_compute::OF_VARIABLES;
use crate::options::{BuiltinFormat, Environment};
use crate::spirv::grammar::{OperandKind, unlisted};
use crate::spirv::read::{Decorated, Inst, RawOperand, string};
use crate::spirv::{Decoration, FPFastMathMode, FunctionParameterAttribute, Id, Op};
use crate::to_llvm::Walker;

impl<'a, 'c> Walker<'a, 'c> {
    /// Applies a result's decorations. Returns the value for later uses, which may be the result of an annotation.
    pub fn decorate_result(&mut self, definition: Inst, value: Value<'c>) -> Result<Value<'c>> {
        let value = if value.as_instruction().is_some() { value } else { self.copy(value)? };
        let mut all = self.decorations(definition.id()).to_vec();
        if let Some(own) = value.as_instruction() {
            self.take_hints(definition, own, &mut all)?;
        }
        let all = &all[..];
        // In a shader, the absence of the fast-math flag `contract` already says `NoContraction`.
        let is_implied = |own: Instruction, found: Decorated| {
            self.target.has_no_contraction_decoration()
                && found.is(Decoration::NoContraction)
                && may_contract(own.opcode())
        };
        let is_absorbed = |&decorated: &Decorated| {
            value.as_instruction().is_some_and(|own| absorb(definition, own, decorated) || is_implied(own, decorated))
        };
        let mut rest = Vec::from_iter(all.iter().copied().filter(|decorated| !is_absorbed(decorated)));
        let result = self.annotate_result(value, &mut rest);
        // A bitcast that only repeats its operand's decorations means nothing in LLVM. Listing them again would make it
        // an `OpCopyObject` when the IR is translated back to SPIR-V.
        let repeats =
            definition.op() == Op::Bitcast && all.iter().all(|own| self.decorations(definition.words[0]).contains(own));
        self.attach_decorations(
            value,
            if self.options.environment == Environment::SpirvFriendly && !repeats { all } else { &rest },
        )?;
        Ok(result)
    }

    /// Turns the decorations that `!spirv.Decorations` cannot hold, or that have a better form in LLVM, into metadata
    /// and attributes, and removes them from `decorations`.
    fn take_hints(
        &mut self,
        definition: Inst,
        own: Instruction<'c>,
        decorations: &mut Vec<Decorated<'a>>,
    ) -> Result<()> {
        for decorated in std::mem::take(decorations) {
            match *decorated.words() {
                [list] if let Some(row) = ALIASING.rows().find(|(_, (_, known))| decorated.is(*known)) => {
                    if own.as_call().is_some() {
                        self.attach_scopes(own, row.0, list)?;
                    }
                }
                [index, attribute] if decorated.number() == unlisted::ARGUMENT_ATTRIBUTE => {
                    self.argument_attribute(definition, own, index, attribute)?
                }
                [bits]
                    if decorated.is(Decoration::FPMaxErrorDecorationINTEL)
                        && own.ty().float_kind().is_some()
                        && f32::from_bits(bits).is_normal()
                        && f32::from_bits(bits) > 0.0 =>
                {
                    let ulps = f32::from_bits(bits);
                    own.attach(
                        ACCURACY,
                        self.module
                            .node([Metadata::Value(own.ty().float(FloatKind::Float).float_constant(ulps.into()))]),
                    );
                    own.put_attribute(
                        AttributeSite::Function,
                        Attribute::Text(ACCURACY_ATTRIBUTE.as_bytes(), format!("{ulps:.6}").as_bytes()),
                    );
                }
                _ => decorations.push(decorated),
            }
        }
        Ok(())
    }

    fn argument_attribute(
        &mut self,
        definition: Inst,
        call: Instruction<'c>,
        index: u32,
        attribute: u32,
    ) -> Result<()> {
        let argument =
            definition.expect(Op::FunctionPointerCallINTEL, "call through a pointer")?.word(index as usize + 1)?;
        let Some(name) =
            FunctionParameterAttribute::from_u32(attribute).and_then(|known| PARAMETER_ATTRIBUTES.llvm(known))
        else {
            return Ok(());
        };
        let attribute = match POINTEE_ATTRIBUTES.contains(&name) {
            true => Attribute::Type(
                name,
                self.data_type(
                    self.pointee_of(argument).or_else(|error| self.inferred_pointee(argument).ok_or(error))?,
                )?,
            ),
            false => Attribute::Number(name, 0),
        };
        call.put_attribute(AttributeSite::Parameter(index), attribute);
        Ok(())
    }

    pub fn decorate_global(&mut self, definition: Inst, global: Global<'c>) -> Result<()> {
        use Decoration::*;
        let all = self.decorations(definition.id());
        let keeps_builtin_decoration = self.target.uses_hlsl_conventions();
        let is_absorbed = |found: &Decorated| {
            !(keeps_builtin_decoration && found.is(BuiltIn))
                && matches!(
                    found.decoration(),
                    Some(
                        LinkageAttributes
                            | Constant
                            | Alignment
                            | AlignmentId
                            | BuiltIn
                            | IOPipeStorageALTERA
                            | AliasedPointer
                            | RestrictPointer
                    )
                )
        };
        let mut rest = Vec::from_iter(all.iter().copied().filter(|decorated| !is_absorbed(decorated)));
        if !keeps_builtin_decoration
            && self.options.builtin_format != BuiltinFormat::Global
            && self.decoration(definition.id(), BuiltIn).is_some()
        {
            // Calls will replace the variable, so nothing is left to carry its decorations.
            self.drop_decorations(definition, |decorated| is_absorbed(&decorated))?;
            rest.clear();
        }
        if self.decoration(definition.id(), VectorComputeVariableINTEL).is_some() {
            rest.retain(|&decorated| !add_attribute(global.value(), AttributeSite::Function, OF_VARIABLES, decorated));
        }
        if let Some(channel) = self.decoration(definition.id(), IOPipeStorageALTERA) {
            global.attach(IO_PIPE, self.module.node_of_words(channel.words()));
        }
        self.annotate_symbol(global.value(), &mut rest);
        self.attach_decorations(
            global.value(),
            if self.options.environment == Environment::SpirvFriendly { all } else { &rest },
        )
    }

    /// Whether a pointer is, or points into, a variable or a parameter that is decorated `Volatile`. LLVM marks each
    /// access as volatile instead.
    pub fn is_volatile(&self, pointer: Id) -> bool {
        let declares_memory =
            |definition: Inst| matches!(definition.op(), Op::Variable | Op::FunctionParameter | Op::BufferPointerEXT);
        self.body.volatile.contains(&pointer)
            || self.decoration(pointer, Decoration::Volatile).is_some()
                && self.binary.definition(pointer).is_ok_and(declares_memory)
    }

    /// Records that a derived pointer is volatile, or points into a packed struct, if one of its sources does. LLVM
    /// states both facts on each access, and not on the pointer.
    pub fn propagate_access_flags(&mut self, instruction: Inst) {
        use Op::*;
        let sources = match instruction.op() {
            AccessChain | InBoundsAccessChain | PtrAccessChain | InBoundsPtrAccessChain => &instruction.words[..1],
            Bitcast | CopyObject | PtrCastToGeneric | GenericCastToPtr => &instruction.words[..1],
            Select | Phi if self.pointee_of(instruction.id()).is_ok() => instruction.words,
            _ => return,
        };
        if sources.iter().any(|&source| self.is_volatile(source)) {
            self.body.volatile.insert(instruction.id());
        }
        if sources.iter().any(|source| self.body.in_packed_struct.contains(source)) {
            self.body.in_packed_struct.insert(instruction.id());
        }
    }

    pub fn attach_decorations(&mut self, value: Value<'c>, decorations: &[Decorated]) -> Result<()> {
        if !decorations.is_empty() {
            value.attach(DECORATIONS, self.decoration_list(decorations)?);
        }
        Ok(())
    }

    pub fn decoration_list(&mut self, decorations: &[Decorated]) -> Result<Node<'c>> {
        for found in decorations {
            fate_of_decoration(found.number()).check(format_args!("the decoration {}", found.name()))?;
        }
        let module = self.module;
        let entries =
            decorations.iter().map(|found| Ok(Metadata::Node(module.node(self.metadata_operands(found.operands())?))));
        Ok(module.node(entries.collect::<Result<Vec<_>>>()?))
    }

    /// Translates operands to metadata: a literal as it is, and an id as the constant that it names.
    pub fn metadata_operands<'w>(
        &mut self,
        operands: impl Iterator<Item = Result<RawOperand<'w>>>,
    ) -> Result<Vec<Metadata<'c>>> {
        let translate = |operand: Result<RawOperand>| match operand? {
            RawOperand { kind: OperandKind::LiteralString, words } => Ok(self.module.string(string(words))),
            operand if let Some(id) = operand.id() => self.constant_operand(id).map(Metadata::Value),
            operand => Ok(self.module.word(operand.word())),
        };
        operands.map(translate).collect()
    }

    /// Handles the decorations of a type, a constant, a label or a built-in variable, which cannot carry metadata in
    /// LLVM. Unless `is_kept` says that a decoration is translated in some other way, a hint is dropped with a warning,
    /// and any other decoration is an error.
    pub fn drop_decorations(&mut self, definition: Inst, is_kept: impl Fn(Decorated) -> bool) -> Result<()> {
        let is_annotation = |decorated: Decorated| decorated.member.is_some() && setting_of(decorated).is_some();
        for &lost in self.decorations(definition.id()).iter().filter(|&&found| !is_kept(found) && !is_annotation(found))
        {
            let (decoration, opcode) = (lost.name(), definition.class.opname);
            match fate_of_decoration(lost.number()) {
                Fate::Hint => self.warn(ToLlvmWarning::DroppedDecoration { decoration, opcode }, definition),
                Fate::Kept => {
                    return Err(ToLlvmError::LostDecoration { decoration, opcode }.into());
                }
                refused => refused.check(format_args!("the decoration {decoration} on an Op{opcode}"))?,
            }
        }
        Ok(())
    }
}

/// Applies a decoration to an instruction in LLVM's own terms. Returns whether that expresses it fully.
fn absorb(definition: Inst, instruction: Instruction, decorated: Decorated) -> bool {
    match decorated.decoration() {
        Some(Decoration::NoSignedWrap) => instruction.set_no_wrap(true),
        Some(Decoration::NoUnsignedWrap) => instruction.set_no_wrap(false),
        Some(Decoration::FPFastMathMode) if instruction.takes_fast_math() => {
            let flags: FastMath = fast_math_flags(FPFastMathMode::from_bits_truncate(decorated.word()));
            instruction.set_fast_math(flags);
            true
        }
        // In LLVM IR any two device addresses may alias.
        Some(Decoration::AliasedPointer | Decoration::RestrictPointer) => true,
        Some(Decoration::Alignment | Decoration::AlignmentId) => instruction.opcode() == Opcode::Alloca,
        // These decorations have already selected the built-in function that performs the conversion.
        Some(Decoration::SaturatedToLargestFloat8NormalConversionEXT) => true,
        Some(Decoration::SaturatedConversion | Decoration::FPRoundingMode) => {
            (Op::ConvertFToU..=Op::SatConvertUToS).contains(&definition.op())
        }
        _ => false,
    }
}
