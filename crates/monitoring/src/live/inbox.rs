//! Puts the links' messages together as readings on one clock, and raises their alarms.
//!
//! A table that is the only link keeps its own clock. Otherwise each value has the time at which it came.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use interpass_control::Result;
use interpass_fault::Diagnostic;
use interpass_links::{Event, News, SenderClock};
use interpass_twin::{Reading, Twin};

use crate::channel::{Channel, Quantity, Row};
use crate::tail::Line;
use crate::wiring::{Source, Wiring};

/// Values that come within this time make one reading.
const ROW_S: f64 = 0.1;
/// X, Y and Z make a position if they are no further apart.
const AXES_S: f64 = 0.5;
/// An alarm for readings that are left out ends when none has been for this long.
const CALM_S: f64 = 30.0;
/// A channel that has never come is missed after this long.
const MISSED_S: f64 = 10.0;

/// Each has its link's index.
pub enum Message {
    Server(usize, Event),
    Table(usize, Line),
}

struct Link {
    name: String,
    /// What messages call a table.
    path: PathBuf,
    is_up: bool,
    refused_s: f64,
    clock: SenderClock,
    stamp_s: f64,
}

pub struct Inbox {
    links: Vec<Link>,
    /// Each with whether it has ever come.
    channels: Vec<(Channel, bool)>,
    thermometers: usize,
    stale_s: f64,
    has_own_clock: bool,
    /// Its only link is standard input, so it reads to the end of that.
    pub is_piped: bool,
    pub has_ended: bool,
    /// One moment on both clocks.
    opened: (Instant, f64),
    /// The time of the last reading, and of the last in the record that was resumed.
    last_s: f64,
    resumed_s: f64,
    /// When there last were readings.
    heard: Instant,
    axes: [Option<(f64, f64)>; 3],
    row: Option<(f64, Row)>,
    readings: Vec<Reading>,
}

impl Inbox {
    pub fn new(wiring: &Wiring, thermometers: usize, now_s: f64) -> Self {
        let link = |(name, source): &(String, Source)| Link {
            name: name.clone(),
            path: if let Source::Table(Some(path)) = source { path.clone() } else { "standard input".into() },
            is_up: false,
            refused_s: f64::MIN,
            clock: SenderClock::default(),
            stamp_s: f64::NAN,
        };
        Self {
            links: wiring.sources.iter().map(link).collect(),
            channels: wiring.channels.iter().map(|own| (own.clone(), own.column.is_some())).collect(),
            thermometers,
            stale_s: wiring.stale_s,
            has_own_clock: matches!(wiring.sources[..], [(_, Source::Table(_))]),
            is_piped: matches!(wiring.sources[..], [(_, Source::Table(None))]),
            has_ended: false,
            opened: (Instant::now(), now_s),
            last_s: f64::MIN,
            resumed_s: f64::MIN,
            heard: Instant::now(),
            axes: [None; 3],
            row: None,
            readings: Vec::new(),
        }
    }

    /// The record goes this far, even if the computer's clock has been put back since.
    pub fn go_on_from(&mut self, time_s: f64) {
        (self.last_s, self.resumed_s, self.opened.1) = (time_s, time_s, self.opened.1.max(time_s));
    }

    /// A table's own clock stands still when its rows stop, so ours must tell. `hole_s` is the longest gap between two.
    pub fn are_links_up(&self, hole_s: f64) -> bool {
        let has_stopped = self.has_own_clock && self.heard.elapsed().as_secs_f64() > hole_s;
        !has_stopped && self.links.iter().all(|link| link.is_up)
    }

    fn time_of(&self, instant: Instant) -> f64 {
        ((self.opened.1 + instant.duration_since(self.opened.0).as_secs_f64()) * 1e3).round() / 1e3
    }

    pub fn instant_of(&self, time_s: f64) -> Instant {
        self.opened.0 + Duration::from_secs_f64((time_s - self.opened.1).max(0.0))
    }

    /// If nothing has come, an empty reading lets the time pass.
    pub fn take(&mut self, messages: impl Iterator<Item = Message>, twin: &mut Twin) -> Result<Vec<Reading>> {
        for message in messages {
            match message {
                Message::Server(link, event) => self.of_server(link, event, twin),
                Message::Table(link, line) => self.of_table(link, line, twin)?,
            }
        }
        self.close_row();
        if self.readings.is_empty() && !self.has_own_clock {
            self.add(self.time_of(Instant::now()), Vec::new());
            self.close_row();
        }
        for link in self.links.iter().filter(|link| self.last_s > link.refused_s + CALM_S) {
            twin.set_link_alarm(&format!("refused {}", link.name), None);
        }
        for (channel, has_come) in self.channels.iter().filter(|_| self.last_s > self.opened.1 + MISSED_S) {
            let is_missed = !has_come && self.links[channel.link].is_up;
            let message = is_missed.then(|| format!("no reading of {:?} has come; check its address", channel.name));
            twin.set_link_alarm(&format!("missed {}", channel.name), message);
        }
        self.heard = if self.readings.is_empty() { self.heard } else { Instant::now() };
        Ok(std::mem::take(&mut self.readings))
    }

