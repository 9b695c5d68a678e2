//! Tunes glibc's allocator for a process that only grows, and then ends. Page faults are otherwise a fifth of a run.
#![allow(unsafe_code)]

use std::ffi::c_int;

const MIB: usize = 1 << 20;
const HUGE_PAGE: usize = 2 * MIB;
/// The heap grows by this much address space at a time.
const STEP: usize = 64 * MIB;

pub fn tune() {
    // SAFETY: these calls change where memory comes from and how it is paged, and never what it holds.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, (32 * MIB) as c_int);
        libc::mallopt(libc::M_TRIM_THRESHOLD, c_int::MAX);
        libc::mallopt(libc::M_TOP_PAD, STEP as c_int);
        // This allocation grows the heap by its first step. Huge pages start after the first MiB, so a small input
        // never touches them.
        let start = libc::sbrk(0).addr();
        drop(std::hint::black_box(Vec::<u8>::with_capacity(MIB)));
        let (first, end) = ((start + MIB).next_multiple_of(HUGE_PAGE), libc::sbrk(0));
        libc::madvise(end.with_addr(first), end.addr().saturating_sub(first), libc::MADV_HUGEPAGE);
    }
}
