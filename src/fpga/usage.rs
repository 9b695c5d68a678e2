//! How each annotated pointer is used, which decides whether its settings about accesses can take effect.

use std::cell::OnceCell;

use llvm_spirv_annotations::{Annotation, Diagnostic, Group};

use super::chains::Chains;
use super::sites::Site;
use crate::llvm::{Instruction, Opcode, Value};

/// The best use that a pointer has, through annotations and casts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Usage {
    /// At most, other addresses are computed from it.
    Idle,
    /// It goes to a call, to memory or elsewhere out of sight.
    HandedOn,
    /// It is the address of a load, a store or a copy.
    Accessed,
}

pub struct Usages<'a, 'c> {
    sites: &'a [Site<'c>],
    chains: &'a Chains<'a, 'c>,
    /// Few modules ask.
    found: OnceCell<Vec<Usage>>,
}

impl<'a, 'c> Usages<'a, 'c> {
    pub fn new(sites: &'a [Site<'c>], chains: &'a Chains<'a, 'c>) -> Self {
        Self { sites, chains, found: OnceCell::new() }
    }

    pub fn of(&self, site: usize) -> Usage {
        self.found.get_or_init(|| self.find())[site]
    }

    /// A warning if a site's settings about accesses will miss those that they were meant for.
    pub fn doubt(&self, site: usize, annotation: &Annotation) -> Option<Diagnostic> {
        let variable = self.sites[site].value.strip_casts().as_instruction().filter(|i| i.opcode() == Opcode::Alloca);
        let holds_pointer = variable.is_some_and(|variable| variable.allocated_type().is_pointer());
        let (group, problem) = match holds_pointer {
            true => (Group::MemoryAccesses, "applies to the variable that holds a pointer, not to what that points to"),
            false => (Group::CacheControls, "is on a pointer that no load, store or call uses as it is"),
        };
        let piece = annotation.pieces().iter().find(|piece| piece.settings.iter().any(|s| s.group() == Some(group)))?;
        (holds_pointer || self.of(site) == Usage::Idle).then(|| {
            Diagnostic::new(piece.span.clone(), format!("`{}` {problem}", piece.settings[0]))
                .with_help("annotate the pointer that the access itself uses".to_owned())
        })
    }

    fn find(&self) -> Vec<Usage> {
        let (mut usages, mut previous) = (vec![Usage::Idle; self.sites.len()], vec![None; self.sites.len()]);
        for (index, site) in self.sites.iter().enumerate() {
            let mut pending = Vec::from_iter(site.result());
            while let Some(pointer) = pending.pop() {
                for user in pointer.users().filter_map(Value::as_instruction) {
                    match (user.opcode(), self.chains.site_of(user.value())) {
                        (_, Some(next)) => previous[next] = Some(index),
                        (Opcode::BitCast | Opcode::AddrSpaceCast, _) => pending.push(user.value()),
                        _ => usages[index] = usages[index].max(usage(user, pointer)),
                    }
                }
            }
        }
        // Each site rises at most twice.
        for mut site in 0..usages.len() {
            while let Some(before) = previous[site].filter(|&before| usages[before] < usages[site]) {
                (usages[before], site) = (usages[site], before);
            }
        }
        usages
    }
}

fn usage<'c>(user: Instruction<'c>, pointer: Value<'c>) -> Usage {
    let callee = user.as_call().and_then(|call| call.intrinsic_name());
    match user.opcode() {
        Opcode::Load | Opcode::Store if user.access().is_some_and(|(address, _)| address == pointer) => Usage::Accessed,
        Opcode::Call if callee.is_some_and(|name| name.starts_with("memcpy")) => Usage::Accessed,
        Opcode::GetElementPtr | Opcode::ICmp => Usage::Idle,
        _ => Usage::HandedOn,
    }
}
