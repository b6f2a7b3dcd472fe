//! The one twin that a studio runs. It belongs to no page, as a build goes on when a browser is closed.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use interpass::monitoring::Session;
use interpass::presentation::live_page;
use interpass::{Control, Error, Kind, Result, TwinRequest, follow_build};
use interpass_report::Scene;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::Shared;
use crate::event::{Notice, Shown, Step};
use crate::folder::text_of;

/// The page is made this often, and in at most this share of the twin's time.
const PAGE_EVERY: Duration = Duration::from_millis(500);
const PAGE_SHARE: u32 = 10;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Following {
    job: PathBuf,
    out: PathBuf,
    machine: Option<PathBuf>,
    replay: Option<PathBuf>,
    speed: Option<f64>,
    resume: bool,
}

/// What the app is shown of it.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Followed {
    job: String,
    out: String,
    is_replay: bool,
    is_running: bool,
    /// Whether the next bead may start.
    may_weld: bool,
    /// Counts the pages.
    count: u32,
    /// The latest page or, at the end, the as-built report.
    shown: Option<Shown>,
    failure: Option<Notice>,
}

#[derive(Default)]
pub struct Live(Mutex<(Followed, Arc<Control>)>);

impl Live {
    fn state(&self) -> MutexGuard<'_, (Followed, Arc<Control>)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, change: impl FnOnce(&mut Followed)) {
        let followed = &mut self.state().0;
        change(followed);
        followed.count += 1;
    }

    /// As JSON.
    pub fn followed(&self) -> String {
        serde_json::to_string(&self.state().0).expect("a page is plain data")
    }

    /// Returns whether there was anything to stop.
    pub fn stop(&self) -> bool {
        let (followed, control) = &*self.state();
        control.cancel();
        followed.is_running
    }
}

fn page_of(session: &Session, whole: &Scene) -> Shown {
    let temperature_c = |at_mm| session.twin.temperature_c(at_mm).map(|own| [own.value, own.within]);
    let scene = interpass_scene::so_far(whole, session.twin.status().path_s, temperature_c);
    let mut page = live_page(&session.figures());
    page.scene = Some(Scene { limit_c: session.job.interpass_limit_c, ..scene });
    Shown::of_live(page)
}

pub fn start(shared: Arc<Shared>, Following { job, out, machine, replay, speed, resume }: Following) -> Result<()> {
    let control = Arc::new(Control::default().with_spelling(shared.control.spelling()));
    let mut state = shared.live.state();
    if state.0.is_running {
        return Err(Error::new(Kind::Conflict, format!("{} is being followed already; stop that first", state.0.job)));
    }
    let (is_replay, count) = (replay.is_some(), state.0.count + 1);
    let followed =
        Followed { job: text_of(&job), out: text_of(&out), is_replay, is_running: true, count, ..Followed::default() };
    *state = (followed, control.clone());
    drop(state);
    let request = TwinRequest {
        job: job.into(),
        out: Some(out),
        machine: machine.map(Into::into),
        replay: replay.map(Into::into),
        speed,
        resume,
        ..Default::default()
    };
    std::thread::spawn(move || {
        let (mut due, mut whole) = (Instant::now(), None);
        let mut watcher = |session: &Session| {
            let (began, may_weld) = (Instant::now(), session.status().hold.is_none());
            if began >= due || may_weld != shared.live.state().0.may_weld && !is_replay {
                let shown = page_of(session, whole.get_or_insert_with(|| interpass_scene::of(&session.job.thermal)));
                shared.live.change(|own| (own.shown, own.may_weld) = (Some(shown), may_weld));
                due = began + PAGE_EVERY.max(PAGE_SHARE * began.elapsed());
            }
        };
        let ended = match catch_unwind(AssertUnwindSafe(|| follow_build(&request, &control, &mut watcher))) {
            Ok(Ok(built)) => Ok(Some(Shown::of_answer(Step::Twin, &built, Json::Null))),
            Ok(Err(Error::Cancelled)) => Ok(None),
            Ok(Err(error)) => Err(Notice::of_error(&error)),
            Err(_) => Err(Notice::of_panic()),
        };
        shared.live.change(|own| {
            (own.is_running, own.may_weld) = (false, false);
            (own.shown, own.failure) = ended.map_or_else(|notice| (None, Some(notice)), |shown| (shown, None));
        });
    });
    Ok(())
}
