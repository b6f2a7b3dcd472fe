//! The latest answers, so that saving, undoing, comparing and reloading repeat no run.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use interpass::Answer;

/// An answer for a large part takes a few hundred megabytes.
const MOST: usize = 4;

/// Two runs with equal ones give the same answer.
#[derive(PartialEq)]
pub struct Question {
    pub job: PathBuf,
    pub text: String,
    pub stamp: String,
    pub dry_run: bool,
}

type Entries = VecDeque<(Question, Arc<dyn Answer>)>;

/// The one that was used last comes first.
#[derive(Default)]
pub struct Answers(Mutex<Entries>);

impl Answers {
    fn entries(&self) -> MutexGuard<'_, Entries> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn to(&self, question: &Question) -> Option<Arc<dyn Answer>> {
        let mut entries = self.entries();
        let found = entries.iter().position(|own| own.0 == *question).and_then(|rank| entries.remove(rank))?;
        Some(entries.push_front_mut(found).1.clone())
    }

    pub fn keep(&self, question: Question, answer: Arc<dyn Answer>) {
        let mut entries = self.entries();
        entries.push_front((question, answer));
        entries.truncate(MOST);
    }
}
