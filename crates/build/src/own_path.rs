//! The beads of a job that has a path in place of a part.

use interpass_control::{Error, Result};
use interpass_fault::Kind;
use interpass_files::Origin;
use interpass_job::Job;
use interpass_process::{Bundled, Power};
use interpass_toolpath::{Bead, Layer, Program, Reading};

use crate::Design;
use crate::setup::Setup;
use crate::stack::to_micron;
use crate::welding::MEASURED_UNCERTAINTY;

impl Setup<'_> {
    pub fn design_of_path(&mut self) -> Result<Design> {
        let part = &self.part;
        let Some(entry) = &mut self.stated.entries.path else {
            return Err(self.stated.file.error_at(
                Kind::Missing,
                "part",
                "the job needs a [part] with its `file`, or a [path]",
            ));
        };
        if part.at_mm.is_some() || part.turn_deg.is_some() || !part.other.is_empty() {
            let problem =
                "a [path] stays where its file has it, so `at_mm`, `turn_deg` and `other` need a part's `file`";
            return Err(self.stated.file.error_at(Kind::Conflict, "part", problem));
        }
        let stock = [part.allowance_mm, part.top_allowance_mm, part.fill_holes_mm];
        if [part.layer_height_mm, part.overlap_percent, part.ws_mm_s].iter().chain(&stock).any(Option::is_some)
            || self.beads.is_some()
            || self.rise.is_some()
            || part.layers.is_some()
            || part.weave == Some(true)
            || part.aim.is_some()
        {
            return Err(Error::new(
                Kind::Conflict,
                "a job's [path] has its beads already, so `layer_height_mm=`, `overlap_percent=`, `allowance_mm=`, \
                 `top_allowance_mm=`, `fill_holes_mm=`, `weave=`, `ws_mm_s=`, `layers=`, `aim=`, `rise=` and \
                 `beads=` need a part",
            ));
        }
        entry.power_w = part.power_w.or(entry.power_w);
        entry.bead_width_mm = part.bead_width_mm.or(entry.bead_width_mm);
        entry.bead_height_mm = part.bead_height_mm.or(entry.bead_height_mm);
        entry.wfs_m_min = part.wfs_m_min.or(entry.wfs_m_min);
        if self.cell_file.is_none() {
            self.cell.torch.travel_mm_s = entry.travel_mm_s.unwrap_or(self.cell.torch.travel_mm_s);
        }
        let (mut reading, origin) = (self.stated.read_path()?, self.stated.path_origin()?);
        // The build plans its own waits.
        reading.warnings.retain(|warning| warning.kind != Kind::Pause);
        let program = self.program_of(&origin, &reading);
        let bead_height_mm = reading.path.quantile(0.5, |_, weld| Some(weld.height_mm)).unwrap_or(0.0);
        let tops_mm: Vec<f64> = reading.path.layer_tops_mm().take(2).collect();
        // Our own beads are as high as their layers, which may differ.
        let rise_mm = tops_mm.array_windows().map(|[below, above]| above - below).next();
        let rise_mm =
            rise_mm.filter(|_| self.stated.entries.built.as_ref().is_none_or(|built| built.part.file.is_none()));
        self.inputs.push(origin);
        let built = self.stated.entries.built.as_ref();
        let built_with_mm = built.and_then(|built| built.part.wire_mm);
        Ok(Design {
            top_mm: program.layers.iter().map(Layer::top_mm).fold(f64::MIN, f64::max),
            program,
            built: 0,
            layering: None,
            planned: None,
            sections: Vec::new(),
            ws_mm_s: reading.path.typical_weld_speed_mm_s().unwrap_or(0.0),
            layer_height_mm: to_micron(rise_mm.unwrap_or(bead_height_mm)),
            bead_height_mm,
            pitch_mm: None,
            draw_per_arc: Power::of_arc(1.0).draw_w(0.0),
            wire_mm: self.part.wire_mm.or(built_with_mm).unwrap_or(Bundled::WIRE_MM),
            // Someone else has set the layer height, as if by measuring.
            height_uncertainty: built.and_then(|built| built.height_uncertainty).unwrap_or(MEASURED_UNCERTAINTY),
            warnings: reading.warnings,
        })
    }

    /// The beads of the job's path.
    pub fn earlier_program(&mut self) -> Result<Program> {
        let (reading, origin) = (self.stated.read_path()?, self.stated.path_origin()?);
        let program = self.program_of(&origin, &reading);
        self.inputs.push(origin);
        Ok(program)
    }

    /// Lets the next plan place its own probes, if the job has only those that the last plan placed.
    pub fn forget_usual_probes(&mut self) -> Result<()> {
        if Job::resolve(self.stated.clone(), self.stated.read_path()?)?.has_usual_probes() {
            self.stated.entries.probe.clear();
        }
        Ok(())
    }

    fn program_of(&self, origin: &Origin, reading: &Reading) -> Program {
        let part = self.stated.entries.built.as_ref().and_then(|built| built.part.file.clone());
        let mut program =
            Program::of_path(&part.map_or(origin.name(), |file| Origin::file(file).name()), &reading.path);
        // An earlier build's path has its cell's ramps, but those are for this build's cell to make.
        let has_ramps = self.cell.arc.standing_s() != [0.0; 2] || program.wfs_m_min().is_none();
        if self.stated.entries.built.is_some() && has_ramps {
            program.beads_mut().for_each(Bead::trim_holds);
        }
        program
    }
}
