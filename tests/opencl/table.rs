//! The expected results of many built-ins on the same operands: the host's side of `tests/kernels/table.h`.

use std::fmt::Debug;

use judges::{Scalar, from_bytes};

/// A row for each set of operands, and a column for each `PUT` of the kernel. A fault names both.
pub struct Table<Row, T> {
    rows: Vec<Row>,
    columns: Vec<Column<T>>,
}

struct Column<T> {
    name: &'static str,
    cells: Vec<T>,
    agree: fn(T, T) -> bool,
}

impl<Row: Copy + Debug, T: Scalar> Table<Row, T> {
    /// A table without columns.
    pub fn over(rows: &[Row]) -> Self {
        Self { rows: rows.to_vec(), columns: Vec::new() }
    }

    /// Appends a column that must equal `expected` of each row.
    pub fn column(self, name: &'static str, expected: impl Fn(Row) -> T) -> Self {
        self.push(name, expected, |actual, expected| actual == expected)
    }

    fn push(mut self, name: &'static str, expected: impl Fn(Row) -> T, agree: fn(T, T) -> bool) -> Self {
        self.columns.push(Column { name, cells: self.rows.iter().copied().map(expected).collect(), agree });
        self
    }

    /// The number of bytes that the kernel writes.
    pub fn size(&self) -> usize {
        self.rows.len() * self.columns.len() * size_of::<T>()
    }

    /// The first wrong cell of each column in `content`.
    pub fn faults(&self, content: &[u8]) -> Vec<String> {
        let fault = |(Column { name, cells, agree }, actual): (&Column<T>, &[T])| {
            let row = (0..self.rows.len()).find(|&row| !agree(actual[row], cells[row]))?;
            Some(format!("{name} of {:?} is {:?}, not {:?}", self.rows[row], actual[row], cells[row]))
        };
        self.columns.iter().zip(from_bytes(content).chunks(self.rows.len())).filter_map(fault).collect()
    }
}

impl<Row: Copy + Debug> Table<Row, f32> {
    /// Appends a column for a function that OpenCL does not require to be exact.
    pub fn near(self, name: &'static str, expected: impl Fn(Row) -> f32) -> Self {
        self.push(name, expected, |actual, expected| (actual - expected).abs() <= 1e-5 * expected.abs().max(1.0))
    }
}

/// Every way to take one of `firsts` and one of `seconds`.
pub fn pairs<T: Copy>(firsts: &[T], seconds: &[T]) -> Vec<[T; 2]> {
    firsts.iter().flat_map(|&first| seconds.iter().map(move |&second| [first, second])).collect()
}
