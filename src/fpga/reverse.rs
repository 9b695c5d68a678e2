//! Writes FPGA decorations and `UserSemantic` as annotations, which is how FPGA back ends read them.
//!
//! | Decorated                                 | Becomes                                         |
//! |-------------------------------------------|-------------------------------------------------|
//! | A local variable, with memory attributes  | `llvm.var.annotation`                           |
//! | Any other pointer                         | `llvm.ptr.annotation`, whose result replaces it |
//! | An integer                                | `llvm.annotation`                               |
//! | A global variable or a function           | An entry of `llvm.global.annotations`           |
//! | A struct's member                         | `llvm.ptr.annotation` after each local variable |

use std::collections::{BTreeMap, HashMap, HashSet};

use llvm_spirv_annotations::{self as text, Carrier, FPGA_REG, Group, Setting};
use rustc_hash::FxHashSet;

use super::settings::setting_of;
use crate::diagnostic::Warning;
use crate::diagnostic::cause::FpgaWarning;
use crate::llvm::{Builder, Module, Opcode, TypeKind, Value};
use crate::mapping::address_space;
use crate::spirv::Id;
use crate::spirv::read::{Decorated, Inst};

/// What has been annotated so far in a module.
#[derive(Default)]
pub struct AnnotationData<'c> {
    /// The global that holds each text.
    strings: HashMap<String, Value<'c>>,
    /// Each annotated symbol, with its string.
    symbols: Vec<(Value<'c>, Value<'c>)>,
    /// The struct types whose members' decorations have been put on some variable.
    placed: FxHashSet<Id>,
}

impl AnnotationData<'_> {
    /// Warns of the member decorations that no variable has taken, once for each kind of decoration.
    ///
    /// `structs` has each `OpTypeStruct` with its decorations.
    pub fn unplaced_members<'w>(&self, structs: impl Iterator<Item = (Inst<'w>, &'w [Decorated<'w>])>) -> Vec<Warning> {
        let (mut warnings, mut reported) = (Vec::new(), HashSet::new());
        for (definition, decorations) in structs.filter(|(definition, _)| !self.placed.contains(&definition.id())) {
            let lost = decorations.iter().filter(|found| found.member.is_some() && setting_of(**found).is_some());
            for decoration in lost.map(|lost| lost.name()).filter(|name| reported.insert(name.clone())) {
                warnings.push(FpgaWarning::MemberWithoutVariable { decoration }.at(definition.location()));
            }
        }
        warnings
    }
}

/// Writes annotation calls at the builder's position.
pub struct Annotator<'a, 'c> {
    pub module: Module<'c>,
    pub builder: &'a Builder<'c>,
    pub data: &'a mut AnnotationData<'c>,
}

