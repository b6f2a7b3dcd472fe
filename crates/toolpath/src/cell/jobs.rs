//! The settings that a cell's owner has qualified, and how a program selects one.

use interpass_fault::{BadValue, Diagnostic, Kind, require, within};
use serde::Deserialize;

use super::{JOB_MARK, WeldingCell};
use crate::Weld;
use crate::ranges;

/// A wire feed is a job's if it is within this share of it.
const SAME_FEED: f64 = 0.005;

/// One `[[job]]` of a cell file: a setting that the welder has stored, and the wall that it was measured to build.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QualifiedJob {
    /// Its number in the welder.
    pub number: u32,
    /// Its wire feed.
    pub wfs_m_min: f64,
    /// The arc's mean voltage.
    pub voltage_v: f64,
    /// The arc's mean current.
    pub current_a: f64,
    /// The slowest and the fastest speed that it is qualified for.
    pub ws_mm_s: [f64; 2],
    /// The width of a wall of single beads.
    pub width_mm: Measured,
    /// That wall's rise per layer.
    pub rise_mm: Measured,
    /// What it may be used for. By default, anything.
    #[serde(default)]
    pub uses: Vec<Use>,
}

/// A size that depends on the speed.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(untagged, expecting = "expected a number, or one for the slowest and one for the fastest speed")]
pub enum Measured {
    /// In the middle of the range of speed.
    Middle(f64),
    /// At the slowest and at the fastest speed.
    Ends([f64; 2]),
}

/// A kind of bead that may have a setting of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Use {
    /// Any bead on the plate.
    FirstLayer,
    /// A bead round a thick region.
    Contour,
    /// A bead inside that.
    Fill,
    /// A bead that builds a wall by itself.
    ThinWall,
    /// Any bead of a layer that overhangs.
    Overhang,
}

impl QualifiedJob {
    /// The arc's power.
    pub fn power_w(&self) -> f64 {
        (self.voltage_v * self.current_a).round()
    }

    fn validate(&self, earlier: &[Self]) -> Result<(), BadValue> {
        within("wfs_m_min", self.wfs_m_min, ranges::WFS_M_MIN)?;
        within("voltage_v", self.voltage_v, 5.0..=80.0)?;
        within("current_a", self.current_a, 10.0..=1500.0)?;
        self.ws_mm_s.into_iter().try_for_each(|speed| within("ws_mm_s", speed, ranges::WS_MM_S))?;
        require(self.ws_mm_s[0] <= self.ws_mm_s[1], "ws_mm_s", "must rise, such as [5, 12]")?;
        for (key, size, range) in
            [("width_mm", self.width_mm, ranges::WIDTH_MM), ("rise_mm", self.rise_mm, ranges::HEIGHT_MM)]
        {
            let [slow, fast] = match size {
                Measured::Middle(mm) => [mm; 2],
                Measured::Ends(ends) => ends,
            };
            within(key, slow, range.clone()).and(within(key, fast, range))?;
            require(slow >= fast, key, "must give the slowest speed's value first, which is the larger")?;
        }
        require(earlier.iter().all(|other| other.number != self.number), "number", "is an earlier job's too")?;
        let is_alike = |other: &Self| (other.wfs_m_min, other.power_w()) == (self.wfs_m_min, self.power_w());
        let problem = "and the power are an earlier job's too, so a path could not tell the two apart";
        require(!earlier.iter().any(is_alike), "wfs_m_min", problem)
    }
}

impl WeldingCell {
    /// Whether a program names the welder's jobs by number.
    pub fn selects_jobs(&self) -> bool {
        !self.jobs.is_empty() && (self.uses_arc_option() || self.arc.job.is_some())
    }

    /// Whether a program can give each bead a setting of its own.
    pub fn sets_each_bead(&self) -> bool {
        self.selects_jobs() || self.sets_wire_feed()
    }

    /// The job with a weld's wire feed and, among several, the nearest power.
    pub fn job_of(&self, weld: Weld) -> Option<&QualifiedJob> {
        let wfs_m_min = weld.wfs_m_min?;
        let off_w = |job: &&QualifiedJob| (job.power_w() - weld.power_w).abs();
        let jobs = self.jobs.iter().filter(|job| (job.wfs_m_min / wfs_m_min - 1.0).abs() < SAME_FEED);
        jobs.min_by(|a, b| off_w(a).total_cmp(&off_w(b)))
    }

    /// Refuses a table of jobs that is unsound, or that the cell's commands do not fit.
    pub fn validate_jobs(&self) -> Result<(), Box<Diagnostic>> {
        let has_mark = self.arc.job.as_ref().is_none_or(|command| command.contains(JOB_MARK));
        require(has_mark, "arc.job", "needs {job} where the number goes")
            .and(require(self.arc.job.is_none() || !self.jobs.is_empty(), "arc.job", "needs a [[job]] for each number"))
            .map_err(Diagnostic::from)?;
        for (index, job) in self.jobs.iter().enumerate() {
            job.validate(&self.jobs[..index]).map_err(|fault| {
                let message = format!("in job {}, {fault}", job.number);
                Diagnostic::new(Kind::BadValue, message).of_key(&format!("job.{index}.{}", fault.key))
            })?;
        }
        Ok(())
    }
}
