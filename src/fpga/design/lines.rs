//! Finds the line that the user wrote, behind inlining and system headers.
//!
//! A design may be compiled in several directories, so a file is named by its whole path wherever that is known.

use std::cell::RefCell;
use std::path::{Component, PathBuf};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::diagnostic::SourceLine;
use crate::fpga::sites::Site;
use crate::llvm::{Entity, Node};

/// Debug information does not say which files are system headers, so their directories must. A file is one if its path
/// has one of these.
const SYSTEM_DIRECTORIES: [&str; 6] =
    ["/include/sycl/", "/include/CL/", "/include/c++/", "/usr/include/", "/lib/clang/", "/lib/gcc/"];

/// The path of each `DIFile`.
#[derive(Default)]
pub struct Lines<'c>(RefCell<FxHashMap<Node<'c>, Rc<str>>>);

pub fn is_users(line: &SourceLine) -> bool {
    let path = format!("/{}", line.file);
    !SYSTEM_DIRECTORIES.iter().any(|directory| path.contains(directory))
}

/// The line in an annotation's operands, whose file is named from the directory of its own compile unit.
pub fn stated_line(site: &Site) -> Option<SourceLine> {
    let line = site.stated_line()?;
    let file = match site.function() {
        Some(function) => function.attachment("dbg").and_then(|own| own.entity().extras[0].as_node()?.entity().file),
        None => site.value.attachment("dbg").and_then(|global| global.entity().extras[0].as_node()?.entity().file),
    };
    Some(SourceLine::new(path(file.map_or(b"", |file| file.entity().texts[0]), line.file.as_bytes()), line.line))
}

impl<'c> Lines<'c> {
    /// The line of a variable, a type, a member or a function, if it is in one of the user's files.
    pub fn of_declaration(&self, entity: &Entity<'c>) -> Option<SourceLine> {
        self.line(entity).filter(is_users)
    }

    /// Whether an entity is declared at `line`, in any file.
    pub fn is_declared_at(&self, entity: &Entity<'c>, line: &SourceLine) -> bool {
        entity.line == line.line && self.line(entity).as_ref() == Some(line)
    }

    /// The user's line for a `DILocation`: its own, or that of the innermost call that it was inlined at.
    pub fn of_location(&self, location: Option<Node<'c>>) -> Option<SourceLine> {
        let inlined_at = |location: &Entity<'c>| Some(location.extras[0].as_node()?.entity());
        std::iter::successors(location.map(Node::entity), inlined_at)
            .find_map(|location| self.of_declaration(&Entity { file: location.scope?.entity().file, ..location }))
    }

    fn line(&self, entity: &Entity<'c>) -> Option<SourceLine> {
        let (file, mut paths) = (entity.file.filter(|_| entity.line != 0)?, self.0.borrow_mut());
        let path = paths.entry(file).or_insert_with(|| path(file.entity().texts[0], file.entity().name).into());
        Some(SourceLine::new(&**path, entity.line))
    }
}

/// One path for a file, however debug information and annotations spell it.
fn path(directory: &[u8], file: &[u8]) -> String {
    let [directory, file] = [directory, file].map(|bytes| PathBuf::from(&*String::from_utf8_lossy(bytes)));
    let mut plain = PathBuf::new();
    for component in directory.join(file).components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => drop(plain.pop()),
            other => plain.push(other),
        }
    }
    plain.to_string_lossy().into_owned()
}
