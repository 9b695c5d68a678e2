//! The passes of legalisation in their order, and how a worker runs them.

use super::schedule::Worker;
use crate::diagnostic::{Error, Result, Warning};
use crate::kernels::{self, Kernels};
use crate::legalize::globals::{self, private_constants};
use crate::legalize::passes::*;
use crate::legalize::{BodyRewrite, Context, Pass, Scope, State, engine};
use crate::llvm;
use crate::spirv::Flavour;
use crate::vulkan::{self, Shader};

enum Step {
    General(Pass),
    /// A pass that only shaders need. It has the whole module, and fills in the [`Shader`].
    Vulkan(&'static str, for<'c> fn(&Context<'_, 'c>, &mut Shader<'c>) -> Result<()>),
    /// A pass that turns kernels into shaders. It has the whole module too, and keeps [`Kernels`] for the next.
    OpenCl(&'static str, for<'c> fn(&Context<'_, 'c>, &mut Shader<'c>, &mut Kernels<'c>) -> Result<()>),
    /// If this holds, the bodies go through the passes so far before the next, so that errors speak of the user's IR.
    BodiesFirstIf(fn(&Context) -> bool),
    /// Once the bodies are done, each worker makes the copies of private constants that the others have made.
    ExchangeCopies,
    /// A step that is taken only where the shaders are made of kernels.
    ForKernels(&'static Step),
}

use Step::{BodiesFirstIf, ExchangeCopies, ForKernels, General, OpenCl, Vulkan};

/// Between two `Module` passes that run, the `Symbols` passes go before the `Body` passes. See [`Scope`].
const KERNEL: &[Step] = &[
    General(refusals::OF_SYMBOLS),
    General(refusals::OF_BODIES),
    General(personalities::PASS),
    BodiesFirstIf(|context| context.module.aliases().next().is_some()),
    General(aliases::PASS),
    General(available_externally::PASS),
    General(constructors::PASS),
    General(variadics::PASS),
    General(traps::PASS),
    General(globals::PASS),
    General(mem2reg::PASS),
    General(builtin_variables::PASS),
    General(parameters::OF_KERNELS),
    General(parameters::POINTEES),
    General(engine::SIGNATURES),
    General(engine::INSTRUCTIONS),
    General(private_constants::SHARE_LOCAL_COPIES),
    ExchangeCopies,
    General(private_constants::HIDE_ORIGINALS),
];

const SHADER: &[Step] = &[
    General(refusals::OF_SYMBOLS),
    General(refusals::OF_BODIES),
    General(personalities::PASS),
    Vulkan("convergence", vulkan::mark_convergence),
    General(aliases::PASS),
    General(available_externally::PASS),
    ForKernels(&OpenCl("entry points", kernels::mark_entry_points)),
    General(constructors::CHECK_CALLED),
    ForKernels(&General(variadics::PASS)),
    General(traps::PASS),
    ForKernels(&OpenCl("kernels' arguments", kernels::bind_arguments)),
    OpenCl("OpenCL's built-ins", kernels::lower_builtins),
    General(parameters::POINTEES),
    Vulkan("resources and calls", vulkan::lower_resources_and_calls),
    General(globals::PASS),
    General(engine::SIGNATURES),
    General(engine::INSTRUCTIONS),
    ForKernels(&OpenCl("pointers as numbers", kernels::lower_addresses)),
    ForKernels(&OpenCl("kernels' interface", kernels::finish)),
    Vulkan("pointers and control flow", vulkan::lower_pointers_and_control_flow),
    Vulkan("stages", vulkan::check_stages),
];

fn steps(context: &Context) -> impl Iterator<Item = &'static Step> + use<> {
    let has_kernels = context.target.runs_kernels_as_shaders();
    let all = if context.target.flavour() == Flavour::Kernel { KERNEL } else { SHADER };
    all.iter()
        .filter_map(move |step| if let ForKernels(step) = step { has_kernels.then_some(*step) } else { Some(step) })
}

/// Whether a pass on the whole module has work.
pub fn need_whole_module(context: &Context) -> bool {
    steps(context).any(|step| match step {
        General(Pass { scope: Scope::Module { has_work, .. }, .. }) => has_work(context),
        General(_) | BodiesFirstIf(_) | ExchangeCopies | ForKernels(_) => false,
        Vulkan(..) | OpenCl(..) => true,
    })
}

/// Legalises the symbols, and the worker's bodies.
pub fn run<'c>(worker: &mut Worker<'_, 'c>, context: &Context<'_, 'c>) -> Result<(State<'c>, Shader<'c>)> {
    let (mut state, mut shader, mut kernels) = (State::default(), Shader::default(), Kernels::default());
    let is_whole = need_whole_module(context);
    // The `Body` passes wait here, so that each body goes through all of them while it is in the cache.
    let mut waiting = Vec::new();
    for step in steps(context) {
        match *step {
            General(Pass { name, scope: Scope::Body(run) }) => waiting.push((name, run)),
            General(Pass { name, scope: Scope::Symbols(run) }) => {
                run_once(worker, context, name, || run(context, &mut state))?;
            }
            General(Pass { scope: Scope::Module { .. }, .. }) if !is_whole => {}
            General(Pass { name, scope: Scope::Module { run, .. } }) => {
                run_on_bodies(worker, context, &mut state, &mut waiting)?;
                run_once(worker, context, name, || run(context, &mut state))?;
            }
            BodiesFirstIf(holds) if !holds(context) => {}
            BodiesFirstIf(_) => run_on_bodies(worker, context, &mut state, &mut waiting)?,
            ExchangeCopies if private_constants::originals(context).next().is_none() => {}
            ExchangeCopies => {
                run_on_bodies(worker, context, &mut state, &mut waiting)?;
                for theirs in worker.exchange(|| state.private_constants.copies(context))? {
                    state.private_constants.make_copies(context, &theirs)?;
                }
            }
            Vulkan(name, run) => {
                run_on_bodies(worker, context, &mut state, &mut waiting)?;
                run_on_shader(worker, context, name, &mut shader, |shader| run(context, shader))?;
            }
            OpenCl(name, run) => {
                run_on_bodies(worker, context, &mut state, &mut waiting)?;
                run_on_shader(worker, context, name, &mut shader, |shader| run(context, shader, &mut kernels))?;
            }
            ForKernels(_) => unreachable!("`steps` gives the step within"),
        }
    }
    run_on_bodies(worker, context, &mut state, &mut waiting)?;
    worker.watch.lap("legalise");
    Ok((state, shader))
}

/// Runs a pass on the symbols, or on the whole module.
fn run_once(worker: &mut Worker, context: &Context, name: &str, pass: impl FnOnce() -> Result<()>) -> Result<()> {
    worker.on_symbols(|warnings| with_warnings(context, warnings, || checked(name, context, pass)))
}

fn run_on_shader<'c>(
    worker: &mut Worker,
    context: &Context,
    name: &str,
    shader: &mut Shader<'c>,
    pass: impl FnOnce(&mut Shader<'c>) -> Result<()>,
) -> Result<()> {
    run_once(worker, context, name, || {
        let outcome = pass(shader);
        shader.warnings.drain(..).for_each(|warning| context.warn(warning));
        outcome
    })
}

/// Runs a pass, and hands over its warnings even if it fails.
fn with_warnings(context: &Context, warnings: &mut Vec<Warning>, pass: impl FnOnce() -> Result<()>) -> Result<()> {
    let outcome = pass();
    warnings.extend(context.take_warnings());
    outcome
}

/// Takes each body through the passes that are waiting.
fn run_on_bodies<'c>(
    worker: &mut Worker<'_, 'c>,
    context: &Context<'_, 'c>,
    state: &mut State<'c>,
    waiting: &mut Vec<(&str, BodyRewrite)>,
) -> Result<()> {
    let passes = std::mem::take(waiting);
    let Some(&(last, _)) = passes.last() else { return Ok(()) };
    checked(last, context, || {
        worker.on_bodies("legalise", |_, function, warnings| {
            with_warnings(context, warnings, || passes.iter().try_for_each(|(_, run)| run(context, state, function)))
        })
    })
}

/// Runs a pass. A debug build then verifies the module, so that a fault points at the pass that made it.
fn checked(name: &str, context: &Context, pass: impl FnOnce() -> Result<()>) -> Result<()> {
    log::debug!("legalising {name}");
    pass()?;
    if cfg!(debug_assertions) {
        llvm::verify(context.module).map_err(|error| Error::internal(format!("after legalising {name}: {error}")))?;
    }
    Ok(())
}
