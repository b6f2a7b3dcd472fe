//! Links and addresses as a cell file states them. docs/twin.md explains each key.

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use serde::Deserialize;

/// A key whose value cannot be used.
#[derive(Debug, Clone, PartialEq)]
pub struct Refusal {
    /// Empty for the table as a whole.
    pub key: &'static str,
    /// The rest of a sentence that starts with the key.
    pub problem: String,
}

impl Refusal {
    /// Of one key.
    pub fn new(key: &'static str, problem: impl Into<String>) -> Self {
        Self { key, problem: problem.into() }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "`{}` {}", self.key, self.problem)
    }
}

impl std::error::Error for Refusal {}

/// One connection. No address has a default.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Link {
    /// A broker's host and port.
    pub mqtt: Option<String>,
    /// A device's host and port.
    pub modbus: Option<String>,
    /// A server's `opc.tcp://` address.
    pub opcua: Option<String>,
    /// A file that grows, or `-` for standard input.
    pub csv: Option<PathBuf>,
    /// Modbus's unit identifier, 1 by default.
    pub device: Option<u8>,
    /// The time between two polls, 0.1 s by default.
    pub every_s: Option<f64>,
    /// To log in with.
    pub user: Option<String>,
    /// The environment variable that holds the password.
    pub password_variable: Option<String>,
    /// The field of an MQTT message that has the sender's time.
    pub time_field: Option<String>,
    /// What that counts in.
    pub time_unit: Option<TimeUnit>,
}

/// The unit of a time stamp.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TimeUnit {
    /// Seconds.
    S,
    /// Milliseconds.
    Ms,
    /// Microseconds.
    Us,
}

/// How Modbus registers hold a number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum NumberType {
    /// One register, from 0 up.
    #[default]
    U16,
    /// One register, with a sign.
    I16,
    /// Two registers, from 0 up.
    U32,
    /// Two registers, with a sign.
    I32,
    /// Two registers, as a floating-point number.
    F32,
}

/// Where on a link one signal is, and how its number is read.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Address {
    /// The link's name.
    pub link: String,
    /// A file's.
    pub column: Option<String>,
    /// MQTT's.
    pub topic: Option<String>,
    /// In a JSON message, with dots between the names of nested ones.
    pub field: Option<String>,
    /// OPC UA's, such as `ns=1;s=ACTUAL_CURRENT`.
    pub node: Option<String>,
    /// A Modbus holding register, counted from 0.
    pub register: Option<u16>,
    /// Or an input register.
    pub input_register: Option<u16>,
    /// Or a coil.
    pub coil: Option<u16>,
    /// Or a discrete input.
    pub discrete_input: Option<u16>,
    /// Of a register.
    #[serde(rename = "type")]
    pub number_type: Option<NumberType>,
    /// For numbers of two registers.
    pub low_word_first: Option<bool>,
    /// Only this bit of the number counts.
    pub bit: Option<u8>,
    /// The number is multiplied by this.
    pub scale: Option<f64>,
    /// And then has this added.
    pub offset: Option<f64>,
    /// Of the result.
    pub unit: Option<String>,
}

/// The first key that is given and not allowed.
fn stray<const N: usize>(given: [(&'static str, bool); N], allowed: &[&str]) -> Result<(), Refusal> {
    let stray = given.into_iter().find(|(key, is_given)| *is_given && !allowed.contains(key));
    stray.map_or(Ok(()), |(key, _)| Err(Refusal::new(key, "has no meaning here")))
}

impl Link {
    pub(crate) fn has_only(&self, allowed: &[&str]) -> Result<(), Refusal> {
        let given = [
            ("device", self.device.is_some()),
            ("every_s", self.every_s.is_some()),
            ("user", self.user.is_some()),
            ("password_variable", self.password_variable.is_some()),
            ("time_field", self.time_field.is_some()),
            ("time_unit", self.time_unit.is_some()),
        ];
        stray(given, allowed)
    }

    pub(crate) fn period(&self) -> Result<Duration, Refusal> {
        let every_s = Some(self.every_s.unwrap_or(0.1)).filter(|own_s| (0.02..=1.0).contains(own_s));
        every_s.map(Duration::from_secs_f64).ok_or_else(|| Refusal::new("every_s", "must be from 0.02 to 1"))
    }

    pub(crate) fn login(&self) -> Result<Option<Login>, Refusal> {
        match (&self.user, &self.password_variable) {
            (None, None) => Ok(None),
            (Some(user), Some(variable)) => Ok(Some(Login { user: user.clone(), variable: variable.clone() })),
            _ => Err(Refusal::new("user", "and `password_variable` go together")),
        }
    }
}

#[derive(Debug)]
pub struct Login {
    pub user: String,
    variable: String,
}

impl Login {
    pub fn password(&self) -> Result<String, String> {
        std::env::var(&self.variable).map_err(|_| format!("the environment variable {} is not set", self.variable))
    }
}

impl Address {
    /// The keys that turn any link's number into a value.
    pub const CONVERSION: [&str; 4] = ["bit", "scale", "offset", "unit"];

    /// Refuses any other key than the link and these.
    pub fn has_only(&self, allowed: &[&str]) -> Result<(), Refusal> {
        let given = [
            ("column", self.column.is_some()),
            ("topic", self.topic.is_some()),
            ("field", self.field.is_some()),
            ("node", self.node.is_some()),
            ("register", self.register.is_some()),
            ("input_register", self.input_register.is_some()),
            ("coil", self.coil.is_some()),
            ("discrete_input", self.discrete_input.is_some()),
            ("type", self.number_type.is_some()),
            ("low_word_first", self.low_word_first.is_some()),
            ("bit", self.bit.is_some()),
            ("scale", self.scale.is_some()),
            ("offset", self.offset.is_some()),
            ("unit", self.unit.is_some()),
        ];
        stray(given, allowed)
    }

    /// As [`Address::has_only`], with the keys of a conversion too.
    pub fn reads_by(&self, allowed: &[&str]) -> Result<(), Refusal> {
        self.has_only(&[allowed, &Self::CONVERSION].concat())
    }
}

pub fn host_and_port(key: &'static str, address: &str) -> Result<(String, u16), Refusal> {
    let parts = address.rsplit_once(':').filter(|(host, _)| !host.is_empty() && !host.contains('/'));
    let parts = parts.and_then(|(host, port)| Some((host.trim_matches(['[', ']']).to_owned(), port.parse().ok()?)));
    parts.ok_or_else(|| Refusal::new(key, "must be a host and a port, such as \"192.0.2.7:502\""))
}
