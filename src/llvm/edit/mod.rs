//! Building, changing and erasing IR. These are all the methods that change a module, apart from debug information.

mod attributes;
mod builder;
mod call;
mod construct;
mod downgrade;
mod erase;
mod function;
mod instruction;
mod memory;
mod metadata;
mod module;
mod transform;

pub use self::attributes::Attribute;
pub use self::builder::Builder;
pub use self::construct::Detail;
pub use self::metadata::MetadataRef;
