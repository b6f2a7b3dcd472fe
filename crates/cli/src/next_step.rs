//! The summary's last line, which says what to do with a result.

use std::any::Any;
use std::path::{Path, PathBuf};

use interpass::presentation::{Fact, fact};
use interpass::{Answer, AnyRequest, Build, Started};

/// Where a build's program will be saved.
pub fn program_folder(request: &AnyRequest) -> Option<PathBuf> {
    if let AnyRequest::Build(build) = request { build.out.clone() } else { None }
}

pub fn of(answer: &dyn Answer, program_folder: Option<&Path>) -> Option<Fact> {
    let answer: &dyn Any = answer;
    if let Some(build) = answer.downcast_ref::<Build>() {
        let path = |name: &str| Some(program_folder?.join(name).display().to_string());
        let saved = path("report.html").zip(path(&build.files[0].name));
        let step = saved.map(|(report, program)| format!("read {report}, and load {program}"));
        return Some(fact("Next", step.unwrap_or("add --out DIR to save the program and its report".to_owned())));
    }
    let [job, cell, ..] = &answer.downcast_ref::<Started>()?.files[..] else { return None };
    let (job, cell) = (job.display(), cell.display());
    Some(fact(
        "Next",
        format!("put your values in {cell}, then: interpass build {job} --machine {cell} --dry-run --out dry"),
    ))
}
