//! Writes an output to a temporary file, which replaces the real file only once it is complete.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

use crate::files::Contents;

pub struct Draft<'a> {
    path: PathBuf,
    contents: &'a dyn Contents,
    body: Body,
}

enum Body {
    /// An `O_TMPFILE`, which leaves nothing behind even if the process is killed. Not every file system supports it.
    Nameless(File),
    Named(TempPath),
}

impl<'a> Draft<'a> {
    pub fn write(path: PathBuf, contents: &'a dyn Contents) -> io::Result<Self> {
        let body = match open_nameless(&path) {
            Ok(mut file) => fill(&mut file, &path, contents).map(|()| Body::Nameless(file)),
            Err(_) => write_named(&path, contents).map(Body::Named),
        }?;
        Ok(Self { path, contents, body })
    }

    pub fn publish(self) -> io::Result<()> {
        let named = match self.body {
            Body::Named(named) => named,
            // Linking the file into its directory needs /proc. Without that, the contents are written again.
            Body::Nameless(file) => give_name(&file, &self.path).or_else(|_| write_named(&self.path, self.contents))?,
        };
        Ok(named.persist(self.path)?)
    }
}

fn fill(file: &mut File, path: &Path, contents: &dyn Contents) -> io::Result<()> {
    contents.write_to(file)?;
    fs::metadata(path).map_or(Ok(()), |existing| file.set_permissions(existing.permissions()))
}

fn directory_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn make_beside<T>(path: &Path, make: impl FnMut(&Path) -> io::Result<T>) -> io::Result<NamedTempFile<T>> {
    tempfile::Builder::new().prefix(".llvm-spirv").make_in(directory_of(path), make)
}

fn write_named(path: &Path, contents: &dyn Contents) -> io::Result<TempPath> {
    let mut file = make_beside(path, |name| File::create_new(name))?;
    fill(file.as_file_mut(), path, contents).map(|()| file.into_temp_path())
}

#[cfg(target_os = "linux")]
fn open_nameless(path: &Path) -> io::Result<File> {
    use rustix::fs::{Mode, OFlags, open};
    Ok(open(directory_of(path), OFlags::TMPFILE | OFlags::WRONLY, Mode::from(0o666))?.into())
}

#[cfg(not(target_os = "linux"))]
fn open_nameless(_: &Path) -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}

fn give_name(file: &File, path: &Path) -> io::Result<TempPath> {
    use rustix::fs::{AtFlags, CWD, linkat};
    let link = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(file));
    make_beside(path, |name| Ok(linkat(CWD, &link, CWD, name, AtFlags::SYMLINK_FOLLOW)?))
        .map(|file| file.into_temp_path())
}
