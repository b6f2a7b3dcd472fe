//! The units that a column may come in.

use interpass_units::{INCH_MM, length_mm};

/// A kind of measurement, named for the unit that its values are converted to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Quantity {
    /// A length.
    Millimetres,
    /// An area.
    SquareMillimetres,
    /// A speed, in the usual unit of wire feed.
    MetresPerMinute,
    /// A speed, in the usual unit of travel.
    MillimetresPerSecond,
    /// A voltage.
    Volts,
    /// A current.
    Amperes,
    /// A power.
    Watts,
    /// An energy.
    WattHours,
    /// Whatever unit it has is kept.
    Plain,
}

/// Spellings without punctuation, and their size in mm/s.
const SPEEDS: &[(&str, f64)] = &[
    ("mms mmsec mmps mms1", 1.0),
    ("mmin mpm mmin1", 1000.0 / 60.0),
    ("mmmin mmmin1", 1.0 / 60.0),
    ("cmmin cpm", 10.0 / 60.0),
    ("cms", 10.0),
    ("ms msec", 1000.0),
    ("ipm inmin inchmin inchesmin", INCH_MM / 60.0),
    ("ips ins inchs", INCH_MM),
];

impl Quantity {
    /// What a value in `unit` must be multiplied by. `unit` is as [`words`] gives it, joined.
    pub(crate) fn factor(self, unit: &str) -> Option<f64> {
        let (units, scale): (&[(&str, f64)], f64) = match self {
            Self::Millimetres => return length_mm(unit),
            Self::SquareMillimetres => (&[("mm2 sqmm", 1.0), ("cm2", 100.0), ("m2", 1e6), ("in2 sqin", 645.16)], 1.0),
            Self::MetresPerMinute => (SPEEDS, 0.06),
            Self::MillimetresPerSecond => (SPEEDS, 1.0),
            Self::Volts => (&[("v volt volts", 1.0)], 1.0),
            Self::Amperes => (&[("a amp amps", 1.0)], 1.0),
            Self::Watts => (&[("w va watt watts", 1.0), ("kw", 1e3)], 1.0),
            Self::WattHours => (&[("wh", 1.0), ("kwh", 1e3), ("j", 1.0 / 3600.0), ("kj", 1.0 / 3.6)], 1.0),
            Self::Plain => (&[], 1.0),
        };
        let factor =
            units.iter().find(|(spellings, _)| spellings.split(' ').any(|spelling| spelling == unit))?.1 * scale;
        Some(if (factor - 1.0).abs() < 1e-12 { 1.0 } else { factor })
    }

    /// Whether people use one unit so nearly always that a header may leave it out.
    pub(crate) fn has_usual_unit(self) -> bool {
        !matches!(self, Self::MetresPerMinute | Self::MillimetresPerSecond | Self::WattHours)
    }

    pub(crate) fn examples(self) -> &'static str {
        match self {
            Self::Millimetres => "mm, cm, in",
            Self::SquareMillimetres => "mm2, cm2, in2",
            Self::MetresPerMinute => "m/min, mm/s, ipm",
            Self::MillimetresPerSecond => "mm/s, mm/min, cm/min, m/min, ipm",
            Self::Volts => "V",
            Self::Amperes => "A",
            Self::Watts => "W, kW",
            Self::WattHours => "Wh, kWh, J, kJ",
            Self::Plain => "",
        }
    }
}

/// A header's words in lower case. Punctuation only separates them, so `WFS (m/min)` and `wfs_m_min` are alike.
pub fn words(text: &str) -> Vec<String> {
    // A µ that was not saved as UTF-8 arrives as the replacement character, and µm must not become m.
    let plain =
        text.to_lowercase().replace("\u{fffd}m", "um").replace('²', "2").replace('¹', "1").replace(['µ', 'μ'], "u");
    plain
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty() && *word != "per")
        .map(str::to_owned)
        .collect()
}
