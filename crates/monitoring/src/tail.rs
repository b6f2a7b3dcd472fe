//! Follows a CSV file that grows, or standard input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::sync::Weak;
use std::time::{Duration, Instant};

use interpass_tables::Error;
use interpass_tables::log::Tail;
use interpass_twin::Thermometer;

use crate::channel::{Channel, Quantity};
use crate::columns::Columns;

const POLL: Duration = Duration::from_millis(20);
const RETRY: Duration = Duration::from_millis(500);
const LONGEST_LINE: u64 = 1 << 20;

/// What a table tells.
pub enum Line {
    /// A row by the table's own clock, and when it came, unless it was in the file already.
    Row {
        time_s: f64,
        came: Option<Instant>,
        values: Vec<(Quantity, f64)>,
    },
    Refused(Error),
    Lost(String),
    /// The table cannot be used at all.
    Failed(Error),
    /// Of standard input.
    End,
}

pub struct Follower {
    pub channels: Vec<Channel>,
    /// The quantities that other links bring.
    pub elsewhere: Vec<Quantity>,
    pub thermometers: Vec<Thermometer>,
    /// With other tables, none need have everything.
    pub is_only_table: bool,
    /// It stops when this is gone.
    pub is_wanted: Weak<()>,
}

impl Follower {
    /// Until it is no longer wanted, or standard input ends.
    pub fn run(&self, path: Option<&Path>, tell: &dyn Fn(Line)) {
        let Some(path) = path else {
            let ended = self.read(&mut io::stdin().lock(), None, tell);
            return tell(ended.map_or_else(|error| Line::Failed(Error::whole(error.to_string())), |()| Line::End));
        };
        while self.is_wanted.strong_count() > 0 {
            let read = File::open(path).and_then(|file| self.read(&mut BufReader::new(file), Some(path), tell));
            read.unwrap_or_else(|error| tell(Line::Lost(error.to_string())));
            std::thread::sleep(RETRY);
        }
    }

    fn read(&self, text: &mut dyn BufRead, path: Option<&Path>, tell: &dyn Fn(Line)) -> io::Result<()> {
        let (mut tail, mut line, mut length, mut is_news) = (Tail::default(), Vec::new(), 0, path.is_none());
        while self.is_wanted.strong_count() > 0 {
            let added = text.take(LONGEST_LINE - line.len() as u64).read_until(b'\n', &mut line)?;
            length += added as u64;
            if line.ends_with(b"\n") || line.len() as u64 == LONGEST_LINE || path.is_none() && !line.is_empty() {
                self.take(&mut tail, &std::mem::take(&mut line), is_news, tell);
                continue;
            }
            match path {
                None if tail.has_header() => break,
                None => return Err(io::Error::other("it ends before a header and two rows have come")),
                Some(path) if path.metadata()?.len() < length => {
                    return Err(io::Error::other("the file has been started anew"));
                }
                Some(_) => std::thread::sleep(POLL),
            }
            is_news = true;
        }
        Ok(())
    }

    fn take(&self, tail: &mut Tail, line: &[u8], is_news: bool, tell: &dyn Fn(Line)) {
        let (had_header, came) = (tail.has_header(), is_news.then(Instant::now));
        let mut columns = None;
        let taken = tail.push(line, |log| {
            let own = columns.insert(Columns::of(log, &self.channels, &self.elsewhere, &self.thermometers)?);
            let names: Vec<&str> = self.thermometers.iter().map(|own| own.name.as_str()).collect();
            if had_header || !self.is_only_table { Ok(()) } else { own.require(log, &self.elsewhere, &names) }
        });
        match (taken, columns) {
            (Ok(rows), Some(columns)) => {
                rows.into_iter()
                    .for_each(|(row, time_s)| tell(Line::Row { time_s, came, values: columns.row(row).collect() }));
            }
            (Ok(_), None) => {}
            (Err(error), _) => tell(if had_header { Line::Refused(error) } else { Line::Failed(error) }),
        }
    }
}
