//! The shape of a memory: that of its variable, and the banks that its settings ask for.

use llvm_spirv_annotations::{Operand, Setting};

use crate::fpga::report::Layout;
use crate::fpga::trace::member_at;
use crate::llvm::{Module, Type, TypeKind};
use crate::spirv::Decoration::{self, *};

/// The lengths of the arrays around an element, and that element's size. A class that only wraps an array, as
/// `std::array` does, counts as that array.
#[derive(Clone)]
pub struct Shape {
    pub dimensions: Vec<u64>,
    pub element_bytes: u64,
    pub has_members: bool,
}

/// A member of a struct as a memory. Within an array of structs, the member of every element belongs to the one memory.
pub struct MemberShape {
    /// The lengths of the arrays around the struct.
    pub outer: Vec<u64>,
    pub own: Shape,
}

impl MemberShape {
    /// The member of `ty` at `offset`: the one of the type `wanted`, or else the outermost one that starts there.
    pub fn within<'c>(module: Module<'c>, mut ty: Type<'c>, mut offset: u64, wanted: Option<Type<'c>>) -> Option<Self> {
        let (mut outer, mut is_inside) = (Vec::new(), false);
        while !is_inside || offset > 0 || wanted.is_some_and(|wanted| wanted != ty) {
            if let TypeKind::Array(element, length) = ty.kind() {
                outer.push(length);
                ty = element;
            } else {
                let (member, start) = ty.is_struct().then(|| member_at(module, ty, offset))??;
                (ty, offset, is_inside) = (member, offset - start, true);
            }
        }
        Some(Self { outer, own: Shape::of(module, ty) })
    }

    pub fn whole(self) -> Shape {
        Shape { dimensions: [self.outer, self.own.dimensions].concat(), ..self.own }
    }
}

impl Shape {
    pub fn of<'c>(module: Module<'c>, mut ty: Type<'c>) -> Self {
        let (bytes, mut dimensions) = (module.size_of(ty), Vec::new());
        while let Some(inner) = ty.member(0).filter(|_| ty.is_aggregate()) {
            match ty.kind() {
                TypeKind::Array(_, length) => dimensions.push(length),
                _ if ty.member_count() == 1 => {}
                // clang gives an array that ends in zeros the type of its initialiser: `<{ i32, i32, [62 x i32] }>`.
                _ if ty.is_packed() && ty.name().is_none() && !inner.is_aggregate() => {
                    let element_bytes = module.size_of(inner).max(1);
                    return Self { dimensions: vec![bytes / element_bytes], element_bytes, has_members: false };
                }
                _ => break,
            }
            ty = inner;
        }
        Self { dimensions, element_bytes: module.size_of(ty), has_members: ty.is_struct() }
    }

    pub fn bytes(&self) -> u64 {
        self.dimensions.iter().fold(self.element_bytes, |bytes, &length| bytes.saturating_mul(length))
    }

    pub fn layout(self, settings: &[Setting]) -> Layout {
        let element_bytes = self.element_bytes;
        let first = |decoration| numbers(settings, decoration).first().copied();
        let bank_bits = numbers(settings, BankBitsALTERA);
        let selected = (!bank_bits.is_empty()).then(|| 1u32.checked_shl(bank_bits.len() as u32)).flatten();
        let word = first(WordsizeALTERA).map(|elements| element_bytes.saturating_mul(elements.into()));
        Layout {
            dimensions: self.dimensions,
            element_bytes,
            has_members: self.has_members,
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
