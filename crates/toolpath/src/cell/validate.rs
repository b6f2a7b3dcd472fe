//! Refuses a cell whose values are missing, out of range or at odds with one another.

use glam::DVec3;
use interpass_fault::{BadValue, require, within};

use super::{Controller, FORMAT, Id, WFS_MARK, WeldingCell};

impl Id {
    pub(super) fn is_name(&self, longest: usize) -> bool {
        matches!(self, Self::Name(name) if name.len() <= longest && name.starts_with(|c: char| c.is_ascii_alphabetic()) && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_'))
    }
}

impl WeldingCell {
    /// `bead_height_mm` is that of the tallest bead, which the nozzle must pass over.
    pub fn validate(&self, bead_height_mm: f64) -> Result<(), BadValue> {
        require(
            self.format.is_none_or(|format| format <= FORMAT),
            "format",
            "is that of a newer Interpass; please upgrade",
        )?;
        within("idle_w", self.idle_w, 0.0..=1e6)?;
        self.validate_ids()?;
        self.validate_torch(bead_height_mm)?;
        self.validate_machine()?;
        self.validate_commands()?;
        self.validate_arc()?;
        self.validate_ramps()?;
        self.validate_switching()?;
        self.validate_jet()?;
        let has_waits = self.pyrometer.as_ref().is_none_or(|own| !own.replaces_waits);
        require(has_waits || self.jet.is_none(), "pyrometer.replaces_waits", "would leave the jet no time to blow in")?;
        require(has_waits || self.twin.is_some(), "pyrometer.replaces_waits", "needs a [twin] that drives the input")?;
        self.validate_files()
    }

    fn validate_ids(&self) -> Result<(), BadValue> {
        let (frames, is_robot) = (&self.frames, self.controller != Controller::LinuxCnc);
        let (pyrometer, none) =
            (self.pyrometer.as_ref().map(|pyrometer| &pyrometer.input), "is missing; only you know it");
        let ids = [
            ("frames.tool", frames.tool.as_ref()),
            ("frames.work_object", frames.work_object.as_ref()),
            ("frames.home", frames.home.as_ref()),
        ];
        ids.iter().try_for_each(|(key, id)| require(id.is_some() || !is_robot, key, none))?;
        let signals = [
            ("arc.established", self.arc.established.as_ref()),
            ("pyrometer.input", pyrometer),
            ("arc.seam", self.arc.seam.as_ref()),
            ("arc.weld", self.arc.weld.as_ref()),
            ("arc.weave", self.arc.weave.as_ref()),
            ("arc.output", self.arc.output.as_ref()),
            ("arc.shadow_output", self.arc.shadow_output.as_ref()),
        ];
        for (key, id) in ids.into_iter().chain(signals).filter_map(|(key, id)| Some((key, id?))) {
            let (is_sound, wanted) = match (self.controller, key) {
                (Controller::Rapid, _) => {
                    (id.is_name(32), "a RAPID name in quotes, of at most 32 letters, digits and underscores")
                }
                (_, "arc.seam" | "arc.weld" | "arc.weave" | "arc.output" | "arc.shadow_output")
                | (Controller::LinuxCnc, "frames.home") => (false, "left out for this controller"),
                (Controller::Krl, "frames.home") => {
                    (id.is_name(24), "the name of a taught position, such as \"XHOME\"")
                }
                (Controller::LinuxCnc, "frames.work_object") => (
                    ["G54", "G55", "G56", "G57", "G58", "G59"].contains(&id.to_string().as_str()),
                    "one of \"G54\" to \"G59\"",
                ),
                (controller, _) => (
                    matches!(id, Id::Number(number) if *number > 0 || controller == Controller::LinuxCnc),
                    "its number on the controller",
                ),
            };
            require(is_sound, key, &format!("must be {wanted}"))?;
        }
        frames.park_mm.iter().flatten().try_for_each(|mm| within("frames.park_mm", *mm, -1e5..=1e5))?;
        require(
            frames.offset_input.is_none() || !is_robot,
            "frames.offset_input",
            "is for LinuxCNC; a robot asks for the offset on its pendant",
        )
    }

    fn validate_torch(&self, bead_height_mm: f64) -> Result<(), BadValue> {
        let torch = &self.torch;
        within("torch.clearance_mm", torch.clearance_mm, 1.0..=1000.0)?;
        within("torch.travel_mm_s", torch.travel_mm_s, 1.0..=2000.0)?;
        within("torch.fixture_top_mm", torch.fixture_top_mm, -1e4..=1e4)?;
        within("torch.nozzle_mm", torch.nozzle_mm, 1.0..=200.0)?;
        within("torch.nozzle_gap_mm", torch.nozzle_gap_mm, 0.0..=200.0)?;
        require(
            torch.stick_out_mm.is_none_or(|[low, high]| 0.0 < low && low < high && high < 100.0),
            "torch.stick_out_mm",
            "must rise, such as [12, 18]",
        )?;
        match (self.controller, torch.angles_deg) {
            (Controller::LinuxCnc, angles) => {
                require(angles.is_none(), "torch.angles_deg", "cannot be set on a gantry")
            }
            (_, angles) => require(
                angles.is_some(),
                "torch.angles_deg",
                "is missing; [0, 0, 180] points the tool's Z straight down",
            ),
        }?;
        let axis = torch.wire_axis.direction();
        let tilt = self.orientation().map_or(0.0, |turn| (turn * axis).angle_between(DVec3::NEG_Z));
        let problem = format!(
            "tilts the wire {:.0}° from straight down; the limit is 45°. Check it, and `wire_axis`",
            tilt.to_degrees()
        );
        require(tilt.to_degrees() <= 45.001, "torch.angles_deg", &problem)?;
        require(
            torch.nozzle_mm.is_some() == torch.nozzle_gap_mm.is_some(),
            "torch.nozzle_gap_mm",
            "and `nozzle_mm` go together",
        )?;
        let rim_mm = torch
            .nozzle_mm
            .zip(torch.nozzle_gap_mm)
            .map_or(f64::MAX, |(nozzle, gap)| gap * tilt.cos() - nozzle / 2.0 * tilt.sin());
        let problem = format!(
            "leaves the nozzle's rim {rim_mm:.1} mm above the wire's tip, so it would touch beads of {bead_height_mm:.1} mm"
        );
        require(rim_mm > bead_height_mm, "torch.nozzle_gap_mm", &problem)
    }

