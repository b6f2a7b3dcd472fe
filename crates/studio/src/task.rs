//! Work that answers with a stream of events, and that stops when nobody listens any more.

use std::convert::Infallible;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use interpass::{Answer, Control, Result};
use interpass_files::files_of_last_run;
use rayon::ThreadPoolBuilder;
use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use crate::Shared;
use crate::event::{Event, Notice, Shown};
use crate::folder::text_of;

const PROGRESS_EVERY: Duration = Duration::from_millis(200);

pub struct Task {
    pub shared: Arc<Shared>,
    pub control: Arc<Control>,
    lines: UnboundedSender<String>,
}

/// The response owns one, and is dropped when the browser aborts or closes.
struct CancelOnDrop(Arc<Control>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

fn send(lines: &UnboundedSender<String>, event: &Event) {
    // If nobody listens, the work has been cancelled too.
    lines.send(serde_json::to_string(event).expect("an event is plain data") + "\n").ok();
}

/// The solver would take every core, and leave the browser too little to draw with.
fn give_way() {
    // Of 0 to 99, where 50 is usual. At the lowest, any other busy program would all but stop a run.
    let lower = ThreadPriority::Crossplatform(27_u8.try_into().expect("it is in range"));
    set_current_thread_priority(lower).ok();
}

pub fn start(shared: Arc<Shared>, work: impl FnOnce(&Task) -> Result<()> + Send + 'static) -> Response {
    let (lines, mut receiver) = unbounded_channel();
    let (progress, last_told) = (lines.downgrade(), Mutex::new(Instant::now()));
    let listener = move |stage: &str, share| {
        if let Ok(mut last) = last_told.try_lock()
            && last.elapsed() >= PROGRESS_EVERY
            && let Some(lines) = progress.upgrade()
        {
            *last = Instant::now();
            send(&lines, &Event::Progress { stage: stage.to_owned(), share });
        }
    };
    let control = Arc::new(Control::with_progress(listener).with_spelling(shared.control.spelling()));
    let (guard, task) = (CancelOnDrop(control.clone()), Task { shared, control, lines });
    tokio::task::spawn_blocking(move || {
        // With a pool of its own, no run waits behind one that is slow to stop.
        let builder = ThreadPoolBuilder::new().num_threads(task.shared.threads).start_handler(|_| give_way());
        let pool = || builder.build().expect("threads can start");
        task.send(match catch_unwind(AssertUnwindSafe(|| pool().install(|| work(&task)))) {
            Ok(Ok(())) => Event::Done,
            Ok(Err(error)) => Event::Failed { notice: Notice::of_error(&error) },
            Err(_) => Event::Failed { notice: Notice::of_panic() },
        });
    });
    let stream = futures_util::stream::poll_fn(move |context| {
        let _held = &guard;
        receiver.poll_recv(context).map(|line| line.map(Ok::<_, Infallible>))
    });
    ([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(stream)).into_response()
}

impl Task {
    pub fn send(&self, event: Event) {
        send(&self.lines, &event);
    }

    pub fn show(&self, shown: Shown) {
        self.send(Event::Shown { shown: Box::new(shown) });
    }

    /// Writes what the command would.
    pub fn save(&self, answer: &dyn Answer, folder: &Path) -> Result<()> {
        self.shared.writing(|| answer.save(folder, &self.control))?;
        self.send(Event::Saved { folder: text_of(folder), files: files_of_last_run(folder) });
        Ok(())
    }
}
