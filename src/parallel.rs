//! Shares the function bodies of a bitcode module among threads, each with an LLVM context of its own.
//!
//! 1. Each thread reads all but the bodies. It then loads, verifies and legalises the next body that no other has
//!    taken, until none is left, and analyses those that it has.
//! 2. They tell each other their [`Findings`], so that all come to the same signatures and globals.
//! 3. Each walks its own bodies, and the parts are [linked](Linker).
//!
//! The result is, byte for byte, that of [`pipeline`](crate::pipeline). Wherever that is in doubt, and at any fault,
//! there is none, and the caller starts again without this module.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

use crate::analysis::annotations::Annotations;
use crate::analysis::{Callees, Findings, PortableFindings};
use crate::checked::Checked;
use crate::guard::guarded;
use crate::llvm::{Module, Owned};
use crate::mapping::debug::UNITS;
use crate::spirv::{self, Extension, Linker};
use crate::stack::Stack;
use crate::timing::Stopwatch;
use crate::to_spirv::{self, Share};
use crate::{Options, SpirvTranslation, legalize};

/// With less bitcode than this for each, more threads cost more than they save.
const BYTES_PER_THREAD: usize = 64 << 10;

/// How many threads a file is worth. With none, it is too small to gain from loading its bodies one at a time.
pub fn thread_count(bytes: &[u8], options: &Options) -> usize {
    match (options.jobs, bytes.len() / BYTES_PER_THREAD) {
        (Some(jobs), _) => jobs.get(),
        (None, most @ 0..=1) => most,
        (None, most) => most.min(thread::available_parallelism().map_or(1, NonZero::get)),
    }
}

/// What is known of a module with no body loaded, if nothing there says that its bodies depend on each other.
pub fn check_divisible(module: Module, options: &Options) -> Option<Checked> {
    let has_debug_info = !module.named_metadata(UNITS).is_empty();
    if has_debug_info || options.auxiliary_data || options.extensions.prefers(Extension::KhrUntypedPointers) {
        return None;
    }
    let checked = Checked::new(module).ok()?;
    let holds_pointer = module.globals().any(|global| global.value_type().is_pointer());
    let is_divisible = module.has_layout()
        && !checked.target.is_shader()
        && !holds_pointer
        && !Annotations::are_declared(module)
        && legalize::keeps_symbols(module, checked.target, &checked.narrow(module, options));
    is_divisible.then_some(checked)
}

struct Worker<'a> {
    index: usize,
    options: &'a Options,
    checked: Checked,
    next_body: &'a AtomicUsize,
    /// To each of the others.
    senders: Vec<mpsc::Sender<Arc<PortableFindings>>>,
    receiver: mpsc::Receiver<Arc<PortableFindings>>,
}

/// `module` is `bitcode`, [opened](Owned::open), and serves the calling thread.
pub fn translate(
    bitcode: &[u8],
    module: Module,
    checked: Checked,
    options: &Options,
    stack: Stack,
    watch: &mut Stopwatch,
) -> Option<SpirvTranslation> {
    let count = thread_count(bitcode, options).min(module.definitions().count()).max(1);
    log::debug!("sharing the bodies among {count} threads");
    let (senders, receivers): (Vec<_>, Vec<_>) = (0..count).map(|_| mpsc::channel()).unzip();
    let next_body = &AtomicUsize::new(0);
    let mut workers = Vec::from_iter(receivers.into_iter().enumerate().map(|(index, receiver)| {
        let others = senders.iter().enumerate().filter(|&(other, _)| other != index);
        Worker {
            index,
            options,
            checked,
            next_body,
            senders: others.map(|(_, sender)| sender.clone()).collect(),
            receiver,
        }
    }));
    drop(senders);

    let own = workers.pop()?;
    let shares: Vec<Option<Share>> = thread::scope(|scope| {
        let spawn = |worker| {
            thread::Builder::new().stack_size(stack.bytes()).spawn_scoped(scope, || Worker::run_apart(worker, bitcode))
        };
        let threads = Vec::from_iter(workers.into_iter().map(spawn));
        let own = own.run(module, watch);
        [own].into_iter().chain(threads.into_iter().map(|thread| thread.ok()?.join().ok()?)).collect()
    });
    watch.lap("wait");
    let (module, mut warnings) = link(shares.into_iter().collect::<Option<_>>()?)?;
    watch.lap("link");
    warnings.extend(spirv::limit_warnings(&module));
    let annotation_report = options.annotation_report.then(Default::default);
    Some(SpirvTranslation { module, warnings, annotation_report, timings: watch.timings(count) })
}

