//! Legalises constants in address space 0, where SPIR-V has only the variables of functions.
//!
//! Each use gets one of two kinds of copy:
//!
//! - An *address-space copy* is a global with the same initialiser in another address space. A use that only reads the
//!   constant gets a copy in the constant address space. An `addrspacecast` gets a copy that its result can point to.
//! - A *local copy* is a variable of the using function. Any other use gets it, such as passing the constant to a
//!   function. Unless the constant is `unnamed_addr`, functions that call each other then share one local copy, so that
//!   the constant has one address.
//!
//! A table of pointers to such constants can only have local copies, so it moves to address space 0 and is treated
//! alike.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::analysis::addresses::collect_offset;
use crate::analysis::lifetimes;
use crate::diagnostic::Result;
use crate::diagnostic::cause::LegalizeError;
use crate::legalize::rewrite::{Site, hidden_parameters};
use crate::legalize::rules::expressions;
use crate::legalize::types::is_private_constant;
use crate::legalize::types::storage::Storage;
use crate::legalize::{Context, Pass, Scope};
use crate::llvm::Opcode::*;
use crate::llvm::{Builder, Function, Global, Instruction, Linkage, Operation, Type, Value};
use crate::mapping::address_space::{CONSTANT, GLOBAL};

/// Runs after every body has been rewritten.
pub const SHARE_LOCAL_COPIES: Pass = Pass {
    name: "local copies",
    scope: Scope::Module {
        has_work: |context| originals(context).any(Global::has_significant_address),
        run: |context, state| share_local_copies(context, &mut state.private_constants),
    },
};

/// Runs last, once each thread has [made the copies](PrivateConstants::make_copies) that the others' bodies need.
pub const HIDE_ORIGINALS: Pass = Pass {
    name: "private constants",
    scope: Scope::Symbols(|context, state| hide_originals(context, &mut state.private_constants)),
};

/// The address spaces that a copy may lie in. The first copy that a constant has takes its name.
const COPY_SPACES: [u32; 2] = [CONSTANT, GLOBAL];

pub fn originals<'c>(context: &Context<'_, 'c>) -> impl Iterator<Item = Global<'c>> + use<'c> {
    context.module.globals().filter(|&global| is_private_constant(global))
}

/// The copies that have been made of these constants so far.
#[derive(Default)]
pub struct PrivateConstants<'c> {
    /// The address-space copies, by the constant and the address space of the copy.
    address_space_copies: FxHashMap<(Global<'c>, u32), Global<'c>>,
    /// Whether each constant can have address-space copies. Finding out takes a walk over its initialiser.
    can_change_address_space: FxHashMap<Global<'c>, bool>,
    /// The local copies in the functions that are finished, in the order of the functions.
    local_copies: Vec<(Global<'c>, Value<'c>)>,
}

impl<'c> PrivateConstants<'c> {
    /// For each of the [`originals`], the address spaces in which it has a copy. This means the same in every thread.
    pub fn copies(&self, context: &Context<'_, 'c>) -> Vec<Vec<u32>> {
        let spaces =
            |global| COPY_SPACES.into_iter().filter(move |&it| self.address_space_copies.contains_key(&(global, it)));
        originals(context).map(|global| spaces(global).collect()).collect()
    }

    /// Makes the [`Self::copies`] that another thread has.
    pub fn make_copies(&mut self, context: &Context<'_, 'c>, copies: &[Vec<u32>]) -> Result<()> {
        for (global, spaces) in Vec::from_iter(originals(context)).into_iter().zip(copies) {
            for &space in spaces {
                address_space_copy(context, self, global, global.ty().pointer(space))?;
            }
        }
        Ok(())
    }
}

/// The variable in which one function keeps its copy of each constant.
pub type LocalCopies<'c> = IndexMap<Global<'c>, Value<'c>, FxBuildHasher>;

/// The state for rewriting the uses in one function.
pub struct Uses<'a, 'c> {
    pub constants: &'a mut PrivateConstants<'c>,
    pub local_copies: LocalCopies<'c>,
}

