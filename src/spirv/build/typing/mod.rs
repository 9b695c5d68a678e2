//! The types and the values that an instruction's operands must have, which the grammar does not say.
//!
//! LLVM's verifier checks the types of its own instructions. It cannot check a built-in, which the input may declare
//! with any signature, and it checks little of a target's intrinsic. So each instruction that such a call becomes is
//! checked here against the rules of the specifications, and the error for a wrong call quotes the broken rule.
//!
//! An extension's instruction is accepted if it has no rule here.

mod core;
mod extended;
mod images;
mod matrices;
mod memory;
mod rays;
mod shaders;
mod synchronization;

use crate::diagnostic::Result;
use crate::diagnostic::cause::SpirvError;
use crate::spirv::build::{Builder, Ty, TypeDef, Typed};
use crate::spirv::grammar::{Class, unlisted};
use crate::spirv::{Id, Op, Operand, StorageClass};

/// Whether a rule holds, and its words, which follow the instruction's name in a message.
type Rule = (bool, &'static str);

const HOLDS: Rule = (true, "");

/// The facts about the module's consumer that the rules depend on.
#[derive(Clone, Copy)]
pub struct Consumer {
    /// The width of `size_t` in a kernel module, and `None` in a shader.
    pub size_width: Option<u32>,
    /// Whether Vulkan's own rules apply, which they do not for a library of shader functions.
    pub is_vulkan: bool,
}

/// An instruction that is about to be written.
struct Candidate<'a> {
    op: Op,
    consumer: Consumer,
    result: Shape<'a>,
    /// The shape of each operand.
    inputs: Vec<Shape<'a>>,
    operands: &'a [Operand],
}

impl Builder {
    /// Refuses an instruction whose operands or result break a rule.
    pub fn check_types(
        &self,
        class: Class,
        result: Option<Ty>,
        operands: &[Operand],
        consumer: Consumer,
    ) -> Result<()> {
        let shape = |id: Option<Id>, ty: Option<Ty>| Shape {
            builder: self,
            ty,
            constant: id.and_then(|id| self.integer_value(id)),
            is_specialized: id.zip(ty).is_some_and(|(id, ty)| self.is_specialized(Typed { id, ty })),
        };
        let inputs = operands.iter().map(Operand::id_ref_any).map(|id| shape(id, id.and_then(|id| self.type_of(id))));
        let candidate =
            Candidate { op: class.opcode, consumer, result: shape(None, result), inputs: inputs.collect(), operands };
        let is_unlisted = |shape: &Shape| matches!(shape.definition(), TypeDef::Unlisted(..));
        if unlisted::opcode(class).is_some() || candidate.inputs.iter().chain([&candidate.result]).any(is_unlisted) {
            return Ok(());
        }
        let (name, (holds, rule)) = match extended::rule(self, &candidate) {
            Some((name, rule)) => (name, rule),
            None => (
                class.opname,
                [synchronization::rule(&candidate), candidate.rule()].into_iter().find(|rule| !rule.0).unwrap_or(HOLDS),
            ),
        };
        if holds {
            return Ok(());
        }
        let prefix = if class.opcode == Op::ExtInst { "" } else { "Op" };
        Err(SpirvError::BrokenTypeRule { instruction: format!("{prefix}{name}"), rule }.into())
    }
}

impl<'a> Candidate<'a> {
    fn rule(&self) -> Rule {
        let of_flavour = if self.consumer.size_width.is_some() { images::rule } else { shaders::rule };
        let rule = matrices::rule(self).or_else(|| core::rule(self)).or_else(|| memory::rule(self));
        let rule = rule.or_else(|| of_flavour(self)).or_else(|| rays::rule(self));
        let is_of_extension = self.op as u32 >= 4096;
        rule.or_else(|| synchronization::collective_rule(self))
            .unwrap_or((is_of_extension, "cannot be written as a call"))
    }

    /// Operand `index`, which has no type if it is a literal or is absent.
    fn at(&self, index: usize) -> Shape<'a> {
        self.inputs.get(index).copied().unwrap_or(self.result.with(None))
    }

    fn is_size(&self, shape: Shape) -> bool {
        shape.is_int() && Some(shape.width()) == self.consumer.size_width
    }
}

