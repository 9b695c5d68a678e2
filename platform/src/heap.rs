//! An allocator for the small blocks of a process that translates one input and ends.
//!
//! LLVM allocates a block for each instruction. With glibc's allocator, that and the page faults behind it are up to a
//! sixth of a run. Here a page holds blocks of one size, which need no header. Each thread has its own pages and its own lists of
//! free blocks, and the kernel maps many pages in one call.
//!
//! A page never goes to another size, and the lists of a thread end with it. So the allocator does nothing until
//! [`tune_heap`] is called, which a process that serves many inputs must not do.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::ops::Range;
use std::ptr::{self, null_mut};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicPtr, AtomicU8, AtomicUsize};

/// Sizes are rounded up to a multiple of this, which is also each block's alignment.
const UNIT: usize = 16;
/// A block's *class* is its size in units. Larger blocks come from the system.
const MAX_CLASS: usize = 32;
const PAGE: usize = 4 << 10;
/// The pages of a class lie in runs of this length, so that a walk over instructions can fetch ahead.
const RUN: usize = 8 * PAGE;
/// In this much at the start of the region a run is one page, which spares a small input.
const SHORT_RUNS: usize = 1 << 20;
/// A thread takes this much at a time.
const CHUNK: usize = 32 * PAGE;
/// The address space that all chunks lie in. Once it is used up, blocks come from the system.
const REGION: usize = 1 << 31;

static REGION_START: AtomicPtr<u8> = AtomicPtr::new(null_mut());
/// Zero until the region is reserved.
static REGION_SIZE: AtomicUsize = AtomicUsize::new(0);
static REGION_USED: AtomicUsize = AtomicUsize::new(0);
static CLASS_OF_PAGE: [AtomicU8; REGION / PAGE] = [const { AtomicU8::new(0) }; _];

thread_local! {
    /// The first free block of each class. A free block starts with the address of the next.
    static FREE: [Cell<*mut u8>; MAX_CLASS + 1] = const { [const { Cell::new(null_mut()) }; _] };
    /// The offset of the next run in this thread's chunk.
    static NEXT_RUN: Cell<usize> = const { Cell::new(0) };
}

pub fn tune_heap() {
    const MIB: c_int = 1 << 20;
    // SAFETY: these calls change where memory comes from, and never what it holds.
    let region = unsafe {
        // glibc keeps the large blocks, and is to grow in large steps and give nothing back.
        libc::mallopt(libc::M_MMAP_THRESHOLD, 32 * MIB);
        libc::mallopt(libc::M_TRIM_THRESHOLD, c_int::MAX);
        libc::mallopt(libc::M_TOP_PAD, 64 * MIB);
        libc::mmap(null_mut(), REGION, libc::PROT_NONE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS, -1, 0)
    };
    if region != libc::MAP_FAILED && REGION_START.compare_exchange(null_mut(), region.cast(), Relaxed, Relaxed).is_ok()
    {
        REGION_SIZE.store(REGION, Release);
    }
}

/// Leaves this thread's free blocks unused. After a `fork`, writing to one would copy its page.
pub(crate) fn forget_free_blocks() {
    FREE.with(|lists| lists.iter().for_each(|list| list.set(null_mut())));
    NEXT_RUN.set(0);
}

/// The offsets of a run in the region.
fn take_run() -> Option<Range<usize>> {
    let mut start = NEXT_RUN.get();
    if start.is_multiple_of(CHUNK) {
        let size = REGION_SIZE.load(Acquire);
        start = REGION_USED.fetch_update(Relaxed, Relaxed, |used| (used < size).then_some(used + CHUNK)).ok()?;
        // SAFETY: the chunk lies in the region, and no other thread has it. An older kernel refuses the advice, and
        // then maps each page at its first use.
        unsafe {
            let chunk = REGION_START.load(Relaxed).add(start).cast();
            (libc::mprotect(chunk, CHUNK, libc::PROT_READ | libc::PROT_WRITE) == 0).then_some(())?;
            libc::madvise(chunk, CHUNK, libc::MADV_POPULATE_WRITE);
        }
    }
    NEXT_RUN.set(start + if start < SHORT_RUNS { PAGE } else { RUN });
    Some(start..NEXT_RUN.get())
}

