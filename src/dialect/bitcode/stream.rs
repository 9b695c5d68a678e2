//! Copies a bitstream, and lets an [`Editor`] change its records on the way. This knows the container format, and
//! nothing about IR.
//!
//! A record that stays is copied bit for bit, and a record that changes is written without an abbreviation.

use rustc_hash::FxHashMap;

use super::bits::{BitReader, BitWriter};

const END_BLOCK: u64 = 0;
const ENTER_SUBBLOCK: u64 = 1;
const DEFINE_ABBREVIATION: u64 = 2;
const UNABBREVIATED_RECORD: u64 = 3;
const FIRST_ABBREVIATION: u64 = 4;
const TOP_LEVEL_ID_WIDTH: u32 = 2;
const CHAR6: &[u8; 64] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

/// The block that defines abbreviations for other blocks. LLVM writes only one kind of record in it, `SETBID`, which
/// names the block that the next abbreviations are for.
const BLOCK_INFO: u64 = 0;

#[derive(Default)]
pub struct Record {
    pub code: u64,
    pub operands: Vec<u64>,
}

pub enum BlockAction {
    /// The editor sees the block's records.
    Edit,
    Copy,
    Remove,
}

pub enum RecordAction {
    Keep,
    /// The editor has changed the record.
    Rewrite,
    /// The editor has changed the record, which also takes the place of the record before it.
    RewriteWithPrevious,
    Remove,
    /// The record and the rest of its block stay. No record before it in the block may have changed.
    KeepRest,
}

pub trait Editor {
    /// Decides about a block. `parent` is `None` at the top level.
    fn enter(&mut self, block: u64, parent: Option<u64>) -> BlockAction;
    fn edit(&mut self, block: u64, record: &mut Record) -> RecordAction;
}

/// How an abbreviation encodes an operand.
#[derive(Clone, Copy)]
enum Encoding {
    Literal(u64),
    Fixed(u32),
    Vbr(u32),
    Char6,
    /// The next encoding is that of the elements.
    Array,
    Blob,
}

type Abbreviation = Vec<Encoding>;

struct Copier<'b, E> {
    reader: BitReader<'b>,
    writer: BitWriter,
    editor: &'b mut E,
    /// The abbreviations that every block with a given id starts with.
    inherited: FxHashMap<u64, Vec<Abbreviation>>,
}

pub fn copy(bytes: &[u8], editor: &mut impl Editor) -> Vec<u8> {
    let (reader, writer) = (BitReader::new(bytes), BitWriter::default());
    let mut copier = Copier { reader, writer, editor, inherited: FxHashMap::default() };
    copier.writer.bytes.reserve(bytes.len());
    let magic = copier.reader.fixed(32);
    copier.writer.fixed(magic, 32);
    while !copier.reader.is_at_end() {
        assert!(copier.reader.fixed(TOP_LEVEL_ID_WIDTH) == ENTER_SUBBLOCK, "the top level holds only blocks");
        copier.block(None, TOP_LEVEL_ID_WIDTH);
    }
    copier.writer.bytes
}

