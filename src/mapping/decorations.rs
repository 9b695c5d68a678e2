//! Decorations as metadata, and as the settings of annotations.

use llvm_spirv_annotations::{self as text, Setting};
use rustc_hash::FxHashMap;

use crate::llvm::{Function, Metadata, Module, Node, Opcode, Value, ValueKind};
use crate::spirv::Decoration;

/// On an instruction, a global or a function: a list of `!{i32 decoration, operands...}`.
pub const DECORATIONS: &str = "spirv.Decorations";
/// On a function: one such list for each parameter.
pub const PARAMETER_DECORATIONS: &str = "spirv.ParameterDecorations";

/// Each parameter with its list of decorations.
pub fn parameter_lists(function: Function) -> impl Iterator<Item = (Value, Node)> {
    let lists = function.attachment(PARAMETER_DECORATIONS).into_iter().flat_map(Node::operands);
    function.parameters().zip(lists).filter_map(|(parameter, list)| Some((parameter, list.as_node()?)))
}

/// The decorations in metadata that annotations can also ask for.
pub fn stated_settings(module: Module) -> FxHashMap<Value, Vec<Setting>> {
    let globals = module.globals().map(|global| global.value()).chain(module.functions().map(Function::value));
    let instructions = module.definitions().flat_map(Function::instructions).map(|instruction| instruction.value());
    let lists = globals.chain(instructions).filter_map(|value| Some((value, value.attachment(DECORATIONS)?)));
    let lists = lists.chain(module.functions().flat_map(parameter_lists));
    lists.map(|(value, list)| (value, list.children().filter_map(setting).collect())).collect()
}

fn setting(decoration: Node) -> Option<Setting> {
    let operand = |item: &Metadata| match item.as_str() {
        Some(string) => Some(text::Operand::Text(string.to_owned())),
        None => item.as_word().map(text::Operand::Number),
    };
    let operands = decoration.operands();
    let (number, operands) = operands.split_first()?;
    Setting::new(Decoration::from_u32(number.as_word()?)?, operands.iter().map(operand).collect::<Option<Vec<_>>>()?)
}

/// The sets of decorations that say how a pointer is accessed. Annotations can disagree within one set.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum AccessTopic {
    LoadStoreUnit,
    Latency,
    LoadCache,
    StoreCache,
}

pub fn access_topic(decoration: Decoration) -> Option<AccessTopic> {
    use Decoration::*;
    match decoration {
        BurstCoalesceALTERA | CacheSizeALTERA | DontStaticallyCoalesceALTERA | PrefetchALTERA => {
            Some(AccessTopic::LoadStoreUnit)
        }
        LatencyControlLabelALTERA | LatencyControlConstraintALTERA => Some(AccessTopic::Latency),
        CacheControlLoadINTEL => Some(AccessTopic::LoadCache),
        CacheControlStoreINTEL => Some(AccessTopic::StoreCache),
        _ => None,
    }
}

/// The label that a setting defines for latency constraints to refer to.
pub fn latency_label(setting: &Setting) -> Option<i32> {
    match (setting.decoration(), setting.operands()) {
        (Decoration::LatencyControlLabelALTERA, [text::Operand::Number(label)]) => Some(*label as i32),
        _ => None,
    }
}

/// What SPIR-V allows a decoration on, if `value` is not that.
pub fn misplaced(decoration: Decoration, value: Value) -> Option<&'static str> {
    use {Decoration::*, Opcode::*};
    let opcode = value.as_instruction().map(|instruction| instruction.opcode());
    let is_variable = value.as_global().is_some() || opcode == Some(Alloca);
    let is_parameter = matches!(value.kind(), ValueKind::Argument);
    let (fits, place) = match decoration {
        Volatile | Restrict | Aliased | Coherent | NonWritable | NonReadable => {
            (is_variable || is_parameter && value.ty().is_pointer(), "a variable or a pointer parameter")
        }
        Constant | Binding | DescriptorSet | Location | BuiltIn => (is_variable, "a variable"),
        FuncParamAttr => (is_parameter || value.as_function().is_some(), "a function or a parameter"),
        Alignment | MaxByteOffset => (value.ty().is_pointer(), "a pointer"),
        NoSignedWrap | NoUnsignedWrap => (matches!(opcode, Some(Add | Sub | Mul | Shl | Call)), "integer arithmetic"),
        FPRoundingMode => {
            (matches!(opcode, Some(FPTrunc | FPExt | FPToUI | FPToSI | UIToFP | SIToFP | Call)), "a conversion")
        }
        SaturatedConversion => {
            (matches!(opcode, Some(FPToUI | FPToSI | Trunc | ZExt | SExt | Call)), "a conversion to integers")
        }
        SpecId => (opcode == Some(Call), "a specialisation constant"),
        Block | BufferBlock | CPacked | ArrayStride | Offset | MatrixStride => (false, "a type"),
        _ => return None,
    };
    (!fits).then_some(place)
}
