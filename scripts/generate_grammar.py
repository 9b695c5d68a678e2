#!/usr/bin/env python3
"""Writes src/spirv/grammar/generated.rs from Khronos' spirv.core.grammar.json.

The translator takes most of the grammar from rspirv. The generated file holds the rest: the version that each feature
needs, which rspirv leaves out, and what Khronos has added or corrected since the release that rspirv was made from.
Additions are written only for the extensions in src/spirv/grammar/extension/rows.rs.

Run this again after adding such an extension or updating rspirv. It needs git and rustfmt.
"""

import argparse
import json
import re
import subprocess
import sys
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "src/spirv/grammar"
GRAMMAR = "include/spirv/unified1/spirv.core.grammar.json"
WIDTH = 120
# The function in rows.rs for each quantifier.
QUANTIFIERS = {"?": "optional", "*": "repeated"}


@dataclass(frozen=True)
class Entry:
    """An instruction, whose kind is `Op`, or an enumerant, or a bit of a mask."""

    kind: str
    name: str
    number: int
    # The kind of each operand, followed by `?` if it is optional and by `*` if it repeats.
    operands: tuple[str, ...]
    capabilities: tuple[str, ...]
    extensions: tuple[str, ...]
    # The version whose core has the entry, or None if only an extension has it.
    version: str | None

    @classmethod
    def parse(cls, kind: str, row: dict[str, Any]) -> "Entry":
        is_op = kind == "Op"
        operands = row.get("operands" if is_op else "parameters", [])
        version = row.get("version", "1.0")
        return cls(
            kind=kind,
            name=row["opname"].removeprefix("Op") if is_op else row["enumerant"],
            number=int(str(row["opcode" if is_op else "value"]), 0),
            operands=tuple(operand["kind"] + operand.get("quantifier", "") for operand in operands),
            capabilities=tuple(row.get("capabilities", [])),
            extensions=tuple(row.get("extensions", [])),
            version=None if version == "None" else version,
        )

    @property
    def key(self) -> tuple[str, int]:
        return self.kind, self.number

    @property
    def constant(self) -> str:
        """The entry's name in spirv.h, without `Spv`."""
        return self.kind + self.name


class Grammar:
    """The core grammar at one revision of SPIRV-Headers."""

    def __init__(self, repository: Path, revision: str) -> None:
        data = json.loads(git(repository, "show", f"{revision}:{GRAMMAR}"))
        kinds = [kind for kind in data["operand_kinds"] if "enumerants" in kind]
        entries = [Entry.parse("Op", row) for row in data["instructions"]]
        entries += [Entry.parse(kind["kind"], row) for kind in kinds for row in kind["enumerants"]]
        self.entries = {entry.key: entry for entry in entries}
        self.values: list[str] = [kind["kind"] for kind in kinds if kind["category"] == "ValueEnum"]
        self.masks: list[str] = [kind["kind"] for kind in kinds if kind["category"] == "BitEnum"]
        self.version = f"{data['major_version']}.{data['minor_version']} revision {data['revision']}"


def git(repository: Path, *arguments: str) -> str:
    return subprocess.check_output(["git", "-C", repository, *arguments], encoding="utf-8")


def rspirv_tag() -> str:
    """The tag of SPIRV-Headers that rspirv was made from, which is part of its version."""
    found = re.search(r'name = "rspirv"\nversion = "[^"+]+\+(sdk-[\d.]+)"', (ROOT / "Cargo.lock").read_text())
    return f"vulkan-{found[1]}" if found else sys.exit("Cargo.lock does not say which SDK rspirv was made from")


def known_extensions() -> dict[str, str]:
    """The variant of `Extension` for each name in the translator's table."""
    rows = re.findall(r'(\w+) = "(SPV_\w+)"(?: or "(SPV_\w+)")?', (FOLDER / "extension/rows.rs").read_text())
    return {name: variant for variant, *names in rows for name in names if name}


