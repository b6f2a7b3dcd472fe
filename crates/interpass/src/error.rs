use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Something that the user gave is wrong. The message names the file and the line where there is one.
    #[error("{0}")]
    Input(String),
    #[error("cannot write {}: {source}", path.display())]
    Write { path: PathBuf, source: std::io::Error },
    #[error("stopped; nothing was written")]
    Cancelled,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn input(message: impl ToString) -> Self {
        Self::Input(message.to_string())
    }

    pub(crate) fn in_file(path: &Path, line: Option<u32>, message: impl std::fmt::Display) -> Self {
        match line.filter(|line| *line > 0) {
            Some(line) => Self::Input(format!("{}:{line}: {message}", path.display())),
            None => Self::Input(format!("{}: {message}", path.display())),
        }
    }
}
