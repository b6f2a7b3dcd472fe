//! The `[twin]` table of a cell file: which signal comes from where. docs/twin.md explains each key.

use std::collections::BTreeMap;
use std::path::PathBuf;

use interpass_control::{Error, Result};
use interpass_fault::{Kind, within};
use interpass_files::{Document, Origin, TomlFile};
use interpass_job::Job;
use interpass_links::{Address, Link, Refusal, Server};
use interpass_twin::{Aim, Options, Thermometer};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::TwinRequest;
use crate::channel::{Channel, Quantity};

pub const MOST_THERMOMETERS: usize = 200;

/// What the twin reads of a cell file. `build` checks the rest.
#[derive(Debug, Clone, Default, Deserialize)]
pub struct CellFile {
    twin: Option<TwinTable>,
    pyrometer: Option<IgnoredAny>,
    controller: Option<IgnoredAny>,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct TwinTable {
    stale_s: Option<f64>,
    #[serde(default)]
    link: BTreeMap<String, Link>,
    arc: Option<Address>,
    current: Option<Address>,
    voltage: Option<Address>,
    x: Option<Address>,
    y: Option<Address>,
    z: Option<Address>,
    #[serde(default)]
    thermometer: Vec<ThermometerEntry>,
    may_weld: Option<SignalEntry>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct ThermometerEntry {
    name: String,
    from: Option<Address>,
    range_c: Option<[f64; 2]>,
    over_mm: Option<[f64; 2]>,
    ahead_mm: Option<f64>,
    offset_mm: Option<[f64; 3]>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct SignalEntry {
    to: Address,
    /// The owner's word that the cell watches the heartbeat.
    #[serde(default)]
    watchdog: bool,
}

pub enum Source {
    Server(Box<Server>),
    /// `None` is standard input.
    Table(Option<PathBuf>),
}

#[derive(Default)]
pub struct Wiring {
    pub file: Option<TomlFile>,
    pub stale_s: f64,
    /// Each with its name.
    pub sources: Vec<(String, Source)>,
    pub channels: Vec<Channel>,
    /// The thermometers that the cell file lists.
    pub thermometers: Vec<Thermometer>,
    pub has_signal: bool,
}

fn refused(file: &TomlFile, table: &str, Refusal { key, problem }: Refusal) -> Error {
    let key = ["twin", table, key].into_iter().filter(|own| !own.is_empty()).collect::<Vec<_>>().join(".");
    let shown: Vec<&str> = key.split('.').filter(|own| own.parse::<usize>().is_err()).collect();
    file.error_at(Kind::BadValue, &key, format!("`{}` {problem}", shown.join(".")))
}

impl ThermometerEntry {
    fn thermometer(&self, job: &Job) -> std::result::Result<Thermometer, Refusal> {
        let numbers = [self.range_c, self.over_mm].into_iter().flatten().flatten();
        let mut numbers = numbers.chain(self.offset_mm.into_iter().flatten()).chain(self.ahead_mm);
        let probe = job.thermal.probes.iter().position(|probe| probe.name.to_lowercase() == self.name.to_lowercase());
        let aim = match (self.over_mm, self.ahead_mm.is_some() || self.offset_mm.is_some(), probe) {
            _ if !numbers.all(|own| own.abs() < 1e5) => {
                return Err(Refusal::new("", "has a number that is out of all range"));
            }
            _ if self.name.is_empty()
                || interpass_fault::starts_as_formula(&self.name)
                || self.name.contains(char::is_control) =>
            {
                return Err(Refusal::new("name", "must be one line, and not start as a formula does"));
            }
            _ if self.range_c.is_some_and(|[low_c, high_c]| low_c >= high_c) => {
                return Err(Refusal::new("range_c", "must rise"));
            }
            (None, false, Some(probe)) => Aim::Probe(probe),
            (Some(at_mm), false, None) => Aim::Overhead(at_mm.into()),
            (None, true, None) => Aim::Torch {
                ahead_mm: self.ahead_mm.unwrap_or(0.0),
                offset_mm: self.offset_mm.unwrap_or_default().into(),
            },
            _ => {
                let problem = "must either be a probe of the job, or have `over_mm`, or have `ahead_mm` or `offset_mm`";
                return Err(Refusal::new("name", format!("is {:?}, which {problem}", self.name)));
            }
        };
        Ok(Thermometer { name: self.name.clone(), aim, range_c: self.range_c, is_used: true })
    }
}

impl Wiring {
    /// Connects to nothing.
    pub fn open(request: &TwinRequest, job: &Job) -> Result<Self> {
        let entries = &job.stated.entries;
        let of_part =
            entries.built.iter().map(|built| &built.part).chain(&entries.part).find_map(|part| part.machine.clone());
        let own = of_part.or_else(|| entries.path.as_ref()?.machine.clone()).map(|name| job.stated.file.beside(&name));
        // A log is often replayed far from its cell.
        let own = own.filter(|path| request.replay.is_none() || path.exists()).map(Document::from);
        let opened = request.machine.as_ref().or(own.as_ref()).map(|machine| machine.open("machine")).transpose()?;
        let (file, cell) = opened.map_or_default(|(file, cell): (_, CellFile)| (Some(file), cell));
        let table = cell.twin.unwrap_or_default();
        let stale_s = table.stale_s.unwrap_or(Options::default().stale_s);
        let mut wiring = Self { stale_s, has_signal: table.may_weld.is_some(), ..Self::default() };
        if let Some(file) = &file {
            within("twin.stale_s", stale_s, 0.5..=10.0).map_err(|error| file.locate(error))?;
            wiring.connect(&table, file, job).map_err(|(key, refusal)| refused(file, &key, refusal))?;
            if wiring.has_signal && cell.controller.is_some() && cell.pyrometer.is_none() {
                let problem =
                    "is sent to a program that does not wait for it: name its `input` in [pyrometer], and build again";
                return Err(refused(file, "may_weld", Refusal::new("", problem)));
            }
        }
        Ok(Self { file, ..wiring })
    }

    /// A refusal comes with the key of its table.
    fn connect(&mut self, table: &TwinTable, file: &TomlFile, job: &Job) -> std::result::Result<(), (String, Refusal)> {
        let of = |key: &str| {
            let key = key.to_owned();
            move |refusal| (key, refusal)
        };
        for (name, link) in &table.link {
            let path = link.csv.as_ref().filter(|path| path.as_os_str() != "-").map(|path| file.beside(path));
            let server = Server::of(link).map_err(of(&format!("link.{name}")))?;
            self.sources.push((name.clone(), server.map_or(Source::Table(path), |own| Source::Server(Box::new(own)))));
        }
        let TwinTable { arc, current, voltage, x, y, z, .. } = table;
        if [x, y, z].iter().any(|own| own.is_some() != x.is_some()) {
            return Err((String::new(), Refusal::new("", "needs all of `x`, `y` and `z`, or none")));
        }
        let signals = [
            ("arc", Quantity::Arc, arc),
            ("current", Quantity::Current, current),
            ("voltage", Quantity::Voltage, voltage),
        ];
        let axes = [("x", x), ("y", y), ("z", z)]
            .into_iter()
            .enumerate()
            .map(|(axis, (key, own))| (key, Quantity::Position(axis), own));
        for (key, quantity, address) in signals.into_iter().chain(axes) {
            address.iter().try_for_each(|address| self.add(key, quantity, address)).map_err(of(key))?;
        }
        for (index, entry) in table.thermometer.iter().enumerate() {
            let key = format!("thermometer.{index}");
            if index >= MOST_THERMOMETERS
                || self.thermometers.iter().any(|other| other.name.eq_ignore_ascii_case(&entry.name))
            {
                return Err((key, Refusal::new("name", "must differ from the others, of which there may be 200")));
            }
            self.thermometers.push(entry.thermometer(job).map_err(of(&key))?);
            let quantity = Quantity::Thermometer(index);
            entry
                .from
                .iter()
                .try_for_each(|address| self.add(&entry.name, quantity, address))
                .map_err(of(&format!("{key}.from")))?;
        }
        match &table.may_weld {
            None => Ok(()),
            Some(SignalEntry { watchdog: false, .. }) => {
                let problem = "is not set, so the signal could stay on when the twin stops. Make the cell take it as on \
                               only while its count changes, test that, and state `watchdog = true`. The manual's \
                               \"The signal to weld\" shows how";
                Err(("may_weld".to_owned(), Refusal::new("watchdog", problem)))
            }
            Some(SignalEntry { to, .. }) => {
                let written = self.source_of(to).and_then(|link| match &mut self.sources[link].1 {
                    Source::Server(server) => server.write(to),
                    Source::Table(_) => Err(Refusal::new("link", "is a file, which is only read")),
                });
                written.map_err(of("may_weld.to"))
            }
        }
    }

    fn source_of(&self, address: &Address) -> std::result::Result<usize, Refusal> {
        let found = self.sources.iter().position(|(name, _)| *name == address.link);
        found.ok_or_else(|| Refusal::new("link", format!("is {0:?}, but there is no [twin.link.{0}]", address.link)))
    }

    fn add(&mut self, name: &str, quantity: Quantity, address: &Address) -> std::result::Result<(), Refusal> {
        let link = self.source_of(address)?;
        match &mut self.sources[link].1 {
            Source::Server(server) => server.read(self.channels.len(), address)?,
            Source::Table(_) if address.column.is_none() => return Err(Refusal::new("column", "is needed for a file")),
            Source::Table(_) => address.reads_by(&["column"])?,
        }
        self.channels.push(Channel::new(name, quantity, link, address)?);
        Ok(())
    }

    pub fn origin(&self) -> Option<Origin> {
        self.file.as_ref().map(|file| file.origin.clone())
    }

    /// The cell's thermometers, and then a thermocouple at each other probe that is `wanted`.
    pub fn with_probes(&self, job: &Job, mut wanted: impl FnMut(&str) -> bool) -> Vec<Thermometer> {
        let others = (0..job.thermal.probes.len()).map(|probe| Thermometer::at_probe(&job.thermal, probe));
        let others =
            others.filter(|own| self.thermometers.iter().all(|listed| listed.aim != own.aim) && wanted(&own.name));
        self.thermometers.iter().cloned().chain(others).collect()
    }
}
