//! The attributes of functions and calls. A reader refuses a whole file for one attribute that it does not know.

use rustc_hash::FxHashSet;

use super::{Dialect, Feature};
use crate::diagnostic::Result;
use crate::llvm::{Attribute, AttributeListId, EnumAttribute, Value};
use crate::options::LlvmVersion::{self, *};

/// The release that replaced `nocapture` with `captures(none)`. LLVM 22 cannot hold `nocapture` in a module, so
/// that change is made in the written file.
pub const CAPTURES_SINCE: LlvmVersion = V21;

/// Attributes that only inform the optimiser, with the release that introduced each.
const HINTS: &[(&str, LlvmVersion)] = &[
    ("coro_only_destroy_when_complete", V18),
    ("dead_on_unwind", V18),
    ("optdebug", V18),
    ("writable", V18),
    ("initializes", V19),
    ("range", V19),
    ("coro_elide_safe", V20),
    ("nodivergencesource", V20),
    ("noext", V20),
    ("captures", CAPTURES_SINCE),
    ("dead_on_return", V21),
    ("nocreateundeforpoison", V22),
    // This concerns ARM64EC only. LLVM 19 introduced it, but left it out of its reader of bitcode.
    ("hybrid_patchable", V22),
];

/// Attributes that change the generated code, and so cannot be dropped, each with its first release.
const DIRECTIVES: &[(&str, LlvmVersion)] = &[
    ("sanitize_numerical_stability", V19),
    ("sanitize_realtime", V20),
    ("sanitize_realtime_blocking", V20),
    ("sanitize_type", V20),
    ("sanitize_alloc_token", V22),
];

/// The `memory` attribute has two bits, for reading and for writing, for each kind of memory. These are their
/// positions.
const ERRNO_MEMORY: u32 = 4;
const OTHER_MEMORY: u32 = 6;
const TARGET_MEMORY: [u32; 2] = [8, 10];

/// The lists of attributes that need no change. Most calls share a few lists, so each of those is read only once.
#[derive(Default)]
pub struct Attributes(FxHashSet<AttributeListId>);

impl Attributes {
    /// Respells those of a function or a call.
    pub fn respell(&mut self, owner: Value, dialect: Dialect) -> Result<()> {
        if !self.0.contains(&owner.attribute_list_id()) {
            let outcome =
                owner.enum_attributes().into_iter().try_for_each(|found| respell_attribute(owner, found, dialect));
            outcome.map_err(|error| error.at(|| owner.place()))?;
            self.0.insert(owner.attribute_list_id());
        }
        Ok(())
    }
}

fn respell_attribute(
    owner: Value,
    EnumAttribute { site, name, number }: EnumAttribute,
    dialect: Dialect,
) -> Result<()> {
    let since = |table: &[(&str, LlvmVersion)]| table.iter().find(|row| row.0 == name).map(|row| row.1);
    match (name, number) {
        ("captures", 0) => {}
        ("memory", _) => owner.put_attribute(site, Attribute::Number(name, merge_memory_kinds(number, dialect))),
        _ if since(HINTS).is_some_and(|since| dialect.predates(since)) => owner.remove_attribute(site, name),
        _ if let Some(since) = since(DIRECTIVES) => {
            dialect.require(Feature { name: &format!("the attribute `{name}`"), since })?;
        }
        _ => {}
    }
    Ok(())
}

/// Counts the kinds of memory that the reader lacks as other memory, and gives all of them the same effects.
///
/// The printed attribute then names none of those kinds. A reader of bitcode before LLVM 21 looks for other memory at
/// the position that `errno` has now, so it finds the right effects too.
fn merge_memory_kinds(effects: u64, dialect: Dialect) -> u64 {
    let errno = dialect.predates(V21).then_some(ERRNO_MEMORY);
    let kinds = TARGET_MEMORY.into_iter().chain([OTHER_MEMORY]).chain(errno);
    let merged = kinds.clone().fold(0, |merged, kind| merged | effects >> kind & 0b11);
    kinds.fold(effects, |effects, kind| effects | merged << kind)
}
