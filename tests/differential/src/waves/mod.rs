//! Vulkan shaders whose invocations diverge in branches and loops, use wave operations there, and store neighbouring
//! bytes.
//!
//! A shader is a tree of statements, as in HLSL, so which invocations run a statement together follows from the tree.
//! It is printed with the convergence tokens that clang would write, and the translator must recover that from them.
//!
//! ```text
//! seed -> generate -> Shader -> print and interpret -> Sample
//! ```

mod generate;
mod interpret;
mod print;

use crate::samples::Sample;

/// The invocations. Every subgroup of lavapipe has room for four, whatever the processor.
const LANES: usize = 4;

/// The output starts with rows in which each invocation has one cell, of one or two bytes. A hash of each follows.
const ROWS: usize = 4;
const ROW_BYTES: usize = 2 * LANES;
const CELL_BYTES: usize = ROWS * ROW_BYTES;

/// Each invocation has a hash, which starts as its word of the input, takes in each result and decides each branch.
struct Shader {
    /// The last is `main`. Each calls only earlier ones.
    functions: Vec<Vec<Statement>>,
    input: [u32; LANES],
    /// The type of the elements that the output and the workgroup's cells are declared with, and its size.
    element: (&'static str, usize),
    /// Whether the cells are in workgroup memory, and go to the output after a barrier at the end.
    has_shared_cells: bool,
}

enum Statement {
    /// Mixes a number into the hash.
    Mix(u32),
    /// Mixes in the result of an operation on the hashes of the invocations that are here together.
    Wave(Operation),
    /// Stores the hash's low bytes in the invocation's cell of a row. Even rows have cells of one byte.
    Store {
        row: usize,
    },
    /// Runs the arm that the hash selects, from its bit `shift` on. Two arms are a branch, and more a switch.
    Choose {
        shift: u32,
        arms: Vec<Vec<Statement>>,
    },
    /// Goes round up to four times, as two bits of the hash say at the start.
    Loop {
        shift: u32,
        body: Vec<Statement>,
    },
    Call(usize),
    /// These four end a list of statements.
    Break,
    Continue,
    Return,
    Trap,
}

#[derive(Clone, Copy)]
enum Operation {
    Sum,
    Maximum,
    Minimum,
    /// These three are of the hash's lowest bit.
    Count,
    Any,
    All,
    IsFirst,
}

fn cell_size(row: usize) -> usize {
    1 + row % 2
}

/// An odd factor, which spreads what is mixed in over the hash.
const FACTOR: u32 = 0x2c1b_3c6d;

pub fn sample(seed: u64) -> Sample {
    let shader = generate::generate(seed);
    Sample {
        module: print::module(&shader),
        input: shader.input.to_vec(),
        output: interpret::output(&shader),
        is_irreducible: false,
    }
}