/// Cuts a new run into a list of free blocks.
#[cold]
fn new_blocks(class: usize) -> Option<*mut u8> {
    let (run, size) = (take_run()?, class * UNIT);
    CLASS_OF_PAGE[run.start / PAGE..run.end / PAGE].iter().for_each(|page| page.store(class as u8, Relaxed));
    // SAFETY: all blocks lie in the run, which nothing uses yet. It is full of zeros, so the last block ends the list.
    unsafe {
        let block = |index: usize| REGION_START.load(Relaxed).add(run.start + index * size);
        (1..run.len() / size).for_each(|next| block(next - 1).cast::<*mut u8>().write(block(next)));
        Some(block(0))
    }
}

#[inline]
fn allocate(size: usize) -> Option<*mut u8> {
    let class = size.div_ceil(UNIT).max(1);
    FREE.with(|lists| {
        let list = lists.get(class)?;
        let block = if list.get().is_null() { new_blocks(class)? } else { list.get() };
        // SAFETY: the block is free.
        list.set(unsafe { block.cast::<*mut u8>().read() });
        Some(block)
    })
}

/// `None` for a block of the system's.
#[inline]
fn class_of(block: *mut u8) -> Option<usize> {
    let offset = block.addr().wrapping_sub(REGION_START.load(Relaxed).addr());
    (offset < REGION_SIZE.load(Relaxed))
        .then(|| CLASS_OF_PAGE[offset / PAGE % CLASS_OF_PAGE.len()].load(Relaxed).into())
}

/// Rust's global allocator. Its other two functions stand for C++'s `operator new` and `operator delete`.
pub struct Heap;

impl Heap {
    /// Aborts if memory has run out, as LLVM does.
    #[inline]
    pub fn operator_new(size: usize) -> *mut c_void {
        // SAFETY: `malloc` takes any size.
        let block = allocate(size).map_or_else(|| unsafe { libc::malloc(size.max(1)) }, <*mut u8>::cast);
        if block.is_null() { std::process::abort() } else { block }
    }

    /// # Safety
    ///
    /// The block must be null, or come from this allocator or from `malloc`. Nothing may use it afterwards.
    #[inline]
    pub unsafe fn operator_delete(block: *mut c_void) {
        // SAFETY: the caller gives up the block, and any block has room for an address.
        unsafe {
            match class_of(block.cast()) {
                Some(class) => FREE.with(|lists| block.cast::<*mut u8>().write(lists[class].replace(block.cast()))),
                None => libc::free(block),
            }
        }
    }
}

// SAFETY: a block is on one list at most, and is taken off it before it is handed out. It has its class's size and the
// alignment `UNIT`. All other requests go to the system, whose blocks `free` accepts.
unsafe impl GlobalAlloc for Heap {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let small = if layout.align() <= UNIT { allocate(layout.size()) } else { None };
        // SAFETY: the caller vouches for the layout.
        small.unwrap_or_else(|| unsafe { System.alloc(layout) })
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller vouches for the layout.
        unsafe { System.alloc_zeroed(layout) }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        // SAFETY: the caller gives up the block.
        unsafe { Self::operator_delete(block.cast()) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller vouches for the block and for both sizes.
        unsafe {
            let Some(class) = class_of(block) else { return System.realloc(block, layout, size) };
            if size <= class * UNIT {
                return block;
            }
            let larger = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            if !larger.is_null() {
                ptr::copy_nonoverlapping(block, larger, layout.size());
                self.dealloc(block, layout);
            }
            larger
        }
    }
}

/// Makes [`Heap`] the allocator of the program, for Rust and for C++.
#[macro_export]
macro_rules! use_heap {
    () => {
        #[allow(unsafe_code, reason = "C++ lets a program replace these three functions")]
        const _: () = {
            use std::ffi::c_void;

            #[global_allocator]
            static HEAP: $crate::Heap = $crate::Heap;

            #[unsafe(export_name = "_Znwm")]
            extern "C" fn new(size: usize) -> *mut c_void {
                $crate::Heap::operator_new(size)
            }

            #[unsafe(export_name = "_ZdlPv")]
            unsafe extern "C" fn delete(block: *mut c_void) {
                // SAFETY: C++ demands the same of its callers.
                unsafe { $crate::Heap::operator_delete(block) }
            }

            #[unsafe(export_name = "_ZdlPvm")]
            unsafe extern "C" fn delete_sized(block: *mut c_void, _size: usize) {
                // SAFETY: as for `delete`.
                unsafe { delete(block) }
            }
        };
    };
}
