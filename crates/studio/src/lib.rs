//! The studio: a server on this computer, and the app that it gives to a browser.
//!
//! ```no_run
//! use interpass_studio::Studio;
//!
//! let studio = Studio::open("projects".as_ref(), None)?;
//! println!("{}", studio.address());
//! studio.serve(Default::default())?;
//! # Ok::<(), interpass::Error>(())
//! ```
//!
//! It knows nothing of welding. The app edits a job file, and the server runs the command's own requests on it.
//!
//! - `routes` lists what the app can ask, and `guard` turns other sites away.
//! - `folder` finds projects and takes uploads, `examples` starts a project, and `document` edits a job or a cell.
//! - `steps` runs a job, `measurements` fits models to the user's data, and `kept` holds the latest answers.
//! - `task` runs such work on threads of its own, and sends each `event` until the browser stops listening.
//! - `live` runs a twin, which the app only looks at.
//!
//! The app is the TypeScript in `assets/src`, which `npm run bundle` turns into `assets/bundle`.

#![deny(missing_docs)]

mod document;
mod event;
mod examples;
mod folder;
mod guard;
mod kept;
mod live;
mod measurements;
mod routes;
mod steps;
mod task;

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::Path;
use std::sync::{Arc, Mutex};

use axum::serve::ListenerExt;
use interpass::{Control, Error, Kind, Result};

/// With the same port each time, an open page finds a restarted studio, and the browser still has its undo steps.
const USUAL_PORT: u16 = 8421;

/// A server that listens, but does not answer yet.
#[derive(Debug)]
pub struct Studio {
    listener: TcpListener,
    address: SocketAddr,
}

/// What all requests share.
struct Shared {
    /// The process's own.
    control: Arc<Control>,
    kept: kept::Answers,
    live: live::Live,
    /// Held while a file's name is chosen or its text is changed.
    editing: Mutex<()>,
    threads: usize,
}

impl Shared {
    /// Ctrl-C waits for `work`, so that it leaves no file half written.
    fn writing<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.control.set_writing(true);
        let done = self.control.check().and_then(|()| work());
        self.control.set_writing(false);
        done
    }
}

impl Studio {
    /// Makes `folder` the process's working directory, and confines all its files to it. So a process has one studio.
    ///
    /// Port 0 is any free one. By default it is 8421 if that is free.
    pub fn open(folder: &Path, port: Option<u16>) -> Result<Self> {
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listening = port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind);
        let (address, listener) = listening.and_then(|own| Ok((own.local_addr()?, own))).map_err(|error| {
            Error::of_option(
                Kind::BadValue,
                "port",
                format!("cannot listen on this port: {error}; give another `port=`"),
            )
        })?;
        std::fs::create_dir_all(folder)
            .and_then(|()| interpass_files::confine_to(folder))
            .and_then(|()| std::env::set_current_dir(folder))
            .map_err(|error| {
                Error::in_file(Kind::Unreadable, folder, format!("cannot be used as a folder: {error}"))
            })?;
        Ok(Self { listener, address })
    }

    /// Where a browser finds it.
    pub fn address(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// Answers until the process ends. `control` spells the options in saved files, and shows when one is being written.
    pub fn serve(self, control: Arc<Control>) -> Result<()> {
        let threads = rayon::current_num_threads();
        let shared = Shared {
            control,
            kept: kept::Answers::default(),
            live: live::Live::default(),
            editing: Mutex::default(),
            threads,
        };
        let serving = async {
            self.listener.set_nonblocking(true)?;
            // Without this, each small event would wait some 40 ms for the last one's receipt.
            let listener = tokio::net::TcpListener::from_std(self.listener)?.tap_io(|own| drop(own.set_nodelay(true)));
            axum::serve(listener, routes::all(Arc::new(shared))).await
        };
        let served: io::Result<()> =
            tokio::runtime::Builder::new_current_thread().enable_all().build().and_then(|own| own.block_on(serving));
        served.map_err(|source| Error::Write { path: "the studio's pages".into(), source })
    }
}

#[cfg(test)]
mod tests {
    use ts_rs::{Config, TS};

    use crate::document::{Change, Document, Edit};
    use crate::event::{Event, Notice, Shown, Step};
    use crate::folder::{Choice, Contents, Project};
    use crate::live::{Followed, Following};
    use crate::steps::{Order, Saving};

    /// If a type has changed, this rewrites `data.ts` and fails once.
    #[test]
    fn the_apps_types_are_those_of_the_server() {
        macro_rules! declarations {
            ($($data:ty),*) => { [$(format!("\nexport {}\n", <$data>::decl(&Config::default()))),*].concat() };
        }
        let types = format!(
            "// Written from the Rust types by `cargo test -p interpass-studio`.\n\n\
             import type {{ Content }} from \"../../../report/assets/src/data.ts\";\n{}",
            declarations!(
                Contents, Project, Choice, Document, Edit, Change, Order, Saving, Event, Step, Shown, Notice,
                Following, Followed
            )
        );
        let types: String = types.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/src/data.ts");
        if !std::fs::read_to_string(path).is_ok_and(|old| old.lines().eq(types.lines())) {
            std::fs::write(path, types).unwrap();
            panic!("{path} was stale and has been rewritten; now run `npm run check`");
        }
    }
}
