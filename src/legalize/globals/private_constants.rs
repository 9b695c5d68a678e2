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
//! A table of pointers to such constants can only have local copies, so it moves to address space 0 and is treated alike.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::analysis::addresses::terms;
use crate::analysis::lifetimes;
use crate::diagnostic::{Error, Result};
use crate::legalize::Context;
use crate::legalize::rewrite::{Site, hidden_parameters};
use crate::legalize::rules::expressions;
use crate::legalize::types::is_private_constant;
use crate::legalize::types::storage::Storage;
use crate::legalize::{Pass, Scope, State};
use crate::llvm::Function;
use crate::llvm::Opcode::*;
use crate::llvm::{Builder, Global, Instruction, Linkage, Operation, Type, Value};
use crate::mapping::address_space::{CONSTANT, GLOBAL};

/// Runs after every body has been rewritten.
pub const PASS: Pass = Pass {
    name: "private constants",
    scope: Scope::Module {
        has_work: |context| context.module.globals().any(is_private_constant),
        run: |context, State { private_constants: constants, .. }| {
            share_copies(context, constants)?;
            retire(context, constants)
        },
    },
};

/// The copies that have been made of these constants so far.
#[derive(Default)]
pub struct PrivateConstants<'c> {
    /// The address-space copies, by the constant and the address space of the copy.
    twins: FxHashMap<(Global<'c>, u32), Global<'c>>,
    /// Whether each constant can have address-space copies. Finding out takes a walk over its initialiser.
    has_twins: FxHashMap<Global<'c>, bool>,
    /// The local copies in the functions that are finished, in the order of the functions.
    copies: Vec<(Global<'c>, Value<'c>)>,
}

/// The variable in which one function keeps its copy of each constant.
pub type Copies<'c> = IndexMap<Global<'c>, Value<'c>, FxBuildHasher>;

/// The state for rewriting the uses in one function.
pub struct Uses<'a, 'c> {
    pub constants: &'a mut PrivateConstants<'c>,
    pub copies: Copies<'c>,
}

impl<'c> Uses<'_, 'c> {
    pub fn finish(self, function: Function<'c>) -> Result<()> {
        check_copies(function, &self.copies)?;
        self.constants.copies.extend(self.copies);
        Ok(())
    }
}

/// Whether an initialiser holds pointers to constants in address space 0, which only a local copy can do.
pub fn holds_others(constant: Value) -> bool {
    match constant.as_operation() {
        Some(cast) if cast.opcode() == AddrSpaceCast => false,
        _ => constant.as_global().is_some_and(is_private_constant) || constant.constituents().any(holds_others),
    }
}

fn has_twins<'c>(constants: &mut PrivateConstants<'c>, global: Global<'c>) -> bool {
    *constants.has_twins.entry(global).or_insert_with(|| !global.initializer().is_some_and(holds_others))
}

/// The address-space copy for pointers of type `ty`. A generic pointer cannot point to constant memory, so it gets a
/// copy in global memory.
fn twin<'c>(
    context: &Context<'_, 'c>,
    constants: &mut PrivateConstants<'c>,
    global: Global<'c>,
    ty: Type<'c>,
) -> Result<Value<'c>> {
    let space = if ty.address_space() == Some(CONSTANT) { CONSTANT } else { GLOBAL };
    if let Some(twin) = constants.twins.get(&(global, space)) {
        return Ok(twin.value());
    }
    let twin = super::declare_in(context, global, space);
    constants.twins.insert((global, space), twin);
    if global.linkage() != Linkage::Imported {
        twin.make_private();
    }
    super::initialize(context, constants, twin, global).map_err(|error| error.at(|| global.location()))?;
    Ok(twin.value())
}

/// What replaces an `addrspacecast` in an initialiser, if its operand points into a constant in address space 0.
pub fn cast_constant<'c>(
    context: &Context<'_, 'c>,
    constants: &mut PrivateConstants<'c>,
    cast: Operation<'c>,
) -> Result<Option<Value<'c>>> {
    let (mut base, mut offset) = (cast.operand(0), 0u64);
    while let Some(address) = base.as_operation().filter(|step| step.opcode() == GetElementPtr)
        && let (bytes, scaled) = terms(context.module, address)
        && scaled.is_empty()
    {
        (base, offset) = (address.operand(0), offset.wrapping_add(bytes));
    }
    let Some(global) = base.as_global().filter(|&global| is_private_constant(global) && has_twins(constants, global))
    else {
        return Ok(None);
    };
    let twin = twin(context, constants, global, cast.ty())?;
    Ok(Some(twin.offset_by(context.module.size_type().constant(offset)).in_address_space(cast.ty())))
}