impl<'c> Uses<'_, 'c> {
    pub fn finish(self, function: Function<'c>) -> Result<()> {
        check_local_copies(function, &self.local_copies)?;
        self.constants.local_copies.extend(self.local_copies);
        Ok(())
    }
}

/// Whether an initialiser holds pointers to constants in address space 0, which only a local copy can do.
pub fn points_to_private_constants(constant: Value) -> bool {
    match constant.as_operation() {
        Some(cast) if cast.opcode() == AddrSpaceCast => false,
        _ => {
            constant.as_global().is_some_and(is_private_constant)
                || constant.constituents().any(points_to_private_constants)
        }
    }
}

fn can_change_address_space<'c>(constants: &mut PrivateConstants<'c>, global: Global<'c>) -> bool {
    *constants
        .can_change_address_space
        .entry(global)
        .or_insert_with(|| !global.initializer().is_some_and(points_to_private_constants))
}

/// The address-space copy for pointers of type `ty`. A generic pointer cannot point to constant memory, so it gets a
/// copy in global memory.
fn address_space_copy<'c>(
    context: &Context<'_, 'c>,
    constants: &mut PrivateConstants<'c>,
    global: Global<'c>,
    ty: Type<'c>,
) -> Result<Value<'c>> {
    let space = if ty.address_space() == Some(CONSTANT) { CONSTANT } else { GLOBAL };
    if let Some(copy) = constants.address_space_copies.get(&(global, space)) {
        return Ok(copy.value());
    }
    let copy = super::declare_in(context, global, space);
    constants.address_space_copies.insert((global, space), copy);
    if global.linkage() != Linkage::Imported {
        copy.make_private();
    }
    super::initialize(context, constants, copy, global).map_err(|error| error.at(|| global.location()))?;
    Ok(copy.value())
}

/// What replaces an `addrspacecast` in an initialiser, if its operand points into a constant in address space 0.
pub fn cast_constant<'c>(
    context: &Context<'_, 'c>,
    constants: &mut PrivateConstants<'c>,
    cast: Operation<'c>,
) -> Result<Option<Value<'c>>> {
    let (mut base, mut offset) = (cast.operand(0), 0u64);
    while let Some(address) = base.as_operation().filter(|step| step.opcode() == GetElementPtr)
        && let (bytes, scaled) = collect_offset(context.module, address)
        && scaled.is_empty()
    {
        (base, offset) = (address.operand(0), offset.wrapping_add(bytes));
    }
    let Some(global) =
        base.as_global().filter(|&global| is_private_constant(global) && can_change_address_space(constants, global))
    else {
        return Ok(None);
    };
    let copy = address_space_copy(context, constants, global, cast.ty())?;
    Ok(Some(copy.offset_by(context.module.size_type().constant(offset)).in_address_space(cast.ty())))
}

/// Rewrites an instruction that has a constant in address space 0 as an operand.
pub fn rewrite_uses<'c>(site: &Site<'_, 'c>, uses: &mut Uses<'_, 'c>) -> Result<()> {
    let instruction = site.instruction;
    if let Some(global) =
        instruction.operands().filter_map(Value::as_global).find(|&global| is_private_constant(global))
        && let Some(reads) = reads(instruction, global, can_change_address_space(uses.constants, global))
    {
        return reads.iter().try_for_each(|read| redirect(site, uses, global, read));
    }
    expressions::replace_operands(site, |builder, operand| {
        match operand.as_global().filter(|&global| is_private_constant(global)) {
            Some(global) => local_copy(builder, site.context, uses, global),
            None => Ok(operand),
        }
    })
}

/// A load, a `memcpy` or a cast whose operand `index` is computed from a constant by the instructions in `path`.
struct Read<'c> {
    reader: Instruction<'c>,
    index: u32,
    path: Vec<Instruction<'c>>,
}

