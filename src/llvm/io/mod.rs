//! Getting a module in and out: limits on the file, parsing, lazy loading, verifying and writing.

pub mod nesting;
mod owned;
mod portable;
mod read;
mod releases;
mod verify;
mod write;

pub use self::owned::{Owned, list_debug_nodes};
pub use self::portable::{PortableTypes, TypeExporter};
pub use self::read::read;
pub use self::releases::version;
pub use self::verify::{verify, verify_function};
