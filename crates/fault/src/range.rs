//! The one check of a number against its range.

use std::ops::RangeInclusive;

/// A value that is missing or wrong, named by its key.
#[derive(Debug, thiserror::Error, PartialEq)]
#[error("`{key}` {problem}")]
pub struct BadValue {
    /// A file's dotted key, such as `cooling.emissivity`, or a request's option, such as `width_mm=`.
    pub key: &'static str,
    /// The rest of a sentence that starts with the key.
    pub problem: String,
}

/// Refuses a value with `problem`, unless the condition holds.
pub fn require(holds: bool, key: &'static str, problem: &str) -> Result<(), BadValue> {
    if holds { Ok(()) } else { Err(BadValue { key, problem: problem.to_owned() }) }
}

/// Refuses a number that is NaN or out of its range. `None` passes.
pub fn within(key: &'static str, value: impl Into<Option<f64>>, range: RangeInclusive<f64>) -> Result<(), BadValue> {
    let Some(value) = value.into().filter(|value| !range.contains(value)) else { return Ok(()) };
    Err(BadValue {
        key,
        problem: format!("is {value}, but must be from {} to {}{}", range.start(), range.end(), unit(key)),
    })
}

/// The unit that a key ends in, after a space. A flag does not show it.
fn unit(key: &str) -> &'static str {
    let units = [("_m_min", " m/min"), ("_mm_s", " mm/s"), ("_mm", " mm"), ("_c", " °C"), ("_w", " W")];
    units.into_iter().find(|(suffix, _)| key.trim_end_matches('=').ends_with(suffix)).map_or("", |own| own.1)
}
