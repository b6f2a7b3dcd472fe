//! The values that a job takes from a calibration.

use interpass_control::Result;
use interpass_fault::{Diagnostic, Kind};

use crate::{CalibrationEntry, CoolingEntry, JobFile, StatedJob, TableEntry, forget_unset};

impl CalibrationEntry {
    /// The fit's warnings, for whatever rests on it.
    pub fn doubts(&self) -> Vec<Diagnostic> {
        let doubt = |text| Diagnostic::new(Kind::PoorFit, format!("the calibration warned that {text}"));
        self.warnings.iter().map(|text| doubt(text).of_key("calibration")).collect()
    }
}

/// Takes over what a calibration fits. The table keeps its thickness, and lies round the new plate.
pub fn adopt_calibration(job: &mut StatedJob, mut fitted: StatedJob) -> Result<Vec<Diagnostic>> {
    let warning = |kind, message: String| Diagnostic::new(kind, message).of_key("calibration");
    if fitted.entries.source.efficiency.is_none() {
        return Err(fitted.file.error_at(
            Kind::Missing,
            "source",
            "this is no job that `calibrate` wrote: it has no `efficiency`",
        ));
    }
    let unset = forget_unset(&mut fitted.entries);
    let (fitted_to, own) = (fitted.metal()?, job.metal()?);
    // Where the calibration has no clamps that draw heat, its other values stand in for them.
    let clamp_w_m2k = fitted.clamps()?.iter().map(|clamp| clamp.contact_w_m2k).fold(0.0, f64::max);
    let drawing = job.entries.clamp.iter_mut().filter(|clamp| clamp.contact_w_m2k != Some(0.0));
    drawing.for_each(|clamp| clamp.contact_w_m2k = Some(clamp_w_m2k));
    let (JobFile { material, source, mut cooling, jet, mut table, calibration, .. }, entries) =
        (fitted.entries, &mut job.entries);
    let mut warnings = calibration.as_ref().map(CalibrationEntry::doubts).unwrap_or_default();
    if !unset.is_empty() {
        warnings.push(warning(
            Kind::LeftOut,
            format!(
                "the calibration is from an older release and ended on a bound, so these are not taken from it: {}. \
             Calibrate again to fit the rest round them",
                unset.join(", ")
            ),
        ));
        cooling.convection_w_m2k = cooling.convection_w_m2k.or(entries.cooling.convection_w_m2k);
        cooling.emissivity = cooling.emissivity.or(entries.cooling.emissivity);
        cooling.underside_w_m2k = cooling.underside_w_m2k.or(entries.cooling.underside_w_m2k);
    }
    if let Some(table) = table.as_mut().filter(|_| unset.contains(&"table_mass_kg")) {
        (table.min_mm, table.thickness_mm) = (None, None);
    }
    if entries.material.is_some() && own.material != fitted_to.material {
        cooling.emissivity = entries.cooling.emissivity;
        warnings.push(warning(
            Kind::LeftOut,
            format!(
                "the calibration is for {}, so its emissivity is not used, and its efficiency may not hold",
                fitted_to.name
            ),
        ));
    }
    entries.material = entries.material.take().or(material);
    entries.source.efficiency = source.efficiency.or(entries.source.efficiency);
    entries.cooling = CoolingEntry { ambient_c: entries.cooling.ambient_c.or(cooling.ambient_c), ..cooling };
    entries.jet = jet.or(entries.jet);
    let has_water = |table: &Option<TableEntry>| table.as_ref().is_some_and(|own| own.water_w_m2k > Some(0.0));
    if has_water(&entries.table) && !has_water(&table) {
        let message = "the calibration has no water in its table, so the job's `water_w_m2k` is not used";
        warnings.push(warning(Kind::LeftOut, message.to_owned()));
    }
    entries.table = table.map(|table| TableEntry {
        thickness_mm: table.thickness_mm.or(table.min_mm.zip(table.max_mm).map(|(min, max)| max[2] - min[2])),
        min_mm: None,
        max_mm: None,
        ..table
    });
    Ok(warnings)
}