    fn set_lost(&mut self, link: usize, reason: Option<String>, twin: &mut Twin) {
        let Link { name, is_up, .. } = &mut self.links[link];
        *is_up = reason.is_none();
        twin.set_link_alarm(
            &format!("lost {name}"),
            reason.map(|reason| format!("the link {name:?} is down: {reason}")),
        );
    }

    fn refuse(&mut self, link: usize, reason: &str, twin: &mut Twin) {
        let Link { name, refused_s, .. } = &mut self.links[link];
        *refused_s = self.last_s;
        twin.set_link_alarm(
            &format!("refused {name}"),
            Some(format!("readings of the link {name:?} are left out: {reason}")),
        );
    }

    fn of_server(&mut self, link: usize, Event { at, news, .. }: Event, twin: &mut Twin) {
        let numbers = match news {
            News::Lost(reason) => return self.set_lost(link, Some(reason), twin),
            News::Refused(reason) => return self.refuse(link, &reason, twin),
            News::Values(numbers) => numbers,
        };
        self.set_lost(link, None, twin);
        let mut values = Vec::new();
        for (index, number) in numbers {
            let (channel, has_come) = &mut self.channels[index];
            *has_come = true;
            match channel.value(number) {
                Some(value) => values.push((channel.quantity, (value * 1e4).round() / 1e4)),
                None => {
                    let reason = format!("{:?} cannot be {number}", channel.name);
                    self.refuse(link, &reason, twin);
                }
            }
        }
        self.add(self.time_of(at), values);
    }

    fn of_table(&mut self, link: usize, line: Line, twin: &mut Twin) -> Result<()> {
        let in_file = |error| Diagnostic::from(error).in_file(&self.links[link].path);
        match line {
            Line::Failed(error) => return Err(in_file(error).into()),
            Line::Refused(error) => self.refuse(link, &in_file(error).to_string(), twin),
            Line::Lost(reason) => {
                self.links[link].clock = SenderClock::default();
                self.set_lost(link, Some(reason), twin);
            }
            Line::End => self.has_ended = true,
            Line::Row { time_s, came, values } if self.has_own_clock => {
                self.set_lost(link, None, twin);
                if time_s > self.resumed_s && time_s >= self.last_s {
                    self.readings.push(Row::of(time_s, self.thermometers, values));
                    self.last_s = time_s;
                } else if came.is_some() {
                    self.refuse(link, "their times lie before those that have been read", twin);
                }
            }
            Line::Row { time_s, came: Some(came), values }
                if time_s != std::mem::replace(&mut self.links[link].stamp_s, time_s) =>
            {
                self.set_lost(link, None, twin);
                match self.links[link].clock.admit(time_s, came, self.stale_s / 2.0) {
                    Ok(measured) => self.add(self.time_of(measured), values),
                    Err(reason) => self.refuse(link, reason, twin),
                }
            }
            Line::Row { .. } => {}
        }
        Ok(())
    }

    fn add(&mut self, time_s: f64, values: Vec<(Quantity, f64)>) {
        let time_s = time_s.max(self.last_s);
        let arc = values.iter().find(|own| own.0 == Quantity::Arc).map(|own| own.1 > 0.5);
        let is_another = |(began_s, row): &(f64, Row)| {
            time_s > began_s + ROW_S || row.reading.arc.zip(arc).is_some_and(|(a, b)| a != b)
        };
        if self.row.as_ref().is_some_and(is_another) {
            self.close_row();
        }
        let (_, row) = self.row.get_or_insert_with(|| (time_s, Row::new(time_s, self.thermometers)));
        (row.reading.time_s, self.last_s) = (time_s, time_s);
        for (quantity, value) in values {
            row.set(quantity, value);
            if let Quantity::Position(axis) = quantity {
                self.axes[axis] = Some((time_s, value));
                row.axes_mm = self.axes.map(|own| own.filter(|(read_s, _)| time_s - read_s < AXES_S).map(|own| own.1));
            }
        }
    }

    fn close_row(&mut self) {
        self.readings.extend(self.row.take().map(|(_, row)| row.finish()));
    }
}
