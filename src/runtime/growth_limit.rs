//! The limit on the code that is written for other code. One short instruction can stand for thousands.

use crate::diagnostic::Result;
use crate::diagnostic::cause::InputError;

const FREE: usize = 1 << 21;
const PER_UNIT: usize = 16;

/// How many more instructions may be written.
#[derive(Default)]
pub struct GrowthLimit(usize);

impl GrowthLimit {
    /// For an input of `size` instructions or words.
    pub fn new(size: usize) -> Self {
        Self(FREE.saturating_add(size.saturating_mul(PER_UNIT)))
    }

    pub fn spend(&mut self, count: usize) -> Result<()> {
        self.0 = self.0.checked_sub(count).ok_or(InputError::TooManyInstructions { limit: FREE })?;
        Ok(())
    }
}
