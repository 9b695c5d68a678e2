//! Turns a choice between images, or between the addresses of texels, into a branch around each use. An optimiser makes
//! such a choice when it merges the two sides of an `if`.
//!
//! A *link* is an instruction that makes a handle or a texel's address. Links have no effects, so the tree of them
//! behind a use can be made again anywhere. A phi first becomes `select`s between such copies, and only its numbers stay
//! phis. Then each use is repeated for both sides of each `select`:
//!
//! ```text
//! %h = phi [ %a, %left ], [ %b, %right ]          %is_left = phi [ true, %left ], [ false, %right ]
//! call @write(%h, %i)                       =>    if %is_left:   call @write(copy of %a, %i)
//!                                                 else:          call @write(copy of %b, %i)
//! ```

use indexmap::IndexSet;

use super::images::core_op;
use super::texels::component_behind;
use crate::analysis::BlockOrder;
use crate::diagnostic::Result;
use crate::diagnostic::cause::VulkanError;
use crate::legalize::rewrite::control::if_then;
use crate::llvm::{Block, Builder, Function, Instruction, Opcode, Value};
use crate::mapping::descriptors::is_descriptor;
use crate::spirv::images::takes_derivatives;

/// The most links behind one use, counted as a tree.
const MAX_LINKS: usize = 64;

struct Links<'c>(IndexSet<Value<'c>>);

pub(super) fn turn_into_branches(function: Function) -> Result<()> {
    let mut links = Links::of(function);
    let is_choice = |found: &Instruction| matches!(found.opcode(), Opcode::Phi | Opcode::Select);
    if !links.0.iter().filter_map(|link| link.as_instruction()).any(|link| is_choice(&link)) {
        return Ok(());
    }
    let code = Vec::from_iter(BlockOrder::new(function).blocks().iter().flat_map(|block| block.instructions()));
    for &phi in code.iter().filter(|found| found.opcode() == Opcode::Phi) {
        links.replace_phi(phi);
    }
    let is_use = |found: &Instruction| found.access().is_some() || found.as_call().is_some();
    let mut uses = Vec::from_iter(code.into_iter().filter(|found| is_use(found) && !links.0.contains(&found.value())));
    while let Some(user) = uses.pop() {
        uses.extend(links.split(user).ok_or_else(|| VulkanError::ChosenImage.at(user.location()))?);
    }
    links.erase_unused();
    Ok(())
}

impl<'c> Links<'c> {
    fn of(function: Function<'c>) -> Self {
        use Opcode::*;
        let handles = function.instructions().map(|found| found.value()).filter(|value| is_descriptor(value.ty()));
        let (mut links, mut next) = (IndexSet::from_iter(handles), 0);
        while let Some(&link) = links.get_index(next) {
            let is_address = |user: &Instruction| {
                user.ty().is_pointer() && matches!(user.opcode(), GetElementPtr | AddrSpaceCast | Phi | Select)
                    || component_behind(user.value()).is_some()
            };
            links.extend(link.users().filter_map(Value::as_instruction).filter(is_address).map(|user| user.value()));
            next += 1;
        }
        Self(links)
    }

