//! How LLVM metadata states decorations, and which values SPIR-V allows each decoration on.

use super::builtin::{Action, Builtin, builtin_variable};
use super::metadata::BUFFER_LOCATIONS;
use crate::llvm::{Function, Global, Metadata, Module, Node, Opcode, Value, ValueKind};
use crate::spirv::grammar::Class;
use crate::spirv::{BuiltIn, Decoration, Op, OpenclStd100Op};

/// On an instruction, a global or a function: a list of `!{i32 decoration, operands...}`.
pub const DECORATIONS: &str = "spirv.Decorations";
/// On a function: a list like that of [`DECORATIONS`] for each parameter.
pub const PARAMETER_DECORATIONS: &str = "spirv.ParameterDecorations";
/// On an instruction: a list of `!{i32 decoration, i32 cache level, i32 control, i32 operand index}`.
pub const ACCESS_CACHE_CONTROLS: &str = "spirv.DecorationCacheControlINTEL";

/// The index of each pointer parameter that has a buffer location, with that location.
pub fn buffer_locations(function: Function) -> impl Iterator<Item = (usize, u32)> {
    let locations = function.attachment(BUFFER_LOCATIONS).into_iter().flat_map(Node::operands).map(Metadata::as_word);
    let located =
        function.parameters().zip(locations).enumerate().filter(|(_, (parameter, _))| parameter.ty().is_pointer());
    located.filter_map(|(index, (_, location))| Some((index, location.filter(|&location| location as i32 >= 0)?)))
}

/// Each parameter with its list of decorations.
pub fn parameter_lists(function: Function) -> impl Iterator<Item = (Value, Node)> {
    let lists = function.attachment(PARAMETER_DECORATIONS).into_iter().flat_map(Node::operands);
    function.parameters().zip(lists).filter_map(|(parameter, list)| Some((parameter, list.as_node()?)))
}

/// The integer operands of `decoration`, if the value's `!spirv.Decorations` has that decoration.
pub fn stated(value: Value, decoration: Decoration) -> Option<Vec<u32>> {
    let mut entries = value.attachment(DECORATIONS)?.children().filter_map(Node::words);
    entries.find(|words| words.first() == Some(&(decoration as u32))).map(|words| words[1..].to_vec())
}

/// Adds a decoration, given as its number and operands, to a variable's `!spirv.Decorations`.
pub fn add_decoration<'c>(module: Module<'c>, variable: Global<'c>, words: &[u32]) {
    let stated = variable.attachment(DECORATIONS).into_iter().flat_map(Node::children);
    variable.attach(DECORATIONS, module.node(stated.chain([module.node_of_words(words)]).map(Metadata::Node)));
}

/// The built-in variable that a global is, by its metadata or by its name.
pub fn stated_builtin(global: Global) -> Option<BuiltIn> {
    stated(global.value(), Decoration::BuiltIn)
        .and_then(|words| BuiltIn::from_u32(*words.first()?))
        .or_else(|| BuiltIn::from_u32(builtin_variable(global.name())?))
}

/// Whether a value is a float division or a square root, which SPV_INTEL_rounded_divide_sqrt lets have a rounding mode.
pub fn is_division_or_root(value: Value) -> bool {
    let is_root = |function: Function| {
        function.intrinsic_name() == Some("sqrt")
            || Builtin::of(function)
                .is_some_and(|builtin| builtin.action == Action::Extended(OpenclStd100Op::sqrt, None))
    };
    value.as_instruction().is_some_and(|own| {
        own.opcode() == Opcode::FDiv || own.as_call().and_then(|call| call.function()).is_some_and(is_root)
    })
}

/// If SPIR-V does not allow `decoration` on `value`, describes the values that it does allow the decoration on.
/// `written` is the instruction that `value` has become, which a call alone does not tell.
pub fn misplaced(decoration: Decoration, value: Value, written: Option<Class>) -> Option<&'static str> {
    use {Decoration::*, Opcode::*};
    let opcode = value.as_instruction().map(|instruction| instruction.opcode());
    let is_variable = value.as_global().is_some() || opcode == Some(Alloca);
    let is_parameter = matches!(value.kind(), ValueKind::Argument);
    let call = written.filter(|_| opcode == Some(Call));
    let converts = call.is_some_and(|class| class.opname.contains("Convert"));
    let (fits, place) = match decoration {
        Volatile | Restrict | Aliased | Coherent | NonWritable | NonReadable => {
            (is_variable || is_parameter && value.ty().is_pointer(), "a variable or a pointer parameter")
        }
        Constant | Binding | DescriptorSet | Location | BuiltIn => (is_variable, "a variable"),
        Flat | NoPerspective | Centroid | Sample | Patch | Invariant | Component | Index | InputAttachmentIndex
        | PerPrimitiveEXT => (value.as_global().is_some(), "a global variable"),
        FuncParamAttr => (is_parameter || value.as_function().is_some(), "a function or a parameter"),
        Alignment | MaxByteOffset => (value.ty().is_pointer(), "a pointer"),
        NoSignedWrap | NoUnsignedWrap => {
            let is_arithmetic = |class: Class| {
                matches!(
                    class.opcode,
                    Op::IAdd | Op::ISub | Op::IMul | Op::ShiftLeftLogical | Op::SNegate | Op::ExtInst
                )
            };
            (matches!(opcode, Some(Add | Sub | Mul | Shl)) || call.is_some_and(is_arithmetic), "integer arithmetic")
        }
        FPRoundingMode => {
            (matches!(opcode, Some(FPTrunc | FPExt | FPToUI | FPToSI | UIToFP | SIToFP)) || converts, "a conversion")
        }
        SaturatedConversion => {
            (matches!(opcode, Some(FPToUI | FPToSI | Trunc | ZExt | SExt)) || converts, "a conversion to integers")
        }
        SpecId => (false, "a specialisation constant, whose id is the first argument of `__spirv_SpecConstant`"),
        Block | BufferBlock | CPacked | ArrayStride | Offset | MatrixStride | RowMajor | ColMajor => (false, "a type"),
        _ => return None,
    };
    (!fits).then_some(place)
}
