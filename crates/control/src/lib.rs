//! How a front end watches and stops a workflow, and the [`Error`] with which a workflow may end.
//!
//! ```
//! use interpass_control::{Control, Error};
//!
//! let control = Control::with_progress(|stage, share| println!("{stage}: {:.0} %", 100.0 * share));
//! assert!(control.report("Simulating", 0.5).is_continue());
//!
//! control.cancel();
//! assert!(matches!(control.check(), Err(Error::Cancelled)));
//! ```

#![deny(missing_docs)]

mod error;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

pub use error::{Error, Result};
use interpass_fault::{AS_KEYS, Spelling};

type Listener = Box<dyn Fn(&str, f64) + Send + Sync>;
type Reader = Arc<dyn Fn(&str) + Send + Sync>;

/// Is shared between a workflow and the thread that may stop it.
#[derive(Default)]
pub struct Control {
    listener: Option<Listener>,
    reader: Option<Reader>,
    spelling: Option<Spelling<'static>>,
    cancelled: AtomicBool,
    writers: AtomicUsize,
}

impl Control {
    /// `listener` is told the name of the current stage and the share of it that is done.
    pub fn with_progress(listener: impl Fn(&str, f64) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Box::new(listener)), ..Self::default() }
    }

    /// Sets how saved files spell the options that their warnings name.
    pub fn with_spelling(self, spelling: Spelling<'static>) -> Self {
        Self { spelling: Some(spelling), ..self }
    }

    /// `reader` is given each line of news from a workflow that runs for long.
    pub fn with_news(self, reader: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self { reader: Some(Arc::new(reader)), ..self }
    }

    /// Tells the user of something as it happens.
    pub fn notify(&self, line: &str) {
        self.reader.iter().for_each(|reader| reader(line));
    }

    /// One for work that must be finished even after [`Control::cancel`]. It reports no progress.
    pub fn unstoppable(&self) -> Self {
        Self { reader: self.reader.clone(), spelling: self.spelling, ..Self::default() }
    }

    /// By default, options keep the request's names.
    pub fn spelling(&self) -> Spelling<'static> {
        self.spelling.unwrap_or(AS_KEYS)
    }

    /// Makes the workflow return [`Error::Cancelled`] soon, and leave its output folder as it was.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::SeqCst);
    }

    /// While this is false after [`Control::cancel`], the process can exit without leaving a file behind.
    pub fn is_writing(&self) -> bool {
        self.writers.load(Ordering::SeqCst) > 0
    }

    /// Brackets the time in which an exit would leave files behind. Calls may nest.
    pub fn set_writing(&self, writing: bool) {
        if writing {
            self.writers.fetch_add(1, Ordering::SeqCst)
        } else {
            self.writers.fetch_sub(1, Ordering::SeqCst)
        };
    }

    /// Fails once the workflow has been cancelled.
    pub fn check(&self) -> Result<()> {
        if self.cancelled.load(Ordering::SeqCst) { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// For work that fails when it is stopped: [`Error::Cancelled`] if it was, and else `error`.
    pub fn cancelled_or(&self, error: Error) -> Error {
        self.check().err().unwrap_or(error)
    }

    /// Tells the listener how far a stage has come, and the workflow whether to go on.
    pub fn report(&self, stage: &str, share: f64) -> ControlFlow<()> {
        if let Some(listener) = &self.listener {
            listener(stage, share);
        }
        if self.check().is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}
