//! The report as JSON.

use llvm_spirv_annotations::{Operand, Setting};
use serde_json::{Value as Json, json};

use super::{Entry, Report};
use crate::diagnostic::SourceLine;

/// The version of the JSON schema in `docs/fpga.md`. It rises only when a field goes or changes its meaning.
const SCHEMA_VERSION: u32 = 1;

impl Report {
    /// The report in the versioned JSON schema that `docs/fpga.md` describes.
    pub fn to_json(&self) -> String {
        let annotations = Json::from_iter(self.entries.iter().map(Entry::to_json));
        format!("{:#}\n", json!({ "version": SCHEMA_VERSION, "annotations": annotations }))
    }
}

fn source_json(source: &Option<SourceLine>) -> Json {
    source.as_ref().map(|source| json!({ "file": source.file, "line": source.line })).into()
}

fn decoration_json(setting: &Setting) -> Json {
    let operands = setting.operands().iter().map(|operand| match operand {
        Operand::Number(number) if setting.is_signed() => json!(*number as i32),
        Operand::Number(number) => json!(number),
        Operand::Text(text) => json!(text),
    });
    json!({ "name": setting.name(), "number": setting.decoration() as u32, "operands": Json::from_iter(operands) })
}

impl Entry {
    fn to_json(&self) -> Json {
        let blocks = self.blocks.iter().map(|block| {
            let decorations = Json::from_iter(block.decorations.iter().map(decoration_json));
            json!({ "text": block.text, "decorations": decorations, "instruction": block.instruction })
        });
        let accesses = self.accesses.iter().map(|access| {
            json!({
                "kind": access.kind.to_string(),
                "function": access.function,
                "block": access.block,
                "index": access.index,
                "result": access.result,
                "source": source_json(&access.source),
                "shared": access.shared,
            })
        });
        json!({
            "carrier": self.carrier.intrinsic(),
            "source": source_json(&self.source),
            "function": self.function,
            "value": self.value,
            "text": self.text,
            "blocks": Json::from_iter(blocks),
            "accesses": Json::from_iter(accesses),
            "warnings": self.warnings,
        })
    }
}
