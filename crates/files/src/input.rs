//! What a workflow reads: a file, or its content in memory.

use std::borrow::Cow;
use std::fmt::{self, Debug};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use interpass_control::{Error, Result};
use interpass_fault::{Diagnostic, Kind};
use serde::{Deserialize, Deserializer};
use serde_untagged::UntaggedEnumVisitor;

use crate::check_confined;

/// The largest file that is read.
pub const MAX_INPUT_BYTES: u64 = 2 << 30;

/// Where an input came from. Messages and reports name it, and no output may overwrite it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Origin {
    /// The file's path, or the name that content in memory was given.
    pub path: PathBuf,
    /// False for content in memory.
    pub is_on_disk: bool,
}

impl Origin {
    /// A file on disk.
    pub fn file(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), is_on_disk: true }
    }

    /// Something in memory.
    pub fn named(name: impl Into<PathBuf>) -> Self {
        Self { path: name.into(), is_on_disk: false }
    }

    /// The path's last part, for titles.
    pub fn name(&self) -> String {
        name_of(&self.path)
    }

    /// The one path that the file has, however it was named. `None` if there is no such file.
    pub fn canonical(&self) -> Option<PathBuf> {
        self.is_on_disk.then(|| self.path.canonicalize().ok())?
    }
}

/// A file, or its content in memory.
///
/// It deserialises from a path, or from a map of `name` and `content`, where the content is text or bytes.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Input {
    path: PathBuf,
    content: Option<Arc<Vec<u8>>>,
}

impl Input {
    /// Content that is read as a file of this name would be.
    pub fn in_memory(name: impl Into<PathBuf>, content: impl Into<Vec<u8>>) -> Self {
        Self { path: name.into(), content: Some(Arc::new(content.into())) }
    }

    /// The file's path, or the content's name.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What a result keeps of it.
    pub fn origin(&self) -> Origin {
        Origin { path: self.path.clone(), is_on_disk: self.content.is_none() }
    }

    /// Whether its name ends in this extension, in either letter case.
    pub fn has_extension(&self, extension: &str) -> bool {
        self.path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
    }

    /// Its content. A file of over 2 GiB is refused.
    pub fn bytes(&self) -> Result<Cow<'_, [u8]>> {
        if let Some(content) = &self.content {
            return Ok(Cow::Borrowed(content));
        }
        check_confined(&self.path)?;
        let unreadable =
            |error: io::Error| Error::in_file(Kind::Unreadable, &self.path, format!("cannot be read: {error}"));
        if fs::metadata(&self.path).map_err(unreadable)?.len() > MAX_INPUT_BYTES {
            return Err(self.too_large());
        }
        fs::read(&self.path).map(Cow::Owned).map_err(unreadable)
    }

    /// The refusal of a file of over [`MAX_INPUT_BYTES`].
    pub fn too_large(&self) -> Error {
        Error::in_file(Kind::TooLarge, &self.path, "is over the limit of 2 GiB")
    }

    /// Its content as UTF-8, or as what a byte order mark says.
    pub fn text(&self) -> Result<String> {
        Ok(encoding_rs::UTF_8.decode(&self.bytes()?).0.into_owned())
    }

    /// Gives its content to a reader, and names it in the reader's error.
    pub fn parse<T>(&self, reader: impl FnOnce(&[u8]) -> std::result::Result<T, interpass_fault::Error>) -> Result<T> {
        reader(&self.bytes()?).map_err(|error| self.refusal(error))
    }

    /// Names it in an error.
    pub fn refusal(&self, error: impl Into<Diagnostic>) -> Error {
        error.into().in_file(&self.path).into()
    }
}

impl<P: Into<PathBuf>> From<P> for Input {
    fn from(path: P) -> Self {
        Self { path: path.into(), content: None }
    }
}

/// Without the content, which may be huge.
impl Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.origin().fmt(f)
    }
}

/// The origin of each.
pub fn origins<'a>(inputs: impl IntoIterator<Item = &'a Input>) -> Vec<Origin> {
    inputs.into_iter().map(Input::origin).collect()
}

/// The inputs, with each folder replaced by its files that have one of the extensions.
pub fn expand_folders(inputs: &[Input], extensions: &[&str]) -> Result<Vec<Input>> {
    let mut all = Vec::new();
    for input in inputs {
        if input.content.is_some() || !input.path.is_dir() {
            all.push(input.clone());
            continue;
        }
        check_confined(&input.path)?;
        let entries =
            fs::read_dir(&input.path).map_err(|error| Error::in_file(Kind::Unreadable, &input.path, error))?;
        let mut files: Vec<Input> = entries.flatten().map(|entry| entry.path().into()).collect();
        files.retain(|file| extensions.iter().any(|extension| file.has_extension(extension)));
        files.sort_by(|a, b| a.path.cmp(&b.path));
        all.append(&mut files);
    }
    Ok(all)
}

/// A path's last part, for titles.
pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

impl<'de> Deserialize<'de> for Input {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct InMemory {
            name: PathBuf,
            #[serde(deserialize_with = "text_or_bytes")]
            content: Vec<u8>,
        }

        UntaggedEnumVisitor::new()
            .expecting("a path, or a `name` with its `content`")
            .string(|path| Ok(path.into()))
            .map(|map| map.deserialize().map(|InMemory { name, content }| Self::in_memory(name, content)))
            .deserialize(deserializer)
    }
}

/// JSON has no bytes, so there they are a list of numbers.
fn text_or_bytes<'de, D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Vec<u8>, D::Error> {
    UntaggedEnumVisitor::new()
        .string(|text| Ok(text.into()))
        .bytes(|bytes| Ok(bytes.into()))
        .seq(|numbers| numbers.deserialize())
        .deserialize(deserializer)
}
