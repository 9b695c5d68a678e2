//! Reading the input, and writing outputs whole or not at all.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use tempfile::NamedTempFile;

#[derive(PartialEq)]
pub enum Place {
    StandardInput,
    StandardOutput,
    StandardError,
    File(PathBuf),
}

impl Place {
    pub fn input(path: &Path) -> Self {
        if path == Path::new("-") { Self::StandardInput } else { Self::File(path.to_owned()) }
    }

    pub fn output(path: &Path) -> Self {
        if path == Path::new("-") { Self::StandardOutput } else { Self::File(path.to_owned()) }
    }

    /// The file that writing here would create or replace. A device or a pipe is none, and has nothing to lose.
    fn regular_file(&self) -> Option<PathBuf> {
        let Self::File(path) = self else { return None };
        match fs::metadata(path) {
            Ok(existing) => path.canonicalize().ok().filter(|_| existing.is_file()),
            Err(_) => std::path::absolute(path).ok(),
        }
    }

    pub fn is_same_file(&self, other: &Self) -> bool {
        self.regular_file().is_some_and(|path| Some(path) == other.regular_file())
    }

    pub fn read(&self) -> io::Result<Vec<u8>> {
        let Self::File(path) = self else {
            let mut bytes = Vec::new();
            return io::stdin().read_to_end(&mut bytes).map(|_| bytes);
        };
        fs::read(path)
    }

    fn write_through(&self, contents: &[u8]) -> io::Result<()> {
        match self {
            Self::File(path) => fs::write(path, contents),
            Self::StandardError => io::stderr().write_all(contents),
            _ => io::stdout().write_all(contents).and_then(|()| io::stdout().flush()),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::StandardInput => f.write_str("standard input"),
            Self::StandardOutput => f.write_str("standard output"),
            Self::StandardError => f.write_str("standard error"),
            Self::File(path) => path.display().fmt(f),
        }
    }
}

/// Writes each file beside its place, and renames them only once all are written. A failure leaves what was there.
pub fn write_all(outputs: Vec<(Place, Vec<u8>)>) -> Result<(), String> {
    let failure = |place: &Place, error: io::Error| format!("{place}: cannot write it: {error}");
    let mut staged = Vec::new();
    for (place, contents) in &outputs {
        match place.regular_file() {
            Some(path) => stage(&path, contents).map(|file| staged.push((place, file, path))),
            None => place.write_through(contents),
        }
        .map_err(|error| failure(place, error))?;
    }
    staged
        .into_iter()
        .try_for_each(|(place, file, path)| file.persist(path).map(drop).map_err(|error| failure(place, error.error)))
}

fn stage(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let directory = path.parent().unwrap_or(path);
    let mut file =
        tempfile::Builder::new().prefix(".llvm-spirv").make_in(directory, |path| fs::File::create_new(path))?;
    file.as_file_mut().write_all(contents)?;
    if let Ok(existing) = fs::metadata(path) {
        file.as_file().set_permissions(existing.permissions())?;
    }
    Ok(file)
}
