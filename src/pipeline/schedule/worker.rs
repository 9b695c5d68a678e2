//! One thread's part in a translation, and the steps that it can take.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::team::{Message, Team};
use crate::diagnostic::{Error, Result, Warning};
use crate::llvm::{Function, Module};
use crate::pipeline::verify;
use crate::runtime::guard::guarded;
use crate::runtime::timing::Stopwatch;

/// When one thread alone would do a piece of work.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Turn {
    step: usize,
    /// That of the body or the task. `None` for work that every worker does.
    pub position: Option<usize>,
}

pub struct Outcome<T> {
    pub result: Result<T, (Turn, Error)>,
    pub warnings: Vec<(Turn, Warning)>,
}

pub struct Worker<'a, 'c> {
    /// This thread's own copy.
    pub module: Module<'c>,
    pub watch: &'a mut Stopwatch,
    team: &'a Team,
    /// The position of the body that is kept for this worker. The first worker has none.
    first_body: Option<usize>,
    /// For each body of a lazy module, whether this worker has taken it. `None` before they are shared out.
    taken: Option<FxHashMap<Function<'c>, bool>>,
    turn: Turn,
    warnings: Vec<(Turn, Warning)>,
}

impl<'c> Worker<'_, 'c> {
    pub(super) fn run<T: 'static>(
        module: Module<'c>,
        team: &Team,
        first_body: Option<usize>,
        watch: &mut Stopwatch,
        work: impl Fn(&mut Worker) -> Result<T>,
    ) -> Outcome<T> {
        let mut worker =
            Worker { module, watch, team, first_body, taken: None, turn: Turn::default(), warnings: Vec::new() };
        let result = guarded(|| module.edit(|| work(&mut worker))).inspect_err(|_| team.fail());
        Outcome { result: result.map_err(|error| (worker.turn, error)), warnings: worker.warnings }
    }

    /// The first worker reports what all workers do alike, and takes the tasks that have no body.
    fn is_first(&self) -> bool {
        self.first_body.is_none()
    }

    /// Whether other workers may have some of the bodies.
    pub fn is_shared(&self) -> bool {
        self.team.is_shared
    }

    /// This worker's bodies, with their positions among all definitions. In a lazy module it has none before its first
    /// [`Self::on_bodies`], and a body that a pass defines later is the first worker's.
    pub fn bodies(&self) -> Vec<(usize, Function<'c>)> {
        let is_ours = |function: &Function<'c>| match &self.taken {
            Some(taken) => taken.get(function).copied().unwrap_or(self.is_first()),
            None => !self.module.is_lazy(),
        };
        self.module.definitions().enumerate().filter(|(_, function)| is_ours(function)).collect()
    }

    /// A step that every worker takes on its own copy of the module, with the same outcome.
    pub fn on_symbols<T>(&mut self, work: impl FnOnce(&mut Vec<Warning>) -> Result<T>) -> Result<T> {
        self.turn.step += 1;
        self.take_turn(None, work)
    }

    /// A step that visits each of this worker's bodies. The first such step takes, loads and verifies them one by one, so
    /// that `work` finds each in the cache and a worker that is held up takes fewer.
    pub fn on_bodies(
        &mut self,
        stage: &'static str,
        work: impl FnMut(usize, Function<'c>, &mut Vec<Warning>) -> Result<()>,
    ) -> Result<()> {
        self.visit_bodies(stage, verify::body, work)
    }

    /// A first step that only takes and loads the bodies. The caller must verify them.
    pub fn load_unverified(&mut self) -> Result<()> {
        self.visit_bodies("read", |_, _| Ok(()), |_, _, _| Ok(()))
    }

    fn visit_bodies(
        &mut self,
        stage: &'static str,
        verifier: fn(Function, &mut Vec<Warning>) -> Result<()>,
        mut work: impl FnMut(usize, Function<'c>, &mut Vec<Warning>) -> Result<()>,
    ) -> Result<()> {
        self.turn.step += 1;
        let mut visit = |worker: &mut Self, position, function: Function<'c>| {
            worker.take_turn(Some(position), |warnings| {
                work(position, function, warnings).map_err(|error| error.at(|| function.location()))
            })
        };
        if !self.module.is_lazy() || self.taken.is_some() {
            self.bodies().into_iter().try_for_each(|(position, function)| visit(self, position, function))?;
            self.watch.lap(stage);
            return Ok(());
        }
        let definitions = Vec::from_iter(self.module.definitions());
        let mut taken = FxHashMap::from_iter(definitions.iter().map(|&function| (function, false)));
        self.watch.lap(stage);
        let team = self.team;
        let positions = self.first_body.into_iter().chain(std::iter::repeat_with(|| team.take_body()));
        for (position, function) in positions.map_while(|position| Some((position, *definitions.get(position)?))) {
            self.take_turn(Some(position), |_| function.load())?;
            self.watch.lap("read");
            self.take_turn(Some(position), |warnings| verifier(function, warnings))?;
            self.watch.lap("verify");
            visit(self, position, function)?;
            self.watch.lap(stage);
            taken.insert(function, true);
        }
        self.taken = Some(taken);
        Ok(())
    }

    /// A step that performs those of `tasks` whose function is this worker's. `work` also gets the task's position.
    pub fn on_tasks<T>(
        &mut self,
        tasks: Vec<(T, Function<'c>)>,
        mut work: impl FnMut(usize, T, Function<'c>, &mut Vec<Warning>) -> Result<()>,
    ) -> Result<()> {
        self.turn.step += 1;
        let own = FxHashSet::from_iter(self.bodies().into_iter().map(|(_, function)| function));
        for (position, (task, function)) in tasks.into_iter().enumerate() {
            if own.contains(&function) || self.is_first() && function.is_declaration() {
                self.take_turn(Some(position), |warnings| work(position, task, function, warnings))?;
            }
        }
        Ok(())
    }

    /// A step that waits for the other workers, and returns what each has made with `ours`, in no particular order.
    /// A worker that is alone does not call `ours`.
    pub fn exchange<T: Send + Sync + 'static>(&mut self, ours: impl FnOnce() -> T) -> Result<Vec<Arc<T>>> {
        self.turn = Turn { step: self.turn.step + 1, position: None };
        if !self.is_shared() {
            return Ok(Vec::new());
        }
        let ours: Message = Arc::new(ours());
        let all = self.team.meet(self.turn.step, ours.clone());
        self.watch.lap("wait");
        // The other worker's error has an earlier turn, so this one is never reported.
        self.turn.position = Some(usize::MAX);
        let others = all.ok_or_else(|| Error::internal("another thread has failed"))?.into_iter();
        let others = others.filter(|message| !Arc::ptr_eq(message, &ours));
        Ok(others.map(|message| message.downcast().expect("all workers take the same steps")).collect())
    }

    fn take_turn<T>(
        &mut self,
        position: Option<usize>,
        work: impl FnOnce(&mut Vec<Warning>) -> Result<T>,
    ) -> Result<T> {
        self.turn.position = position;
        let mut warnings = Vec::new();
        let result = work(&mut warnings);
        if position.is_some() || self.is_first() {
            self.warnings.extend(warnings.into_iter().map(|warning| (self.turn, warning)));
        }
        result
    }
}
