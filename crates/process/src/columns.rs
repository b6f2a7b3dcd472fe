//! The columns of bead tables and power logs, with the names that people give them.

pub use interpass_tables::log::{ARC_ON, CURRENT, VOLTAGE};
use interpass_tables::{Column, Quantity};

const fn column(
    key: &'static str,
    meaning: &'static str,
    names: &'static str,
    quantity: Quantity,
    [low, high]: [f64; 2],
) -> Column<'static> {
    Column { key, meaning, names, quantity, plausible: low..=high }
}

const WFS_NAMES: &str =
    "wfs wirefeedspeed wirefeedrate wirefeed wirespeed wfr wf vd drahtvorschub drahtgeschwindigkeit";
const WS_NAMES: &str = "ws ts travelspeed weldingspeed weldspeed torchspeed robotspeed travel speed velocity vf vs vorschub schweißgeschwindigkeit";

pub const WFS: Column = column("wfs_m_min", "wire feed", WFS_NAMES, Quantity::MetresPerMinute, [0.2, 40.0]);
pub const WS: Column = column("ws_mm_s", "welding speed", WS_NAMES, Quantity::MillimetresPerSecond, [0.3, 100.0]);
/// A log has rows in which the wire stands still.
pub const LOGGED_WFS: Column = column("wfs_m_min", "wire feed", WFS_NAMES, Quantity::MetresPerMinute, [-40.0, 40.0]);
pub const WIDTH: Column = column(
    "width_mm",
    "bead width",
    "beadwidth width bw weldwidth w breite raupenbreite",
    Quantity::Millimetres,
    [0.0, 50.0],
);
pub const HEIGHT: Column = column(
    "height_mm",
    "bead height",
    "beadheight height bh weldheight h höhe raupenhöhe",
    Quantity::Millimetres,
    [0.0, 25.0],
);
pub const AREA: Column = column(
    "area_mm2",
    "bead area",
    "beadarea area bcsa crosssectionarea crosssectionalarea beadcrosssectionarea csa",
    Quantity::SquareMillimetres,
    [0.0, 1000.0],
);
pub const CTWD: Column = column(
    "ctwd_mm",
    "contact tip to work distance",
    "ctwd contacttiptoworkdistance stickout",
    Quantity::Millimetres,
    [1.0, 60.0],
);
pub const DRAW: Column =
    column("draw_w", "welder's draw", "draw meteredpower inputpower power", Quantity::Watts, [50.0, 1e5]);
pub const ARC: Column = column("arc_w", "arc's power", "arcpower arc", Quantity::Watts, [50.0, 1e5]);
pub const ENERGY: Column =
    column("energy_wh", "metered energy", "energy e energyconsumption", Quantity::WattHours, [1e-3, 1e6]);
pub const LENGTH: Column = column("length_mm", "bead length", "length beadlength l", Quantity::Millimetres, [0.0, 1e7]);
pub const VERDICT: Column = Column::plain("verdict", "verdict quality status result outcome");
pub const FAILED: Column = Column::plain("failed", "failed defect");
pub const MATERIAL: Column = Column::plain("material", "material alloy");
