//! The folders of `src/` import each other in one direction only.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::Visit;

/// Each row may use only the rows above it.
const LAYERS: &[&[&str]] = &[
    &["diagnostic"],
    &["runtime"],
    &["spirv"],
    &["llvm"],
    &["options", "reflection"],
    &["target"],
    &["mapping"],
    &["analysis"],
    &["fpga"],
    &["legalize"],
    &["vulkan"],
    &["to_spirv", "to_llvm", "dialect"],
    &["kernels"],
    &["pipeline"],
    &["api"],
    &["job"],
];

/// A path from the crate's root.
type Name = Vec<String>;

#[derive(Default)]
struct File {
    is_folder: bool,
    /// Each path that the file mentions, as written.
    paths: Vec<Name>,
    /// The paths of its `pub use` items.
    exports: Vec<Name>,
    asks_flavour: bool,
}

fn flatten(tree: &syn::UseTree) -> Vec<Name> {
    match tree {
        syn::UseTree::Path(path) => {
            flatten(&path.tree).into_iter().map(|rest| [vec![path.ident.to_string()], rest].concat()).collect()
        }
        syn::UseTree::Name(syn::UseName { ident }) | syn::UseTree::Rename(syn::UseRename { ident, .. }) => {
            vec![vec![ident.to_string()]]
        }
        syn::UseTree::Glob(_) => vec![Vec::new()],
        syn::UseTree::Group(group) => group.items.iter().flat_map(flatten).collect(),
    }
}

impl Visit<'_> for File {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let list = if matches!(item.vis, syn::Visibility::Inherited) { &mut self.paths } else { &mut self.exports };
        list.extend(flatten(&item.tree));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.asks_flavour |= call.method == "flavour";
        syn::visit::visit_expr_method_call(self, call);
    }

    // Neither `pub(in path)` nor a module of tests is an import.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

struct Crate(BTreeMap<Name, File>);

impl Crate {
    fn read() -> Self {
        let (root, mut files) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Self(BTreeMap::new()));
        for entry in walkdir::WalkDir::new(&root) {
            let path = entry.unwrap().into_path();
            let relative = path.strip_prefix(&root).unwrap().to_str().unwrap();
            if relative.ends_with(".rs") && !relative.starts_with("bin/") {
                files.add(relative, &std::fs::read_to_string(&path).unwrap());
            }
        }
        files
    }

    fn add(&mut self, path: &str, text: &str) {
        let mut name = Vec::from_iter(path.trim_end_matches(".rs").split('/').map(String::from));
        let mut file =
            File { is_folder: name.pop_if(|last| last == "mod" || last == "lib").is_some(), ..File::default() };
        file.visit_file(&syn::parse_file(text).unwrap());
        self.0.insert(name, file);
    }

    /// The path from the root. `None` for one that starts with another crate, or with a name that has been imported.
    fn absolute(&self, from: &[String], path: &[String]) -> Option<Name> {
        match path.first()?.as_str() {
            "crate" => Some(path[1..].to_vec()),
            "self" => Some([from, &path[1..]].concat()),
            "super" => {
                let steps = path.iter().take_while(|&step| step == "super").count();
                Some([&from[..from.len() - steps], &path[steps..]].concat())
            }
            _ => self.0.contains_key(&[from, &path[..1]].concat()).then(|| [from, path].concat()),
        }
    }

    /// The module that defines what a path names. This follows re-exports, except those of `lib.rs`.
    fn home(&self, path: &[String]) -> Name {
        let length = (0..=path.len()).rfind(|&length| self.0.contains_key(&path[..length])).unwrap();
        let module = &path[..length];
        let exports = self.0[module].exports.iter().filter(|export| length > 0 && export.last() == path.get(length));
        exports
            .filter_map(|export| self.absolute(module, export))
            .next()
            .map_or(module.to_vec(), |next| self.home(&next))
    }

    /// Each module with each other module that it uses.
    fn imports(&self) -> BTreeSet<(Name, Name)> {
        let paths =
            self.0.iter().flat_map(|(from, file)| file.paths.iter().chain(&file.exports).map(move |path| (from, path)));
        paths.filter_map(|(from, path)| Some((from.clone(), self.home(&self.absolute(from, path)?)))).collect()
    }

    fn imports_against_the_order(&self) -> Vec<String> {
        let row = |name: &Name| match name.first() {
            Some(top) => LAYERS.iter().position(|row| row.contains(&top.as_str())).expect(top),
            None => LAYERS.len(),
        };
        let is_wrong = |(from, to): &(Name, Name)| from.first() != to.first() && row(to) >= row(from);
        self.imports()
            .into_iter()
            .filter(is_wrong)
            .map(|(from, to)| format!("{} uses {}", from.join("::"), to.join("::")))
            .collect()
    }

    /// The pairs of sibling folders that use each other, directly or through other siblings.
    fn cycles(&self) -> Vec<String> {
        let mut siblings = BTreeMap::<Name, BTreeSet<Name>>::new();
        for (from, to) in self.imports() {
            if let Some(fork) = from.iter().zip(&to).position(|(a, b)| a != b) {
                siblings.entry(from[..=fork].to_vec()).or_default().insert(to[..=fork].to_vec());
            }
        }
        let reaches = |from: &Name, to: &Name| {
            let (mut pending, mut seen) = (vec![from], BTreeSet::new());
            while let Some(name) = pending.pop() {
                pending.extend(siblings.get(name).into_iter().flatten().filter(|&next| seen.insert(next)));
            }
            seen.contains(to)
        };
        let folders = || siblings.keys().filter(|&name| self.0.get(name).is_some_and(|file| file.is_folder));
        let pairs = folders().flat_map(|a| folders().map(move |b| (a, b)));
        let cycles = pairs.filter(|&(a, b)| a < b && reaches(a, b) && reaches(b, a));
        cycles.map(|(a, b)| format!("{} and {}", a.join("::"), b.join("::"))).collect()
    }
}

#[test]
fn each_layer_uses_only_those_above_it() {
    assert_eq!(Crate::read().imports_against_the_order(), [""; 0]);
}

#[test]
fn no_two_folders_use_each_other() {
    assert_eq!(Crate::read().cycles(), [""; 0]);
}

#[test]
fn only_the_target_and_the_pipeline_ask_for_the_flavour() {
    let askers = Crate::read().0.into_iter().filter(|(_, file)| file.asks_flavour).map(|(name, _)| name[0].clone());
    assert_eq!(Vec::from_iter(BTreeSet::from_iter(askers)), ["pipeline", "target"]);
}

#[test]
fn a_wrong_import_and_a_cycle_through_a_re_export_are_found() {
    let mut sample = Crate(BTreeMap::new());
    sample.add("lib.rs", "pub use options::Options;");
    sample.add("options/mod.rs", "");
    sample.add("spirv/mod.rs", "pub use self::read::Binary;");
    sample.add("spirv/read/mod.rs", "fn f() { super::build::Builder::new(); }");
    sample.add("spirv/build/mod.rs", "use crate::{Options, spirv::Binary};");
    assert_eq!(sample.imports_against_the_order(), ["spirv::build uses "]);
    assert_eq!(sample.cycles(), ["spirv::build and spirv::read"]);
}
