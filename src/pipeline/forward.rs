//! From LLVM IR to SPIR-V.
//!
//! ```text
//! open -> verify symbols -> [each body: load, verify, legalise, analyse] -> exchange -> [each body: walk] -> link
//! ```

use rustc_hash::FxHashSet;

use super::schedule::{self, Source, Worker};
use super::verify::{self, Verified};
use super::{debug_info, passes};
use crate::analysis::{Callees, Findings};
use crate::diagnostic::{Error, Result, Warning};
use crate::fpga::report::Report;
use crate::fpga::{Annotations, StatedSettings};
use crate::legalize::Context;
use crate::llvm::{self, Module, Owned, nesting};
use crate::mapping::debug::COMMON_NODES;
use crate::options::Options;
use crate::reflection::Reflection;
use crate::runtime::guard::guarded;
use crate::runtime::timing::{Stopwatch, Timings};
use crate::spirv::{self, Builder, Linker, Part};
use crate::target::Target;
use crate::to_spirv::{self, Input, Walker};

pub struct Output {
    pub module: spirv::Module,
    pub warnings: Vec<Warning>,
    pub annotation_report: Option<Report>,
    pub reflection: Option<Reflection>,
    pub timings: Timings,
}

/// What one worker has written.
struct Share {
    /// What comes before the functions. A worker that is alone writes the whole module into this.
    plan: Part,
    /// One for each of the worker's tasks, with the task's position.
    parts: Vec<(usize, Part)>,
    builder: Builder,
    annotation_report: Option<Report>,
    reflection: Option<Reflection>,
}

/// Translates bitcode or text.
pub fn translate_bytes(bytes: &[u8], options: &Options) -> Result<Output> {
    let (mut watch, stack) = (Stopwatch::start(), guarded(|| nesting::check_file(bytes))?);
    stack.run(|| {
        let listed = debug_info::list_common_nodes(bytes);
        let (owned, bytes) = match listed.as_deref().and_then(|copy| Some((Owned::open_lazily(copy)?, copy))) {
            Some(opened) => opened,
            None => (Owned::open(bytes)?, bytes),
        };
        watch.lap("read");
        let output = verify_and_load(owned.module(), options, &mut watch)
            .and_then(|verified| translate(owned.module(), verified, Some(Source { bytes, stack }), options, watch));
        owned.dispose(options.skip_teardown);
        output
    })
}

/// Translates a module, and leaves it fit only to be dropped.
pub fn translate_in_place(module: Module, options: &Options) -> Result<Output> {
    let watch = Stopwatch::start();
    translate(module, verify::module(module, options)?, None, options, watch)
}

/// Translates a copy of a module.
pub fn translate_copy(module: &inkwell::module::Module, options: &Options) -> Result<Output> {
    let (watch, (copy, verified)) = (Stopwatch::start(), copy(module, options)?);
    translate(Module::new(&copy), verified, None, options, watch)
}

/// Verifies a module before it copies it, since LLVM can copy only a valid one.
pub fn copy<'c>(
    module: &inkwell::module::Module<'c>,
    options: &Options,
) -> Result<(inkwell::module::Module<'c>, Verified)> {
    verify::borrowed(Module::new(module), options).map(|verified| (Module::duplicate(module), verified))
}

/// Runs the stages up to legalisation, and stops there.
pub fn legalize(module: Module, options: &Options) -> Result<(Vec<Warning>, Timings)> {
    let (mut watch, verified) = (Stopwatch::start(), verify::module(module, options)?);
    watch.lap("verify");
    let (_, warnings) = schedule::run(module, None, options, &mut watch, |worker| {
        let options = &prepare(worker, verified, options)?;
        passes::run(worker, &Context::new(worker.module, verified.target, options))?;
        llvm::verify(worker.module).map(drop).map_err(Error::internal)
    })?;
    Ok((warnings, watch.timings(1)))
}

/// Verifies a module that has been opened, and loads all its bodies if some stage needs them in one thread.
fn verify_and_load(module: Module, options: &Options, watch: &mut Stopwatch) -> Result<Verified> {
    if module.is_lazy() && !verify::needs_whole_module(module) && !debug_info::needs_whole_module(module) {
        let verified = verify::symbols(module, options)?;
        let options = &verified.narrow(module, options);
        if !(passes::need_whole_module(&Context::new(module, verified.target, options))
            || Annotations::needs_whole_module(module, options)
            || to_spirv::needs_whole_module(module, verified.target, options))
        {
            return Ok(verified);
        }
    }
    module.erase_named_metadata(COMMON_NODES);
    module.load_all()?;
    watch.lap("read");
    verify::module(module, options)
}

fn translate(
    module: Module,
    verified: Verified,
    source: Option<Source>,
    options: &Options,
    mut watch: Stopwatch,
) -> Result<Output> {
    watch.lap("verify");
    let (mut shares, mut warnings) =
        schedule::run(module, source, options, &mut watch, |worker| stages(worker, verified, options))?;
    let (threads, annotation_report, reflection) =
        (shares.len(), shares[0].annotation_report.take(), shares[0].reflection.take());
    let module = link(shares).map_err(|error| error.after(warnings.clone()))?;
    warnings.extend(spirv::limit_warnings(&module));
    watch.lap("link");
    Ok(Output { module, warnings, annotation_report, reflection, timings: watch.timings(threads) })
}

