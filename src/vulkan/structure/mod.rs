//! The structuriser: gives any control flow the structure that a shader must have, without copying a block.
//!
//! # The problem
//!
//! LLVM allows any control-flow graph. In a shader, branches must form properly nested selections and loops, each with
//! a header that names its merge block. Control may leave a construct only by its merge, a break, a continue or a
//! return.
//!
//! # The method
//!
//! 1. Phis become variables, so that edges can move freely.
//! 2. [`irreducible`] gives each cycle a single entry.
//! 3. [`Regions`] finds the loops, and arranges the blocks in a tree that is close to the dominator tree.
//! 4. [`Writer`] writes the blocks down that tree. A block with a single way in becomes an *arm* of its parent's
//!    branch. Any other block follows the merge of that branch. A jump to such a block stores the block's number in a
//!    variable, the *selector*, and falls through. Where control may be on its way to several blocks, each block is
//!    *guarded* by a test of the selector. A jump out of a loop is a break, and the selector leads on from the loop's
//!    merge.
//! 5. The variables become phis again. The selector leaves no phi where it is never tested.
//!
//! Here `%c` can be reached from inside and from outside the selection at `%a`. The numbers of `%c` and `%d` are 2 and
//! 3.
//!
//! ```text
//! a: br i1 %x, label %b, label %c        a:  br i1 %x, label %b, label %m1     ; selection, merge %m1
//! b: br i1 %y, label %c, label %d        b:  %next = select i1 %y, i32 2, i32 3
//!                                            br label %m1
//!                                        m1: %to = phi i32 [ %next, %b ], [ 2, %a ]
//!                                  =>        %is_c = icmp eq i32 %to, 2
//!                                            br i1 %is_c, label %c, label %m2  ; selection, merge %m2
//! c: br label %d                         c:  br label %m2
//!                                        m2: br label %d
//! d: ret void                            d:  ret void
//! ```
//!
//! # What it assumes and guarantees
//!
//! Every block must be reachable, and no phi may carry a pointer, which [`pointers`](super::pointers) has seen to.
//!
//! Afterwards each header has a [`Merge`] for the walker, the blocks are in an order that SPIR-V allows, and the
//! function is in SSA form. The result grows linearly with the input. A call that [`convergence`] has tied to a loop's
//! iteration is inside that loop's construct. Loops that nest too deeply are an error, but selections never are.

pub mod convergence;
mod irreducible;
mod regions;

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use self::irreducible::make_reducible;
use self::regions::Regions;
use crate::analysis::{BlockOrder, DEEPEST_LOOP, loops_too_deep};
use crate::diagnostic::{Error, Result};
use crate::llvm::{Block, Builder, Detail, Function, Instruction, IntPredicate, Node, Opcode, Value};
use crate::mapping::decorations::DECORATIONS;

/// At this depth of constructs, selections stop nesting, and blocks follow one another under guards.
const DEEPEST_SELECTION: usize = 128;

/// The operands of a header's `OpSelectionMerge` or `OpLoopMerge`. `latch` is the continue target, and `properties` the
/// loop's `!llvm.loop`.
#[derive(Clone, Copy)]
pub enum Merge<'c> {
    Selection(Block<'c>),
    Loop { merge: Block<'c>, latch: Block<'c>, properties: Option<Node<'c>> },
}

/// The point where the next block is written.
#[derive(Default)]
struct Flow<'c> {
    /// The block that is still open, and lacks its terminator. It is `None` after a return or a break.
    tail: Option<Block<'c>>,
    /// The blocks that control may be on its way to. The selector says which.
    targets: BTreeSet<usize>,
}

/// A loop whose body is being written.
struct OpenLoop<'c> {
    header: usize,
    merge: Block<'c>,
    /// The blocks that the loop's breaks are on their way to.
    targets: BTreeSet<usize>,
}

