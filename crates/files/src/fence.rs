//! Keeps a process that serves one folder from reading or writing any other.

use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::OnceLock;

use interpass_control::{Error, Result};
use interpass_fault::Kind;

/// It is the process's, and no request's, so that no workflow can forget to pass it on.
static FOLDER: OnceLock<PathBuf> = OnceLock::new();

/// From now on, every input and output of this process must lie in `folder`. It can be called only once.
pub fn confine_to(folder: &Path) -> io::Result<()> {
    FOLDER.set(folder.canonicalize()?).map_err(|_| io::Error::other("the process is confined already"))
}

/// Refuses a path that leads out of the folder, also by a link. The file need not exist.
pub fn check_confined(path: &Path) -> Result<()> {
    if FOLDER.get().is_none_or(|folder| is_inside(folder, path)) {
        return Ok(());
    }
    Err(Error::in_file(Kind::Unreadable, path, "lies outside the folder that Interpass was given; copy it in there"))
}

fn is_inside(folder: &Path, path: &Path) -> bool {
    let Ok(whole) = std::path::absolute(path) else { return false };
    let Some(existing) = whole.ancestors().find(|own| own.symlink_metadata().is_ok()) else { return false };
    let mut missing = whole.components().skip(existing.components().count());
    existing.canonicalize().is_ok_and(|real| real.starts_with(folder))
        && missing.all(|part| matches!(part, Component::Normal(_)))
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs::create_dir_all;
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn no_way_leads_out() {
        let top = tempfile::tempdir().unwrap();
        let folder = top.path().canonicalize().unwrap().join("work");
        create_dir_all(folder.join("job")).unwrap();
        create_dir_all(top.path().join("workshop")).unwrap();
        symlink(top.path(), folder.join("up")).unwrap();
        symlink(top.path().join("new.csv"), folder.join("dangling")).unwrap();
        symlink("job", folder.join("alias")).unwrap();
        for inside in ["", "job/new/file", "job/../part.stl", "alias/file", "up/work/job"] {
            assert!(is_inside(&folder, &folder.join(inside)), "{inside}");
        }
        for outside in ["..", "../workshop/file", "/etc/hosts", "up/file", "dangling", "new/../../file"] {
            assert!(!is_inside(&folder, &folder.join(outside)), "{outside}");
        }
    }
}
