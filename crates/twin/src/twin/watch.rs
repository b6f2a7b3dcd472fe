//! Raises and ends the alarms.

use super::Twin;
use crate::alarms::Cause;
use crate::trust::Health;

/// A thermometer is silent after this many times the age at which a reading is stale.
const SILENT_STALES: f64 = 5.0;

impl Twin {
    pub(super) fn watch(&mut self) {
        let (now_s, plan, tracker) = (self.now_s, &self.stage.plan, &self.tracker);
        let (is_in_hole, silent_s) = (self.is_in_hole(), SILENT_STALES * self.hole_s());
        let mut set = |cause, subject: &str, message| self.alarms.set(cause, subject, now_s, message);
        let said = |holds: bool, text: &str| holds.then(|| text.to_owned());
        set(Cause::Link, "", said(is_in_hole, "the arc's signal does not come"));
        set(Cause::Arc, "signal", said(self.signal.is_contradicted(), "a current flows, but the arc's signal is off"));
        let Some(model) = &self.model else { return };

        let short = tracker.span().filter(|_| tracker.fell_short && !tracker.is_on).map(|span| {
            let bead = span.last_bead(plan);
            let [x, y, z] = plan.move_at(bead, span.to_s).position_at(span.to_s).to_array();
            match span.is_cut {
                true => format!("the arc was lost in bead {}, at X{x:.1} Y{y:.1} Z{z:.1}", bead + 1),
                false => format!("bead {} ended early: the arc was lost, or the speed was raised", bead + 1),
            }
        });
        set(Cause::Arc, "lost", short);
        let is_off_path = self.is_torch_frozen
            || tracker.has_strayed()
            || self.torch.is_some() && !tracker.is_located && tracker.span().is_some();
        let text = "the torch's position is frozen or off the path, so the place goes by time; check its source, frame and unit";
        set(Cause::Place, "position", said(is_off_path && !is_in_hole, text));
        let text = "the build seems to have begun before the twin, which will therefore let no bead start. Start it before \
                    the first arc, and state `preheat_c` for a plate that is preheated";
        set(Cause::Place, "start", said(!self.is_place_known, text));
        let unseen = model.unseen_s.last().filter(|own| own.0 + 60.0 > now_s).map(|(_, [from_s, to_s])| {
            let [first, last] = [plan.bead_at(*from_s), plan.bead_until(*to_s)].map(|bead| bead + 1);
            let beads = if first >= last { format!("bead {first}") } else { format!("beads {first} to {last}") };
            format!("the twin did not see all of {beads}, and takes that as welded just now")
        });
        set(Cause::Place, "unseen", unseen);

        for ((thermometer, trust), latest) in self.stage.thermometers.iter().zip(&model.trusts).zip(&self.latest) {
            let (name, off_k) = (&thermometer.name, trust.residual_k.abs());
            let message = match trust.health {
                _ if latest.is_some_and(|[read_s, _]| now_s - read_s > silent_s) => {
                    Some(format!("{name:?} gives no readings"))
                }
                Health::Hot if trust.is_alarming => Some(format!("{name:?} reads {off_k:.0} K over the model")),
                Health::Cold if trust.is_alarming => {
                    Some(format!("{name:?} reads {off_k:.0} K under the model, and may have come off"))
                }
                Health::Frozen if trust.is_alarming => Some(format!("{name:?} repeats one value")),
                _ => None,
            };
            set(Cause::Sensor, name, message);
        }
        for (subject, ratio) in ["surface", "underside"].into_iter().zip(model.cooling_changes()) {
            let more = |ratio: f64| if ratio > 1.0 { "more" } else { "less" };
            set(
                Cause::Cooling,
                subject,
                ratio.map(|ratio| {
                    format!("the cooling has changed: the {subject} loses {} heat than it did", more(ratio))
                }),
            );
        }
    }
}
