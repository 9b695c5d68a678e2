//! Reads decorations as [`Setting`]s, the form in which the `annotations` crate compares, lints and prints them.

use llvm_spirv_annotations::{self as text, Setting};

use crate::llvm::{Metadata, Node, Value};
use crate::mapping::decorations::{DECORATIONS, buffer_locations, parameter_lists};
use crate::spirv::Decoration;
use crate::spirv::grammar::OperandKind;
use crate::spirv::read::{Decorated, RawOperand, string};

/// The decorations in a value's metadata that annotations can also ask for.
pub fn stated_settings(value: Value) -> Vec<Setting> {
    let Some((function, index)) = value.as_parameter().filter(|(function, _)| function.has_attachments()) else {
        return value
            .attachment(DECORATIONS)
            .into_iter()
            .flat_map(Node::children)
            .filter_map(setting_of_node)
            .collect();
    };
    let listed =
        parameter_lists(function).filter(|(parameter, _)| *parameter == value).flat_map(|(_, list)| list.children());
    let located = buffer_locations(function).filter(|&(parameter, _)| parameter == index);
    let located = located
        .filter_map(|(_, location)| Setting::new(Decoration::BufferLocationALTERA, [text::Operand::Number(location)]));
    listed.filter_map(setting_of_node).chain(located).collect()
}

/// A decoration of a SPIR-V module as a setting, if annotations can ask for it.
pub fn setting_of(decorated: Decorated) -> Option<Setting> {
    let operand = |operand: RawOperand| match operand.kind {
        OperandKind::LiteralString => {
            String::from_utf8(string(operand.words).into_owned()).ok().map(text::Operand::Text)
        }
        _ => Some(text::Operand::Number(operand.word())),
    };
    let operands = decorated.operands().skip(1).map(|found| operand(found.ok()?)).collect::<Option<Vec<_>>>()?;
    Setting::new(decorated.decoration()?, operands)
}

fn setting_of_node(decoration: Node) -> Option<Setting> {
    let operand = |item: &Metadata| match item.as_str() {
        Some(string) => Some(text::Operand::Text(string.to_owned())),
        None => item.as_word().map(text::Operand::Number),
    };
    let operands = decoration.operands();
    let (number, operands) = operands.split_first()?;
    Setting::new(Decoration::from_u32(number.as_word()?)?, operands.iter().map(operand).collect::<Option<Vec<_>>>()?)
}

/// An aspect of how a pointer is accessed. Two annotations on one pointer disagree if their settings differ in a topic.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum AccessTopic {
    LoadStoreUnit,
    Latency,
    LoadCache,
    StoreCache,
}

/// `None` for a decoration that describes the memory itself, and not the accesses through one pointer.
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
