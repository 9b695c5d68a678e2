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
    /// This leaves nothing behind even if the process is killed, but not every system has it.
    Nameless(File),
    Named(TempPath),
}

impl<'a> Draft<'a> {
    pub fn write(path: PathBuf, contents: &'a dyn Contents) -> io::Result<Self> {
        let body = match platform::open_nameless(directory_of(&path)) {
            Ok(mut file) => fill(&mut file, &path, contents).map(|()| Body::Nameless(file)),
            Err(_) => write_named(&path, contents).map(Body::Named),
        }?;
        Ok(Self { path, contents, body })
    }

    pub fn publish(self) -> io::Result<()> {
        let named = match self.body {
            Body::Named(named) => named,
            // Where the file cannot be given a name, the contents are written again.
            Body::Nameless(file) => give_name(&file, &self.path).or_else(|_| write_named(&self.path, self.contents))?,
        };
        Ok(named.persist(self.path)?)
    }
}

fn fill(file: &mut File, path: &Path, contents: &dyn Contents) -> io::Result<()> {
    contents.prepare(file);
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

fn give_name(file: &File, path: &Path) -> io::Result<TempPath> {
    make_beside(path, |name| platform::give_name(file, name)).map(|file| file.into_temp_path())
}