impl Worker<'_> {
    fn run_apart(self, bitcode: &[u8]) -> Option<Share> {
        let (opened, leaks) = (Owned::open(bitcode)?, self.options.skip_teardown);
        let share = self.run(opened.module(), &mut Stopwatch::start())?;
        opened.dispose(leaks);
        Some(share)
    }

    fn run(self, module: Module, watch: &mut Stopwatch) -> Option<Share> {
        guarded(|| Ok(module.edit(|| self.translate(module, watch)))).ok()?
    }

    fn translate(self, module: Module, watch: &mut Stopwatch) -> Option<Share> {
        let (target, mut warnings) = (self.checked.target, Vec::new());
        let options = &self.checked.prepare(module, self.options, &mut warnings);
        let (bodies, mut is_sound) = (Vec::from_iter(module.definitions()), true);
        watch.lap("read and verify");
        let mut arrivals = std::iter::from_fn(|| {
            watch.lap("legalise");
            let function = *bodies.get(self.next_body.fetch_add(1, Ordering::Relaxed)).filter(|_| is_sound)?;
            is_sound = function.load().is_some();
            watch.lap("read and verify");
            is_sound.then_some(function)
        });
        if legalize::needs_bodies_early(module, options) || Annotations::reads_metadata(options) {
            arrivals.by_ref().for_each(drop);
        }
        let annotations = Annotations::plan(module, options, &mut warnings);
        let legalized = legalize::legalize_arrivals(module, &mut arrivals, target, options).ok()?;
        if !is_sound || !warnings.is_empty() || annotations.has_stated_settings {
            return None;
        }

        let callees = Callees::new(module, target, options);
        let mut findings = Findings::gather(module, &callees);
        watch.lap("analyse");
        let (others, ours) = (self.senders.len(), Arc::new(findings.export()?));
        self.senders.into_iter().try_for_each(|sender| sender.send(ours.clone())).ok()?;
        for _ in 0..others {
            findings.import(&*self.receiver.recv().ok()?, module, &callees)?;
        }
        watch.lap("wait");

        let findings = &findings.conclude(&callees);
        let input = to_spirv::Input {
            module,
            target,
            options,
            annotations: &annotations,
            legalized: &legalized,
            callees: &callees,
            findings,
        };
        to_spirv::translate_share(input, self.index == 0).inspect(|_| watch.lap("walk"))
    }
}

fn link(mut shares: Vec<Share>) -> Option<(spirv::Module, Vec<crate::Warning>)> {
    let first = shares.first()?;
    shares[1..].iter().all(|share| share.plan.is_same(&first.plan)).then_some(())?;
    let mut warnings = std::mem::take(&mut shares[0].warnings);

    let (mut plan, mut builders, mut pieces) = (None, Vec::new(), Vec::new());
    for (index, share) in shares.into_iter().enumerate() {
        plan.get_or_insert(share.plan);
        builders.push(share.builder);
        pieces.extend(share.pieces.into_iter().map(|piece| (index, piece)));
    }
    pieces.sort_by_key(|(_, piece)| piece.task);
    let mut linker = Linker::new(plan?, builders);
    let mut said = std::collections::HashSet::<String>::from_iter(warnings.iter().map(ToString::to_string));
    for (builder, piece) in pieces {
        linker.add(builder, piece.part)?;
        warnings.extend(piece.warnings.into_iter().filter(|warning| said.insert(warning.to_string())));
    }
    Some((linker.into_builder().finish().ok()?, warnings))
}
