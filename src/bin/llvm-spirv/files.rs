//! Reading the input, and writing outputs whole or not at all.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use llvm_spirv::job::Output;

use crate::draft::Draft;

#[derive(Clone, PartialEq)]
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
        match path.to_str() {
            Some("-" | "/dev/stdout") => Self::StandardOutput,
            Some("/dev/stderr") => Self::StandardError,
            _ => Self::File(path.to_owned()),
        }
    }

    /// The regular file that writing here would create or replace. `None` for a device, a pipe or an open descriptor.
    pub fn regular_file(&self) -> Option<PathBuf> {
        let Self::File(path) = self else { return None };
        match fs::metadata(path) {
            _ if path.starts_with("/dev/fd") || names_directory(path) => None,
            Ok(existing) => path.canonicalize().ok().filter(|_| existing.is_file()),
            Err(error) if error.kind() != io::ErrorKind::NotFound => None,
            Err(_) => {
                let path = std::path::absolute(path).ok()?;
                let directory = path.parent()?.canonicalize().ok()?;
                match fs::read_link(&path) {
                    Ok(target) => Self::File(directory.join(target)).regular_file(),
                    Err(_) => Some(directory.join(path.file_name()?)),
                }
            }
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

    fn write_through(&self, contents: &dyn Contents) -> io::Result<()> {
        match self {
            Self::File(path) if names_directory(path) && !path.is_dir() => {
                Err(io::Error::other("there is no such directory"))
            }
            Self::File(path) => contents.write_to(&mut fs::File::options().append(true).open(path)?),
            Self::StandardError => contents.write_to(&mut io::stderr()),
            _ => contents.write_to(&mut io::stdout()).and_then(|()| io::stdout().flush()),
        }
    }
}

fn names_directory(path: &Path) -> bool {
    [&b"/"[..], b"/."].iter().any(|ending| path.as_os_str().as_encoded_bytes().ends_with(ending))
}

pub trait Contents {
    /// Readies a new file for the contents.
    fn prepare(&self, _: &fs::File) {}

    fn write_to(&self, writer: &mut dyn Write) -> io::Result<()>;
}

impl Contents for Vec<u8> {
    fn write_to(&self, writer: &mut dyn Write) -> io::Result<()> {
        writer.write_all(self)
    }
}

impl Contents for Output {
    /// A module can be made again after a power cut, so it need not be hurried to the disk as other files are.
    fn prepare(&self, file: &fs::File) {
        platform::reserve(file, self.size())
    }

    fn write_to(&self, writer: &mut dyn Write) -> io::Result<()> {
        self.write_to(writer)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::StandardInput => f.write_str("standard input"),
            Self::StandardOutput => f.write_str("standard output"),
            Self::StandardError => f.write_str("standard error"),
            Self::File(path) => f.write_str(&without_controls(&path.to_string_lossy())),
        }
    }
}

/// Escapes control characters other than newlines, so that a terminal does not act on them.
pub fn without_controls(text: &str) -> String {
    let shown = |c: char| if c.is_control() && c != '\n' { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(shown).collect()
}

/// Writes each output to a temporary file, and renames them only once all are written. If a write fails, the existing
/// files are untouched.
pub fn write_all(outputs: &[(&Place, &dyn Contents)]) -> Result<(), String> {
    let failure = |place: &Place, error: io::Error| format!("{place}: cannot write it: {error}");
    let mut drafts = Vec::new();
    for &(place, contents) in outputs {
        match place.regular_file() {
            Some(path) => Draft::write(path, contents).map(|draft| drafts.push((place, draft))),
            None => place.write_through(contents),
        }
        .map_err(|error| failure(place, error))?;
    }
    drafts.into_iter().try_for_each(|(place, draft)| draft.publish().map_err(|error| failure(place, error)))
}
