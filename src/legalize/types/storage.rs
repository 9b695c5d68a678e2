//! Storage types. A type that SPIR-V would lay out otherwise than LLVM, or could not write out, is stored as a legal
//! type with the same bytes.
//!
//! | Type                                              | Is stored as                          |
//! |---------------------------------------------------|---------------------------------------|
//! | An integer, or a vector of odd integers           | Bytes                                 |
//! | Any other vector                                  | An array of its lanes, and padding    |
//! | A struct                                          | A packed one, with padding made plain |
//! | An array too long for one instruction to spell    | A packed struct of shorter ones       |

use rustc_hash::FxHashMap;

use super::{Legality, is_native_width};
use crate::diagnostic::cause::LegalizeError;
use crate::diagnostic::{Error, Result};
use crate::legalize::Context;
use crate::llvm::{Module, Type, TypeKind, Value, ValueKind};
use crate::spirv::{Extension, MAX_CONSTITUENTS};

const LONGEST: u64 = MAX_CONSTITUENTS as u64;

pub struct Storage<'a, 'c> {
    module: Module<'c>,
    legality: &'a Legality<'c>,
    /// Whether long arrays are split into shorter arrays. An initialiser needs that, since an instruction has a limited
    /// length.
    cuts_arrays: bool,
    types: FxHashMap<Type<'c>, Type<'c>>,
}

impl<'a, 'c> Storage<'a, 'c> {
    pub fn new(context: &'a Context<'_, 'c>) -> Self {
        Self { module: context.module, legality: &context.legality, cuts_arrays: false, types: FxHashMap::default() }
    }

    pub fn for_initializers(context: &'a Context<'_, 'c>) -> Self {
        Self { cuts_arrays: !context.options.extensions.allows(Extension::IntelLongComposites), ..Self::new(context) }
    }

    /// The storage type of a variable that holds `ty`. An empty variable gets one byte, since it still has an address.
    pub fn variable_type(&mut self, ty: Type<'c>) -> Type<'c> {
        if self.legality.of(ty).in_memory && self.module.size_of(ty) == 0 { ty.int(8) } else { self.ty(ty) }
    }

    fn bytes(&self, count: u64) -> Type<'c> {
        self.module.int(8).array(count)
    }

    fn ty(&mut self, ty: Type<'c>) -> Type<'c> {
        if let Some(&known) = self.types.get(&ty) {
            return known;
        }
        let is_legal = !self.legality.of(ty).in_memory;
        let stored = match ty.kind() {
            TypeKind::Array(element, length) if self.cuts_arrays && length > LONGEST => {
                let element = self.ty(element);
                let chunks =
                    (0..length).step_by(LONGEST as usize).map(|start| element.array(LONGEST.min(length - start)));
                ty.structure(&Vec::from_iter(chunks), true)
            }
            TypeKind::Array(element, length) => self.ty(element).array(length),
            TypeKind::Struct if is_legal && ty.members().all(|field| self.ty(field) == field) => ty,
            TypeKind::Struct => {
                let pieces = self.pieces(ty).into_iter().map(|(_, stored)| stored);
                ty.structure(&Vec::from_iter(pieces), true)
            }
            _ if is_legal => ty,
            TypeKind::Vector(element, _) if element.int_width().is_none_or(is_native_width) => {
                element.array(self.module.size_of(ty) / self.module.size_of(element))
            }
            _ if self.module.size_of(ty) == 1 => ty.int(8),
            _ => self.bytes(self.module.size_of(ty)),
        };
        *self.types.entry(ty).or_insert(stored)
    }

    /// The members of a struct's storage type: each field that takes room, with its index, and the padding, with
    /// `None`.
    fn pieces(&mut self, ty: Type<'c>) -> Vec<(Option<u64>, Type<'c>)> {
        let (module, mut pieces, mut end) = (self.module, Vec::new(), 0);
        for (index, field) in (0..).zip(ty.members()).filter(|&(_, field)| module.size_of(field) > 0) {
            let offset = module.offset_of(ty, index);
            pieces.extend((offset > end).then(|| (None, self.bytes(offset - end))));
            pieces.push((Some(index), self.ty(field)));
            end = offset + module.size_of(field);
        }
        pieces.extend((module.size_of(ty) > end).then(|| (None, self.bytes(module.size_of(ty) - end))));
        pieces
    }

    /// Converts a constant to `stored`, which must be what [`Self::variable_type`] gives for the constant's type.
    pub fn constant(&mut self, value: Value<'c>, stored: Type<'c>) -> Result<Value<'c>> {
        let ty = value.ty();
        let member = |index| value.member(index).ok_or_else(|| not_a_number(value));
        let members: Result<Vec<_>> = match ty.kind() {
            _ if stored == ty => return Ok(value),
            _ if value.is_undefined() => return Ok(stored.poison()),
            _ if value.is_zero() || self.module.size_of(ty) == 0 => return Ok(stored.zero()),
            TypeKind::Struct => {
                let pieces = self.pieces(ty);
                let piece = |(field, ty): (Option<u64>, Type<'c>)| {
                    field.map_or(Ok(ty.zero()), |index| self.constant(member(index)?, ty))
                };
                pieces.into_iter().map(piece).collect()
            }
            TypeKind::Array(element, _) => {
                let element = self.ty(element);
                let elements =
                    value.members().map(|member| self.constant(member, element)).collect::<Result<Vec<_>>>()?;
                match stored.kind() {
                    TypeKind::Struct => Ok(elements
                        .chunks(LONGEST as usize)
                        .zip(stored.members())
                        .map(|(chunk, ty)| ty.aggregate(chunk))
                        .collect()),
                    _ => Ok(elements),
                }
            }
            TypeKind::Vector(element, lanes) if stored.member(0) == Some(element) => (0..stored.member_count())
                .map(|lane| if lane < lanes.into() { member(lane) } else { Ok(element.zero()) })
                .collect(),
            _ => Ok(self.bytes_of(value)?.into_iter().map(|byte| ty.int(8).constant(byte.into())).collect()),
        };
        let members = members?;
        Ok(if stored.is_aggregate() { stored.aggregate(&members) } else { members[0] })
    }

    /// The bytes of an integer, or of a vector of integers, whose lanes follow one another bit by bit.
    fn bytes_of(&self, value: Value<'c>) -> Result<Vec<u8>> {
        let (ty, width) = (value.ty(), value.ty().int_width().unwrap_or_default() as usize);
        let mut bytes = vec![0; self.module.size_of(ty) as usize];
        for lane in 0..ty.lanes().unwrap_or(1) as usize {
            let words = match value.member(lane as u64).unwrap_or(value).kind() {
                ValueKind::Int(words) => words,
                ValueKind::Undefined => continue,
                _ => return Err(not_a_number(value)),
            };
            for position in
                (0..width).filter(|bit| words[bit / 64] >> (bit % 64) & 1 != 0).map(|bit| lane * width + bit)
            {
                bytes[position / 8] |= 1 << (position % 8);
            }
        }
        Ok(bytes)
    }
}

fn not_a_number(value: Value) -> Error {
    LegalizeError::NonNumericInitializer { ty: value.ty().to_string(), value: value.to_string() }.into()
}
