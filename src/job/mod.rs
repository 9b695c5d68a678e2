//! The program's work as a call: flags and bytes in, bytes and messages out. This needs the feature `job`.
//!
//! A [`Translator`] reads LLVM IR in a worker process, so that damaged bitcode cannot take its host down. The C and Python
//! libraries are thin layers over it.
//!
//! ```
//! use llvm_spirv::job::{Isolation, Translator};
//!
//! let mut translator = Translator::default();
//! # translator.isolation = Isolation::Never;
//! let reply = translator.run(br#"target triple = "spir64""#, &["--spirv-version=1.2", "--spirv-tools-dis"]);
//! assert!(String::from_utf8_lossy(&reply.output).contains("; Version: 1.2"));
//!
//! let reply = translator.run(b"junk", &[]);
//! assert_eq!(reply.error.unwrap().code, "llvm-syntax");
//! ```
//!
//! The program itself flattens a [`Job`] into its own flags, and calls [`Job::run`].

mod flags;
mod idle_flags;
mod memory;
mod reply;
mod request;
mod run;
mod spelling;
mod tool_flags;
mod translator;
mod variant_flags;
mod warning_flags;
mod worker;

pub use self::flags::Job;
pub use self::reply::{Message, Reply};
pub use self::request::ReportFormat;
pub use self::run::{Made, Output};
pub use self::spelling::respell;
pub use self::translator::{Isolation, Translator};
pub use self::worker::{WORKER_FLAG, serve};
