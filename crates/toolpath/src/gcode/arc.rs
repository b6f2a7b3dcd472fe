//! G2 and G3 as short chords.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3};

/// The most that a chord may cut off its arc.
const SAG_MM: f64 = 0.01;

pub(super) enum Centre {
    At(DVec3),
    /// Negative for the longer way round.
    Radius(f64),
}

pub(super) struct Arc {
    pub from: DVec3,
    pub to: DVec3,
    pub centre: Centre,
    pub clockwise: bool,
    /// The two axes of the plane, right-handed, then its normal.
    pub axes: [usize; 3],
    pub turns: u32,
}

impl Arc {
    /// The ends of equal chords, and the arc's true length.
    pub fn chords(&self) -> Result<(Vec<DVec3>, f64), String> {
        let [u, v, normal] = self.axes;
        let flat = |point: DVec3| DVec2::new(point[u], point[v]);
        let (from, to) = (flat(self.from), flat(self.to));
        let sense = if self.clockwise { -1.0 } else { 1.0 };
        let centre = match self.centre {
            Centre::At(point) => flat(point),
            Centre::Radius(radius) => {
                let half = (to - from) / 2.0;
                if half.length() < 1e-9 || half.length() > radius.abs() + 0.01 {
                    return Err("no arc of radius R joins these two points".to_owned());
                }
                let offset = (radius * radius - half.length_squared()).max(0.0).sqrt();
                from + half + half.normalize().perp() * offset * sense * radius.signum()
            }
        };
        let (start, end) = (from - centre, to - centre);
        let (first_radius, last_radius) = (start.length(), end.length());
        if first_radius < 1e-9 || (first_radius - last_radius).abs() > (0.002 * first_radius).max(0.06) {
            return Err(format!(
                "the arc starts {first_radius:.3} mm from its centre but ends {last_radius:.3} mm from it"
            ));
        }
        let part = (sense * start.perp_dot(end).atan2(start.dot(end))).rem_euclid(TAU);
        let sweep = if from.distance(to) < 1e-6 { TAU } else { part } + TAU * f64::from(self.turns - 1);
        let count = (sweep / (8.0 * SAG_MM / first_radius).sqrt().min(0.5)).ceil().max(1.0);
        if count > 1e6 {
            return Err("the arc is too long".to_owned());
        }
        let mut points: Vec<DVec3> = (1..count as u32)
            .map(|i| {
                let share = f64::from(i) / count;
                let scale = 1.0 + share * (last_radius / first_radius - 1.0);
                let at = centre + DVec2::from_angle(sense * sweep * share).rotate(start) * scale;
                let mut point = self.from.lerp(self.to, share);
                (point[u], point[v]) = (at.x, at.y);
                point
            })
            .collect();
        points.push(self.to);
        Ok((points, (sweep * (first_radius + last_radius) / 2.0).hypot(self.to[normal] - self.from[normal])))
    }
}
