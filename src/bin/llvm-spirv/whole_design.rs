//! Makes one report for a build that calls the program once for each of its modules.
//!
//! Each call keeps its module's report as a *part*, in a directory beside the report, and then writes the report anew
//! from all parts. It holds a lock from before it reads the parts until its files are written, so calls may run at
//! once.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use llvm_spirv::report::{Kernel, Report};
use serde::{Deserialize, Serialize};

use crate::files::Place;

/// The report of one module, which is one part of the whole.
#[derive(Serialize, Deserialize)]
struct ModuleReport {
    /// The input, as an absolute path. It is empty for standard input.
    input: String,
    report: Report,
}

impl ModuleReport {
    /// Whether this part is from an earlier build. DPC++ keeps each build's modules in a directory of their own, which
    /// it removes unless it is killed.
    fn is_outdated_by(&self, new: &Self) -> bool {
        let [directory, new_directory] = [self, new].map(|part| Path::new(&part.input).parent());
        let shares_kernel = || {
            let (old, new) = (&self.report.kernels, &new.report.kernels);
            let file = |kernel: &Kernel| kernel.source.as_ref().map(|source| source.file.clone());
            old.iter().any(|old| new.iter().any(|new| old.symbol == new.symbol && file(old) == file(new)))
        };
        match directory {
            Some(_) if directory == new_directory => self.input == new.input,
            Some(path) => !path.exists() || shares_kernel(),
            None => shares_kernel() || self.report == new.report,
        }
    }
}

/// The parts of a report, with this module's among them. They are locked until this is dropped.
pub struct WholeDesign {
    /// Where the parts are kept, and what that file must now hold.
    pub parts_file: (Place, Vec<u8>),
    pub report: Report,
    _lock: File,
}

impl WholeDesign {
    /// Adds the report of `input` to the parts of the report at `place`. Nothing but the lock is written yet.
    pub fn open(place: &Place, input: &Place, report: Report) -> Result<Self, String> {
        let path = place
            .regular_file()
            .ok_or("--annotation-report-merge needs a file, as in --annotation-report=design.html")?;
        let directory = path.with_added_extension("parts");
        let input = input.regular_file().map(|input| input.to_string_lossy().into_owned()).unwrap_or_default();
        Self::add(&path, &directory, ModuleReport { input, report }).map_err(|error| {
            format!(
                "{}: cannot add to it: {error}\n  help: remove it to start the report afresh",
                Place::File(directory)
            )
        })
    }

    fn add(report_path: &Path, directory: &Path, new: ModuleReport) -> io::Result<Self> {
        fs::create_dir_all(directory)?;
        let lock = File::create(directory.join("lock"))?;
        lock.lock()?;

        // Without the report, the user has cleaned up and expects a fresh one.
        let path = directory.join("modules.json");
        let mut parts: Vec<ModuleReport> = match report_path.exists() && path.exists() {
            true => serde_json::from_slice(&fs::read(&path)?)?,
            false => Vec::new(),
        };
        parts.retain(|part| !part.is_outdated_by(&new));
        parts.push(new);
        let parts_file = (Place::File(path), serde_json::to_vec(&parts)?);

        // The order of the calls must not show in the report.
        let ordered = BTreeMap::from_iter(parts.into_iter().map(|part| {
            let symbols = Vec::from_iter(part.report.kernels.iter().map(|kernel| kernel.symbol.clone()));
            ((symbols, part.input), part.report)
        }));
        Ok(Self { parts_file, report: Report::merge(ordered.into_values()), _lock: lock })
    }
}