    fn get(&self, value: Value<'c>) -> Option<Instruction<'c>> {
        value.as_instruction().filter(|_| self.0.contains(&value))
    }

    /// The links behind some values, or `None` if there are too many. A phi ends the tree.
    fn tree(&self, roots: impl Iterator<Item = Value<'c>>) -> Option<Vec<Instruction<'c>>> {
        let (mut tree, mut next) = (Vec::from_iter(roots.filter_map(|root| self.get(root))), 0);
        while let Some(&link) = tree.get(next).filter(|_| tree.len() <= MAX_LINKS) {
            tree.extend(link.operands().filter_map(|part| self.get(part)).filter(|_| link.opcode() != Opcode::Phi));
            next += 1;
        }
        (tree.len() <= MAX_LINKS).then_some(tree)
    }

    fn copy(&mut self, builder: &Builder<'c>, link: Instruction<'c>, operands: &[Value<'c>]) -> Value<'c> {
        let copy = builder.clone_with(*link, link.ty(), operands).value();
        self.0.insert(copy);
        copy
    }

    /// Whether two trees differ only in values that a phi can choose between.
    fn are_alike(&self, left: Value<'c>, right: Value<'c>) -> bool {
        match (self.get(left), self.get(right)) {
            (Some(left), Some(right)) => {
                left.opcode() == right.opcode()
                    && left.operand_count() == right.operand_count()
                    && (left.opcode() != Opcode::GetElementPtr
                        || left.source_element_type() == right.source_element_type())
                    && left.operands().zip(right.operands()).all(|(left, right)| self.are_alike(left, right))
            }
            (None, None) => left == right || left.ty() == right.ty() && !left.is_constant() && !right.is_constant(),
            _ => false,
        }
    }

    /// Replaces a phi of links with `select`s. A phi that depends on itself, or on another such phi, stays.
    fn replace_phi(&mut self, phi: Instruction<'c>) {
        let is_copyable = |link: &Instruction| !matches!(link.opcode(), Opcode::Phi | Opcode::Load);
        if self.get(phi.value()).is_none()
            || !self.tree(phi.operands()).is_some_and(|tree| tree.iter().all(is_copyable))
        {
            return;
        }
        let mut groups: Vec<Vec<(Value<'c>, Block<'c>)>> = Vec::new();
        for edge in phi.incoming().filter(|edge| !edge.0.is_undefined()) {
            match groups.iter_mut().find(|group| self.are_alike(group[0].0, edge.0)) {
                Some(group) => group.push(edge),
                None => groups.push(vec![edge]),
            }
        }
        let start = phi.block().instructions().find(|found| found.opcode() != Opcode::Phi);
        let builder = Builder::before(start.expect("a block has a terminator"));
        let mut chosen = None;
        for group in groups {
            let own = self.merge(&builder, phi, &group);
            chosen = Some(chosen.map_or(own, |other| {
                let edges = Vec::from_iter(group.iter().map(|&(_, block)| (builder.int(1).constant(1), block)));
                let choice = builder.select(phi_like(phi, &edges), own, other);
                self.0.extend(choice.as_instruction().map(|choice| choice.value()));
                choice
            }));
        }
        phi.replace_all_uses_and_name(chosen.unwrap_or(phi.ty().poison()));
    }

    /// One tree in the block of `phi` that stands for the trees on some of its edges, which are alike.
    fn merge(&mut self, builder: &Builder<'c>, phi: Instruction<'c>, edges: &[(Value<'c>, Block<'c>)]) -> Value<'c> {
        let first = edges[0].0;
        let Some(link) = self.get(first) else { return if first.is_constant() { first } else { phi_like(phi, edges) } };
        let part = |index| {
            let own = |&(value, block): &(Value<'c>, Block<'c>)| Some((value.as_instruction()?.operand(index), block));
            self.merge(builder, phi, &Vec::from_iter(edges.iter().filter_map(own)))
        };
        let operands = Vec::from_iter((0..link.operand_count()).map(part));
        self.copy(builder, link, &operands)
    }

    /// Repeats a use for both sides of the first `select` behind it, and returns the copies. Fails for a use that needs
    /// derivatives, which neighbours on different sides would not have.
    fn split(&mut self, user: Instruction<'c>) -> Option<Vec<Instruction<'c>>> {
        let tree = self.tree(user.operands())?;
        let Some(select) = tree.into_iter().find(|link| link.opcode() == Opcode::Select) else {
            return Some(Vec::new());
        };
        if user.as_call().and_then(core_op).is_some_and(takes_derivatives) {
            return None;
        }
        let (builder, mut copies) = (Builder::before(user), Vec::new());
        let mut result = (!user.ty().is_void()).then(|| user.ty().poison());
        for (condition, side) in [(select.operand(0), 1), (builder.not(select.operand(0)), 2)] {
            let mut repeat = || {
                let operands = Vec::from_iter(user.operands().map(|it| self.taking(&builder, it, select, side)));
                let copy = builder.clone_with(*user, user.ty(), &operands);
                copies.push(copy);
                copy.value()
            };
            match result {
                Some(other) => result = Some(if_then(&builder, condition, [other], || [repeat()])[0]),
                None => {
                    if_then(&builder, condition, [], || {
                        repeat();
                        []
                    });
                }
            }
        }
        result.inspect(|&result| user.replace_all_uses_and_name(result));
        user.erase();
        Some(copies)
    }

    /// A copy of a tree in which `select` is replaced by its operand `side`.
    fn taking(&mut self, builder: &Builder<'c>, value: Value<'c>, select: Instruction<'c>, side: u32) -> Value<'c> {
        match self.get(value) {
            Some(link) if link == select => link.operand(side),
            Some(link) if !matches!(link.opcode(), Opcode::Phi | Opcode::Load) => {
                let operands = Vec::from_iter(link.operands().map(|part| self.taking(builder, part, select, side)));
                self.copy(builder, link, &operands)
            }
            _ => value,
        }
    }

    fn erase_unused(mut self) {
        let mut pending = Vec::from_iter(self.0.iter().copied());
        while let Some(value) = pending.pop() {
            if self.0.contains(&value)
                && let Some(link) = value.as_instruction().filter(|link| !link.is_used())
            {
                pending.extend(link.operands());
                self.0.swap_remove(&value);
                link.erase();
            }
        }
    }
}

/// A phi beside `phi`, with these values on some edges and zero on the others.
fn phi_like<'c>(phi: Instruction<'c>, edges: &[(Value<'c>, Block<'c>)]) -> Value<'c> {
    let new = phi.block().add_phi(edges[0].0.ty());
    for (_, block) in phi.incoming() {
        new.add_incoming(edges.iter().find(|edge| edge.1 == block).map_or(new.ty().zero(), |edge| edge.0), block);
    }
    new.value()
}
