//! FPGA decorations and `UserSemantic` as annotations, which is how FPGA back ends read them.
//!
//! | Decorated                                 | Becomes                                         |
//! |-------------------------------------------|-------------------------------------------------|
//! | A local variable, with memory attributes  | `llvm.var.annotation`                           |
//! | Any other pointer                         | `llvm.ptr.annotation`, whose result uses take   |
//! | An integer                                | `llvm.annotation`                               |
//! | A global variable or a function           | An entry of `llvm.global.annotations`           |
//! | A struct's member                         | `llvm.ptr.annotation` after each local variable |

use std::collections::{BTreeMap, HashMap};

use llvm_spirv_annotations::{self as text, Carrier, FPGA_REG, Group, Setting};
use rustc_hash::FxHashSet;

use crate::diagnostic::Result;
use crate::llvm::{Detail, Opcode, Type, TypeKind, Value};
use crate::mapping::address_space;
use crate::mapping::decorations::setting_of;
use crate::spirv::read::{Decorated, Inst};
use crate::spirv::{Id, Op};
use crate::to_llvm::Walker;

#[derive(Default)]
pub struct AnnotationData<'c> {
    strings: HashMap<String, Value<'c>>,
    /// Each annotated symbol, with its string.
    symbols: Vec<(Value<'c>, Value<'c>)>,
    /// The structs whose members' decorations are on some variable.
    placed: FxHashSet<Id>,
}

impl<'a, 'c> Walker<'a, 'c> {
    /// Takes the decorations that annotations can say out of `decorations`, and returns what later uses must take.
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

    /// The same, for a global variable or a function.
    pub fn annotate_symbol(&mut self, symbol: Value<'c>, decorations: &mut Vec<Decorated>) {
        for text in text::print(&take_settings(decorations, suits_variable)) {
            let text = self.annotation_string(&text);
            self.annotation_data.symbols.push((symbol, text));
        }
    }

    /// Older producers decorate the members of a struct, and mean each variable of that type.
    pub fn annotate_members(&mut self, variable: Value<'c>, type_id: Id) -> Result<()> {
        let mut by_member: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for &decorated in self.decorations(type_id) {
            if let Some((member, setting)) = decorated.member.zip(setting_of(decorated)) {
                by_member.entry(member).or_default().push(setting);
            }
        }
        for (member, settings) in by_member {
            self.annotation_data.placed.insert(type_id);
            let ty = self.data_type(self.binary.definition(type_id)?.expect(Op::TypeStruct, "struct type")?.id())?;
            let field = self.emit(
                Opcode::GetElementPtr,
                &[variable, self.int32(0), self.int32(member)],
                Detail::Address(ty, true),
            )?;
            text::print(&settings).iter().fold(field, |field, text| self.annotate(Carrier::Pointer, field, text));
        }
        Ok(())
    }

    fn warn_of_unplaced_members(&mut self) {
        for definition in self.outline.all(Op::TypeStruct) {
            let is_placed = self.annotation_data.placed.contains(&definition.id());
            let is_lost = |found: &&Decorated| !is_placed && found.member.is_some() && setting_of(**found).is_some();
            for name in self.decorations(definition.id()).iter().filter(is_lost).map(|lost| lost.name()) {
                let message =
                    format!("the decoration {name} on a member is left out: no local variable has its struct's type");
                self.warn_dropped(message, definition);
            }
        }
    }

    /// `OpFPGAReg`. Annotations take integers and pointers only, so a float goes as its bits, and all else by address.
    pub fn register(&mut self, instruction: Inst) -> Result<Value<'c>> {
        let value = self.value_that(instruction.word(0)?, Type::is_sized, &"data")?;
        match value.ty().kind() {
            TypeKind::Pointer(_) => Ok(self.annotate(Carrier::Pointer, value, FPGA_REG)),
            TypeKind::Int(_) => Ok(self.annotate(Carrier::Value, value, FPGA_REG)),
            TypeKind::Float(kind) => {
                let bits = self.cast(Opcode::BitCast, value, value.ty().int(kind.width()))?;
                let bits = self.annotate(Carrier::Value, bits, FPGA_REG);
                self.cast(Opcode::BitCast, bits, value.ty())
            }
            _ => {
                let pointer = self.annotate(Carrier::Pointer, self.spill(value), FPGA_REG);
                Ok(self.plain_load(value.ty(), pointer))
            }
        }
    }

    fn annotate(&mut self, carrier: Carrier, value: Value<'c>, text: &str) -> Value<'c> {
        let text = self.annotation_string(text);
        let (nothing, line) = (text.ty().zero(), self.int32(0));
        let arguments = [value, text, nothing, line, nothing];
        let name = carrier.intrinsic().trim_start_matches("llvm.");
        match carrier {
            Carrier::Value => self.builder.intrinsic(name, &arguments[..4]),
            Carrier::Pointer => self.builder.intrinsic(name, &arguments),
            _ => {
                self.builder.intrinsic_as(name, self.void(), &arguments);
                value
            }
        }
    }

    fn annotation_string(&mut self, text: &str) -> Value<'c> {
        if let Some(&known) = self.annotation_data.strings.get(text) {
            return known;
        }
        let global = self.module.add_constant(self.module.c_string(text.as_bytes()), address_space::PRIVATE, 1);
        global.set_name(b".str");
        global.hide();
        self.annotation_data.strings.insert(text.to_owned(), global.value());
        global.value()
    }

    pub fn global_annotations(&mut self) {
        self.warn_of_unplaced_members();
        let pointer = self.void().pointer(address_space::PRIVATE);
        let ty = pointer.structure(&[pointer, pointer, pointer, pointer.int(32), pointer], false);
        let entry = |&(symbol, text): &(Value<'c>, Value<'c>)| {
            ty.aggregate(&[symbol.in_address_space(pointer), text, pointer.zero(), self.int32(0), pointer.zero()])
        };
        let entries = Vec::from_iter(self.annotation_data.symbols.iter().map(entry));
        if !entries.is_empty() {
            let list = ty.array(entries.len() as u64).aggregate(&entries);
            let global = self.module.add_global(list.ty(), address_space::PRIVATE);
            global.set_initializer(list);
            global.set_name(Carrier::Global.intrinsic().as_bytes());
            global.make_appending();
            global.hide();
        }
    }
}

/// Whether the carriers of variables apply a group in its named form.
fn suits_variable(group: Option<Group>) -> bool {
    matches!(group, None | Some(Group::MemoryAttributes))
}

fn take_settings(decorations: &mut Vec<Decorated>, applies: impl Fn(Option<Group>) -> bool) -> Vec<Setting> {
    let mut settings = Vec::new();
    decorations.retain(|&decorated| {
        let setting = setting_of(decorated).filter(|setting| applies(setting.group()));
        setting.map(|setting| settings.push(setting)).is_none()
    });
    settings
}
