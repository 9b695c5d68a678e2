//! FPGA annotations, from finding one in LLVM IR to its row in the report, and back from SPIR-V.
//!
//! A front end passes FPGA settings as text, in a call of `llvm.ptr.annotation` or a sibling. SPIR-V has decorations:
//!
//! ```text
//! %p = getelementptr float, ptr %in, i64 %i                     OpDecorate %p BurstCoalesceALTERA
//! %q = call ptr @llvm.ptr.annotation(ptr %p, "{params:1}")  =>  %p = OpPtrAccessChain %ptr %in %i
//! %x = load float, ptr %q                                       %x = OpLoad %float %p
//! ```
//!
//! # Stages
//!
//! [`Annotations::plan`], in `plan.rs`, runs these before legalisation, so that warnings and the report speak of the IR
//! that the user has. It changes no IR. The walker later asks the plan for each call's [`Landing`](landing::Landing).
//!
//! | Stage                                                 | File                                      |
//! |-------------------------------------------------------|-------------------------------------------|
//! | Find each annotation, its *site*, and read its text   | `sites.rs`                                |
//! | Lint the FPGA settings that metadata states           | `metadata.rs`                             |
//! | Find the value that each site decorates, its *root*   | `chains.rs`                               |
//! | Parse and lint each distinct string once              | `plan.rs`, with the `annotations` crate   |
//! | Check that settings about accesses reach an access    | `usage.rs`                                |
//! | Reconcile all the settings of each root               | `landing.rs`                              |
//! | Follow pointers through each kernel and its callees   | `review.rs`, with `trace/`                |
//! | Gather and lint all that shapes the hardware          | `design/`, with DPC++'s ways in `sycl.rs` |
//! | List what each attribute became, and what it reaches  | `report/`                                 |
//! | Turn the faults into warnings                         | `finding.rs`                              |
//!
//! Three files stand outside the plan. `shader.rs` removes the annotations that a shader cannot keep, `reverse.rs`
//! writes decorations as annotation calls, and `settings.rs` reads decorations for both directions.
//!
//! # Where decorations land
//!
//! An annotation call yields no instruction. Its decorations go on its root, the value that remains when annotation
//! calls are looked through, and its uses get the root's id. There are two exceptions:
//!
//! - `__builtin_intel_fpga_reg` makes a new value.
//! - Annotations that share a root may disagree about how it is accessed, such as with two cache sizes. Each of them
//!   then gets an id of its own and the root stays bare, so that no access inherits another's settings.

mod chains;
mod design;
mod finding;
mod landing;
mod metadata;
mod plan;
pub mod report;
pub mod reverse;
mod review;
mod settings;
pub mod shader;
mod sites;
mod sycl;
mod trace;
mod usage;

pub use self::landing::Identity;
pub use self::metadata::StatedSettings;
pub use self::plan::Annotations;
pub use self::settings::{access_topic, setting_of};
