//! What watches a run. Peaks, remelts and traces need more, and have `record`.

mod ahead;
mod frames;
mod layers;
mod melt;
mod probes;
mod progress;
mod stream;

pub use ahead::AheadReader;
pub use frames::{Frame, Frames};
pub use layers::{LayerHeat, LayerLog, Stretch};
pub use probes::ProbeLog;
pub use progress::{Monitor, Progress};
pub use stream::{Stream, StreamedCell};
