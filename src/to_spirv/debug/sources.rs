//! Source files, with their checksums and their text.

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::emitter::{Emitter, MAX_STRING_BYTES};
use crate::diagnostic::Result;
use crate::diagnostic::cause::DebugLoss;
use crate::llvm::{Entity, Node};
use crate::mapping::debug::{CHECKSUM, CHECKSUM_KINDS, DebugOp};
use crate::options::DebugFormat;
use crate::spirv::{Id, Operand};

/// A `DebugSource`.
#[derive(Clone)]
pub struct Source {
    pub id: Id,
    /// The `OpString` with its path.
    pub path: Id,
    /// The length of each line. It is kept only if a validator will check lines and columns against the text.
    lines: Option<Rc<[u32]>>,
}

impl Source {
    /// Clamps a line and a column to the text. A `#line` directive or a macro can put them outside the file.
    pub fn within_text(&self, line: u32, column: u32) -> (u32, u32) {
        let Some(lines) = &self.lines else { return (line, column) };
        let line = line.min(lines.len() as u32);
        (line, line.checked_sub(1).map_or(0, |index| column.min(lines[index as usize])))
    }
}

fn path(file: &Entity) -> Vec<u8> {
    let (directory, name) = (file.texts[0], file.name);
    let is_absolute = name.starts_with(b"/") || name.get(1..3) == Some(b":\\");
    match directory {
        _ if is_absolute || directory.is_empty() => name.to_vec(),
        [.., b'/'] => [directory, name].concat(),
        _ => [directory, b"/", name].concat(),
    }
}

/// The files that have been written. `None` stands for the file of a node that names no file.
#[derive(Default)]
pub struct Sources<'c>(IndexMap<Option<Node<'c>>, Source, FxBuildHasher>);

impl<'c> Sources<'c> {
    /// The `DebugSource` for a `DIFile`, which is written on first use.
    pub fn get(&mut self, out: &mut Emitter, file: Option<Node<'c>>) -> Result<Source> {
        if let Some(known) = self.0.get(&file) {
            return Ok(known.clone());
        }
        let source = write_source(out, file.map(Node::entity).unwrap_or_default())?;
        Ok(self.0.entry(file).or_insert(source).clone())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Forgets all but the first files.
    pub fn truncate(&mut self, count: usize) {
        self.0.truncate(count)
    }
}

fn write_source(out: &mut Emitter, file: Entity) -> Result<Source> {
    let (format, path) = (out.format(), out.text(&path(&file))?);
    let mut text = String::from_utf8_lossy(file.texts[2]).replace('\0', " ");
    let mut operands = vec![path.clone()];
    match (CHECKSUM_KINDS.spirv(file.number), format) {
        (Some(_), DebugFormat::NonSemantic200) => {
            operands.extend([out.literal(file.number as u32 - 1)?, out.text(file.texts[1])?])
        }
        (None, DebugFormat::NonSemantic200) if !text.is_empty() => operands.extend([out.none()?, out.none()?]),
        (Some(kind), _) => {
            let comment = format!("{CHECKSUM}{kind}:{}", String::from_utf8_lossy(file.texts[1]));
            if text.is_empty() && format.is_strict() {
                // If the text were only this comment, every line would lie past its end. So the checksum gets a
                // `DebugSource` of its own, which no line refers to.
                let operands = vec![path.clone(), out.text(comment.as_bytes())?];
                out.emit(DebugOp::Source, operands)?;
            } else {
                text += &comment;
            }
        }
        (None, _) => {}
    }
    if text.len() > MAX_STRING_BYTES && !format.is_non_semantic() {
        out.losses.note(DebugLoss::LongSourceText);
        text.clear();
    }

    let (mut parts, mut rest) = (Vec::new(), &text[..]);
    while !rest.is_empty() {
        let part;
        (part, rest) = rest.split_at(rest.floor_char_boundary(MAX_STRING_BYTES));
        parts.push(out.text(part.as_bytes())?);
    }
    let mut parts = parts.into_iter();
    operands.extend(parts.next());
    let id = out.emit(DebugOp::Source, operands)?;
    parts.try_for_each(|part: Operand| out.emit(DebugOp::SourceContinued, vec![part]).map(drop))?;

    let is_checked = format.is_strict() && !text.is_empty();
    let lines = is_checked.then(|| text.lines().map(|line| line.len() as u32).collect());
    Ok(Source { id, path: path.unwrap_id_ref(), lines })
}