/// The type of an operand or of a result, with the value of an integer constant. Shapes are equal if their types are.
#[derive(Clone, Copy)]
struct Shape<'a> {
    builder: &'a Builder,
    ty: Option<Ty>,
    constant: Option<u64>,
    /// Whether the value is a specialisation constant.
    is_specialized: bool,
}

impl PartialEq for Shape<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.ty.zip(other.ty).is_some_and(|(a, b)| self.builder.type_id(a) == self.builder.type_id(b))
    }
}

impl<'a> Shape<'a> {
    fn with(self, ty: Option<Ty>) -> Self {
        Self { ty, constant: None, is_specialized: false, ..self }
    }

    fn definition(self) -> &'a TypeDef {
        self.ty.map_or(&TypeDef::Void, |ty| self.builder.definition(ty))
    }

    fn scalar(self) -> Self {
        self.with(self.ty.map(|ty| self.builder.scalar(ty)))
    }

    fn member(self, index: usize) -> Self {
        self.with(self.ty.and_then(|ty| self.builder.member_type(ty, index)))
    }

    /// The number of lanes, elements or fields.
    fn member_count(self) -> Option<u64> {
        match self.definition() {
            TypeDef::Vector(_, count) | TypeDef::Matrix(_, count) => Some((*count).into()),
            TypeDef::Array(_, length) => self.builder.integer_value(*length),
            TypeDef::Struct(fields) => Some(fields.len() as u64),
            _ => None,
        }
    }

    /// The component of a cooperative matrix, on which arithmetic works as on a scalar. Any other type is itself.
    fn elementwise(self) -> Self {
        match self.definition() {
            TypeDef::Opaque(Op::TypeCooperativeMatrixKHR, operands) => self.with(self.builder.type_named(&operands[0])),
            _ => self,
        }
    }

    /// Whether the value is an integer that is fixed before the shader runs.
    fn is_constant(self) -> bool {
        self.constant.is_some() || self.is_specialized && self.is_int()
    }

    fn lanes(self) -> u32 {
        self.ty.map_or(0, |ty| self.builder.lanes(ty))
    }

    /// The bit width of a number or of a vector's component, and zero for any other type.
    fn width(self) -> u32 {
        match self.scalar().definition() {
            TypeDef::Int(width) | TypeDef::Signed(width) | TypeDef::Float(width) | TypeDef::Encoded(width, _) => *width,
            _ => 0,
        }
    }

    fn is_vector(self) -> bool {
        matches!(self.definition(), TypeDef::Vector(..))
    }

    /// Whether the type is an integer or a vector of integers. The other `has_` methods accept vectors too.
    fn has_ints(self) -> bool {
        matches!(self.scalar().definition(), TypeDef::Int(_) | TypeDef::Signed(_))
    }

    fn has_floats(self) -> bool {
        matches!(self.scalar().definition(), TypeDef::Float(_) | TypeDef::Encoded(..))
    }

    fn has_bools(self) -> bool {
        *self.scalar().definition() == TypeDef::Bool
    }

    fn has_numbers(self) -> bool {
        self.width() > 0
    }

    fn is_int(self) -> bool {
        matches!(self.definition(), TypeDef::Int(_))
    }

    fn is_word(self) -> bool {
        *self.definition() == TypeDef::Int(32)
    }

    fn is_bool(self) -> bool {
        *self.definition() == TypeDef::Bool
    }

    fn is_ints(self, width: u32, lanes: u32) -> bool {
        self.has_ints() && self.width() == width && self.lanes() == lanes
    }

    fn is_floats(self, width: u32, lanes: u32) -> bool {
        self.has_floats() && self.width() == width && self.lanes() == lanes
    }

    fn is_opaque(self, op: Op) -> bool {
        matches!(self.definition(), TypeDef::Opaque(own, _) if *own == op)
    }

    /// The storage class of a pointer.
    fn class(self) -> Option<StorageClass> {
        Some(self.builder.as_pointer(self.ty?)?.0)
    }

    fn is_pointer(self) -> bool {
        self.class().is_some()
    }

    fn pointee(self) -> Self {
        self.with(self.ty.and_then(|ty| Some(self.builder.as_pointer(ty)?.1)))
    }

    fn points_to(self, other: Self) -> bool {
        self.pointee() == other || self.ty.is_some_and(|ty| self.builder.is_untyped(ty)) && other.is_value()
    }

    fn is_value(self) -> bool {
        !matches!(self.definition(), TypeDef::Void | TypeDef::Function(..))
    }
}
