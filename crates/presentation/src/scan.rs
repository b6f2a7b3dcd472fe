//! The result of `scan`.

use glam::Vec2;
use interpass_beads::{Scan, ScanSummary, ScannedBead, json_name};
use interpass_control::Result;
use interpass_fault::Diagnostic;
use interpass_files::Origin;
use interpass_files::Outputs;
use interpass_report::{Block, Chart, Map, Page, Series, Style, Table};
use interpass_scan::{Bead, Kind, Profile, Section};

use crate::{Answer, Fact, Summary, fact, page, undrawn};

/// More files than this are in the table, but not drawn.
const MOST_DRAWN: usize = 12;

fn pair(point: Vec2) -> (f64, f64) {
    let rounded = (point.as_dvec2() * 1e3).round() / 1e3;
    (rounded.x, rounded.y)
}

fn blocks(summary: &ScanSummary) -> Vec<Block> {
    let row = |scanned: &ScannedBead| {
        let (bead, spread) = (&scanned.measured, |mean: f64, sd: f64| format!("{mean:.2} ± {sd:.2}"));
        let sizes = [
            spread(bead.width_mm, bead.width_sd_mm),
            spread(bead.height_mm, bead.height_sd_mm),
            spread(bead.area_mm2, bead.area_sd_mm2),
            format!("{:.1}", bead.length_mm),
        ];
        let errors = Profile::ALL.map(|profile| {
            bead.rmse_mm.get(profile.name()).map(|rmse| format!("{:.0}", 1e3 * rmse)).unwrap_or_default()
        });
        [label(scanned)]
            .into_iter()
            .chain(sizes)
            .chain([
                bead.toe_angle_deg.map(|angle| format!("{angle:.0}")).unwrap_or_default(),
                json_name(bead.verdict),
                basis(bead).to_owned(),
            ])
            .chain(errors)
            .collect()
    };
    let columns = [
        "Bead",
        "Width (mm)",
        "Height (mm)",
        "Area (mm²)",
        "Length (mm)",
        "Toe (°)",
        "Verdict",
        "Size from",
        "RMSE (µm): arc",
        "cosine",
        "ellipse",
        "parabola",
    ];
    let mut blocks = vec![Block::Table(Table::new("Beads", &columns, summary.beads.iter().map(row)))];
    blocks.extend(undrawn("scans", summary.files.len(), MOST_DRAWN, "The table has them all."));
    for (file, map) in
        summary.files.iter().filter_map(|scanned| Some((&scanned.file, scanned.map.as_ref()?))).take(MOST_DRAWN)
    {
        let beads = summary.beads.iter().filter(|bead| bead.file == *file);
        let map = Map {
            label: "Height (mm)".to_owned(),
            x: map.x_mm.clone(),
            y: map.y_mm.clone(),
            values: map.heights_mm.clone(),
            has_contours: false,
        };
        let chart = Chart::new(&format!("{file}: height above the plate"), "Along the plate (mm)", "Across it (mm)")
            .drawn_to_scale()
            .over(map);
        blocks.push(Block::Chart(with_beads(chart, beads.clone().collect())));
        blocks.extend(beads.filter(|bead| !bead.measured.sections.is_empty()).flat_map(bead_charts).map(Block::Chart));
    }
    blocks
}

/// The cuts through each bead, its middle line and its number.
fn with_beads(chart: Chart, beads: Vec<&ScannedBead>) -> Chart {
    let lines = |name, style, lines: &mut dyn Iterator<Item = &[Vec2]>| {
        Series::new(name, style, lines.flat_map(|line| line.iter().copied().chain([Vec2::NAN])).map(pair))
    };
    let measured = || beads.iter().map(|own| &own.measured);
    let chart = chart
        .with(lines("Cuts", Style::FaintLine, &mut measured().flat_map(|own| &own.sections).map(|own| &own.ends[..])))
        .with(lines("Middle section", Style::Bold, &mut measured().filter_map(middle).map(|own| &own.ends[..])))
        .with(lines("Middle line, or outline", Style::Line, &mut measured().map(|own| &own.line[..])));
    beads.iter().fold(chart, |chart, own| {
        // Among many beads, a word would hide the next number.
        let name = if beads.len() > 3 { own.bead.to_string() } else { name(own) };
        chart.with(Series::new(&name, Style::Label, own.measured.line.first().copied().map(pair)))
    })
}