impl<'c> Annotator<'_, 'c> {
    /// Annotates an instruction's result, and removes from `decorations` those that the annotations now state.
    ///
    /// Returns the value that later instructions must use in place of `value`.
    pub fn annotate_result(&mut self, value: Value<'c>, decorations: &mut Vec<Decorated>) -> Value<'c> {
        let (is_pointer, is_integer) = (value.ty().is_pointer(), matches!(value.ty().kind(), TypeKind::Int(_)));
        let settings = take_settings(decorations, |group| is_pointer || is_integer && group.is_none());
        let is_variable = value.strip_casts().as_instruction().is_some_and(|root| root.opcode() == Opcode::Alloca)
            && value.as_instruction().is_some_and(|own| own.opcode() != Opcode::GetElementPtr);
        let carrier = match settings.iter().all(|setting| suits_variable(setting.group())) {
            true if is_variable => Carrier::Variable,
            _ if is_pointer => Carrier::Pointer,
            _ => Carrier::Value,
        };
        text::print(&settings).iter().fold(value, |value, text| self.annotate(carrier, value, text))
    }

    /// Annotates a global variable or a function, and removes from `decorations` those that the annotations now state.
    pub fn annotate_symbol(&mut self, symbol: Value<'c>, decorations: &mut Vec<Decorated>) {
        for text in text::print(&take_settings(decorations, suits_variable)) {
            let text = self.string(&text);
            self.data.symbols.push((symbol, text));
        }
    }

    /// Annotates the address of a member in a variable whose type is the struct `type_id`.
    pub fn annotate_member(&mut self, type_id: Id, address: Value<'c>, settings: &[Setting]) {
        self.data.placed.insert(type_id);
        text::print(settings).iter().fold(address, |address, text| self.annotate(Carrier::Pointer, address, text));
    }

    /// Passes a pointer or an integer through `__builtin_intel_fpga_reg`.
    pub fn register(&mut self, value: Value<'c>) -> Value<'c> {
        self.annotate(if value.ty().is_pointer() { Carrier::Pointer } else { Carrier::Value }, value, FPGA_REG)
    }

    /// Writes `llvm.global.annotations`, if any symbol has been annotated.
    pub fn write_global_annotations(&mut self) {
        let line = self.module.int(32).constant(0);
        let pointer = line.ty().pointer(address_space::PRIVATE);
        let ty = pointer.structure(&[pointer, pointer, pointer, pointer.int(32), pointer], false);
        let entry = |&(symbol, text): &(Value<'c>, Value<'c>)| {
            ty.aggregate(&[symbol.in_address_space(pointer), text, pointer.zero(), line, pointer.zero()])
        };
        let entries = Vec::from_iter(self.data.symbols.iter().map(entry));
        if !entries.is_empty() {
            let list = ty.array(entries.len() as u64).aggregate(&entries);
            let global = self.module.add_global(list.ty(), address_space::PRIVATE);
            global.set_initializer(list);
            global.set_name(Carrier::Global.intrinsic().as_bytes());
            global.make_appending();
            global.move_to_metadata_section();
        }
    }

    fn annotate(&mut self, carrier: Carrier, value: Value<'c>, text: &str) -> Value<'c> {
        let text = self.string(text);
        let (nothing, line) = (text.ty().zero(), self.module.int(32).constant(0));
        let arguments = [value, text, nothing, line, nothing];
        let name = carrier.intrinsic().trim_start_matches("llvm.");
        match carrier {
            Carrier::Value => self.builder.intrinsic(name, &arguments[..4]),
            Carrier::Pointer => self.builder.intrinsic(name, &arguments),
            _ => {
                self.builder.intrinsic_as(name, line.ty().void(), &arguments);
                value
            }
        }
    }

    fn string(&mut self, text: &str) -> Value<'c> {
        if let Some(&known) = self.data.strings.get(text) {
            return known;
        }
        let global = self.module.add_constant(self.module.c_string(text.as_bytes()), address_space::PRIVATE, 1);
        global.set_name(b".str");
        global.move_to_metadata_section();
        self.data.strings.insert(text.to_owned(), global.value());
        global.value()
    }
}

/// The settings in a struct type's decorations, by the index of their member.
pub fn member_settings(decorations: &[Decorated]) -> BTreeMap<u32, Vec<Setting>> {
    let mut by_member: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &decorated in decorations {
        if let Some((member, setting)) = decorated.member.zip(setting_of(decorated)) {
            by_member.entry(member).or_default().push(setting);
        }
    }
    by_member
}

/// Whether `llvm.var.annotation` and `llvm.global.annotations` apply the named keys of a group, which are what
/// [`text::print`] writes. `None` is the group of `UserSemantic`.
fn suits_variable(group: Option<Group>) -> bool {
    matches!(group, None | Some(Group::MemoryAttributes))
}

/// Removes from `decorations`, and returns, the settings whose group `applies` accepts.
fn take_settings(decorations: &mut Vec<Decorated>, applies: impl Fn(Option<Group>) -> bool) -> Vec<Setting> {
    let mut settings = Vec::new();
    decorations.retain(|&decorated| {
        let setting = setting_of(decorated).filter(|setting| applies(setting.group()));
        setting.map(|setting| settings.push(setting)).is_none()
    });
    settings
}
