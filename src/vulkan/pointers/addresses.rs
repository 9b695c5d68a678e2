//! Decomposes each pointer into an [`Address`]: the variable that it points into, and a byte offset.
//!
//! A phi or a `select` of pointers is a *choice*. It becomes three phis or `select`s of integers: the number of the
//! variable, the index if the variable is an array of descriptors, and the offset. So no choice needs the capability
//! `VariablePointers`, and every choice can be translated.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxHashMap;

use super::offset::{ANY, Offset, gcd};
use crate::analysis::BlockOrder;
use crate::analysis::addresses::is_address_step;
use crate::llvm::{Builder, Detail, Function, Instruction, Module, Opcode, Operation, TypeKind, Value};
use crate::mapping::device_addresses::is_logical_pointer;
use crate::vulkan::resources::as_descriptor;

/// A pointer as a root and a byte offset. A *root* is a pointer that is not derived from another, such as a variable or
/// a parameter, and so can be the base of an access chain.
#[derive(Clone)]
pub struct Address<'c> {
    /// The roots that the pointer may be derived from, each with the value that `selector` then has.
    pub roots: Vec<(Value<'c>, u32)>,
    /// An `i32` that says at run time which root applies.
    pub selector: Value<'c>,
    /// The index of the descriptor, for a root in an array of descriptors. Such a root stands for its whole array.
    pub descriptor: Value<'c>,
    pub offset: Offset<'c>,
}

impl<'c> Address<'c> {
    pub fn plus(&self, offset: Offset<'c>) -> Self {
        Self { offset: self.offset.clone().plus(offset), ..self.clone() }
    }
}

/// What is known of a phi or a `select` of pointers.
#[derive(Clone)]
struct Choice<'c> {
    roots: IndexSet<Value<'c>>,
    /// One value of the offset, and a step. All other values differ from the first by a multiple of the step.
    congruence: Option<(i64, i64)>,
    selector: Instruction<'c>,
    descriptor: Instruction<'c>,
    offset: Instruction<'c>,
}

/// The addresses of one function's pointers.
pub struct Addresses<'c> {
    module: Module<'c>,
    choices: IndexMap<Value<'c>, Choice<'c>>,
    /// The roots that have been met. The position of a root is its value of the selector.
    numbers: IndexSet<Value<'c>>,
    /// For each array of descriptors, the element that is the root for all its elements.
    arrays: IndexMap<Value<'c>, Value<'c>>,
}

/// The pointer that casts and `getelementptr`s derive `pointer` from, and the offset that they add.
pub fn decompose<'c>(module: Module<'c>, mut pointer: Value<'c>) -> (Value<'c>, Offset<'c>) {
    let mut offset = Offset::default();
    while let Some(step) = pointer.as_operation().filter(|&step| is_address_step(step)) {
        if step.opcode() == Opcode::GetElementPtr {
            offset = added_by(module, step).plus(offset);
        }
        pointer = step.operand(0);
    }
    (pointer, offset)
}

/// Bounds the length of chains of `getelementptr`s and casts. Each access computes its offset anew from the whole
/// chain, which would take quadratic space. So a trivial `select` is inserted at intervals, whose offset becomes a
/// single integer.
pub fn cut_long_gep_chains(function: Function) {
    const LONGEST_CHAIN: u32 = 16;
    let mut lengths = FxHashMap::default();
    for step in Vec::from_iter(BlockOrder::new(function).blocks().iter().flat_map(|block| block.instructions())) {
        if !is_logical_pointer(step.value()) || !is_address_step(*step) {
            continue;
        }
        let (pointer, mut length) = (step.operand(0), lengths.get(&step.operand(0)).copied().unwrap_or(0));
        if length == LONGEST_CHAIN {
            let operands = [pointer.ty().int(1).constant(1), pointer, pointer];
            let choice = Builder::before(step).operation(Opcode::Select, &operands, Detail::None, false);
            step.set_operand(0, choice.expect("both sides have one type"));
            length = 0;
        }
        lengths.insert(step.value(), length + 1);
    }
}

/// The offset that a `getelementptr` adds.
///
/// An index is not bounded by its array type, even with `inbounds`: it may run into the next row or the next member.
/// Only the index into a runtime array, which nothing follows, is taken to start at zero.
fn added_by<'c>(module: Module<'c>, address: Operation<'c>) -> Offset<'c> {
    let is_unsigned = address.as_instruction().is_some_and(Instruction::is_nuw_gep);
    let (mut offset, mut ty) = (Offset::default(), address.source_element_type().array(0));
    for (depth, index) in address.operands().skip(1).enumerate() {
        let field = index.as_u64().filter(|_| ty.kind() == TypeKind::Struct);
        let member = ty.member(field.unwrap_or(0)).expect("the verifier checks indices");
        let range = if is_unsigned || depth > 0 && ty.member_count() == 0 { (0, ANY.1) } else { ANY };
        offset = offset.plus(match field {
            Some(field) => Offset::constant(module.offset_of(ty, field) as i64),
            None => Offset::scaled(index, module.size_of(member) as i64, range),
        });
        ty = member;
    }
    offset
}

fn alternatives(choice: Instruction) -> impl Iterator<Item = Value> {
    choice.operands().filter(|operand| operand.ty().is_pointer())
}

fn has_descriptors(roots: &IndexSet<Value>) -> bool {
    roots.iter().any(|&root| as_descriptor(root).is_some())
}

