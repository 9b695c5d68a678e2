//! How much memory a process that runs one job at a time may take.
//!
//! LLVM's bitcode reader trusts its input, and a damaged file can make it ask for any amount.

use std::num::NonZero;

use super::Job;

const MIB: u64 = 1 << 20;
/// A thread's stack and heap count against a limit in full, even while they are unused.
const ROOM_PER_THREAD: u64 = 512 * MIB;

impl Job {
    /// Caps the memory of the whole process at many times what a valid input of this size needs, unless the process was
    /// started with a limit. Under such a limit, the job takes fewer threads.
    pub fn cap_memory(&mut self, input_bytes: usize) {
        if let Some(limit) = platform::memory_limit() {
            self.jobs = self.jobs.min(NonZero::new((limit / ROOM_PER_THREAD).max(1) as usize));
        }
        let (size, threads) = (input_bytes as u64, self.jobs.map_or(1, NonZero::get) as u64);
        let stacks = threads.saturating_mul(16 * MIB + (128 * size).min(512 * MIB));
        platform::cap_memory(stacks.saturating_add(1024 * MIB + 256 * size));
    }
}