def wrapped(text: str, indent: int) -> str:
    """Breaks a line inside a macro, which rustfmt leaves alone."""
    return textwrap.fill(text, WIDTH, initial_indent=" " * indent, subsequent_indent=" " * (indent + 4))


def operand_list(entry: Entry) -> str:
    """The operands as `opcode_rows!` takes them: the required ones, a semicolon, and the optional ones."""
    if any(operand.endswith("*") for operand in entry.operands):
        sys.exit(f"{entry.constant} has an operand that repeats, which `opcode_rows!` cannot express")
    required = " ".join(operand for operand in entry.operands if not operand.endswith("?"))
    optional = " ".join(operand.removesuffix("?") for operand in entry.operands if operand.endswith("?"))
    return f"{required}; {optional}" if optional else required


def operand_kinds(old: Grammar) -> Iterator[str]:
    yield "/// Calls a macro with the names of rspirv's enums and masks."
    yield "macro_rules! with_operand_kinds {\n    ($callback:ident) => {\n        $callback! {"
    yield wrapped(f"values: {' '.join(old.values)};", 12)
    yield wrapped(f"masks: {' '.join(old.masks)};", 12)
    yield "        }\n    };\n}\npub(super) use with_operand_kinds;\n"


def versions(new: Grammar, old: Grammar) -> Iterator[str]:
    # Keyed by version and then by kind, with the names that rspirv has.
    groups: dict[str, dict[str, list[Entry]]] = {}
    for key, entry in new.entries.items():
        if key in old.entries and entry.version and (entry.version != "1.0" or entry.extensions):
            variant = "Version::V" + entry.version.replace(".", "_")
            groups.setdefault(variant, {}).setdefault(entry.kind, []).append(old.entries[key])
    newest_first = sorted(groups.items(), reverse=True)

    def pattern(entries: Iterable[Entry]) -> str:
        return " | ".join(f"{entry.kind}::{entry.name}" for entry in entries)

    yield "/// The version whose core has the opcode. `None` is 1.0, unless the grammar names an extension."
    yield "#[rustfmt::skip]\npub fn op_version(op: Op) -> Option<Version> {\n    Some(match op {"
    yield from (wrapped(f"{pattern(kinds['Op'])} => {name},", 8) for name, kinds in newest_first if "Op" in kinds)
    yield "        _ => return None,\n    })\n}\n"

    yield "/// The same for an enumerant, or for the newest bit of a mask."
    yield "#[rustfmt::skip]\npub fn operand_version(operand: &Operand) -> Option<Version> {"
    yield "    use rspirv::spirv::*;\n    Some(match *operand {"
    for name, kinds in newest_first:
        for kind, entries in kinds.items():
            if kind in old.masks:
                bits = sum(entry.number for entry in entries)
                yield wrapped(f"Operand::{kind}(mask) if mask.bits() & {bits:#x} != 0 => {name},", 8)
            elif kind != "Op":
                yield wrapped(f"Operand::{kind}({pattern(entries)}) => {name},", 8)
    yield "        _ => return None,\n    })\n}\n"


def corrections(new: Grammar, old: Grammar) -> Iterator[str]:
    yield "/// The instructions whose operands Khronos has corrected since rspirv's grammar."
    yield "pub static CORRECTED: &[Instruction] = &["
    for key, entry in old.entries.items():
        corrected = new.entries.get(key, entry)
        if entry.kind == "Op" and corrected.operands != entry.operands:
            capabilities = ", ".join(f"Listed::{name}" for name in entry.capabilities)
            operands = ", ".join(
                f"{QUANTIFIERS.get(kind[-1], 'one')}({kind.rstrip('?*')})" for kind in corrected.operands
            )
            yield f'Instruction {{ opname: "{entry.name}", opcode: Op::{entry.name}, capabilities: &[{capabilities}],'
            yield f"extensions: &{json.dumps(entry.extensions)}, operands: &[{operands}] }},"
    yield "];\n"


