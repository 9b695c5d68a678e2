//! Turns LLVM's pointers, which are addresses, into Vulkan's logical pointers.
//!
//! # The problem
//!
//! LLVM may add any number of bytes to a pointer, choose between pointers, and access memory as any type. Under logical
//! addressing, a pointer is an `OpAccessChain` from a variable to one of its members, and is accessed only as the type
//! of that member. It cannot be cast or stored, and a function can be passed only whole variables.
//!
//! # The method
//!
//! Pointers are not translated one by one. Each *access* is rebuilt from scratch:
//!
//! 1. Its pointer is decomposed into a variable, the *root*, and a symbolic byte offset. A phi or a `select` of
//!    pointers becomes a choice of integers.
//! 2. The root's type is searched for the access chains that the offset can reach.
//! 3. The access is emitted for each chain, under a condition if there are several. It is split if it spans members,
//!    and it shifts and masks if it covers only part of a scalar.
//! 4. Where the type cannot express the access at all, as for padding, the access goes to an array of words instead.
//!
//! ```text
//! @s = addrspace(3) global { i32, i32, i32 }
//!
//! %p = getelementptr i8, ptr @s, i32 4        %p1 = call ptr @__spirv_AccessChain(ptr @s, i32 1)
//! %v = load i64, ptr %p                       %low = load i32, ptr %p1
//!                                             %p2 = call ptr @__spirv_AccessChain(ptr @s, i32 2)
//!                                       =>    %high = load i32, ptr %p2
//!                                             %1 = zext i32 %low to i64
//!                                             %2 = zext i32 %high to i64
//!                                             %3 = shl i64 %2, 32
//!                                             %v = or i64 %1, %3
//! ```
//!
//! # What it assumes and guarantees
//!
//! Before [`body`] runs, resources must be global variables, pointers must have been promoted out of memory, [`calls`]
//! must have inlined what it has to, and all types must be legal.
//!
//! Afterwards each pointer that is accessed is a root or a call of `__spirv_AccessChain`, and has exactly the accessed
//! type. No phi or `select` has a pointer type. The new branches are not yet structured. What logical addressing cannot
//! express, such as `inttoptr` or a pointer that is still in memory, is an error.
//!
//! # The files
//!
//! | File | Job |
//! |---|---|
//! | [`calls`] | Decides which pointers functions can pass, and inlines the other functions |
//! | [`body`] | Finds each use of a pointer in a function, and chooses its rewrite. Start reading here |
//! | [`addresses`], [`offset`], [`bounds`] | Step 1: roots, symbolic offsets, and the stated bounds of indices |
//! | [`access_chains`] | Step 2 |
//! | [`accessor`] | Step 3: emits the chains, and the branches among them |
//! | [`loads_and_stores`], [`atomics`], [`memory_intrinsics`] | Step 3 for each kind of access |
//! | [`bytes`] | Splits, joins and reinterprets values |
//! | [`coverage`] | Says whether an access touches padding, or part of a scalar |
//! | [`word_arrays`], [`aliased_buffers`] | Step 4: a variable changes its type, and a buffer gets a second variable |
//! | [`distances`] | Supports the subtraction of addresses |
//! | [`ray_queries`] | Checks that the variables of ray queries are only passed to calls |

mod access_chains;
mod accessor;
pub mod addresses;
pub mod aliased_buffers;
mod aliasing;
mod atomics;
pub mod body;
pub mod bounds;
mod bytes;
pub mod calls;
mod coverage;
pub mod distances;
mod loads_and_stores;
mod memory_intrinsics;
mod offset;
pub mod ray_queries;
pub mod word_arrays;
