//! C++ symbols as their author wrote them.

use std::fmt;

use cpp_demangle::{DemangleOptions, Symbol};

/// What the demangler puts before the type that names a SYCL kernel.
const TYPE_NAME: &str = "typeinfo name for ";
/// Substitutions let a short symbol stand for a name of any length, so a longer name is not spelt out.
const LONGEST: usize = 8192;

/// The whole name of a function, a variable or a SYCL kernel, without parameters. `None` unless `symbol` is mangled.
pub fn demangle(symbol: &str) -> Option<String> {
    let (mut name, options) = (Bounded(String::new()), DemangleOptions::new().no_params().no_return_type());
    let symbol = Symbol::new(symbol).ok().filter(|_| symbol.starts_with("_Z"))?;
    symbol.structured_demangle(&mut name, &options).ok()?;
    Some(name.0.trim_start_matches(TYPE_NAME).trim_end_matches(" const").to_owned())
}

/// A name for people: `_ZTSZ4mainE3Fir` is `Fir`, and `_ZNK3dsp3FirclEv` is `dsp::Fir::operator()`. A symbol that is
/// not mangled stays as it is.
pub fn readable(symbol: &str) -> String {
    let Some(name) = demangle(symbol) else { return symbol.to_owned() };
    // The demangler writes no parentheses after `main`, so only the symbol shows that it is a function.
    let is_local_type = symbol.starts_with("_ZTSZ");
    let scopes = split_outside_brackets(&name, "::");
    match scopes[..] {
        [function, .., last] if is_local_type && last.starts_with("{lambda") => {
            format!("lambda in {}", function.split('(').next().unwrap_or(function))
        }
        [.., last] if is_local_type => without_local_scopes(last),
        _ => without_local_scopes(&name),
    }
}

/// The template arguments of the first scope in a demangled name that has any.
pub fn template_arguments(name: &str) -> Vec<String> {
    let lists = split_outside_brackets(name, "::").into_iter();
    let list = lists.filter_map(|scope| scope.strip_suffix('>')?.split_once('<')).next();
    list.into_iter().flat_map(|(_, list)| split_outside_brackets(list, ", ")).map(without_local_scopes).collect()
}

/// Leaves out the function around a local name, in template arguments too: `f(int)::A<g()::B>` is `A<B>`.
fn without_local_scopes(name: &str) -> String {
    let scopes = split_outside_brackets(name.trim(), "::");
    let is_function = |scope: &&str| *scope == "main" || scope.trim_end_matches(" const").ends_with(')');
    let first = scopes[..scopes.len() - 1].iter().rposition(is_function).map_or(0, |function| function + 1);
    let shortened = scopes[first..].iter().map(|&scope| match scope.split_once('<') {
        _ if scope.starts_with("{lambda") => "lambda".to_owned(),
        Some((template, _)) if scope.ends_with('>') && !template.starts_with("operator") => {
            format!("{template}<{}>", template_arguments(scope).join(", "))
        }
        _ => scope.to_owned(),
    });
    Vec::from_iter(shortened).join("::")
}

fn split_outside_brackets<'a>(text: &'a str, separator: &str) -> Vec<&'a str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0usize);
    for (index, character) in text.char_indices() {
        match character {
            '<' | '(' | '{' => depth += 1,
            '>' | ')' | '}' => depth = depth.saturating_sub(1),
            _ if depth == 0 && index >= start && text[index..].starts_with(separator) => {
                parts.push(&text[start..index]);
                start = index + separator.len();
            }
            _ => {}
        }
    }
    parts.push(&text[start..]);
    parts
}

/// A string that refuses to grow past [`LONGEST`].
struct Bounded(String);

impl fmt::Write for Bounded {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.push_str(text);
        if self.0.len() > LONGEST { Err(fmt::Error) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_what_its_author_wrote() {
        for (symbol, name) in [
            ("plain", "plain"),
            ("i", "i"),
            ("_Zbroken", "_Zbroken"),
            ("_ZTS3Fir", "Fir"),
            ("_ZTSN3dsp3FirILi4EEE", "dsp::Fir<4>"),
            ("_ZTSZ4mainE3Fir", "Fir"),
            ("_ZTSZL3runRN4sycl5queueEE3Fir", "Fir"),
            ("_ZTSZZ3runvENKUlRN4sycl7handlerEE_clES1_E3Fir", "Fir"),
            ("_ZTS5StageIZ3runiE5FirstLi2EE", "Stage<First, 2>"),
            ("_ZTSZ3runiEUlvE_", "lambda in run"),
            ("_ZTSN12_GLOBAL__N_13FirE", "Fir"),
            ("_ZNK3dsp3FirclEv", "dsp::Fir::operator()"),
            ("_Z5countPii", "count"),
        ] {
            assert_eq!(readable(symbol), name);
        }
    }

    #[test]
    fn a_name_that_doubles_at_each_step_stays_mangled() {
        let steps = String::from_iter(('0'..='9').chain('A'..='Y').map(|last| format!("S_IS{last}_S{last}_E")));
        let symbol = format!("_ZTS1AIS_IiiE{steps}E");
        assert_eq!(readable(&symbol), symbol);
    }
}
