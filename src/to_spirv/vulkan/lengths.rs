//! Translates `!spirv.ArrayLength`, which gives the length of a shader's array as an expression of specialisation
//! constants.

use rustc_hash::FxHashMap;

use crate::diagnostic::cause::ToSpirvError;
use crate::diagnostic::{Error, Result};
use crate::llvm::nesting::{self, MAX_NESTING};
use crate::llvm::{Metadata, Node, Type, TypeKind, Value};
use crate::mapping::shader::LENGTH_OPERATIONS;
use crate::spirv::{Op, Ty, TypeDef, Typed, grammar};
use crate::to_spirv::Walker;

impl<'c> Walker<'_, 'c> {
    /// The type of an array that has the elements of `array`, and the length in the metadata `length`.
    pub fn specialized_array(&mut self, array: Type<'c>, length: Node<'c>) -> Result<Ty> {
        let length =
            self.in_constant(|walker| walker.length_expression(Metadata::Node(length), 0, &mut FxHashMap::default()))?;
        let (TypeKind::Array(element, _), &TypeDef::Int(32)) = (array.kind(), self.spirv.definition(length.ty)) else {
            return Err(malformed());
        };
        let element = self.ty(element)?;
        self.spirv.ty(TypeDef::Array(element, length.id))
    }

    fn length_expression(
        &mut self,
        term: Metadata<'c>,
        depth: u16,
        known: &mut FxHashMap<Node<'c>, Typed>,
    ) -> Result<Typed> {
        let is_integer = |value: &Value| matches!(value.ty().kind(), TypeKind::Int(..=64));
        let integer = |item: Metadata<'c>| item.as_value().filter(is_integer).ok_or_else(malformed);
        let Some(node) = term.as_node() else { return self.value(integer(term)?) };
        if let Some(&done) = known.get(&node) {
            return Ok(done);
        } else if depth > MAX_NESTING {
            return Err(nesting::too_deep());
        }
        let items = node.operands();
        let made = match (items.first().and_then(|op| Op::from_u32(op.as_word()?)), items.get(1..).unwrap_or_default())
        {
            (Some(Op::SpecConstant), &[id, default]) => {
                let (default, ty) = integer(default).and_then(|default| Ok((default, self.ty(default.ty())?)))?;
                let (id, bits) = id.as_word().zip(default.as_u64()).ok_or_else(malformed)?;
                self.scalar_spec_constant(id, ty, bits)?
            }
            (Some(op), &[result, ref operands @ ..])
                if LENGTH_OPERATIONS.contains(&op) && operands.len() == grammar::inputs(op).len() =>
            {
                let ty = self.ty(integer(result)?.ty())?;
                let operands = operands.iter().map(|&operand| self.length_expression(operand, depth + 1, known));
                let operands = operands.collect::<Result<Vec<_>>>()?;
                self.emit_on(op, ty, &operands)?
            }
            _ => return Err(malformed()),
        };
        Ok(*known.entry(node).or_insert(made))
    }
}

fn malformed() -> Error {
    ToSpirvError::MalformedArrayLength.into()
}
