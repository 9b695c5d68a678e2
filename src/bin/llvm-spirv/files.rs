//! Reading the input, and writing outputs whole or not at all.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use llvm_spirv::SpirvTranslation;
use tempfile::TempPath;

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
    pub fn regular_file(&self) -> Option<PathBuf> {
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

    fn write_through(&self, contents: &dyn Contents) -> io::Result<()> {
        match self {
            Self::File(path) => contents.write_to(&mut fs::File::create(path)?),
            Self::StandardError => contents.write_to(&mut io::stderr()),
            _ => contents.write_to(&mut io::stdout()).and_then(|()| io::stdout().flush()),
        }
    }
}

pub trait Contents {
    fn write_to(&self, writer: &mut dyn Write) -> io::Result<()>;
}

impl Contents for Vec<u8> {
    fn write_to(&self, writer: &mut dyn Write) -> io::Result<()> {
        writer.write_all(self)
    }
}

impl Contents for SpirvTranslation {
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
            Self::File(path) => path.display().fmt(f),
        }
    }
}

/// Writes each file beside its place, and renames them only once all are written. A failure leaves what was there.
pub fn write_all(outputs: &[(&Place, &dyn Contents)]) -> Result<(), String> {
    let failure = |place: &Place, error: io::Error| format!("{place}: cannot write it: {error}");
    let mut staged = Vec::new();
    for &(place, contents) in outputs {
        match place.regular_file() {
            Some(path) => stage(&path, contents).map(|file| staged.push((place, file, path))),
            None => place.write_through(contents),
        }
        .map_err(|error| failure(place, error))?;
    }
    staged
        .into_iter()
        .try_for_each(|(place, file, path)| file.persist(path).map_err(|error| failure(place, error.error)))
}

fn stage(path: &Path, contents: &dyn Contents) -> io::Result<TempPath> {
    let (directory, mut names) = (path.parent().unwrap_or(path), tempfile::Builder::new());
    names.prefix(".llvm-spirv");
    let fill = |file: &mut fs::File| {
        contents.write_to(file)?;
        fs::metadata(path).map_or(Ok(()), |existing| file.set_permissions(existing.permissions()))
    };
    // A file that gets its name when it is whole leaves nothing behind even at a kill. Not every file system has them.
    #[cfg(target_os = "linux")]
    {
        use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};
        if let Ok(mut file) = open(directory, OFlags::TMPFILE | OFlags::WRONLY, Mode::from(0o666)).map(fs::File::from) {
            fill(&mut file)?;
            let link = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(&file));
            if let Ok(named) =
                names.make_in(directory, |name| Ok(linkat(CWD, &link, CWD, name, AtFlags::SYMLINK_FOLLOW)?))
            {
                return Ok(named.into_temp_path());
            }
        }
    }
    let mut file = names.make_in(directory, |name| fs::File::create_new(name))?;
    fill(file.as_file_mut()).map(|()| file.into_temp_path())
}