def additions(new: Grammar, old: Grammar) -> Iterator[str]:
    known = known_extensions()
    enablers = {
        entry.name: (entry, known[extension])
        for entry in new.entries.values()
        for extension in entry.extensions
        if entry.kind == "Capability" and extension in known
    }
    added = [entry for key, entry in new.entries.items() if key not in old.entries]
    capabilities = [entry for entry in added if entry.kind == "Capability" and entry.name in enablers]
    features = [entry for entry in added if entry.kind != "Capability" and enablers.keys() & entry.capabilities]
    for entry in features:
        has_plain_parameters = entry.kind in old.values and all(operand.isalnum() for operand in entry.operands)
        if len(entry.capabilities) > 1 or not (entry.kind == "Op" or has_plain_parameters):
            sys.exit(f"{entry.constant} does not fit the rows of unlisted.rs")

    needed = {entry.name for entry in capabilities} | {entry.capabilities[0] for entry in features}
    for entry, extension in (row for name, row in enablers.items() if name in needed):
        value = f"capability({entry.number}, Extension::{extension})"
        if entry.capabilities:
            implied = ", ".join(f"Listed::{name}" for name in entry.capabilities)
            value = f"Capability {{ implies: &[{implied}], ..{value} }}"
        yield f"pub const {entry.constant}: Capability = {value};"
    yield ""
    for entry in features:
        yield f"pub const {entry.constant}: {'u16' if entry.kind == 'Op' else 'Word'} = {entry.number};"

    yield "\n/// The capabilities that rspirv lacks.\npub static CAPABILITY_NAMES: &[(Word, &str)] = &["
    yield from (f'({entry.constant}.number, "{entry.name}"),' for entry in capabilities)
    yield "];\n\n/// The instructions that rspirv lacks.\npub static OPCODES: &[Opcode] = opcode_rows! {"
    for entry in (entry for entry in features if entry.kind == "Op"):
        yield wrapped(f"{entry.constant} {entry.name}({operand_list(entry)}) Capability{entry.capabilities[0]};", 4)
    yield "};\n\n/// The enumerants that rspirv lacks.\npub static ENUMERANTS: &[Enumerant] = enumerant_rows! {"
    for entry in (entry for entry in features if entry.kind != "Op"):
        row = f"{entry.kind} {entry.name} = {entry.constant}, [{operand_list(entry)}]"
        yield wrapped(f"{row}, Capability{entry.capabilities[0]};", 4)
    yield "};"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("repository", type=Path, help="a clone of KhronosGroup/SPIRV-Headers, with its tags")
    parser.add_argument("revision", nargs="?", default="HEAD", help="the commit or tag to read (default: HEAD)")
    arguments = parser.parse_args()

    commit, date = git(arguments.repository, "log", "-1", "--format=%H %cs", arguments.revision).split()
    tag = rspirv_tag()
    new, old = Grammar(arguments.repository, commit), Grammar(arguments.repository, tag)
    header = f"""\
        //! What Khronos' grammar says and rspirv's copy of it does not. This file is @generated: do not edit it.
        //!
        //! It is made from the grammar of SPIR-V {new.version}, of {date}. rspirv has that of {tag}.
        //!
        //! ```text
        //! scripts/generate_grammar.py path/to/SPIRV-Headers {commit}
        //! ```

        #![allow(non_upper_case_globals, reason = "the names are those of spirv.h")]

        use rspirv::dr::Operand;
        use rspirv::grammar::Instruction;
        use rspirv::grammar::OperandKind::*;
        use rspirv::spirv::{{Capability as Listed, Op, Word}};

        use super::extension::Extension;
        use super::rows::{{Capability, *}};
        use super::version::Version;
        """
    parts = [*operand_kinds(old), *versions(new, old), *corrections(new, old), *additions(new, old)]
    source = "\n".join([textwrap.dedent(header), *parts])
    formatted = subprocess.check_output(["rustfmt", "--edition", "2024"], input=source, cwd=ROOT, encoding="utf-8")
    (FOLDER / "generated.rs").write_text(formatted)


if __name__ == "__main__":
    main()
