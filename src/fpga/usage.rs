//! How each annotated pointer is used, which decides whether its settings about accesses can take effect.

use std::cell::OnceCell;

use llvm_spirv_annotations::{Annotation, Group};

use super::chains::Chains;
use super::finding::Finding;
use super::sites::Site;
use crate::diagnostic::cause::FpgaWarning;
use crate::llvm::{Instruction, Opcode, Value};

/// How a pointer is used, through annotations and casts. Where it has several uses, the greatest counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Usage {
    /// At most, other addresses are computed from it.
    Idle,
    /// It escapes: it goes to a call, to memory, or to another place where its accesses cannot be seen.
    Escapes,
    /// It is the address of a load, a store or a copy.
    Accessed,
}

pub struct Usages<'a, 'c> {
    sites: &'a [Site<'c>],
    chains: &'a Chains<'a, 'c>,
    /// The usage of each site. It is computed on demand, because few modules have settings that depend on it.
    found: OnceCell<Vec<Usage>>,
}

impl<'a, 'c> Usages<'a, 'c> {
    pub fn new(sites: &'a [Site<'c>], chains: &'a Chains<'a, 'c>) -> Self {
        Self { sites, chains, found: OnceCell::new() }
    }

    pub fn of(&self, site: usize) -> Usage {
        self.found.get_or_init(|| self.find())[site]
    }

    /// A finding if a site has settings about accesses that will not apply to the accesses they were meant for.
    pub fn missed_access(&self, site: usize, annotation: &Annotation) -> Option<Finding> {
        let variable = self.sites[site].value.strip_casts().as_instruction().filter(|i| i.opcode() == Opcode::Alloca);
        let holds_pointer = variable.is_some_and(|variable| variable.allocated_type().is_pointer());
        let group = if holds_pointer { Group::MemoryAccesses } else { Group::CacheControls };
        let piece = annotation.pieces().iter().find(|piece| piece.settings.iter().any(|s| s.group() == Some(group)))?;
        (holds_pointer || self.of(site) == Usage::Idle).then(|| {
            let setting = piece.settings[0].to_string();
            let cause = match holds_pointer {
                true => FpgaWarning::OnPointerVariable { setting },
                false => FpgaWarning::OnUnusedPointer { setting },
            };
            Finding::InIr(cause, piece.span.clone())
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
        // A site's usage also counts for the sites before it in its chain. This is linear, since `Usage` has three
        // levels, so each site's usage can rise at most twice.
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
        _ => Usage::Escapes,
    }
}
