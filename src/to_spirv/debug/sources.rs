//! Source files, with their checksums and their text.

use std::rc::Rc;

use super::Writer;
use crate::diagnostic::Result;
use crate::llvm::{Entity, Node};
use crate::mapping::debug::{CHECKSUM, CHECKSUM_KINDS, DebugOp};
use crate::options::DebugFormat;
use crate::spirv::{Id, MOST_CONSTITUENTS, Operand};

/// In bytes, of what one `OpString` holds.
pub const LONGEST_TEXT: usize = 4 * MOST_CONSTITUENTS;

#[derive(Clone)]
pub struct Source {
    pub id: Id,
    /// The `OpString` with its path.
    pub path: Id,
    /// The length of each line, where a validator checks places against the text.
    lines: Option<Rc<[u32]>>,
}

impl Source {
    /// A `#line` directive, or a macro, can put a place outside its file.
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

impl<'c> Writer<'_, 'c> {
    pub fn source(&mut self, file: Option<Node<'c>>) -> Result<Source> {
        if let Some(known) = self.info.sources.get(&file) {
            return Ok(known.clone());
        }
        let source = self.write_source(file.map(Node::entity).unwrap_or_default())?;
        Ok(self.info.sources.entry(file).or_insert(source).clone())
    }

    fn write_source(&mut self, file: Entity<'c>) -> Result<Source> {
        let (format, path) = (self.info.format, self.text(&path(&file))?);
        let mut text = String::from_utf8_lossy(file.texts[2]).replace('\0', " ");
        let mut operands = vec![path.clone()];
        match (CHECKSUM_KINDS.spirv(file.number), format) {
            (Some(_), DebugFormat::NonSemantic200) => {
                operands.extend([self.literal(file.number as u32 - 1)?, self.text(file.texts[1])?])
            }
            (None, DebugFormat::NonSemantic200) if !text.is_empty() => operands.extend([self.none()?, self.none()?]),
            (Some(kind), _) => {
                let comment = format!("{CHECKSUM}{kind}:{}", String::from_utf8_lossy(file.texts[1]));
                if text.is_empty() && format.is_strict() {
                    // Every line would be past the end of a text that is only the comment, so no line refers to this one.
                    let operands = vec![path.clone(), self.text(comment.as_bytes())?];
                    self.emit(DebugOp::Source, operands)?;
                } else {
                    text += &comment;
                }
            }
            (None, _) => {}
        }
        if text.len() > LONGEST_TEXT && !format.is_non_semantic() {
            self.lose("the text of a long source file");
            text.clear();
        }

        let (mut parts, mut rest) = (Vec::new(), &text[..]);
        while !rest.is_empty() {
            let part;
            (part, rest) = rest.split_at(rest.floor_char_boundary(LONGEST_TEXT));
            parts.push(self.text(part.as_bytes())?);
        }
        let mut parts = parts.into_iter();
        operands.extend(parts.next());
        let id = self.emit(DebugOp::Source, operands)?;
        parts.try_for_each(|part: Operand| self.emit(DebugOp::SourceContinued, vec![part]).map(drop))?;

        let is_checked = format.is_strict() && !text.is_empty();
        let lines = is_checked.then(|| text.lines().map(|line| line.len() as u32).collect());
        Ok(Source { id, path: path.unwrap_id_ref(), lines })
    }
}
