//! The shape of a memory: that of its variable, and the banks that its settings ask for.

use llvm_spirv_annotations::{Operand, Setting};

use crate::fpga::report::Layout;
use crate::fpga::trace::member_at;
use crate::llvm::{Module, Type, TypeKind};
use crate::spirv::Decoration::{self, *};

/// The lengths of the arrays around an element, and that element's type.
pub struct Shape<'c> {
    dimensions: Vec<u64>,
    ty: Type<'c>,
}

impl<'c> Shape<'c> {
    pub fn of(ty: Type<'c>) -> Self {
        Self { dimensions: Vec::new(), ty }
    }

    /// The member at `offset`: the outermost one that starts there, or the one of the type `wanted`. Within an array of
    /// structs, the member of every element belongs to the one memory.
    pub fn member(mut self, module: Module<'c>, mut offset: u64, wanted: Option<Type<'c>>) -> Self {
        let mut is_inside = false;
        while !is_inside || offset > 0 || wanted.is_some_and(|wanted| wanted != self.ty) {
            match self.ty.kind() {
                TypeKind::Array(element, length) => {
                    self.dimensions.push(length);
                    self.ty = element;
                }
                TypeKind::Struct if let Some((member, start)) = member_at(module, self.ty, offset) => {
                    (self.ty, offset, is_inside) = (member, offset - start, true);
                }
                _ => break,
            }
        }
        self
    }

    /// The size of one instance of the member.
    pub fn size(&self, module: Module<'c>) -> u64 {
        module.size_of(self.ty)
    }

    pub fn has_members(&self) -> bool {
        std::iter::successors(Some(self.ty), |ty| ty.member(0).filter(|_| !ty.is_struct())).any(Type::is_struct)
    }

    pub fn layout(mut self, module: Module<'c>, settings: &[Setting]) -> Layout {
        // A class that only wraps an array, as `std::array` does, counts as that array.
        while let Some(inner) = self.ty.member(0).filter(|_| self.ty.is_aggregate()) {
            match self.ty.kind() {
                TypeKind::Array(_, length) => self.dimensions.push(length),
                _ if self.ty.member_count() > 1 => break,
                _ => {}
            }
            self.ty = inner;
        }
        let element_bytes = module.size_of(self.ty);
        let first = |decoration| numbers(settings, decoration).first().copied();
        let bank_bits = numbers(settings, BankBitsALTERA);
        let selected = (!bank_bits.is_empty()).then(|| 1u32.checked_shl(bank_bits.len() as u32)).flatten();
        let word = first(WordsizeALTERA).map(|elements| element_bytes.saturating_mul(elements.into()));
        Layout {
            dimensions: self.dimensions,
            element_bytes,
            is_register: settings.iter().any(|setting| setting.decoration() == RegisterALTERA),
            banks: first(NumbanksALTERA).or(selected),
            bank_width: first(BankwidthALTERA).map(u64::from).or(word),
            bank_bits,
            stride: first(StridesizeALTERA),
        }
    }
}

/// The operands of the first setting of a decoration.
pub fn numbers(settings: &[Setting], decoration: Decoration) -> Vec<u32> {
    let operands = settings.iter().find(|setting| setting.decoration() == decoration).map(Setting::operands);
    let number = |operand: &Operand| if let Operand::Number(number) = operand { Some(*number) } else { None };
    operands.unwrap_or_default().iter().filter_map(number).collect()
}
