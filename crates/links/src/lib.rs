//! Links to a welding cell: MQTT, Modbus TCP and OPC UA. They read numbers, and write one heartbeat and nothing else.
//!
//! ```no_run
//! use interpass_links::{Address, Link, Links, Server};
//!
//! let link = Link { modbus: Some("192.0.2.7:502".into()), ..Link::default() };
//! let mut welder = Server::of(&link)?.expect("the link is no file");
//! welder.read(0, &Address { register: Some(0xF10B), ..Address::default() })?;
//! let links = Links::open(vec![welder], 2.0, |event| println!("{event:?}"))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - A [`Link`] and an [`Address`] are as a cell file states them, and a [`Server`] is one link with its addresses.
//! - `mqtt`, `modbus` and `opcua` each run one connection until it fails. [`Links`] then makes another.
//! - `heartbeat` is the value that is written, and [`SenderClock`] finds readings that are late or come twice.

#![deny(missing_docs)]

mod clock;
mod heartbeat;
mod modbus;
mod mqtt;
mod opcua;
mod stated;

use std::convert::Infallible;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use futures_util::future::{join_all, select};
use tokio::sync::oneshot;

pub use clock::SenderClock;
pub use stated::{Address, Link, NumberType, Refusal, TimeUnit};

use heartbeat::{BEAT, Heartbeat};

const RETRY: Duration = Duration::from_millis(500);
/// A server that takes longer to answer counts as lost.
const PATIENCE: Duration = Duration::from_secs(1);
const CONNECTING: Duration = Duration::from_secs(5);

/// What has happened on one link.
#[derive(Debug)]
pub struct Event {
    /// Its index among those that were opened.
    pub link: usize,
    /// For values, the earliest that they can have been measured.
    pub at: Instant,
    /// What it was.
    pub news: News,
}

/// The content of an [`Event`].
#[derive(Debug, PartialEq)]
pub enum News {
    /// The link works. This has each channel's number as the server gave it, and may be empty.
    Values(Vec<(usize, f64)>),
    /// One reading was left out, for this reason.
    Refused(String),
    /// The link is down, for this reason. It is being tried again.
    Lost(String),
}

/// A link, with what is read from it and perhaps the one place that is written.
#[derive(Debug)]
pub struct Server(Protocol);

#[derive(Debug)]
enum Protocol {
    Mqtt(mqtt::Broker),
    Modbus(modbus::Device),
    OpcUa(opcua::Endpoint),
}

/// The channels that a server is asked for, by their places in its own terms.
#[derive(Debug)]
struct Places<P> {
    read: Vec<(usize, P)>,
    written: Option<P>,
}

impl<P> Default for Places<P> {
    fn default() -> Self {
        Self { read: Vec::new(), written: None }
    }
}

impl<P> Places<P> {
    /// Without a channel it is the heartbeat's, which comes last.
    fn add(&mut self, channel: Option<usize>, place: P, overlap: fn(&P, &P) -> bool) -> Result<(), Refusal> {
        match channel {
            Some(channel) => self.read.push((channel, place)),
            None if self.read.iter().any(|(_, other)| overlap(&place, other)) => {
                return Err(Refusal::new("link", "would write to a place that is also read"));
            }
            None => self.written = Some(place),
        }
        Ok(())
    }
}

impl Server {
    /// It connects to nothing yet. `None` for a link that is a file.
    pub fn of(link: &Link) -> Result<Option<Self>, Refusal> {
        let protocol = match (&link.mqtt, &link.modbus, &link.opcua, &link.csv) {
            (Some(address), None, None, None) => Protocol::Mqtt(mqtt::Broker::of(address, link)?),
            (None, Some(address), None, None) => Protocol::Modbus(modbus::Device::of(address, link)?),
            (None, None, Some(url), None) => Protocol::OpcUa(opcua::Endpoint::of(url, link)?),
            (None, None, None, Some(_)) => return link.has_only(&[]).map(|()| None),
            _ => return Err(Refusal::new("", "needs exactly one of `mqtt`, `modbus`, `opcua` and `csv`")),
        };
        Ok(Some(Self(protocol)))
    }

    /// Its values will come under the number `channel`.
    pub fn read(&mut self, channel: usize, address: &Address) -> Result<(), Refusal> {
        self.add(Some(channel), address)
    }

    /// The heartbeat goes there. Call it after the last [`Server::read`].
    pub fn write(&mut self, address: &Address) -> Result<(), Refusal> {
        address.has_only(&["topic", "register", "node"])?;
        self.add(None, address)
    }

    fn add(&mut self, channel: Option<usize>, address: &Address) -> Result<(), Refusal> {
        match &mut self.0 {
            Protocol::Mqtt(own) => own.add(channel, address),
            Protocol::Modbus(own) => own.add(channel, address),
            Protocol::OpcUa(own) => own.add(channel, address),
        }
    }

    async fn keep_connected(&self, line: Line<'_>) {
        loop {
            let Err(reason) = match &self.0 {
                Protocol::Mqtt(own) => own.run(&line).await,
                Protocol::Modbus(own) => own.run(&line).await,
                Protocol::OpcUa(own) => own.run(&line).await,
            };
            line.heartbeat.allow_until(None);
            line.tell(Instant::now(), News::Lost(reason));
            tokio::time::sleep(RETRY).await;
        }
    }
}

/// A connection ends only with the reason why.
type Ended = Result<Infallible, String>;

/// What a connection needs of the rest.
struct Line<'a> {
    link: usize,
    stale_s: f64,
    heartbeat: &'a Heartbeat,
    listener: &'a dyn Fn(Event),
}

impl Line<'_> {
    fn tell(&self, at: Instant, news: News) {
        (self.listener)(Event { link: self.link, at, news });
    }
}

/// Gives up on a server that does not answer in time.
async fn within<T, E: ToString>(limit: Duration, work: impl Future<Output = Result<T, E>>) -> Result<T, String> {
    let done = tokio::time::timeout(limit, work).await.map_err(|_| "it does not answer".to_owned())?;
    done.map_err(|error| error.to_string())
}

/// Open links, on a thread of their own. Dropping them writes a last 0.
pub struct Links {
    heartbeat: Arc<Heartbeat>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Links {
    /// Connects to each server, and again whenever one is lost. Readings that are over `stale_s` late are refused.
    pub fn open(
        servers: Vec<Server>,
        stale_s: f64,
        listener: impl Fn(Event) + Send + 'static,
    ) -> std::io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (heartbeat, (stop, stopped)) = (Arc::new(Heartbeat::default()), oneshot::channel::<()>());
        let shared = heartbeat.clone();
        let thread = std::thread::Builder::new().name("links".to_owned()).spawn(move || {
            let line = |link| Line { link, stale_s, heartbeat: &shared, listener: &listener };
            let all = join_all(servers.iter().enumerate().map(|(link, server)| server.keep_connected(line(link))));
            runtime.block_on(select(all, stopped));
            runtime.shutdown_background();
        })?;
        Ok(Self { heartbeat, running: Some((stop, thread)) })
    }

    /// The heartbeat says "may weld" until then, unless this is called again or a link is lost.
    pub fn allow_until(&self, until: Option<Instant>) {
        self.heartbeat.allow_until(until);
    }
}

impl Drop for Links {
    fn drop(&mut self) {
        self.heartbeat.allow_until(None);
        if self.heartbeat.is_on() {
            std::thread::sleep(3 * BEAT);
        }
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            thread.join().ok();
        }
    }
}