/// Rewrites an instruction that has a constant in address space 0 as an operand.
pub fn rewrite_uses<'c>(site: &Site<'_, 'c>, uses: &mut Uses<'_, 'c>) -> Result<()> {
    let instruction = site.instruction;
    if let Some(global) =
        instruction.operands().filter_map(Value::as_global).find(|&global| is_private_constant(global))
        && let Some(reads) = reads(instruction, global, has_twins(uses.constants, global))
    {
        return reads.iter().try_for_each(|read| redirect(site, uses, global, read));
    }
    expressions::replace_operands(site, |builder, operand| {
        match operand.as_global().filter(|&global| is_private_constant(global)) {
            Some(global) => copy(builder, site.context, uses, global),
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
fn reads<'c>(user: Instruction<'c>, global: Global<'c>, has_twins: bool) -> Option<Vec<Read<'c>>> {
    /// A longer chain of address computations gets a local copy instead.
    const LONGEST_PATH: usize = 16;
    let (mut reads, mut pending) = (Vec::new(), vec![(user, global.value(), Vec::new())]);
    while let Some((user, pointer, mut path)) = pending.pop() {
        let is_copy = matches!(user.as_call().and_then(|call| call.intrinsic_name()), Some("memcpy" | "memmove"));
        match user.opcode() {
            Load if !user.is_atomic() => reads.push(Read { reader: user, index: 0, path }),
            AddrSpaceCast if has_twins => reads.push(Read { reader: user, index: 0, path }),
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
    let mut pointer = if has_twins(uses.constants, global) {
        twin(site.context, uses.constants, global, wanted)?
    } else {
        copy(&builder, site.context, uses, global)?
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
fn copy<'c>(
    builder: &Builder<'c>,
    context: &Context<'_, 'c>,
    uses: &mut Uses<'_, 'c>,
    global: Global<'c>,
) -> Result<Value<'c>> {
    if let Some(&variable) = uses.copies.get(&global) {
        return Ok(variable);
    }
    let variable = new_copy(builder, context, uses.constants, global)?;
    Ok(*uses.copies.entry(global).or_insert(variable))
}

fn new_copy<'c>(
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
    match global.initializer().filter(|_| !has_twins(constants, global)) {
        Some(initializer) => drop(entry.store(initializer, variable, alignment, false)),
        None => {
            let twin = twin(context, constants, global, ty.pointer(CONSTANT))?;
            entry.copy_memory(variable, twin, module.size_type().constant(module.size_of(ty)), alignment, false);
        }
    }
    Ok(variable)
}

/// Replaces the local copies of each constant whose address is significant with the copy of the outermost caller.
fn share_copies<'c>(context: &Context<'_, 'c>, constants: &mut PrivateConstants<'c>) -> Result<()> {
    let mut by_constant = IndexMap::<_, Vec<Instruction>, FxBuildHasher>::default();
    for (global, copy) in std::mem::take(&mut constants.copies) {
        by_constant.entry(global).or_default().extend(copy.as_instruction());
    }
    for (global, copies) in by_constant {
        if copies.len() < 2 || !global.has_significant_address() || !has_twins(constants, global) {
            continue;
        }
        let owner = |copy: &Instruction<'c>| copy.block().function();
        let existing = FxHashMap::from_iter(copies.iter().map(|copy| (owner(copy), *copy)));
        let shared = hidden_parameters::share(copies.iter().map(owner), |function| {
            // If a function's body has moved to a new function, its local copy has moved too.
            match existing.get(&function).filter(|copy| owner(copy) == function) {
                Some(copy) => Ok(copy.value()),
                None => new_copy(&Builder::at_entry(function), context, constants, global),
            }
        })?;
        for copy in copies.into_iter().filter(|copy| shared.pointers[&owner(copy)] != copy.value()) {
            let fills = |user: &Instruction<'c>| {
                user.as_call().and_then(|call| call.intrinsic_name()) == Some("memcpy")
                    && user.operand(0) == copy.value()
            };
            Vec::from_iter(copy.users().filter_map(Value::as_instruction).filter(fills))
                .into_iter()
                .for_each(Instruction::erase);
            copy.replace_all_uses_with(shared.pointers[&owner(&copy)]);
            copy.erase();
        }
    }
    Ok(())
}

/// Leaves the original constants out of the output. An address-space copy takes over the name, the linkage and the
/// annotations of each.
fn retire<'c>(context: &Context<'_, 'c>, constants: &mut PrivateConstants<'c>) -> Result<()> {
    for global in
        Vec::from_iter(context.module.globals().filter(|&global| is_private_constant(global) && !global.is_metadata()))
    {
        if !matches!(global.linkage(), Linkage::Local | Linkage::Imported) && has_twins(constants, global) {
            twin(context, constants, global, global.ty().pointer(CONSTANT))?;
        }
        if let Some(twin) = [CONSTANT, GLOBAL].into_iter().find_map(|space| constants.twins.get(&(global, space))) {
            twin.take_name_and_linkage(global);
            global.replace_all_uses_with(twin.in_address_space(global.ty()));
        }
        global.hide();
    }
    Ok(())
}

/// Checks that no local copy is needed after its function has returned. A kernel's copies live as long as the
/// work-item, so they need no check.
fn check_copies<'c>(function: Function<'c>, copies: &Copies<'c>) -> Result<()> {
    let escapes = copies
        .iter()
        .filter(|_| !function.is_kernel())
        .find_map(|(global, &copy)| Some((global, lifetimes::escape(copy, function)?)));
    let Some((global, way_out)) = escapes else { return Ok(()) };
    Err(LegalizeError::PrivateConstantEscapes { name: global.display_name().to_string() }.at(way_out.location()))
}