impl<'c> Addresses<'c> {
    /// Adds the three integers for each of the function's choices of pointers. The integers that are not needed stay
    /// unused until [`Self::finish`].
    pub fn new(function: Function<'c>) -> Self {
        let module = Module::of(function);
        let mut addresses =
            Self { module, choices: IndexMap::new(), numbers: IndexSet::new(), arrays: IndexMap::new() };
        let is_choice = |found: &Instruction| {
            matches!(found.opcode(), Opcode::Phi | Opcode::Select) && is_logical_pointer(found.value())
        };
        let choices = Vec::from_iter(function.instructions().filter(is_choice));
        for &choice in &choices {
            let (builder, int) = (Builder::before(choice), module.int(32));
            let integer_choice = || match choice.opcode() {
                Opcode::Phi => builder.phi(int),
                _ => builder.clone_with(*choice, int, &[choice.operand(0), int.zero(), int.zero()]),
            };
            addresses.choices.insert(
                choice.value(),
                Choice {
                    roots: IndexSet::new(),
                    congruence: None,
                    selector: integer_choice(),
                    descriptor: integer_choice(),
                    offset: integer_choice(),
                },
            );
        }
        while choices.iter().filter(|&&choice| addresses.propagate(choice)).count() > 0 {}
        choices.into_iter().for_each(|choice| addresses.connect(choice));
        addresses
    }

    fn root(&mut self, base: Value<'c>) -> Value<'c> {
        as_descriptor(base).map_or(base, |(array, _)| *self.arrays.entry(array).or_insert(base))
    }

    /// Merges what is known so far of a choice's alternatives into the choice, and says whether anything changed.
    fn propagate(&mut self, choice: Instruction<'c>) -> bool {
        let Choice { mut roots, mut congruence, .. } = self.choices[&choice.value()].clone();
        let module = self.module;
        for (base, offset) in
            alternatives(choice).map(|pointer| decompose(module, pointer)).filter(|(base, _)| !base.is_undefined())
        {
            let (start, step) = match self.choices.get(&base) {
                Some(Choice { congruence: None, .. }) => continue,
                Some(Choice { roots: theirs, congruence: Some(known), .. }) => {
                    roots.extend(theirs);
                    *known
                }
                None => {
                    roots.insert(self.root(base));
                    (0, 0)
                }
            };
            let (value, step) = (start.wrapping_add(offset.constant), gcd(step, offset.step()));
            let (first, known) = congruence.unwrap_or((value, 0));
            congruence = Some((first, gcd(gcd(known, step), value.wrapping_sub(first))));
        }
        let known = &mut self.choices[&choice.value()];
        let has_changed = known.roots.len() != roots.len() || known.congruence != congruence;
        (known.roots, known.congruence) = (roots, congruence);
        has_changed
    }

    /// Fills in the operands of a choice's three integers.
    fn connect(&mut self, choice: Instruction<'c>) {
        let Choice { selector, descriptor, offset, .. } = self.choices[&choice.value()].clone();
        if choice.opcode() == Opcode::Select {
            for index in [1, 2] {
                let address = self.of(choice.operand(index));
                selector.set_operand(index, address.selector);
                descriptor.set_operand(index, address.descriptor);
                offset.set_operand(index, address.offset.emit(&Builder::before(selector)));
            }
            return;
        }
        // A phi that lists a predecessor twice must have the same value both times.
        let mut for_block = IndexMap::new();
        for (pointer, block) in choice.incoming() {
            let address = self.of(pointer);
            selector.add_incoming(address.selector, block);
            descriptor.add_incoming(address.descriptor, block);
            offset.add_incoming(
                *for_block.entry(block).or_insert_with(|| address.offset.emit(&Builder::before(block.terminator()))),
                block,
            );
        }
    }

    pub fn of(&mut self, pointer: Value<'c>) -> Address<'c> {
        let (base, offset) = decompose(self.module, pointer);
        let root = self.root(base);
        let choice = self.choices.get(&base);
        let roots = choice.map_or(Vec::from_iter((!base.is_undefined()).then_some(root)), |choice| {
            choice.roots.iter().copied().collect()
        });
        let roots = Vec::from_iter(roots.into_iter().map(|root| (root, self.numbers.insert_full(root).0 as u32)));
        let fixed = self.module.int(32).constant(roots.first().map_or(0, |root| root.1.into()));
        let selector = choice.filter(|_| roots.len() > 1).map_or(fixed, |choice| choice.selector.value());
        let descriptor = match choice {
            Some(choice) if has_descriptors(&choice.roots) => choice.descriptor.value(),
            _ => as_descriptor(base).map_or(self.module.int(32).zero(), |(_, index)| index),
        };
        let chosen = match choice.map(|choice| (choice.offset.value(), choice.congruence.unwrap_or_default())) {
            None => Offset::default(),
            Some((_, (value, 0))) => Offset::constant(value),
            Some((chosen, (value, step))) => {
                let residue = value.rem_euclid(step);
                Offset::scaled(chosen, 1, ANY).shifted(-residue).multiple_of(step, ANY).shifted(residue)
            }
        };
        Address { roots, selector, descriptor, offset: chosen.plus(offset) }
    }

    /// Erases the choices of pointers, and those of their integers that nothing needs.
    pub fn finish(self) {
        for (pointer, Choice { roots, congruence, selector, descriptor, offset }) in self.choices {
            let spent = [
                pointer.as_instruction(),
                (roots.len() <= 1).then_some(selector),
                (!has_descriptors(&roots)).then_some(descriptor),
                congruence.is_none_or(|known| known.1 == 0).then_some(offset),
            ];
            spent.into_iter().flatten().for_each(Instruction::erase);
        }
    }
}
