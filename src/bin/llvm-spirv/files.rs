//! Reading the input, and writing an output whole or not at all.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

pub enum Place {
    /// Standard input or output.
    Standard,
    File(PathBuf),
}

impl Place {
    pub fn new(path: &Path) -> Self {
        if path == Path::new("-") { Self::Standard } else { Self::File(path.to_owned()) }
    }

    pub fn name(&self, standard: &str) -> String {
        match self {
            Self::Standard => standard.to_owned(),
            Self::File(path) => path.display().to_string(),
        }
    }

    pub fn is_same_file(&self, other: &Self) -> bool {
        let (Self::File(a), Self::File(b)) = (self, other) else { return false };
        a.is_file() && a.canonicalize().ok() == b.canonicalize().ok()
    }

    pub fn read(&self) -> io::Result<Vec<u8>> {
        match self {
            Self::File(path) => fs::read(path),
            Self::Standard => {
                let mut bytes = Vec::new();
                io::stdin().read_to_end(&mut bytes).map(|_| bytes)
            }
        }
    }

    pub fn write(&self, contents: &[u8]) -> io::Result<()> {
        let Self::File(path) = self else {
            return io::stdout().write_all(contents).and_then(|()| io::stdout().flush());
        };
        match fs::metadata(path) {
            // A device or a pipe cannot be replaced, and has no contents to lose.
            Ok(existing) if !existing.is_file() => fs::write(path, contents),
            Ok(existing) => replace(&path.canonicalize()?, contents, Some(existing.permissions())),
            Err(_) => replace(path, contents, None),
        }
    }
}

/// Writes beside `path` and then renames, so that a failure leaves what was there.
fn replace(path: &Path, contents: &[u8], permissions: Option<fs::Permissions>) -> io::Result<()> {
    let directory = path.parent().unwrap_or(Path::new("."));
    let mut file =
        tempfile::Builder::new().prefix(".llvm-spirv").make_in(directory, |path| fs::File::create_new(path))?;
    file.as_file_mut().write_all(contents)?;
    permissions.map_or(Ok(()), |permissions| file.as_file().set_permissions(permissions))?;
    file.persist(path).map(drop).map_err(|error| error.error)
}
