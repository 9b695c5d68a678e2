//! The faults that only the whole picture shows. Each lint speaks only where it is sure, since strict mode stops a
//! build.

use std::collections::{BTreeSet, HashMap};

use llvm_spirv_annotations::{Operand, Setting};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Part;
use super::layout::numbers;
use crate::diagnostic::cause::FpgaWarning;
use crate::fpga::report::{Item, ItemKind, Layout};
use crate::spirv::Decoration::*;

/// Checks the parts of one root against each other. `is_whole` says that they are all the parts of a kernel.
pub fn within_kernel(parts: &mut [Part], is_whole: bool) {
    let mut faults = Vec::from_iter(banks_that_do_not_fit(parts));
    faults.extend(disagreements(parts));
    faults.extend(clashing_interfaces(parts));
    if is_whole {
        faults.extend(undefined_anchors(parts));
    }
    faults.into_iter().for_each(|(index, fault)| parts[index].faults.push(fault));
}

/// Finds the annotations that reach no access in any kernel. One that is idle in only some instances of a template or
/// of a struct is no mistake.
pub fn without_access(parts: Vec<&mut Part>) {
    if !parts.iter().any(|part| part.is_idle) {
        return;
    }
    let origin = |part: &Part| {
        (part.item.source.clone(), part.site.filter(|_| part.item.source.is_none()), part.settings.clone())
    };
    let used = FxHashSet::from_iter(parts.iter().filter(|part| !part.is_idle).map(|part| origin(part)));
    for part in parts.into_iter().filter(|part| part.is_idle && !used.contains(&origin(part))) {
        let (setting, target) = (part.settings[0].to_string(), part.item.name.clone());
        part.faults.push(match part.item.kind {
            ItemKind::Access => FpgaWarning::PointerWithoutAccess { setting },
            _ => FpgaWarning::MemoryWithoutAccess { memory: target },
        });
    }
}

/// The name of the merge that a part asks for.
fn merge_of(part: &Part) -> Option<&str> {
    let merge = part.settings.iter().find(|setting| setting.decoration() == MergeALTERA)?;
    if let Operand::Text(name) = merge.operands().first()? { Some(name) } else { None }
}

/// The size of a memory once each of its dimensions is rounded up to a power of two, as the hardware compiler may do.
fn padded_size(layout: &Layout) -> u64 {
    let factors = layout.dimensions.iter().chain([&layout.element_bytes]);
    factors.fold(1, |size: u64, factor| size.saturating_mul(factor.checked_next_power_of_two().unwrap_or(u64::MAX)))
}

/// Banks, widths and bank bits that the variable cannot fill.
fn banks_that_do_not_fit(parts: &[Part]) -> impl Iterator<Item = (usize, FpgaWarning)> {
    let check = |part: &Part| {
        let Item { name, layout, .. } = &part.item;
        let (layout, memory) =
            (layout.as_ref().filter(|layout| !layout.is_register && layout.bytes() > 0)?, name.clone());
        let stated =
            [NumbanksALTERA, BankwidthALTERA].map(|decoration| numbers(&part.settings, decoration).first().copied());
        if let Some((what, number)) = ["banks", "bytes in a bank's word"]
            .into_iter()
            .zip(stated)
            .find_map(|(what, number)| Some((what, number.filter(|number| !number.is_power_of_two())?)))
        {
            return Some(FpgaWarning::BanksNotPowerOfTwo { memory, what, number });
        }
        // A merged memory is larger than its variable, and the compiler may split a struct into narrower words.
        let size = Some(padded_size(layout)).filter(|_| merge_of(part).is_none() && !part.is_shape_uncertain)?;
        let (banks, width) = (
            layout.banks.unwrap_or(1),
            layout.bank_width.unwrap_or(if layout.has_members || layout.element_bytes > 8 {
                1
            } else {
                layout.element_bytes
            }),
        );
        if width.saturating_mul(banks.into()) > size {
            return Some(FpgaWarning::BanksExceedMemory { memory, banks, width, bytes: layout.bytes() });
        }
        let address_bits = (size / width.max(1)).ilog2();
        let bit = layout.bank_bits.iter().copied().find(|&bit| bit >= address_bits)?;
        Some(FpgaWarning::BankBitPastAddress { memory, bit, address_bits })
    };
    parts.iter().enumerate().filter_map(move |(index, part)| Some((index, check(part)?)))
}

/// A memory that several parts describe.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Shared<'p> {
    Merge(&'p str),
    Variable(usize),
}

