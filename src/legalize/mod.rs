//! LLVM-to-LLVM rewrites of what SPIR-V cannot say, so that the walker can stay a plain mapping.
//!
//! A few passes put the module's symbols right. Then each function goes through rounds until a [`Survey`] of it finds
//! nothing:
//!
//! 1. A *rule* turns one instruction into simpler ones. It writes plain IR for any width and lane count, and leaves
//!    what that needs to later rounds.
//! 2. When no rule applies, *retyping* replaces every illegal vector with its lanes, and after that every illegal
//!    integer with native ones.
//!
//! Each rewrite keeps the values that the program computes, and none optimises. A function that needs nothing costs
//! one look at each instruction.

mod aborts;
mod addresses;
mod aliases;
mod atomics;
mod bitcasts;
mod booleans;
mod builtin_variables;
mod constructors;
mod control;
mod data_layout;
mod expressions;
mod extended_types;
mod freeze;
mod globals;
mod hidden_parameters;
mod intrinsics;
mod legality;
mod lifetimes;
mod memory;
mod parameters;
mod personalities;
mod private_constants;
mod refusals;
mod retype;
mod shader;
mod site;
mod storage;
mod survey;
mod switches;
mod traps;
mod variadics;
mod vendor_builtins;
mod wide;

use rustc_hash::{FxHashMap, FxHashSet};

pub use self::builtin_variables::read_whole;
use self::legality::Legality;
pub use self::shader::{Merge, Pointee, Shader};
use self::site::Round;
use self::survey::Survey;
use crate::Options;
use crate::diagnostic::{Error, Result};
use crate::llvm::{self, Allowance, Call, Function, Global, Linkage, Module};
use crate::mapping::target::Target;

struct Context<'a, 'c> {
    module: Module<'c>,
    target: Target,
    options: &'a Options,
    /// The bodies that are loaded only as their turn comes.
    arrivals: &'a mut dyn Iterator<Item = Function<'c>>,
    accepted: refusals::Accepted,
    legality: Legality<'c>,
    /// The rule for each declared function that has been met, if it needs one.
    expansions: FxHashMap<Function<'c>, Option<site::Expansion>>,
    patterns: intrinsics::Patterns<'c>,
    /// The copies of constants from address space 0, by the address space that they are in.
    twins: FxHashMap<(Global<'c>, u32), Global<'c>>,
    /// Whether each such constant can have twins. Finding out takes a walk over its initialiser.
    has_twins: FxHashMap<Global<'c>, bool>,
    /// Each function's copy of such a constant, in the order of the functions.
    copies: Vec<(Global<'c>, llvm::Value<'c>)>,
    replaced_annotations: Vec<(Call<'c>, Call<'c>)>,
    shader: Shader<'c>,
    /// That of the function at hand.
    allowance: Allowance,
}

/// What the walker must know of the rewrites.
pub struct Legalized<'c> {
    /// In order, each with its replacement.
    pub replaced_annotations: Vec<(Call<'c>, Call<'c>)>,
    /// The constants that memory is filled from. Each belongs to the bodies that use it.
    pub patterns: FxHashSet<Global<'c>>,
    /// Empty for a kernel.
    pub shader: Shader<'c>,
}

type Pass = fn(&mut Context) -> Result<()>;

const KERNEL_PASSES: &[(&str, Pass)] = &[
    ("refusals", refusals::run),
    ("personalities", personalities::run),
    ("aliases", aliases::run),
    ("available bodies", keep_available_bodies),
    ("constructors", constructors::run),
    ("variadic functions", variadics::run),
    ("traps", traps::run),
    ("variables", promote_variables),
    ("built-in variables", builtin_variables::run),
    ("globals", globals::run),
    ("parameters", parameters::run),
    ("functions", functions),
    ("addresses of private constants", private_constants::share_copies),
    ("private constants", private_constants::retire),
];

const SHADER_PASSES: &[(&str, Pass)] = &[
    ("refusals", refusals::run),
    ("personalities", personalities::run),
    ("convergence", shader::mark_convergence),
    ("aliases", aliases::run),
    ("available bodies", keep_available_bodies),
    ("constructors", constructors::check_called),
    ("traps", traps::run),
    ("resources and calls", shader::prepare),
    ("globals", globals::run),
    ("functions", functions),
    ("pointers and control flow", shader::finish),
];

/// No chain of rules is nearly this long.
const MOST_ROUNDS: usize = 64;

pub fn legalize<'c>(module: Module<'c>, target: Target, options: &Options) -> Result<Legalized<'c>> {
    legalize_arrivals(module, &mut std::iter::empty(), target, options)
}

/// Whether a pass looks at bodies before their own turn, so that none can be among the arrivals.
pub fn needs_bodies_early(module: Module, options: &Options) -> bool {
    options.promote_variables || module.globals().any(builtin_variables::is_one)
}

