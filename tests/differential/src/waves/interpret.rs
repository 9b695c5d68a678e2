//! The oracle, which runs all invocations in step under a mask.

use judges::{from_bytes, to_bytes};

use super::{CELL_BYTES, FACTOR, LANES, Operation, ROW_BYTES, Shader, Statement, cell_size};

/// A bit for each invocation.
type Mask = u32;

/// The invocations that leave some statements, by the way that they do. One that traps is in none.
#[derive(Default)]
struct Exits {
    at_end: Mask,
    broken: Mask,
    continued: Mask,
    returned: Mask,
}

struct Machine<'a> {
    shader: &'a Shader,
    hashes: [u32; LANES],
    cells: [u8; CELL_BYTES],
}

pub(super) fn output(shader: &Shader) -> Vec<u32> {
    let mut machine = Machine { shader, hashes: shader.input, cells: [0; CELL_BYTES] };
    let finished = machine.call(shader.functions.len() - 1, (1 << LANES) - 1);
    let hashes = Vec::from_iter((0..LANES).map(|lane| machine.hashes[lane] * (finished >> lane & 1)));
    from_bytes(&[&machine.cells[..], &to_bytes(&hashes)].concat())
}

fn lanes(mask: Mask) -> impl Iterator<Item = usize> {
    (0..LANES).filter(move |lane| mask >> lane & 1 == 1)
}

fn those(mask: Mask, is_wanted: impl Fn(usize) -> bool) -> Mask {
    lanes(mask).filter(|&lane| is_wanted(lane)).map(|lane| 1 << lane).sum()
}

impl Machine<'_> {
    /// Gives the invocations that come back.
    fn call(&mut self, function: usize, active: Mask) -> Mask {
        let exits = self.run(&self.shader.functions[function], active);
        exits.at_end | exits.returned
    }

    fn mix(&mut self, active: Mask, value: impl Fn(usize) -> u32) {
        for lane in lanes(active) {
            let product = (self.hashes[lane].wrapping_add(value(lane))).wrapping_mul(FACTOR);
            self.hashes[lane] = product ^ product >> 15;
        }
    }

    fn run(&mut self, statements: &[Statement], active: Mask) -> Exits {
        let mut exits = Exits { at_end: active, ..Exits::default() };
        for statement in statements {
            let (active, hashes) = (std::mem::take(&mut exits.at_end), self.hashes);
            match *statement {
                Statement::Mix(number) => self.mix(active, |_| number),
                Statement::Wave(operation) => self.mix(active, |lane| wave(operation, hashes, active, lane)),
                Statement::Store { row } => lanes(active).for_each(|lane| {
                    let size = cell_size(row);
                    self.cells[row * ROW_BYTES + lane * size..][..size]
                        .copy_from_slice(&hashes[lane].to_le_bytes()[..size]);
                }),
                Statement::Choose { shift, ref arms } => {
                    for (number, arm) in arms.iter().enumerate() {
                        let inner = self
                            .run(arm, those(active, |lane| (hashes[lane] >> shift) as usize % arms.len() == number));
                        exits.at_end |= inner.at_end;
                        exits.broken |= inner.broken;
                        exits.continued |= inner.continued;
                        exits.returned |= inner.returned;
                    }
                }
                Statement::Loop { shift, ref body } => {
                    let mut looping = active;
                    for round in 0..4 {
                        let inner = self.run(body, looping);
                        looping = those(inner.at_end | inner.continued, |lane| round < hashes[lane] >> shift & 3);
                        exits.at_end |= inner.broken | (inner.at_end | inner.continued) & !looping;
                        exits.returned |= inner.returned;
                    }
                }
                Statement::Call(function) => exits.at_end = self.call(function, active),
                Statement::Break => exits.broken |= active,
                Statement::Continue => exits.continued |= active,
                Statement::Return => exits.returned |= active,
                Statement::Trap => {}
            }
            if matches!(statement, Statement::Mix(_) | Statement::Wave(_) | Statement::Store { .. }) {
                exits.at_end = active;
            }
        }
        exits
    }
}

fn wave(operation: Operation, hashes: [u32; LANES], active: Mask, lane: usize) -> u32 {
    let (values, odd) = (lanes(active).map(|lane| hashes[lane]), those(active, |lane| hashes[lane] & 1 == 1));
    match operation {
        Operation::Sum => values.fold(0, u32::wrapping_add),
        Operation::Maximum => values.fold(0, u32::max),
        Operation::Minimum => values.fold(u32::MAX, u32::min),
        Operation::Count => odd.count_ones(),
        Operation::Any => (odd != 0).into(),
        Operation::All => (odd == active).into(),
        Operation::IsFirst => (lanes(active).next() == Some(lane)).into(),
    }
}
