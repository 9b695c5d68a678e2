//! Draws a memory as SVG: a column for each bank, and in it a cell for each word with the elements that it holds.

use maud::{Markup, html};

use super::Layout;
use super::wording::counted;

/// More banks or words than these are shown as their first few, a gap, and their last.
const MOST_BANKS: u64 = 8;
const MOST_WORDS: u64 = 5;
const CELL_HEIGHT: u64 = 20;
const GAP: u64 = 6;

impl Layout {
    /// The size of a word. Without a stated width, it is an element.
    fn word_bytes(&self) -> u64 {
        self.bank_width.unwrap_or(self.element_bytes).max(1)
    }

    fn words(&self) -> u64 {
        self.bytes().div_ceil(self.word_bytes())
    }

    fn bank_count(&self) -> u64 {
        self.banks.unwrap_or(1).max(1).into()
    }

    /// The address of a bank's word.
    fn address(&self, bank: u64, row: u64) -> u128 {
        let (bank, row) = (u128::from(bank), u128::from(row));
        let mut bits = Vec::from_iter(self.bank_bits.iter().filter(|&&bit| bit < 64).take(32));
        if bits.is_empty() {
            let run = (u128::from(self.stride.unwrap_or(1)) * u128::from(self.element_bytes)
                / u128::from(self.word_bytes()))
            .max(1);
            return (row / run * u128::from(self.bank_count()) + bank).saturating_mul(run).saturating_add(row % run);
        }
        bits.sort();
        let insert = |address: u128, (index, &bit): (usize, &u32)| {
            address >> bit << (bit + 1) | (bank >> index & 1) << bit | address & ((1 << bit) - 1)
        };
        bits.into_iter().enumerate().fold(row, insert)
    }

    /// The elements in a word, counted through the whole array, or `None` if the word lies past the variable's end.
    fn elements_at(&self, address: u128) -> Option<String> {
        let start =
            u64::try_from(address).ok()?.checked_mul(self.word_bytes()).filter(|&start| start < self.bytes())?;
        let end = start.saturating_add(self.word_bytes()).min(self.bytes());
        let [first, last] = [start, end - 1].map(|byte| byte / self.element_bytes);
        Some(if first == last { first.to_string() } else { format!("{first}–{last}") })
    }

    /// The size and the banks, in words.
    pub(super) fn caption(&self) -> String {
        let shape = String::from_iter(self.dimensions.iter().map(|length| format!("{length} × ")));
        let size = format!("{shape}{}", counted(self.element_bytes, "byte"));
        let width = counted(self.word_bytes(), "byte");
        match (self.banks, self.bank_width) {
            _ if self.is_register => format!("{size}, in registers"),
            (Some(banks), Some(_)) => format!("{size}, in {}, {width} wide", counted(banks.into(), "bank")),
            (Some(banks), None) => {
                format!("{size}, in {}; the compiler chooses the width", counted(banks.into(), "bank"))
            }
            (None, Some(_)) => format!("{size}, {width} wide; the compiler chooses the banks"),
            (None, None) => format!("{size}; the compiler chooses the banks and their width"),
        }
    }

    pub(super) fn drawing(&self) -> Markup {
        // Each register stands alone, like a bank of one word.
        let registers = Layout {
            banks: Some(self.elements().min(u32::MAX.into()) as u32),
            bank_width: None,
            bank_bits: Vec::new(),
            stride: None,
            ..self.clone()
        };
        let layout = if self.is_register { &registers } else { self };
        let banks = abridged(layout.bank_count(), MOST_BANKS);
        let rows = abridged(layout.words().div_ceil(layout.bank_count()).max(1), MOST_WORDS);
        // A wider word gets a wider cell.
        let cell_width = 48 + 6 * u64::from(layout.word_bytes().ilog2().min(8));
        let (width, height) = (banks.len() as u64 * (cell_width + GAP), (rows.len() as u64 + 2) * CELL_HEIGHT);
        html! {
            svg role="img" aria-label=(self.caption())
                width=(width) height=(height) viewBox={ "0 0 " (width) " " (height) } {
                @for (left, bank) in (0..).map(|column| column * (cell_width + GAP) + 1).zip(banks) {
                    @let middle = left + cell_width / 2;
                    @if let Some(bank) = bank {
                        g.bank.register[self.is_register] {
                            text.label x=(middle) y=(CELL_HEIGHT - 6) {
                                @if self.is_register { "register" } @else if self.banks.is_some() { "bank " (bank) }
                            }
                            @for (top, row) in (1..).map(|line| line * CELL_HEIGHT).zip(&rows) {
                                @let held = row.map(|row| layout.elements_at(layout.address(bank, row)));
                                rect.unused[held == Some(None)]
                                    x=(left) y=(top) width=(cell_width) height=(CELL_HEIGHT) {}
                                text x=(middle) y=(top + 14) {
                                    @match held { None => "⋮", Some(None) => "unused", Some(Some(range)) => (range) }
                                }
                            }
                            text.label x=(middle) y=(height - 5) { (layout.word_bytes()) " B" }
                        }
                    } @else {
                        text x=(middle) y=(CELL_HEIGHT + 14) { "…" }
                    }
                }
            }
        }
    }
}

/// The numbers below `count`, with `None` for those that there is no room for.
fn abridged(count: u64, most: u64) -> Vec<Option<u64>> {
    if count <= most {
        (0..count).map(Some).collect()
    } else {
        (0..most - 2).map(Some).chain([None, Some(count - 1)]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn banks_of(layout: &Layout) -> Vec<String> {
        let bank = |bank| {
            Vec::from_iter((0..2).map(|row| layout.elements_at(layout.address(bank, row)).unwrap_or("-".into())))
                .join(" ")
        };
        (0..layout.bank_count()).map(bank).collect()
    }

    #[test]
    fn each_element_is_drawn_in_its_bank() {
        let plain = Layout {
            dimensions: vec![8],
            element_bytes: 4,
            has_members: false,
            is_register: false,
            banks: Some(2),
            bank_width: None,
            bank_bits: vec![],
            stride: None,
        };
        assert_eq!(banks_of(&plain), ["0 2", "1 3"]);
        assert_eq!(banks_of(&Layout { bank_width: Some(8), ..plain.clone() }), ["0–1 4–5", "2–3 6–7"]);
        assert_eq!(banks_of(&Layout { bank_width: Some(16), ..plain.clone() }), ["0–3 -", "4–7 -"]);
        assert_eq!(banks_of(&Layout { stride: Some(2), ..plain.clone() }), ["0 1", "2 3"]);
        assert_eq!(banks_of(&Layout { banks: Some(4), bank_bits: vec![2, 1], ..plain }), ["0 1", "2 3", "4 5", "6 7"]);
    }
}