fn middle(bead: &Bead) -> Option<&Section> {
    bead.sections.get(bead.sections.len() / 2)
}

/// What a bead's size is read from.
fn basis(bead: &Bead) -> &'static str {
    bead.profile.map_or("outline", Profile::name)
}

fn bead_charts(scanned: &ScannedBead) -> [Chart; 3] {
    let (bead, title) = (&scanned.measured, |what: &str| format!("{}: {what}", label(scanned)));
    let middle = middle(bead).expect("only beads with sections have these charts");
    let used = format!("{}, which gives the size", basis(bead));
    let others = bead
        .sections
        .iter()
        .step_by(bead.sections.len().div_ceil(6))
        .flat_map(|section| section.points.iter().step_by(2));
    let points = || middle.points.iter().copied();
    let mut section = Chart::new(&title("sections"), "Across (mm)", "Height (mm)").drawn_to_scale().with(Series::new(
        "Other sections",
        Style::Faint,
        others.copied().map(pair),
    ));
    let mut residuals =
        Chart::new(&title("residuals of the middle section"), "Across (mm)", "Distance from the curve (mm)");
    for (curve, _) in &middle.fits {
        let is_used = bead.profile == Some(curve.profile);
        let (name, style) = if is_used { (used.as_str(), Style::Bold) } else { (curve.profile.name(), Style::Line) };
        section = section.with(Series::new(name, style, (-30..=30).map(|step| pair(curve.point(step as f32 / 30.0)))));
        residuals = residuals.with(Series::new(
            curve.profile.name(),
            Style::Points,
            points().map(|point| pair(point.with_y(curve.distance(point)))),
        ));
    }
    if bead.profile.is_none() {
        let mut outline: Vec<Vec2> = points().collect();
        outline.sort_by(|a, b| a.x.total_cmp(&b.x));
        // What the points hide goes straight down to the plate.
        let [first, last] = [outline[0], outline[outline.len() - 1]].map(|end| end.with_y(0.0));
        section =
            section.with(Series::new(&used, Style::Bold, [first].into_iter().chain(outline).chain([last]).map(pair)));
    }
    let size = |name, index: usize| {
        Series::line(
            name,
            bead.sections
                .iter()
                .zip(&bead.sizes)
                .map(|(section, sizes)| pair(Vec2::new(section.along_mm, sizes[index]))),
        )
    };
    [
        section.with(Series::new(
            "Middle section",
            Style::Points,
            points().chain(middle.plate.iter().copied()).map(pair),
        )),
        residuals,
        Chart::new(&title("size along it"), "From its end (mm)", "Size (mm)")
            .with(size("Width", 0))
            .with(size("Height", 1)),
    ]
}

fn name(bead: &ScannedBead) -> String {
    format!("{} {}", json_name(bead.measured.kind), bead.bead)
}

fn label(bead: &ScannedBead) -> String {
    format!("{}, {}", bead.file, name(bead))
}

impl Summary for ScanSummary {
    fn facts(&self) -> Vec<Fact> {
        let line = |bead: &Bead| {
            let shape = match (bead.kind, bead.profile) {
                (Kind::Block, _) => format!("waviness {:.2} mm", bead.waviness_mm.unwrap_or_default()),
                (_, Some(profile)) => format!("{}, {}", profile.name().replace('_', "-"), json_name(bead.verdict)),
                _ => json_name(bead.verdict),
            };
            format!(
                "{:.2} × {:.2} mm, {:.2} mm², {:.0} mm long, {shape}",
                bead.width_mm, bead.height_mm, bead.area_mm2, bead.length_mm
            )
        };
        let beads = self.beads.iter().map(|bead| fact(&label(bead), line(&bead.measured)));
        std::iter::once(fact("Points", format!("{}, and {} invalid", self.points, self.dropped_points)))
            .chain(beads)
            .collect()
    }

    fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

impl Answer for Scan {
    fn summary(&self) -> &dyn Summary {
        &self.summary
    }

    fn inputs(&self) -> Vec<Origin> {
        self.inputs.clone()
    }

    fn page(&self) -> Option<Page> {
        let mut page = page(self, "Scanned beads".to_owned(), blocks(&self.summary));
        page.facts.truncate(12);
        Some(page)
    }

    fn write_files(&self, outputs: &mut Outputs) -> Result<()> {
        outputs.write_text("beads.csv", &self.table)
    }
}
