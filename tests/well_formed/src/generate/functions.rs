//! The signatures of functions, with their linkages, attributes and metadata.

use super::globals::LINKAGES;
use super::types::Type;
use super::{Generator, Value, list};

#[derive(Clone)]
pub struct Function {
    pub name: String,
    pub is_entry_point: bool,
    pub is_variadic: bool,
    pub convention: &'static str,
    pub result: Type,
    /// Each with its attributes.
    pub parameters: Vec<(Value, String)>,
    is_defined: bool,
}

const ATTRIBUTES: &str = r#"nounwind | noinline | alwaysinline | noinline optnone | inlinehint | convergent | cold | hot
    | memory(none) | memory(read) | memory(argmem: readwrite) | noreturn | willreturn | mustprogress | norecurse | nosync
    | minsize | optsize | nofree | speculatable | noduplicate | nomerge | nobuiltin | null_pointer_is_valid | uwtable
    | "denormal-fp-math"="preserve-sign" | "no-nans-fp-math"="true" | "uniform-work-group-size"="true" | "own"="1""#;

const RARE_ATTRIBUTES: &str = r#"strictfp | returns_twice | ssp | sanitize_address | alignstack(16) | align 64
    | section "code" | gc "shadow-stack" | prefix i32 1 | personality ptr null | "referenced-indirectly""#;

const KERNEL_METADATA: &str =
    "!reqd_work_group_size !{i32 8, i32 1, i32 1} | !work_group_size_hint !{i32 4, i32 2, i32 1}
    | !intel_reqd_sub_group_size !{i32 16} | !vec_type_hint !{<4 x float> poison, i32 0}";

impl Generator<'_> {
    /// The last function is an entry point, unless the module is a library.
    pub fn declare_functions(&mut self) {
        let count = if self.is_one_call { 1 } else { self.choices.pick(&[1, 1, 2, 2, 3]) };
        for index in 0..count {
            let is_entry_point = (index + 1 == count) != self.choices.one_in(12);
            let function = self.signature(is_entry_point);
            self.functions.push(function);
        }
    }

    fn signature(&mut self, is_entry_point: bool) -> Function {
        let has_result = if is_entry_point { self.is_shader && self.rarely() } else { !self.choices.one_in(3) };
        let result = if has_result { self.passed_type() } else { Type::Void };
        let count = if is_entry_point && self.is_shader && !self.rarely() { 0 } else { self.choices.below(4) };
        let parameters = (0..count).map(|index| {
            let mut ty = self.passed_type();
            if is_entry_point && matches!(ty, Type::Pointer(0 | 4)) && !self.rarely() {
                ty = Type::Pointer(1);
            }
            let mut attributes = self.value_attributes(&ty);
            let mut value = Value::new(&ty, format!("%p{index}"));
            if ty.is_pointer() {
                let pointee = self.data_type();
                let returns = index == 0 && result == Type::Void && !is_entry_point;
                attributes += &self.choices.maybe(3, "readonly writeonly readnone captures(none) nofree");
                if self.choices.one_in(if ty == Type::Pointer(0) { 3 } else { self.rarity }) {
                    let kind = self.choices.word(if returns { "sret byval byref" } else { "byval byref" });
                    attributes = format!("{} {kind}({pointee})", attributes.replace(" inreg", ""));
                }
                value = value.pointing_to(&pointee);
            }
            (value, attributes)
        });
        let parameters = Vec::from_iter(parameters);
        let is_variadic = !is_entry_point && !parameters.iter().any(|it| it.1.contains("sret")) && self.rarely();
        let convention = match (is_entry_point && !self.is_shader, is_variadic) {
            (true, _) => "spir_kernel",
            (false, true) => "ccc",
            (false, false) => self.usual_word("spir_func ccc", "fastcc coldcc"),
        };
        let is_declaration = if self.is_shader || is_entry_point { self.rarely() } else { self.choices.one_in(6) };
        let name = self.name("@f");
        Function { name, is_entry_point, is_variadic, convention, result, parameters, is_defined: !is_declaration }
    }

    fn passed_type(&mut self) -> Type {
        if self.choices.one_in(3) { Type::Pointer(self.address_space()) } else { self.any_type() }
    }

    /// Those that suit both a parameter and a result.
    fn value_attributes(&mut self, ty: &Type) -> String {
        let own = match ty {
            Type::Void => return String::new(),
            Type::Int(_) => self.choices.maybe(3, "zeroext signext"),
            Type::Pointer(_) => {
                self.choices.some(6, "noalias | nonnull | align 8 | dereferenceable(16) | dereferenceable_or_null(4)")
            }
            _ if ty.is_float() => self.choices.maybe(4, "nofpclass(nan) | nofpclass(nan inf nzero)"),
            _ => String::new(),
        };
        own + &self.choices.maybe(3, "noundef") + &self.rare_word("inreg")
    }

    pub fn function(&mut self, index: usize) -> String {
        let function = self.functions[index].clone();
        let Function { name, convention, result, .. } = &function;
        let parameters =
            function.parameters.iter().map(|(it, attributes)| format!("{}{attributes} {}", it.ty, it.text));
        let parameters = list(parameters.chain(function.is_variadic.then(|| "...".to_owned())));
        let mut header = format!("{convention}{} {result} {name}({parameters})", self.value_attributes(result));
        header += &self.choices.maybe(2, ATTRIBUTES);
        if function.is_entry_point && self.is_shader {
            let sizes = self.usual_word("1,1,1 8,8,1", "0,1,1 1 4294967295,2,2 a,b,c");
            header += &format!(r#" "hlsl.shader"="compute" "hlsl.numthreads"="{sizes}""#);
        }
        if !function.is_defined {
            return format!("declare{} {header}\n", self.rare_word("extern_weak"));
        }
        header += &self.rare_word(RARE_ATTRIBUTES);
        if function.is_entry_point || self.rarely() {
            header += &self.choices.some(8, KERNEL_METADATA);
        }
        self.scope = self.subprogram();
        header.extend(self.scope.iter().map(|scope| format!(" !dbg {}", scope.subprogram)));
        let linkage = self.choices.maybe(if function.is_entry_point { self.rarity } else { 2 }, LINKAGES);
        self.current = index;
        self.values = function.parameters.iter().map(|parameter| parameter.0.clone()).collect();
        format!("define{linkage} {header} {{\n{}}}\n", self.body(result))
    }
}