/// Legalises the bodies that are loaded, and then each that `arrivals` loads, while it is still in the cache.
pub fn legalize_arrivals<'c>(
    module: Module<'c>,
    arrivals: &mut dyn Iterator<Item = Function<'c>>,
    target: Target,
    options: &Options,
) -> Result<Legalized<'c>> {
    let mut context = Context {
        arrivals,
        module,
        target,
        options,
        accepted: refusals::Accepted::default(),
        legality: Legality::new(module, options, target),
        expansions: FxHashMap::default(),
        patterns: FxHashMap::default(),
        twins: FxHashMap::default(),
        has_twins: FxHashMap::default(),
        copies: Vec::new(),
        replaced_annotations: Vec::new(),
        shader: Shader::default(),
        allowance: Allowance::default(),
    };
    for (name, pass) in if target.is_shader() { SHADER_PASSES } else { KERNEL_PASSES } {
        log::debug!("legalising {name}");
        pass(&mut context)?;
        // In a debug build, a fault points at the pass that made it.
        if cfg!(debug_assertions) {
            llvm::verify(module).map_err(|error| Error::internal(format!("after legalising {name}: {error}")))?;
        }
    }
    let Context { replaced_annotations, patterns, shader, .. } = context;
    Ok(Legalized { replaced_annotations, patterns: patterns.into_values().collect(), shader })
}

/// Whether a kernel module's bodies can be legalised without each other, since no function is made or replaced, and
/// no variable is for their sake.
pub fn keeps_symbols<'c>(module: Module<'c>, target: Target, options: &Options) -> bool {
    let legality = Legality::new(module, options, target);
    let is_kept = |function: Function<'c>| {
        !function.has_personality()
            && !is_available_externally(function)
            && !variadics::is_one(function)
            && !traps::is_trap(function, options)
            && !parameters::has_misfits(&legality, function)
            && !survey::faults_of_signature(&legality, function).as_value()
    };
    module.aliases().next().is_none()
        && !constructors::adds_kernel(module, options)
        && !module.globals().any(private_constants::is_one)
        && module.functions().all(is_kept)
}

fn is_available_externally(function: Function) -> bool {
    !function.is_declaration() && function.linkage() == Linkage::Imported && !function.is_kernel()
}

/// Such a body is a copy of one in a library, and a device's linker rarely has that library.
fn keep_available_bodies(context: &mut Context) -> Result<()> {
    for function in
        context.module.functions().filter(|&function| is_available_externally(function) && function.is_used())
    {
        Linkage::Local.set_on(function.value());
    }
    Ok(())
}

fn promote_variables(context: &mut Context) -> Result<()> {
    for function in
        context.module.functions().filter(|function| context.options.promote_variables && function.has_blocks())
    {
        let entry = function.blocks().take(1).flat_map(llvm::Block::instructions);
        function.promote(&Vec::from_iter(entry.filter(|instruction| instruction.opcode() == llvm::Opcode::Alloca)));
    }
    Ok(())
}

fn functions(context: &mut Context) -> Result<()> {
    Vec::from_iter(context.module.functions()).into_iter().try_for_each(|function| legalize_at(context, function))?;
    while let Some(function) = context.arrivals.next() {
        refusals::check_function(function, &mut context.accepted)?;
        legalize_at(context, function)?;
    }
    Ok(())
}

/// Legalises a function, and names it in an error. Retyping may give its name to another.
fn legalize_at<'c>(context: &mut Context<'_, 'c>, function: Function<'c>) -> Result<()> {
    let name = function.name().to_vec();
    let location =
        || crate::Location { function: Some(String::from_utf8_lossy(&name).into_owned()), ..Default::default() };
    legalize_function(context, function).map_err(|error| error.at(location))
}

fn legalize_function<'c>(context: &mut Context<'_, 'c>, mut function: Function<'c>) -> Result<()> {
    let mut survey = Survey::of(context, function)?;
    if survey.is_clean() {
        return Ok(());
    }
    if clear_unreachable_blocks(function) {
        survey = Survey::of(context, function)?;
    }
    survey.check_limits(context, function)?;
    lifetimes::check_variables_in_loops(context.module, &survey.late_variables)?;
    context.allowance = Allowance::new(function.instructions().count());
    let mut copies = private_constants::Copies::default();
    for _ in 0..MOST_ROUNDS {
        if !survey.work.is_empty() {
            Round::new(context, &mut copies).apply(survey.work)?;
        } else if survey.faults.vectors {
            function = retype::retype(context, function, retype::Vectors)?;
        } else if survey.faults.integers {
            function = retype::retype(context, function, retype::Integers)?;
        } else {
            private_constants::check_copies(function, &copies)?;
            context.copies.extend(copies);
            return Ok(());
        }
        survey = Survey::of(context, function)?;
    }
    Err(Error::internal("legalisation does not come to an end"))
}

/// Code that cannot be reached may use its own results, which no rewrite should have to mind.
fn clear_unreachable_blocks(function: Function) -> bool {
    let mut pending = Vec::from_iter(function.blocks().next());
    let mut reached = FxHashSet::from_iter(pending.clone());
    while let Some(block) = pending.pop() {
        pending.extend(block.terminator().successors().filter(|&next| reached.insert(next)));
    }
    function.blocks().filter(|block| !reached.contains(block)).map(llvm::Block::clear).count() > 0
}
