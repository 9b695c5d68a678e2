//! The report as JSON. serde derives most of it; here are the fields that have a form of their own.

use llvm_spirv_annotations::{Carrier, Operand, Setting};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Report;
use crate::spirv::Decoration;

/// The version of the JSON schema in `docs/fpga-report.md`. It rises only when a field goes or changes its meaning.
const SCHEMA_VERSION: u32 = 1;

impl Report {
    /// The report in the versioned JSON schema that `docs/fpga-report.md` describes.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a report holds only text and numbers") + "\n"
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
pub(super) struct Version;

impl From<Version> for u32 {
    fn from(_: Version) -> Self {
        SCHEMA_VERSION
    }
}

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        (number == SCHEMA_VERSION)
            .then_some(Self)
            .ok_or(format!("the report has version {number}, not {SCHEMA_VERSION}"))
    }
}

/// A carrier is its intrinsic's name.
pub(super) mod carrier {
    use super::*;

    pub fn serialize<S: Serializer>(carrier: &Carrier, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(carrier.intrinsic())
    }

    pub fn deserialize<'d, D: Deserializer<'d>>(deserializer: D) -> Result<Carrier, D::Error> {
        let (name, all) = (
            String::deserialize(deserializer)?,
            [Carrier::Pointer, Carrier::Variable, Carrier::Global, Carrier::Value],
        );
        all.into_iter()
            .find(|carrier| carrier.intrinsic() == name)
            .ok_or_else(|| Error::custom(format!("`{name}` is no carrier")))
    }
}

/// A setting is its decoration's name and number, and its operands.
pub(super) mod decorations {
    use super::*;

    #[derive(Serialize, Deserialize)]
    struct Fields {
        name: String,
        number: u32,
        operands: Vec<Literal>,
    }

    #[derive(Serialize, Deserialize)]
    #[serde(untagged)]
    enum Literal {
        Number(i64),
        Text(String),
    }

    pub fn serialize<S: Serializer>(settings: &[Setting], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(settings.iter().map(|setting| {
            let operands = setting.operands().iter().map(|operand| match *operand {
                Operand::Number(number) if setting.is_signed() => Literal::Number(number.cast_signed().into()),
                Operand::Number(number) => Literal::Number(number.into()),
                Operand::Text(ref text) => Literal::Text(text.clone()),
            });
            Fields { name: setting.name(), number: setting.decoration() as u32, operands: operands.collect() }
        }))
    }

    pub fn deserialize<'d, D: Deserializer<'d>>(deserializer: D) -> Result<Vec<Setting>, D::Error> {
        let setting = |Fields { name, number, operands }| {
            let operands = Vec::from_iter(operands.into_iter().map(|literal| match literal {
                Literal::Number(number) => Operand::Number(number as u32),
                Literal::Text(text) => Operand::Text(text),
            }));
            let setting = Decoration::from_u32(number).and_then(|decoration| Setting::new(decoration, operands));
            setting.ok_or_else(|| Error::custom(format!("`{name}` is no decoration with these operands")))
        };
        Vec::<Fields>::deserialize(deserializer)?.into_iter().map(setting).collect()
    }
}
