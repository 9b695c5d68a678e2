//! Finds a module's declarations, functions and annotations, without translating them.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Annotations, Binary, Inst};
use crate::diagnostic::cause::SpirvError;
use crate::diagnostic::{Location, Result};
use crate::spirv::{Id, Op, Word};

pub struct Outline<'w> {
    pub binary: Binary<'w>,
    pub annotations: Annotations<'w>,
    /// The instructions outside functions, without names and decorations.
    pub declarations: Vec<Inst<'w>>,
    /// Each `OpFunction`.
    pub functions: Vec<Inst<'w>>,
    bodies: FxHashMap<Id, FunctionOutline>,
    /// The positions among the declarations of those with each opcode.
    positions: FxHashMap<Op, Vec<u32>>,
    call_counts: FxHashMap<Id, usize>,
}

pub struct FunctionOutline {
    /// The word offsets of its parameters and blocks.
    pub extent: Range<usize>,
    pub labels: Vec<Id>,
}

impl<'w> Outline<'w> {
    pub fn new(words: &'w [Word]) -> Result<Self> {
        let (mut declarations, mut functions, mut call_counts) = (Vec::new(), Vec::new(), FxHashMap::default());
        let (mut bodies, mut open, mut unpaired) = (FxHashMap::default(), None, None);
        let binary = Binary::decode_and_visit(words, |instruction| match (instruction.op(), &mut open) {
            (Op::Function, None) => {
                functions.push(instruction);
                let extent = instruction.end()..instruction.end();
                open = Some((instruction.id(), FunctionOutline { extent, labels: Vec::new() }));
            }
            (Op::FunctionEnd, Some((_, body))) => {
                body.extent.end = instruction.offset;
                bodies.extend(open.take());
            }
            (Op::Function | Op::FunctionEnd, _) => unpaired = unpaired.or(Some(instruction)),
            (Op::Label, Some((_, body))) => body.labels.push(instruction.id()),
            (Op::FunctionCall, Some(_)) => *call_counts.entry(instruction.words[0]).or_default() += 1,
            (_, Some(_)) => {}
            (_, None) => declarations.push(instruction),
        })?;
        if let Some(instruction) = unpaired {
            return Err(SpirvError::UnpairedFunctionEnd.at(instruction.location()));
        } else if let Some(function) = functions.last().filter(|_| open.is_some()) {
            let end = Location { word: Some(words.len()), ..function.location() };
            return Err(SpirvError::TruncatedFunction.at(end));
        }
        let annotations = Annotations::new(&binary, &declarations)?;
        declarations.retain(|instruction| !instruction.op().is_annotation() && instruction.op() != Op::Name);
        put_operations_after_operands(&binary, &mut declarations);
        let mut positions = FxHashMap::<_, Vec<_>>::default();
        (0..).zip(&declarations).for_each(|(position, it)| positions.entry(it.op()).or_default().push(position));
        Ok(Self { binary, annotations, declarations, functions, bodies, positions, call_counts })
    }

    /// The declarations with this opcode.
    pub fn all(&self, op: Op) -> impl Iterator<Item = Inst<'w>> {
        self.positions.get(&op).into_iter().flatten().map(|&position| self.declarations[position as usize])
    }

    /// The outline of a function. That of any other instruction is empty.
    pub fn body(&self, function: Inst<'w>) -> &FunctionOutline {
        static EMPTY: FunctionOutline = FunctionOutline { extent: 0..0, labels: Vec::new() };
        self.bodies.get(&function.id()).unwrap_or(&EMPTY)
    }

    /// A function's parameters and blocks.
    pub fn contents(&self, function: Inst<'w>) -> impl Iterator<Item = Inst<'w>> + use<'w> {
        self.binary.instructions_in(self.body(function).extent.clone())
    }

    pub fn parameters(&self, function: Inst<'w>) -> impl Iterator<Item = Inst<'w>> + use<'w> {
        let head = self.contents(function).take_while(|instruction| instruction.op() != Op::Label);
        head.filter(|instruction| instruction.op() == Op::FunctionParameter)
    }

    pub fn call_count(&self, function: Id) -> usize {
        self.call_counts.get(&function).copied().unwrap_or(0)
    }
}

/// Moves each `OpSpecConstantOp` after its operands. llvm-spirv writes an operation on a function's address among the
/// integer constants, before the instruction that defines the address.
fn put_operations_after_operands<'w>(binary: &Binary<'w>, declarations: &mut [Inst<'w>]) {
    let mut places: FxHashMap<Id, usize> = FxHashMap::default();
    for declaration in declarations.iter().filter(|declaration| declaration.op() == Op::SpecConstantOp) {
        let Ok(operation) = declaration.specialized_operation() else { continue };
        let operands = operation.operands().filter_map(|operand| binary.definition(operand.ok()?.id()?).ok());
        let last = operands.map(|operand| places.get(&operand.id()).copied().unwrap_or(operand.offset + 1)).max();
        places.extend(last.filter(|&last| last > declaration.offset).map(|last| (declaration.id(), last)));
    }
    if !places.is_empty() {
        declarations.sort_by_key(|declaration| places.get(&declaration.id()).copied().unwrap_or(declaration.offset));
    }
}