/// The reads that `user` of a constant leads to, or `None` if it leads to any other use.
fn reads<'c>(user: Instruction<'c>, global: Global<'c>, can_change_address_space: bool) -> Option<Vec<Read<'c>>> {
    /// A longer chain of address computations gets a local copy instead.
    const LONGEST_PATH: usize = 16;
    let (mut reads, mut pending) = (Vec::new(), vec![(user, global.value(), Vec::new())]);
    while let Some((user, pointer, mut path)) = pending.pop() {
        let is_copy = matches!(user.as_call().and_then(|call| call.intrinsic_name()), Some("memcpy" | "memmove"));
        match user.opcode() {
            Load if !user.is_atomic() => reads.push(Read { reader: user, index: 0, path }),
            AddrSpaceCast if can_change_address_space => reads.push(Read { reader: user, index: 0, path }),
            Call if is_copy && user.operand(0) != pointer => reads.push(Read { reader: user, index: 1, path }),
            GetElementPtr | AddrSpaceCast if user.ty().is_pointer() && path.len() < LONGEST_PATH => {
                path.push(user);
                pending.extend(
                    user.users().filter_map(Value::as_instruction).map(|next| (next, user.value(), path.clone())),
                );
            }
            _ => return None,
        }
    }
    Some(reads).filter(|reads| !reads.is_empty())
}

/// Makes a read use a copy of the constant, by repeating its address computations on the copy.
fn redirect<'c>(site: &Site<'_, 'c>, uses: &mut Uses<'_, 'c>, global: Global<'c>, read: &Read<'c>) -> Result<()> {
    let (reader, builder) = (read.reader, Builder::before(read.reader));
    let wanted = if reader.opcode() == AddrSpaceCast { reader.ty() } else { global.ty().pointer(CONSTANT) };
    let mut pointer = if can_change_address_space(uses.constants, global) {
        address_space_copy(site.context, uses.constants, global, wanted)?
    } else {
        local_copy(&builder, site.context, uses, global)?
    };
    for &step in &read.path {
        if step.opcode() == GetElementPtr {
            let operands = Vec::from_iter([pointer].into_iter().chain(step.operands().skip(1)));
            pointer = builder.clone_with(*step, pointer.ty(), &operands).value();
        }
        site.remove(step);
    }
    let mut operands = Vec::from_iter(reader.operands());
    operands[read.index as usize] = pointer;
    match reader.as_call() {
        Some(call) => {
            builder.copy_memory(operands[0], pointer, operands[2], call.copy_alignment(), !operands[3].is_zero());
            site.remove(reader);
        }
        None if reader.opcode() == Load => {
            site.replace(reader, builder.clone_with(*reader, reader.ty(), &operands).value())
        }
        None => site.replace(reader, builder.cast(AddrSpaceCast, pointer, wanted)),
    }
    Ok(())
}

/// The function's own copy of a constant.
fn local_copy<'c>(
    builder: &Builder<'c>,
    context: &Context<'_, 'c>,
    uses: &mut Uses<'_, 'c>,
    global: Global<'c>,
) -> Result<Value<'c>> {
    if let Some(&variable) = uses.local_copies.get(&global) {
        return Ok(variable);
    }
    let variable = new_local_copy(builder, context, uses.constants, global)?;
    Ok(*uses.local_copies.entry(global).or_insert(variable))
}

fn new_local_copy<'c>(
    builder: &Builder<'c>,
    context: &Context<'_, 'c>,
    constants: &mut PrivateConstants<'c>,
    global: Global<'c>,
) -> Result<Value<'c>> {
    // A table is filled with the addresses of other variables, so the initialisation follows every `alloca`.
    let start = builder.function().instructions().find(|instruction| instruction.opcode() != Alloca);
    let (module, ty, entry) =
        (builder.module(), global.value_type(), Builder::before(start.unwrap_or(builder.anchor())));
    let alignment = global.alignment().unwrap_or_else(|| module.alignment_of(ty));
    let variable = builder.variable(Storage::new(context).variable_type(ty), alignment);
    match global.initializer().filter(|_| !can_change_address_space(constants, global)) {
        Some(initializer) => drop(entry.store(initializer, variable, alignment, false)),
        None => {
            let copy = address_space_copy(context, constants, global, ty.pointer(CONSTANT))?;
            entry.copy_memory(variable, copy, module.size_type().constant(module.size_of(ty)), alignment, false);
        }
    }
    Ok(variable)
}

