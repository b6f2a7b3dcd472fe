//! The constants of the estimate. docs/validation.md shows what they give on real and on simulated builds.

/// The ensemble is corrected this often, and more often while a bead may start, so that a fault soon stops that.
pub const CYCLE_S: f64 = 5.0;
pub const READY_CYCLE_S: f64 = 1.0;
/// The last so many burns can be run again, if it turns out that they were elsewhere, unless that is this many cycles.
pub const REVISABLE_BURNS: usize = 3;
pub const REVISABLE_CYCLES: usize = 2000;

/// Standard deviations on either side of a 90 % interval.
pub const INTERVAL_DEVIATIONS: f64 = 1.645;

/// The top of an interval may be this far over the interpass limit, which a planned wait keeps no closer either.
pub const SLACK_K: f64 = 3.0;

// The filter works on the logarithms of the efficiency, convection, emissivity, underside and jet.

/// Their standard deviations before any reading. A plate's contact is often wrong by a factor of two.
pub const PRIOR: [f64; 5] = [0.17, 0.3, 0.17, 0.6, 0.4];
/// How far each may wander in an hour. More follows a change sooner, and widens the intervals.
pub const DRIFT_PER_HOUR: [f64; 5] = [0.015, 0.04, 0.01, 0.05, 0.05];
/// Over this misfit the values also stand in for what the model lacks, so they may wander that many times further, up to
/// a limit.
pub const DRIFTING_MISFIT: f64 = 0.012;
pub const MOST_DRIFTS: f64 = 8.0;
/// How far each may wander in a minute, while the readings surprise the filter.
pub const SURPRISED_DRIFT_PER_MINUTE: [f64; 5] = [0.03, 0.4, 0.0, 0.4, 0.2];
/// It is surprised when the readings have been this many deviations off, on average over this time.
pub const SURPRISE_DEVIATIONS: f64 = 2.0;
pub const SURPRISE_MEMORY_S: f64 = 15.0;
/// The cooling has changed if it has moved by this ratio, and by this many of its deviations then, within this time.
pub const CHANGED_RATIO: f64 = 1.5;
pub const CHANGED_DEVIATIONS: f64 = 4.0;
pub const CHANGED_WITHIN_S: f64 = 900.0;

// What no efficiency or cooling explains.

/// The solver's own error as a share of the rise above ambient: at a probe, and at a point without one.
pub const POINT_SHARE: f64 = 0.008;
pub const SOLVER_SHARE: f64 = 0.003;
pub const LEAST_ERROR_K: f64 = 0.1;
/// The error of the torch's timing, which counts where the temperature changes fast.
pub const TIMING_S: f64 = 0.12;
/// A thermometer's noise over one cycle.
pub const NOISE_K: f64 = 0.5;
/// Its misfit, as a share of the rise: at first, and at least. It is learnt over this time.
pub const FIRST_MISFIT: f64 = 0.06;
pub const LEAST_MISFIT: f64 = 0.003;
pub const MISFIT_MEMORY_S: f64 = 120.0;
/// A misfit keeps its sign for about this long, so the readings in that time count as one.
pub const MISFIT_LASTS_S: f64 = 7.0;
/// A larger one is more of a bias, and lasts longer by this power of its size.
pub const LASTS_POWER: f64 = 0.8;
/// A reading that is further off than this many of the members' deviations counts for less.
pub const WILD_DEVIATIONS: f64 = 2.0;
/// Metal over this share of its solidus is not compared, as the solver has the pool only roughly.
pub const MOLTEN_SHARE: f64 = 0.8;

// When a thermometer is not believed.

/// It is off by this much, this share of the rise and this many deviations, all added.
pub const GATE_K: f64 = 8.0;
pub const GATE_SHARE: f64 = 0.15;
pub const GATE_DEVIATIONS: f64 = 3.0;
/// Its misfit counts in those up to this share.
pub const GATE_MISFIT: f64 = 0.06;
/// While its misfit is still being learnt, it may be off by up to this share more.
pub const EARLY_GATE_SHARE: f64 = 0.4;
/// That raises an alarm once it has lasted so long, and must be over for as long.
pub const DOUBT_S: f64 = 8.0;
/// It repeats one value while the model moves by this many of its smallest steps, and by at least this much.
pub const FROZEN_STEPS: f64 = 3.0;
pub const FROZEN_K: f64 = 1.0;
/// That raises an alarm after this much more.
pub const FROZEN_ALARM_K: f64 = 4.0;

/// A plate that starts hotter than this has been heated. Anything cooler is taken as the room's temperature.
pub const WARMEST_ROOM_C: f64 = 45.0;