    fn validate_commands(&self) -> Result<(), BadValue> {
        let call = ("cleaning.call", self.cleaning.as_ref().map(|cleaning| cleaning.call.as_str()));
        let settings = [("arc.wire_feed", self.arc.wire_feed.as_deref()), ("arc.job", self.arc.job.as_deref())];
        let commands = self.arc_commands().into_iter().chain(settings).chain(self.jet_commands()).chain([call]);
        for (key, command) in commands.filter_map(|(key, command)| Some((key, command?.trim()))) {
            require(!key.starts_with("arc.") || !self.uses_arc_option(), key, "has no use beside `seam` and `weld`")?;
            let is_line = |line: &str| {
                !line.trim().is_empty() && line.len() < 200 && line.bytes().all(|byte| (b' '..=b'~').contains(&byte))
            };
            require(!command.is_empty() && command.lines().all(is_line), key, "must be lines of plain ASCII")?;
            let is_ended = command.lines().all(|line| line.trim_end().ends_with(';'));
            require(self.controller != Controller::Rapid || is_ended, key, "must end with a semicolon")?;
        }
        within("cleaning.every_s", self.cleaning.as_ref().and_then(|cleaning| cleaning.every_s), 0.0..=1e6)
    }

    fn validate_arc(&self) -> Result<(), BadValue> {
        let arc = &self.arc;
        for (key, seconds) in
            [("arc.preflow_s", arc.preflow_s), ("arc.postflow_s", arc.postflow_s), ("arc.crater_s", arc.crater_s)]
        {
            within(key, seconds, 0.0..=60.0)?;
        }
        within("arc.established_timeout_s", arc.established_timeout_s, 0.05..=30.0)?;
        within("arc.retries", arc.retries.map(f64::from), 0.0..=9.0)?;
        within("arc.check_s", arc.check_s.filter(|seconds| *seconds != 0.0), 0.5..=60.0)?;
        for (key, is_set) in [("arc.retries", arc.retries.is_some()), ("arc.check_s", arc.check_s.is_some())] {
            require(
                !is_set || arc.established.is_some(),
                key,
                "needs `established`, which tells whether the arc burns",
            )?;
        }
        require(
            arc.check_s.is_none() || self.controller == Controller::LinuxCnc,
            "arc.check_s",
            "is for LinuxCNC; a robot watches the arc all the time",
        )?;
        require(
            arc.wire_feed_unit.is_some() || !self.sets_wire_feed(),
            "arc.wire_feed_unit",
            "is missing; it is \"m_min\", \"mm_s\" or \"ipm\", as the controller is set up",
        )?;
        require(arc.weave.is_none() || self.uses_arc_option(), "arc.weave", "needs `seam` and `weld`")?;
        if self.uses_arc_option() {
            require(arc.seam.is_some() && arc.weld.is_some(), "arc.weld", "and `seam` go together")?;
            return require(
                arc.established.is_none(),
                "arc.established",
                "is watched by the Arc instructions themselves; leave it out",
            );
        }
        require(arc.on.is_some(), "arc.on", "is missing; it is the command that strikes the arc")?;
        require(arc.off.is_some() && arc.off != arc.on, "arc.off", "must be the command that puts the arc out")?;
        require(arc.gas_on.is_some() == arc.gas_off.is_some(), "arc.gas_off", "and `gas_on` go together")?;
        require(
            arc.wire_feed.as_ref().is_none_or(|command| command.contains(WFS_MARK)),
            "arc.wire_feed",
            "needs {wfs} where the value goes",
        )
    }

    fn validate_ramps(&self) -> Result<(), BadValue> {
        let arc = &self.arc;
        within("arc.start_s", arc.start_s, 0.0..=60.0)?;
        for (key, percent, time, seconds) in [
            ("arc.start_percent", arc.start_percent, "start_s", arc.start_s),
            ("arc.crater_percent", arc.crater_percent, "crater_s", arc.crater_s),
        ] {
            within(key, percent, 20.0..=200.0)?;
            require(percent.is_none() || seconds > 0.0, key, &format!("needs `{time}`, the time that it takes"))?;
            let problem = "needs a program that sets the wire feed. A welder's jobs have ramps of their own";
            require(percent.is_none() || self.sets_wire_feed() && !self.selects_jobs(), key, problem)?;
        }
        Ok(())
    }

    fn validate_files(&self) -> Result<(), BadValue> {
        within("program.max_kb", self.program.max_kb, 10.0..=1e7)?;
        let Some(folder) = &self.program.folder else { return Ok(()) };
        require(self.controller == Controller::Rapid, "program.folder", "is for RAPID")?;
        let is_plain = folder.chars().all(|c| c.is_ascii_alphanumeric() || " _-.:/".contains(c));
        require(
            is_plain && (1..=60).contains(&folder.len()),
            "program.folder",
            "must be a path of at most 60 plain characters, such as \"HOME:/interpass\"",
        )
    }
}