/// Replaces the local copies of each constant whose address is significant with the copy of the outermost caller.
fn share_local_copies<'c>(context: &Context<'_, 'c>, constants: &mut PrivateConstants<'c>) -> Result<()> {
    let mut by_constant = IndexMap::<_, Vec<Instruction>, FxBuildHasher>::default();
    for (global, local_copy) in std::mem::take(&mut constants.local_copies) {
        by_constant.entry(global).or_default().extend(local_copy.as_instruction());
    }
    for (global, local_copies) in by_constant {
        if local_copies.len() < 2 || !global.has_significant_address() || !can_change_address_space(constants, global) {
            continue;
        }
        let owner = |local_copy: &Instruction<'c>| local_copy.block().function();
        let existing = FxHashMap::from_iter(local_copies.iter().map(|local_copy| (owner(local_copy), *local_copy)));
        let shared = hidden_parameters::share(local_copies.iter().map(owner), |function| {
            // If a function's body has moved to a new function, its local copy has moved too.
            match existing.get(&function).filter(|local_copy| owner(local_copy) == function) {
                Some(local_copy) => Ok(local_copy.value()),
                None => new_local_copy(&Builder::at_entry(function), context, constants, global),
            }
        })?;
        for local_copy in
            local_copies.into_iter().filter(|local_copy| shared.pointers[&owner(local_copy)] != local_copy.value())
        {
            let fills = |user: &Instruction<'c>| {
                user.as_call().and_then(|call| call.intrinsic_name()) == Some("memcpy")
                    && user.operand(0) == local_copy.value()
            };
            IndexSet::<_>::from_iter(local_copy.users().filter_map(Value::as_instruction).filter(fills))
                .into_iter()
                .for_each(Instruction::erase);
            local_copy.replace_all_uses_with(shared.pointers[&owner(&local_copy)]);
            local_copy.erase();
        }
    }
    Ok(())
}

/// Leaves the original constants out of the output. An address-space copy takes over the name, the linkage and the
/// annotations of each.
fn hide_originals<'c>(context: &Context<'_, 'c>, constants: &mut PrivateConstants<'c>) -> Result<()> {
    let originals = Vec::from_iter(originals(context).filter(|global| !global.is_metadata()));
    // All copies are made first, since replacing a constant changes the initialisers that point to it.
    for &global in originals.iter().filter(|global| !matches!(global.linkage(), Linkage::Local | Linkage::Imported)) {
        if can_change_address_space(constants, global) {
            address_space_copy(context, constants, global, global.ty().pointer(CONSTANT))?;
        }
    }
    for global in originals {
        let copies = COPY_SPACES.map(|space| constants.address_space_copies.get(&(global, space)));
        // The order in which they were made depends on the threads.
        copies.iter().flatten().for_each(|copy| copy.move_before(global));
        if let Some(copy) = copies.into_iter().flatten().next() {
            copy.take_name_and_linkage(global);
            global.replace_all_uses_with(copy.in_address_space(global.ty()));
        }
        global.move_to_metadata_section();
    }
    Ok(())
}

/// Checks that no local copy is needed after its function has returned. A kernel's copies live as long as the
/// work-item, so they need no check.
fn check_local_copies<'c>(function: Function<'c>, local_copies: &LocalCopies<'c>) -> Result<()> {
    let escapes = local_copies
        .iter()
        .filter(|_| !function.is_kernel())
        .find_map(|(global, &local_copy)| Some((global, lifetimes::find_escape(local_copy, function)?)));
    let Some((global, way_out)) = escapes else { return Ok(()) };
    Err(LegalizeError::PrivateConstantEscapes { name: global.display_name().to_string() }.at(way_out.location()))
}