/// Reorders and reconnects a function's blocks. A block is identified by its position in reverse post-order.
struct Writer<'a, 'c> {
    function: Function<'c>,
    builder: Builder<'c>,
    blocks: &'a [Block<'c>],
    positions: &'a BlockOrder<'c>,
    regions: &'a Regions,
    selector: Value<'c>,
    loops: Vec<OpenLoop<'c>>,
    depth: usize,
    properties: FxHashMap<usize, Node<'c>>,
    merges: &'a mut FxHashMap<Block<'c>, Merge<'c>>,
}

/// Structurises a function, adds its headers to `merges`, and leaves the blocks in an order that SPIR-V allows. Every
/// block must be reachable.
pub fn structurize<'c>(function: Function<'c>, merges: &mut FxHashMap<Block<'c>, Merge<'c>>) -> Result<()> {
    let marks = convergence::take_marks(function);
    if function.blocks().nth(1).is_none() {
        return Ok(());
    }
    hoist(function, function.blocks().skip(1).flat_map(Block::instructions));
    let mut variables = demote_phis(function);
    let analyse = || {
        let order = BlockOrder::new(function);
        // Other invocations take part in a convergent call, and must have left the loop before it. So a block with such
        // a call may not move into the loop, unless a marker demands that.
        let calls_nothing = |block: usize| order.blocks()[block].instructions().all(|found| !is_convergent(found));
        let mut members = FxHashMap::<_, Vec<_>>::default();
        for (header, block) in
            marks.iter().filter_map(|&(header, block)| order.position(header).zip(order.position(block)))
        {
            members.entry(header).or_default().push(block);
        }
        Regions::new(&order, &members, calls_nothing).map(|regions| (order, regions))
    };
    let (order, regions) = match analyse() {
        Some(found) => found,
        None => {
            variables.extend(make_reducible(function));
            analyse().ok_or_else(|| Error::internal("a cycle has kept a second way in"))?
        }
    };
    let blocks = order.blocks();
    if (0..blocks.len())
        .any(|block| regions.is_header(block) && regions.loops_around(block).nth(DEEPEST_LOOP).is_some())
    {
        return Err(loops_too_deep());
    }
    let latches = (0..blocks.len()).flat_map(|latch| {
        regions.successors[latch].iter().filter(move |&&header| header <= latch).map(move |&header| (header, latch))
    });
    let properties = latches
        .filter_map(|(header, latch)| Some((header, blocks[latch].terminator().attachment("llvm.loop")?)))
        .collect();

    let builder = Builder::at_entry(function);
    let selector = builder.alloca(builder.int(32), None);
    let mut writer = Writer {
        function,
        builder,
        blocks,
        positions: &order,
        regions: &regions,
        selector: selector.value(),
        loops: Vec::new(),
        depth: 0,
        properties,
        merges,
    };
    writer.sequence(Flow::default(), BTreeSet::from([0]));
    function.promote_allocas(&[selector]);
    variables.into_iter().for_each(Instruction::promote_where_live);
    function.repair_dominance();
    Ok(())
}

/// Whether it matters which invocations execute the instruction together. Any call of a function may hold a barrier or
/// a wave operation.
fn is_convergent(instruction: Instruction) -> bool {
    let callee = instruction.as_call().and_then(|call| call.function());
    callee.is_some_and(|callee| match callee.intrinsic_name() {
        Some(name) => name.contains("barrier"),
        None => !callee.name().starts_with(b"__spirv_AccessChain"),
    })
}

/// Moves each fixed-size `alloca` to the start of the function, where no later split of a block can leave it behind.
pub fn hoist_variables(function: Function) {
    hoist(function, function.instructions().skip_while(|found| found.opcode() == Opcode::Alloca));
}

