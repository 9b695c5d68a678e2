//! Finds the root of each annotation call, and which calls need an id of their own.
//!
//! The calls on one root form a forest: a call's parent is the call whose result it annotates. A *chain* is a path from
//! the root. Normally every call has the root's id. Where two chains ask for different accesses, the root is
//! *disputed*, and each chain starts with a *copy* of the root, which carries that chain's decorations.

use std::collections::HashSet;
use std::rc::Rc;

use llvm_spirv_annotations::{Annotation, Group, Setting};
use rustc_hash::{FxHashMap, FxHashSet};

use super::settings::{AccessTopic, access_topic, stated_settings};
use super::sites::{Site, transparent_operand};
use crate::llvm::{Value, ValueKind};

/// One site's place in its chain.
pub struct Link<'c> {
    pub root: Value<'c>,
    /// The value whose id the site's result has: the root, or a call that is a copy.
    pub owner: Value<'c>,
    pub is_copy: bool,
    /// No other site has the same root.
    pub is_alone: bool,
    /// What a copy takes over from the root's metadata, and from the calls before it.
    pub inherited: Vec<Setting>,
}

pub struct Chains<'a, 'c> {
    sites: &'a [Site<'c>],
    parents: Vec<Option<usize>>,
    roots: Vec<Value<'c>>,
    /// For each site, whether no other site has the same root.
    alone: Vec<bool>,
    /// Sites, each after its parent.
    order: Vec<usize>,
    /// For each site, the settings about accesses that hold for its result.
    access: Vec<Rc<[Setting]>>,
    /// The roots that two chains would access in different ways.
    disputed: FxHashSet<Value<'c>>,
    by_result: FxHashMap<Value<'c>, usize>,
}

fn topic(setting: &Setting) -> Option<AccessTopic> {
    access_topic(setting.decoration())
}

impl<'a, 'c> Chains<'a, 'c> {
    /// `has_registers` says that SPV_INTEL_fpga_reg is allowed. A register then makes a new value, and so ends a chain.
    pub fn new(sites: &'a [Site<'c>], has_registers: bool) -> Self {
        let passes_through = |site: &Site| site.result().is_some() && !(has_registers && site.is_register());
        let by_result: FxHashMap<_, _> = (0..sites.len())
            .filter(|&i| passes_through(&sites[i]))
            .filter_map(|i| Some((sites[i].call?.value(), i)))
            .collect();
        let operand = |site: &Site<'c>| std::iter::successors(Some(site.value), |&v| transparent_operand(v)).last();
        let mut roots: Vec<_> = sites.iter().map(|site| operand(site).unwrap_or(site.value)).collect();
        let parents: Vec<_> = roots.iter().map(|operand| by_result.get(operand).copied()).collect();

        let (mut order, mut is_placed) = (Vec::new(), vec![false; sites.len()]);
        for start in 0..sites.len() {
            let (first, mut next) = (order.len(), Some(start));
            while let Some(index) = next.filter(|&index| !std::mem::replace(&mut is_placed[index], true)) {
                order.push(index);
                next = parents[index];
            }
            order[first..].reverse();
        }
        for &index in &order {
            roots[index] = match (parents[index], sites[index].call) {
                (Some(parent), _) => roots[parent],
                // A constant has one id for all its uses, or a new id in each block. Neither kind can carry the
                // decorations, so the call is its own root.
                (None, Some(call)) if is_plain_constant(roots[index]) => call.value(),
                (None, _) => roots[index],
            };
        }
        let mut alone = vec![true; sites.len()];
        let mut first_on_root = FxHashMap::with_capacity_and_hasher(sites.len(), Default::default());
        for (index, &root) in roots.iter().enumerate() {
            let first = *first_on_root.entry(root).or_insert(index);
            if first != index {
                (alone[first], alone[index]) = (false, false);
            }
        }
        Self { sites, parents, roots, alone, order, access: Vec::new(), disputed: FxHashSet::default(), by_result }
    }

    /// The indices of all sites, each after its parent.
    pub fn in_order(&self) -> impl Iterator<Item = usize> {
        self.order.iter().copied()
    }

    /// The site whose result is `value`, unless that site is a register, which makes a new value.
    pub fn site_of(&self, value: Value<'c>) -> Option<usize> {
        self.by_result.get(&value).copied()
    }

    /// Finds the roots that two chains would access in different ways.
    pub fn find_disagreements(&mut self, annotations: &[Option<Rc<Annotation>>]) {
        self.access = vec![Rc::from([]); self.sites.len()];
        let mut opinions: FxHashMap<(Value<'c>, AccessTopic), usize> = FxHashMap::default();
        for &index in self.order.iter().filter(|&&index| !self.alone[index]) {
            let mut settings = self.parents[index].map_or(Vec::new(), |parent| self.access[parent].to_vec());
            for setting in annotations[index].iter().flat_map(|annotation| annotation.settings()) {
                if topic(setting).is_some()
                    && !settings.iter().any(|held| held == setting || held.conflicts_with(setting))
                {
                    settings.push(setting.clone());
                }
            }
            self.access[index] = settings.into();
            if self.sites[index].result().is_none() || self.only_feeds_next(index) {
                continue;
            }
            // `{params:0}` has no settings, yet it asks for a plain load-store unit, and so disagrees with any other.
            let has_unit =
                annotations[index].as_ref().is_some_and(|annotation| annotation.concerns(Group::MemoryAccesses));
            for about in
                self.access[index].iter().filter_map(topic).chain(has_unit.then_some(AccessTopic::LoadStoreUnit))
            {
                let first = *opinions.entry((self.roots[index], about)).or_insert(index);
                let opinion =
                    |site: usize| HashSet::<_>::from_iter(self.access[site].iter().filter(|s| topic(s) == Some(about)));
                if first != index && opinion(first) != opinion(index) {
                    self.disputed.insert(self.roots[index]);
                }
            }
        }
    }

    /// Whether a site's result has one use, which is the next annotation of a chain.
    fn only_feeds_next(&self, index: usize) -> bool {
        let Some(call) = self.sites[index].call else { return false };
        let mut users = call.users();
        users.next().is_some_and(|user| self.site_of(user).is_some()) && users.next().is_none()
    }

    fn is_copy(&self, index: usize) -> bool {
        let site = &self.sites[index];
        let continues_chain = self.parents[index].is_some_and(|parent| self.only_feeds_next(parent));
        site.call.is_some_and(|call| call.value() == self.roots[index])
            || site.result().is_some() && self.disputed.contains(&self.roots[index]) && !continues_chain
    }

    pub fn link(&self, index: usize) -> Link<'c> {
        let (root, is_copy) = (self.roots[index], self.is_copy(index));
        let mut chain = std::iter::successors(Some(index), |&site| self.parents[site]);
        let copy = self.disputed.contains(&root).then(|| chain.find(|&site| self.is_copy(site))).flatten();
        let owner = copy.and_then(|site| self.sites[site].call).map_or(root, |call| call.value());
        let mut inherited = if is_copy { stated_settings(root) } else { Vec::new() };
        inherited.retain(|setting| topic(setting).is_some());
        inherited
            .extend(self.parents[index].filter(|_| is_copy).iter().flat_map(|&parent| self.access[parent].to_vec()));
        Link { root, owner, is_copy, is_alone: self.alone[index], inherited }
    }
}

fn is_plain_constant(value: Value) -> bool {
    value.is_constant() && !matches!(value.kind(), ValueKind::Global(_) | ValueKind::Function(_))
}
