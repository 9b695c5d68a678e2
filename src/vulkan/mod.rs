//! The LLVM-to-LLVM rewrites that only the Vulkan flavour needs.
//!
//! [`lower_resources_and_calls`] runs before the general rules. It leaves a module whose resources are global variables, and whose
//! functions pass only pointers that SPIR-V can pass. [`lower_pointers_and_control_flow`] runs after the rules. It rebuilds each address as an
//! access chain, and gives each function structured control flow. What the IR cannot hold is recorded in a [`Shader`].
//!
//! Each folder uses only the folders above it in this table.
//!
//! | Folder | Job |
//! |---|---|
//! | [`layout`] | Says where the members of a type lie, and which of Vulkan's layout rules a buffer follows |
//! | [`resources`] | Turns handles into global variables with bindings |
//! | [`device_addresses`] | Turns the uses of buffer device addresses into the forms that SPIR-V has |
//! | [`pointers`] | Turns addresses into logical pointers |
//! | [`structure`] | Structurises control flow |
//! | [`stages`] | Checks that each entry point uses only what its stage has, and adds what that use implies |

mod annotations;
pub mod cleanup;
mod device_addresses;
pub mod features;
pub mod layout;
mod passes;
mod pointers;
mod resources;
mod shader;
mod stages;
mod structure;
mod widening;

use self::layout::holds_opaque;
pub use self::passes::{lower_pointers_and_control_flow, lower_resources_and_calls, mark_convergence};
pub use self::pointers::calls::{callers_first, inline_calls};
pub use self::pointers::distances::are_all_relative;
pub use self::pointers::word_arrays::as_words;
pub use self::resources::promotion::promote_variables;
pub use self::shader::{Pointee, Shader};
pub use self::stages::check_stages;
pub use self::structure::Merge;