impl<E: Editor> Copier<'_, E> {
    /// Copies a block whose `ENTER_SUBBLOCK` has been read.
    fn block(&mut self, parent: Option<u64>, parent_id_width: u32) {
        let (block, id_width) = (self.reader.vbr(8), self.reader.vbr(4));
        self.reader.align();
        let length = self.reader.fixed(32) as usize * 32;
        let (start, end) = (self.reader.position, self.reader.position + length);
        let action = if block == BLOCK_INFO { BlockAction::Edit } else { self.editor.enter(block, parent) };
        if matches!(action, BlockAction::Remove) {
            self.reader.position = end;
            return;
        }

        self.writer.fixed(ENTER_SUBBLOCK, parent_id_width);
        self.writer.vbr(block, 8);
        self.writer.vbr(id_width, 4);
        self.writer.align();
        self.writer.fixed(0, 32);
        let contents = self.writer.bytes.len();
        match action {
            BlockAction::Edit => self.entries(block, id_width as u32, end),
            _ => self.copy_aligned(start, end),
        }
        let words = (self.writer.bytes.len() - contents) as u32 / 4;
        self.writer.bytes[contents - 4..contents].copy_from_slice(&words.to_le_bytes());
    }

    fn entries(&mut self, block: u64, id_width: u32, end: usize) {
        let (mut own, mut record, mut latest) = (Vec::new(), Record::default(), self.writer.mark());
        loop {
            let start = self.reader.position;
            let previous = std::mem::replace(&mut latest, self.writer.mark());
            match self.reader.fixed(id_width) {
                END_BLOCK => {
                    self.reader.align();
                    self.writer.fixed(END_BLOCK, id_width);
                    return self.writer.align();
                }
                ENTER_SUBBLOCK => self.block(Some(block), id_width),
                DEFINE_ABBREVIATION => {
                    let list = if block == BLOCK_INFO {
                        self.inherited.entry(record.operands[0]).or_default()
                    } else {
                        &mut own
                    };
                    list.push(read_abbreviation(&mut self.reader));
                    self.writer.copy(&self.reader, start);
                }
                id => {
                    let inherited = self.inherited.get(&block).map_or(&[][..], Vec::as_slice);
                    let abbreviation = id.checked_sub(FIRST_ABBREVIATION).map(|index| {
                        inherited.get(index as usize).unwrap_or_else(|| &own[index as usize - inherited.len()])
                    });
                    let has_blob = matches!(abbreviation.and_then(|encodings| encodings.last()), Some(Encoding::Blob));
                    read_record(&mut self.reader, abbreviation, &mut record);
                    match self.editor.edit(block, &mut record) {
                        RecordAction::Keep if has_blob => self.copy_aligned(start, self.reader.position),
                        RecordAction::Keep => self.writer.copy(&self.reader, start),
                        RecordAction::Rewrite => self.write_record(&record, id_width),
                        RecordAction::RewriteWithPrevious => {
                            self.writer.rewind(previous);
                            self.write_record(&record, id_width);
                        }
                        RecordAction::Remove => {}
                        RecordAction::KeepRest => return self.copy_aligned(start, end),
                    }
                }
            }
        }
    }

    /// Copies bits that include padding up to a word's end, which is right only if they keep their places within words.
    fn copy_aligned(&mut self, start: usize, end: usize) {
        assert!(self.writer.is_in_step_with(start), "an earlier record of the block has changed its length");
        self.reader.position = end;
        self.writer.copy(&self.reader, start);
    }

    fn write_record(&mut self, record: &Record, id_width: u32) {
        self.writer.fixed(UNABBREVIATED_RECORD, id_width);
        let head = [record.code, record.operands.len() as u64];
        head.iter().chain(&record.operands).for_each(|&number| self.writer.vbr(number, 6));
    }
}

fn read_abbreviation(reader: &mut BitReader) -> Abbreviation {
    Vec::from_iter((0..reader.vbr(5)).map(|_| {
        if reader.fixed(1) == 1 {
            return Encoding::Literal(reader.vbr(8));
        }
        match reader.fixed(3) {
            1 => Encoding::Fixed(reader.vbr(5) as u32),
            2 => Encoding::Vbr(reader.vbr(5) as u32),
            3 => Encoding::Array,
            4 => Encoding::Char6,
            _ => Encoding::Blob,
        }
    }))
}

/// Reads a record into `record`. A blob is skipped.
fn read_record(reader: &mut BitReader, abbreviation: Option<&Abbreviation>, record: &mut Record) {
    record.operands.clear();
    let Some(abbreviation) = abbreviation else {
        record.code = reader.vbr(6);
        return record.operands.extend((0..reader.vbr(6)).map(|_| reader.vbr(6)));
    };
    record.code = read_scalar(reader, abbreviation[0]);
    for (index, &encoding) in abbreviation.iter().enumerate().skip(1) {
        match encoding {
            Encoding::Array => {
                return record
                    .operands
                    .extend((0..reader.vbr(6)).map(|_| read_scalar(reader, abbreviation[index + 1])));
            }
            Encoding::Blob => {
                let length = reader.vbr(6) as usize;
                reader.align();
                reader.position += length * 8;
                reader.align();
            }
            _ => record.operands.push(read_scalar(reader, encoding)),
        }
    }
}

fn read_scalar(reader: &mut BitReader, encoding: Encoding) -> u64 {
    match encoding {
        Encoding::Literal(value) => value,
        Encoding::Fixed(width) => reader.fixed(width),
        Encoding::Vbr(width) => reader.vbr(width),
        Encoding::Char6 => CHAR6[reader.fixed(6) as usize].into(),
        Encoding::Array | Encoding::Blob => panic!("an array or a blob stands where a number must"),
    }
}