/// What each worker does.
fn stages(worker: &mut Worker, verified: Verified, options: &Options) -> Result<Share> {
    let (module, target, options) = (worker.module, verified.target, &prepare(worker, verified, options)?);
    let subprograms = &debug_info::load_bodies(worker)?;
    let mut annotations = plan_annotations(worker, target, options)?;

    let context = Context::new(module, target, options);
    let (state, shader) = &passes::run(worker, &context)?;
    state.replaced_annotations.iter().for_each(|&(old, new)| annotations.follow(old, new));

    let callees = &Callees::new(module, target, options);
    let findings = &analyse(worker, callees)?;

    let (annotation_report, patterns) = (annotations.report.take(), &FxHashSet::from_iter(context.fill_patterns()));
    let input =
        Input { module, target, options, annotations: &annotations, shader, patterns, callees, findings, subprograms };
    Ok(Share { annotation_report, reflection: shader.reflection.clone(), ..walk(worker, input)? })
}

/// Repairs the worker's copy of the module, and returns the options as they apply to it.
fn prepare(worker: &mut Worker, verified: Verified, options: &Options) -> Result<Options> {
    let module = worker.module;
    worker.on_symbols(|warnings| {
        verified.repair(module, warnings);
        Ok(verified.narrow(module, options))
    })
}

/// This comes before legalisation, so that warnings and the report speak of the IR that the user has.
fn plan_annotations<'c>(worker: &mut Worker<'_, 'c>, target: Target, options: &Options) -> Result<Annotations<'c>> {
    let (module, mut stated) = (worker.module, Vec::new());
    if Annotations::reads_metadata(options) {
        worker.on_bodies("annotations", |position, function, _| {
            stated.extend(StatedSettings::of_body(function).into_iter().map(|settings| (position, settings)));
            Ok(())
        })?;
        let others = worker.exchange(|| stated.clone())?;
        stated.extend(others.iter().flat_map(|theirs| theirs.iter().cloned()));
        stated.sort_by_key(|&(position, _)| position);
    }
    let stated = stated.into_iter().map(|(_, settings)| settings).collect();
    let plan = worker.on_symbols(|warnings| Ok(Annotations::plan(module, target, stated, options, warnings)));
    worker.watch.lap("annotations");
    plan
}

fn analyse<'c>(worker: &mut Worker<'_, 'c>, callees: &Callees<'c>) -> Result<Findings<'c>> {
    let module = worker.module;
    let mut findings = Findings::gather(module, worker.bodies().into_iter().map(|(_, function)| function), callees);
    worker.watch.lap("analyse");
    for theirs in worker.exchange(|| findings.export(module))? {
        findings.import(&theirs, module, callees);
    }
    let findings = findings.conclude(callees);
    worker.watch.lap("analyse");
    Ok(findings)
}

fn walk<'c>(worker: &mut Worker<'_, 'c>, input: Input<'_, 'c>) -> Result<Share> {
    let (mut walker, is_shared, mut parts) = (Walker::new(input), worker.is_shared(), Vec::new());
    worker.on_symbols(|warnings| walker.plan(warnings))?;
    let plan = is_shared.then(|| walker.spirv.cut());
    worker.on_tasks(walker.tasks(), |position, task, function, warnings| {
        walker.perform(task, function, warnings)?;
        parts.extend(is_shared.then(|| (position, walker.spirv.cut())));
        Ok(())
    })?;
    worker.watch.lap("walk");
    let others = worker.exchange(|| walker.debug_losses())?;
    worker.on_symbols(|warnings| walker.end(others.iter().map(|theirs| &**theirs), warnings))?;
    worker.watch.lap("walk");
    let plan = plan.unwrap_or_else(|| walker.spirv.cut());
    Ok(Share { plan, parts, builder: walker.spirv, annotation_report: None, reflection: None })
}

/// Joins the parts of all workers in the order of their tasks.
fn link(shares: Vec<Share>) -> Result<spirv::Module> {
    if !shares[1..].iter().all(|share| share.plan.is_same(&shares[0].plan)) {
        return Err(Error::internal("the threads have written different signatures or globals"));
    }
    let (mut plan, mut builders, mut parts) = (None, Vec::new(), Vec::new());
    for (worker, share) in shares.into_iter().enumerate() {
        plan.get_or_insert(share.plan);
        builders.push(share.builder);
        parts.extend(share.parts.into_iter().map(|(position, part)| (position, worker, part)));
    }
    parts.sort_by_key(|&(position, ..)| position);
    let mut linker = Linker::new(plan.expect("there is a worker"), builders);
    parts.into_iter().for_each(|(_, worker, part)| linker.add(worker, part));
    to_spirv::finish(linker.into_builder())
}