/// Moves the fixed-size `alloca`s among `late` to the entry block. After structurisation their blocks may no longer
/// dominate their uses, and no phi can carry a shader's pointer.
fn hoist<'c>(function: Function<'c>, late: impl Iterator<Item = Instruction<'c>>) {
    let is_fixed = |found: &Instruction| found.opcode() == Opcode::Alloca && found.operand(0).is_constant();
    for variable in Vec::from_iter(late.filter(is_fixed)) {
        let hoisted = Builder::at_entry(function).clone_with(*variable, variable.ty(), &[variable.operand(0)]);
        variable.replace_all_uses_and_name(hoisted.value());
        variable.erase();
    }
}

/// Replaces each phi with a variable, like LLVM's reg2mem, and returns the variables.
fn demote_phis(function: Function) -> Vec<Instruction> {
    let phis = Vec::from_iter(function.instructions().filter(|instruction| instruction.opcode() == Opcode::Phi));
    let builder = Builder::at_entry(function);
    let variables = Vec::from_iter(phis.iter().map(|phi| builder.alloca(phi.ty(), None)));
    for (phi, variable) in phis.iter().zip(&variables) {
        for (value, block) in phi.incoming() {
            builder.move_before(block.terminator());
            builder.store(value, variable.value(), 1, false);
        }
    }
    for (phi, variable) in phis.into_iter().zip(&variables) {
        builder.move_before(phi);
        let mut value = builder.load(phi.ty(), variable.value(), 1, false).value();
        if let Some(list) = phi.attachment(DECORATIONS)
            && let Some(copy) = builder.operation(Opcode::BitCast, &[value], Detail::Type(phi.ty()), false)
        {
            copy.attach(DECORATIONS, list);
            value = copy;
        }
        variable.take_name(phi.value());
        phi.replace_all_uses_with(value);
        phi.erase();
    }
    variables
}

