//! Finds the line that the user wrote, behind inlining and system headers.

use std::cell::RefCell;
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::diagnostic::SourceLine;
use crate::llvm::{Entity, Module, Node};
use crate::mapping::debug::UNITS;

/// Debug information does not say which files are system headers, so their directories must. A file is one if its path
/// has one of these.
const SYSTEM_DIRECTORIES: [&str; 6] =
    ["/include/sycl/", "/include/CL/", "/include/c++/", "/usr/include/", "/lib/clang/", "/lib/gcc/"];

pub struct Lines<'c> {
    /// The directory in which the compiler ran. Files within it are named from there.
    directory: PathBuf,
    /// The name of each `DIFile`, and whether the file is the user's.
    files: RefCell<FxHashMap<Node<'c>, (Rc<str>, bool)>>,
}

impl<'c> Lines<'c> {
    pub fn new(module: Module<'c>) -> Self {
        let file = module.named_metadata(UNITS).first().and_then(|unit| unit.entity().file);
        Self { directory: file.map(|file| path(file.entity().texts[0])).unwrap_or_default(), files: RefCell::default() }
    }

    /// The line of a variable, a type, a member or a function, if it is in one of the user's files.
    pub fn of_declaration(&self, entity: &Entity<'c>) -> Option<SourceLine> {
        self.in_file(entity.file?, entity.line).and_then(|(line, is_users)| is_users.then_some(line))
    }

    /// Whether an entity is declared at `line`, in any file.
    pub fn is_declared_at(&self, entity: &Entity<'c>, line: &SourceLine) -> bool {
        entity.file.and_then(|file| self.in_file(file, entity.line)).is_some_and(|(own, _)| own == self.named(line))
    }

    /// The user's line for a `DILocation`: its own, or that of the innermost call that it was inlined at.
    pub fn of_location(&self, location: Option<Node<'c>>) -> Option<SourceLine> {
        let inlined_at = |location: &Entity<'c>| Some(location.extras[0].as_node()?.entity());
        std::iter::successors(location.map(Node::entity), inlined_at)
            .find_map(|location| self.of_declaration(&Entity { file: location.scope?.entity().file, ..location }))
    }

    /// A line from an annotation's operands, if it is in one of the user's files.
    pub fn of_stated(&self, line: &SourceLine) -> Option<SourceLine> {
        (!is_system_header(&self.directory.join(&line.file))).then(|| self.named(line))
    }

    fn named(&self, line: &SourceLine) -> SourceLine {
        SourceLine::new(self.name(&self.directory.join(&line.file)), line.line)
    }

    fn in_file(&self, file: Node<'c>, line: u32) -> Option<(SourceLine, bool)> {
        let mut files = self.files.borrow_mut();
        let (name, is_users) = files.entry(file).or_insert_with(|| {
            let entity = file.entity();
            let whole = path(entity.texts[0]).join(path(entity.name));
            (self.name(&whole).into(), !is_system_header(&whole))
        });
        (line != 0).then(|| (SourceLine::new(&**name, line), *is_users))
    }

    /// One name for a file, however debug information and annotations spell its path.
    fn name(&self, file: &Path) -> String {
        let file = without_dots(file);
        let inside = file.strip_prefix(&self.directory).ok().filter(|_| self.directory.parent().is_some());
        inside.unwrap_or(&file).to_string_lossy().into_owned()
    }
}

fn path(bytes: &[u8]) -> PathBuf {
    String::from_utf8_lossy(bytes).into_owned().into()
}

fn without_dots(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut plain, component| {
        match component {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => drop(plain.pop()),
            other => plain.push(other),
        }
        plain
    })
}

fn is_system_header(file: &Path) -> bool {
    let path = without_dots(file);
    SYSTEM_DIRECTORIES.iter().any(|directory| path.to_string_lossy().contains(directory))
}
