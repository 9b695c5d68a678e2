//! The limit on the code that is written for other code. One short instruction can stand for thousands.

use crate::diagnostic::{Error, Result};

const FREE: usize = 1 << 21;
const PER_UNIT: usize = 16;

/// How many more instructions may be written.
#[derive(Default)]
pub struct Allowance(usize);

impl Allowance {
    /// For an input of `size` instructions or words.
    pub fn new(size: usize) -> Self {
        Self(FREE.saturating_add(size.saturating_mul(PER_UNIT)))
    }

    pub fn spend(&mut self, count: usize) -> Result<()> {
        let refusal = || Error::limit(format!("written out part by part, the code has over {FREE} instructions"));
        self.0 = self.0.checked_sub(count).ok_or_else(refusal)?;
        Ok(())
    }
}