/// Settings that exclude each other, on the variables of one merge or on several pointers to one variable.
fn disagreements(parts: &[Part]) -> Vec<(usize, FpgaWarning)> {
    // Merged variables may differ in their banks, which the compiler then reconciles.
    let is_of_the_ram = |setting: &Setting| {
        [
            RegisterALTERA,
            MemoryALTERA,
            MergeALTERA,
            SinglepumpALTERA,
            DoublepumpALTERA,
            SimpleDualPortALTERA,
            TrueDualPortALTERA,
        ]
        .contains(&setting.decoration())
    };
    let (mut faults, mut earlier) = (Vec::new(), HashMap::<_, Vec<(&Part, &Setting)>>::new());
    for (index, part) in parts.iter().enumerate().filter(|(_, part)| part.item.kind == ItemKind::Memory) {
        let variable = part.object.filter(|_| !part.is_member && part.item.layout.is_some());
        for memory in merge_of(part).map(Shared::Merge).into_iter().chain(variable.map(Shared::Variable)) {
            let held = earlier.entry(memory).or_default();
            let settings = part.settings.iter().filter(|setting| {
                !setting.is_default_memory() && (matches!(memory, Shared::Variable(_)) || is_of_the_ram(setting))
            });
            let clash = settings.clone().find_map(|setting| {
                // The annotations of one value have been checked against each other when they landed.
                let mut others = held.iter().filter(|(other, _)| other.root != part.root || part.root.is_none());
                others
                    .find(|(_, other)| setting.conflicts_with(other) || setting.contradicts(other))
                    .map(|&(other, held)| (setting, other, held))
            });
            faults.extend(clash.map(|(setting, other, held)| {
                let memory = match memory {
                    Shared::Merge(name) => format!("the merge `{name}`"),
                    Shared::Variable(_) => format!("`{}`", part.item.name),
                };
                (
                    index,
                    FpgaWarning::MemoryDisagrees {
                        memory,
                        setting: setting.to_string(),
                        other: held.to_string(),
                        other_place: place(other),
                    },
                )
            }));
            for setting in settings {
                if !held.iter().any(|(_, known)| known.decoration() == setting.decoration()) {
                    held.push((part, setting));
                }
            }
        }
    }
    faults
}

/// Arguments that share a buffer location share one interface, and an access belongs to its argument's location.
fn clashing_interfaces(parts: &[Part]) -> Vec<(usize, FpgaWarning)> {
    let location_of = |part: &Part| {
        part.interface.iter().find(|(words, _)| words[0] == BufferLocationALTERA as u32)?.0.get(1).copied()
    };
    let of_interface = MMHostInterfaceAddressWidthALTERA as u32..=MMHostInterfaceWaitRequestALTERA as u32;
    let (mut faults, mut first, mut arguments) = (Vec::new(), FxHashMap::default(), FxHashMap::default());
    for (index, part) in parts.iter().enumerate() {
        let Some(location) = location_of(part) else { continue };
        arguments.extend(part.object.map(|object| (object, (part, location))));
        for (words, asked) in part.interface.iter().filter(|(words, _)| of_interface.contains(&words[0])) {
            let &mut (other, held, spelt) = first.entry((location, words[0])).or_insert((part, words, asked));
            faults.extend((held != words).then(|| {
                let memory = format!("the buffer location {location}");
                (
                    index,
                    FpgaWarning::MemoryDisagrees {
                        memory,
                        setting: asked.clone(),
                        other: spelt.clone(),
                        other_place: place(other),
                    },
                )
            }));
        }
    }
    for (index, part) in parts.iter().enumerate().filter(|(_, part)| part.item.kind == ItemKind::Access) {
        if let Some(&(argument, location)) = part.object.and_then(|object| arguments.get(&object))
            && let Some(&own) = numbers(&part.settings, BufferLocationALTERA).first().filter(|&&own| own != location)
        {
            let [setting, other] = [own, location].map(|number| format!("buffer_location<{number}>"));
            let memory = format!("`{}`", part.item.name);
            faults.push((index, FpgaWarning::MemoryDisagrees { memory, setting, other, other_place: place(argument) }));
        }
    }
    faults
}

/// The constraints in wrappers' arguments whose anchor the kernel lacks. Those in annotations are checked with their
/// text.
fn undefined_anchors(parts: &[Part]) -> impl Iterator<Item = (usize, FpgaWarning)> {
    let anchors = BTreeSet::from_iter(parts.iter().flat_map(|part| numbers(&part.settings, LatencyControlLabelALTERA)));
    parts.iter().enumerate().filter(|(_, part)| part.is_wrapped).filter_map(move |(index, part)| {
        let anchor = *numbers(&part.settings, LatencyControlConstraintALTERA)
            .first()
            .filter(|anchor| !anchors.contains(anchor))?;
        Some((index, FpgaWarning::UndefinedAnchor { anchor: anchor.cast_signed() }))
    })
}

fn place(part: &Part) -> String {
    let line = part.item.source.as_ref().map(|source| format!(" at line {}", source.line)).unwrap_or_default();
    format!("`{}`{line}", part.item.name)
}