impl<'c> Writer<'_, 'c> {
    /// Writes the blocks in `waiting` and their descendants, in order. Each gets a guard if control may be on its way
    /// to another block. `flow` has no tail at the start of an arm or of the function.
    fn sequence(&mut self, mut flow: Flow<'c>, mut waiting: BTreeSet<usize>) -> Flow<'c> {
        while let Some(next) = waiting.pop_first() {
            flow.targets.remove(&next);
            let Some(tail) = flow.tail.filter(|_| !flow.targets.is_empty()) else {
                let entry = self.entry(next);
                flow.tail.inspect(|&tail| self.jump(tail, entry));
                flow = self.block_or_loop(next, entry, &mut waiting);
                continue;
            };
            let (entry, merge) = (self.entry(next), self.function.append_block());
            self.builder.move_to_end(tail);
            self.builder.branch(self.is_selected(next), entry, merge);
            self.merges.insert(tail, Merge::Selection(merge));
            let guarded = self.nested(next, entry, &mut waiting);
            flow = self.join(merge, [Flow { tail: None, ..flow }, guarded]);
            flow.tail = Some(merge);
        }
        flow
    }

    /// Writes a block inside a new construct, with its descendants unless that is too deep.
    fn nested(&mut self, block: usize, entry: Block<'c>, outer: &mut BTreeSet<usize>) -> Flow<'c> {
        self.depth += 1;
        let mut waiting = BTreeSet::new();
        let mut flow = self.block_or_loop(block, entry, &mut waiting);
        if self.depth < DEEPEST_SELECTION {
            flow = self.sequence(flow, waiting);
        } else {
            outer.extend(waiting);
        }
        self.depth -= 1;
        flow
    }

    /// The block that a branch to `block` must target. A loop gets a new header that holds only its merge instruction
    /// and a jump.
    fn entry(&self, block: usize) -> Block<'c> {
        if self.regions.is_header(block) { self.function.append_block() } else { self.blocks[block] }
    }

    /// Writes a block, or the whole loop that it heads, and adds what must follow to `waiting`.
    fn block_or_loop(&mut self, block: usize, entry: Block<'c>, waiting: &mut BTreeSet<usize>) -> Flow<'c> {
        if !self.regions.is_header(block) {
            return self.block(block, waiting);
        }
        let merge = self.function.append_block();
        entry.move_to_end();
        self.jump(entry, self.blocks[block]);
        self.loops.push(OpenLoop { header: block, merge, targets: BTreeSet::new() });
        self.depth += 1;
        let mut inside = BTreeSet::new();
        let flow = self.block(block, &mut inside);
        let Flow { tail, mut targets } = self.sequence(flow, inside);
        self.depth -= 1;

        // A merge block cannot be the continue target too.
        targets.remove(&block);
        let is_plain = |tail: &Block<'c>| {
            self.positions.position(*tail).is_some_and(|position| position != block) && targets.is_empty()
        };
        let latch = tail.filter(is_plain).unwrap_or_else(|| {
            let latch = self.function.append_block();
            tail.inspect(|&tail| self.jump(tail, latch));
            latch
        });
        self.builder.move_to_end(latch);
        if targets.is_empty() {
            self.builder.jump(entry)
        } else {
            self.builder.branch(self.is_selected(block), entry, merge)
        }
        self.merges.insert(entry, Merge::Loop { merge, latch, properties: self.properties.get(&block).copied() });
        waiting.extend(&self.regions.exits[block]);
        let breaks = self.loops.pop().map(|open| open.targets).unwrap_or_default();
        self.join(merge, [targets, breaks].map(|targets| Flow { tail: None, targets }))
    }

    /// Writes one block and the arms of its branch, and adds its other children to `waiting`.
    fn block(&mut self, block: usize, waiting: &mut BTreeSet<usize>) -> Flow<'c> {
        let (own, successors) = (self.blocks[block], &self.regions.successors[block]);
        let (branch, mut arms) = (own.terminator(), self.arms(block));
        own.move_to_end();
        waiting.extend(self.regions.children[block].iter().filter(|child| !arms.contains(child)));
        let targets = Vec::from_iter(self.positions_of(branch));
        self.builder.move_before(branch);
        match (&successors[..], branch.opcode()) {
            ([], _) => Flow::default(),
            (&[only], _) => {
                self.select(self.number(only));
                branch.erase();
                self.leave(own, only)
            }
            (&[first, second], Opcode::Br) if arms.is_empty() => {
                let condition = branch.condition().expect("it has two targets");
                self.select(self.builder.select(condition, self.number(first), self.number(second)));
                self.fork(branch, [first, second])
            }
            _ => {
                let merge = self.function.append_block();
                self.merges.insert(own, Merge::Selection(merge));
                let (mut entries, mut flows) = (FxHashMap::default(), Vec::new());
                for &next in successors {
                    let (entry, flow) = match arms.remove(&next) {
                        true => self.arm(next, waiting),
                        false => self.edge(branch, next, merge),
                    };
                    entries.insert(next, entry);
                    flows.push(flow);
                }
                targets.iter().enumerate().for_each(|(index, next)| branch.set_successor(index, entries[next]));
                self.join(merge, flows)
            }
        }
    }

    fn positions_of(&self, branch: Instruction<'c>) -> impl Iterator<Item = usize> {
        branch.successors().filter_map(|block| self.positions.position(block))
    }

    /// The successors that are written inside a block's selection. If all other successors are early exits, the
    /// remaining successor follows the selection instead, which saves a level of nesting.
    fn arms(&self, block: usize) -> BTreeSet<usize> {
        let (regions, successors) = (self.regions, &self.regions.successors[block]);
        let mut arms =
            BTreeSet::from_iter(successors.iter().copied().filter(|&next| next > block && regions.is_arm[next]));
        let goes_on = |&&next: &&usize| !(self.is_break(next) || arms.contains(&next) && regions.is_dead_end[next]);
        match Vec::from_iter(successors.iter().filter(goes_on))[..] {
            _ if self.depth >= DEEPEST_SELECTION => arms.clear(),
            [] => _ = arms.pop_last(),
            [only] => _ = arms.remove(only),
            _ => {}
        }
        arms
    }

    fn arm(&mut self, block: usize, waiting: &mut BTreeSet<usize>) -> (Block<'c>, Flow<'c>) {
        let entry = self.entry(block);
        (entry, self.nested(block, entry, waiting))
    }

    /// Writes an arm that only sets the selector and jumps. A conditional branch has at most one such arm, so unless
    /// the arm is a break it needs no block: the selector is set before the branch.
    fn edge(&mut self, branch: Instruction<'c>, target: usize, merge: Block<'c>) -> (Block<'c>, Flow<'c>) {
        if branch.opcode() == Opcode::Br && !self.is_break(target) {
            self.builder.move_before(branch);
            self.select(self.number(target));
            return (merge, Flow { tail: None, targets: BTreeSet::from([target]) });
        }
        let edge = self.function.append_block();
        self.builder.move_to_end(edge);
        self.select(self.number(target));
        (edge, self.leave(edge, target))
    }

    /// Writes a conditional branch that has no arms, after the selector is set. The branch itself stays only if exactly
    /// one of its targets is a break.
    fn fork(&mut self, branch: Instruction<'c>, targets: [usize; 2]) -> Flow<'c> {
        let own = branch.block();
        match targets.map(|target| self.is_break(target)) {
            [first, second] if first != second => {
                let (rest, leaving) = (self.function.append_block(), usize::from(second));
                branch.set_successor(leaving, self.break_to(targets[leaving]));
                branch.set_successor(1 - leaving, rest);
                self.leave(rest, targets[1 - leaving])
            }
            [breaks, _] => {
                branch.erase();
                if breaks {
                    self.break_to(targets[0]);
                }
                let mut flow = self.leave(own, targets[1]);
                flow.targets.extend((!breaks).then_some(targets[0]));
                flow
            }
        }
    }

    /// Continues from `tail` towards `target`, for which the selector is already set. This is a break if `target` is
    /// outside the loop.
    fn leave(&mut self, tail: Block<'c>, target: usize) -> Flow<'c> {
        if !self.is_break(target) {
            return Flow { tail: Some(tail), targets: BTreeSet::from([target]) };
        }
        let merge = self.break_to(target);
        self.jump(tail, merge);
        Flow::default()
    }

    fn is_break(&self, target: usize) -> bool {
        self.loops.last().is_some_and(|open| !self.regions.is_in_loop(target, open.header))
    }

    fn break_to(&mut self, target: usize) -> Block<'c> {
        let open = self.loops.last_mut().expect("a break is in a loop");
        open.targets.insert(target);
        open.merge
    }

    /// Ends a construct at its merge block.
    fn join(&self, merge: Block<'c>, flows: impl IntoIterator<Item = Flow<'c>>) -> Flow<'c> {
        let mut all = BTreeSet::new();
        for Flow { tail, mut targets } in flows {
            tail.inspect(|&tail| self.jump(tail, merge));
            if targets.len() > all.len() {
                std::mem::swap(&mut all, &mut targets);
            }
            all.extend(targets);
        }
        merge.move_to_end();
        if all.is_empty() {
            Builder::at_end(merge).unreachable();
        }
        Flow { tail: (!all.is_empty()).then_some(merge), targets: all }
    }

    fn jump(&self, from: Block<'c>, to: Block<'c>) {
        self.builder.move_to_end(from);
        self.builder.jump(to);
    }

    fn number(&self, block: usize) -> Value<'c> {
        self.selector.ty().int(32).constant(block as u64)
    }

    /// Sets the selector.
    fn select(&self, number: Value<'c>) {
        self.builder.store(number, self.selector, 4, false);
    }

    fn is_selected(&self, block: usize) -> Value<'c> {
        let number = self.number(block);
        self.builder.compare(
            IntPredicate::LLVMIntEQ,
            self.builder.load(number.ty(), self.selector, 4, false).value(),
            number,
        )
    }
}
