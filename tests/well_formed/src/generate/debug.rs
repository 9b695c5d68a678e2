//! Debug information: a place for each instruction, and records of some values.

use super::{Generator, Value};

const TYPES: &str = r#"!DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
    | !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !DIBasicType(name: "char", size: 8), size: 64)
    | !DICompositeType(tag: DW_TAG_structure_type, name: "s", size: 128, elements: !{})"#;

/// The nodes that a function's debug information refers to.
#[derive(Clone)]
pub struct Scope {
    pub subprogram: String,
    file: String,
}

impl Generator<'_> {
    /// Gives the module a compile unit, and says the numbers of that and of its file.
    pub fn compile_unit(&mut self) -> (String, String) {
        let file = self.node(r#"!DIFile(filename: "k.cl", directory: "/src")"#);
        let unit = self
            .node(&format!("distinct !DICompileUnit(language: DW_LANG_OpenCL, file: {file}, emissionKind: FullDebug)"));
        let version = self.node(r#"!{i32 2, !"Debug Info Version", i32 3}"#);
        self.head.extend([format!("!llvm.dbg.cu = !{{{unit}}}"), format!("!llvm.module.flags = !{{{version}}}")]);
        (unit, file)
    }

    pub fn subprogram(&mut self) -> Option<Scope> {
        let (unit, file) = self.unit.clone()?;
        let fields =
            format!("scope: {file}, file: {file}, line: 1, type: !DISubroutineType(types: !{{null}}), unit: {unit}");
        let subprogram =
            self.node(&format!("distinct !DISubprogram(name: \"f\", {fields}, spFlags: DISPFlagDefinition)"));
        Some(Scope { subprogram, file })
    }

    fn place(&mut self, scope: &Scope) -> String {
        format!("!DILocation(line: {}, column: 1, scope: {})", self.choices.below(4), scope.subprogram)
    }

    /// An instruction's line of text. A record is none, and stays as it is.
    pub fn located(&mut self, line: &str) -> String {
        match self.scope.clone().filter(|_| !line.starts_with('#')) {
            Some(scope) => format!("  {line}, !dbg {}\n", self.place(&scope)),
            None => format!("  {line}\n"),
        }
    }

    pub fn record_value(&mut self) {
        let Some((scope, value)): Option<(_, Value)> =
            self.scope.clone().and_then(|scope| Some((scope, self.known(|_| true)?)))
        else {
            return;
        };
        let (Scope { subprogram, file }, ty) = (&scope, self.choices.word(TYPES));
        let variable =
            self.node(&format!("!DILocalVariable(name: \"v\", scope: {subprogram}, file: {file}, type: {ty})"));
        let kind = if value.ty.is_pointer() { self.choices.word("declare value") } else { "value" };
        let steps =
            self.choices.maybe(3, "DW_OP_deref | DW_OP_plus_uconst, 4, DW_OP_stack_value | DW_OP_LLVM_fragment, 0, 8");
        let place = self.place(&scope);
        self.lines.push(format!("#dbg_{kind}({value}, {variable}, !DIExpression({steps}), {place})"));
    }
}
