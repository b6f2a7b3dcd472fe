//! A thermal run, whether of `simulate` or of `build`.

use interpass_fault::{duration, place};
use interpass_heat::{EnergyBalance, Heat, HeatSummary, InterpassRule, LayerRow, Spread};

use interpass_report::{Block, Chart, Mark, Scene, Series, Style, Table};
use interpass_scene as scene;

use crate::{Fact, fact};

const HIGHEST_INTERPASS: &str = "Highest interpass";

fn cooling_label(summary: &HeatSummary) -> String {
    let [upper, lower] = summary.cooling_range_c;
    format!("Cooling {upper} to {lower} °C")
}

pub fn facts(summary: &HeatSummary, limit_c: Option<f64>) -> Vec<Fact> {
    let EnergyBalance { input_j, stored_j, lost_j } = summary.energy;
    let is_by_layer = summary.interpass_rule == InterpassRule::Layer;
    let rule = if is_by_layer { "by the layer rule: as each layer and bead begins" } else { "for every pass" };
    let limit = limit_c.map_or_default(|limit_c| format!("; the limit is {limit_c} °C {rule}"));
    let imbalance = 100.0 * (stored_j + lost_j - input_j) / input_j.max(lost_j).max(1.0);
    let (input, stored, lost) = (input_j / 1e3, stored_j / 1e3, lost_j / 1e3);
    let [x, y, z] = summary.finest_cell_mm;
    let facts = [
        summary.max_interpass_c.zip(summary.max_interpass_layer).zip(summary.max_interpass_at_mm).map(
            |((hottest, layer), at_mm)| {
                fact(HIGHEST_INTERPASS, format!("{hottest:.0} °C in layer {layer}, at {}{limit}", place(at_mm)))
            },
        ),
        summary
            .max_run_onto_c
            .filter(|_| is_by_layer)
            .map(|hottest| fact("Hottest metal run onto", format!("{hottest:.0} °C"))),
        summary.remelt_mm.map(|Spread { min, median, max }| {
            fact("Remelted depth", format!("{median:.1} mm under a typical layer, and from {min:.1} to {max:.1}"))
        }),
        summary.cooling_s.map(|spread| {
            fact(
                &cooling_label(summary),
                format!("typically {}, at most {}", duration(spread.median), duration(spread.max)),
            )
        }),
        Some(fact("Deposited", format!("{:.1} cm³ of {}", summary.deposited_mm3 / 1e3, summary.material))),
        Some(fact(
            "Heat balance",
            format!("{input:.1} kJ in = {stored:.1} stored + {lost:.1} lost ({:.3} % off)", imbalance.abs()),
        )),
        Some(fact("Solver's finest grid", format!("{x:.2} × {y:.2} × {z:.2} mm"))),
    ];
    facts.into_iter().flatten().collect()
}

pub fn scene(heat: Heat, summary: &HeatSummary) -> Scene {
    let mut scene = scene::of(&heat.job.thermal);
    scene::add_heat(&mut scene, heat.outcome, &cooling_label(summary));
    scene.limit_c = heat.job.interpass_limit_c;
    scene.marks.extend(summary.max_interpass_layer.map(|layer| Mark {
        about: HIGHEST_INTERPASS.to_owned(),
        place_mm: summary.max_interpass_at_mm,
        layers: vec![layer],
    }));
    scene
}

/// All of `layers.csv`, with what a welder checks first.
fn layer_table(summary: &HeatSummary) -> Block {
    type Column<'a> = (&'a str, usize, fn(&LayerRow) -> Option<f64>);
    let cooling = format!("{} (s)", cooling_label(summary));
    let columns: [Column; 16] = [
        ("Layer", 0, |row| Some(row.layer as f64)),
        ("Interpass (°C)", 0, |row| row.interpass_c),
        ("Later beads (°C)", 0, |row| row.restart_c),
        ("Any pass (°C)", 0, |row| row.ahead_c),
        ("Gap before (s)", 0, |row| Some(row.gap_s)),
        ("Top (mm)", 2, |row| Some(row.top_mm)),
        ("Start (s)", 0, |row| row.start_s),
        ("Coldest (°C)", 0, |row| row.coldest_c),
        ("Unfused (mm)", 0, |row| Some(row.unfused_mm)),
        ("Root (°C)", 0, |row| row.root_c),
        ("Remelted (mm)", 1, |row| row.remelt_mm),
        ("Pool length (mm)", 1, |row| row.pool_length_mm),
        ("Pool depth (mm)", 1, |row| row.pool_depth_mm),
        ("Peak (°C)", 0, |row| row.peak_c),
        ("Remelts", 0, |row| row.remelts),
        (&cooling, 1, |row| row.cooling_s),
    ];
    let cells =
        |row| columns.map(|(_, digits, value)| value(row).map_or_default(|own| format!("{own:.digits$}"))).into();
    Block::Table(Table::new("By layer", &columns.map(|column| column.0), summary.per_layer.iter().map(cells)))
}

pub fn charts(heat: Heat, summary: &HeatSummary) -> Vec<Block> {
    let histories = heat.job.thermal.probes.iter().zip(&heat.outcome.probes_c);
    let probes =
        histories.fold(Chart::new("Probes", "Time (s)", "Temperature (°C)").wide(), |chart, (probe, rows)| {
            chart.with(Series::line(
                &probe.name,
                heat.times_s().zip(rows.iter().map(|&c| (f64::from(c) * 10.0).round() / 10.0)),
            ))
        });
    let by_layer = |name, style, value: &dyn Fn(&LayerRow) -> Option<f64>| {
        Series::new(name, style, summary.per_layer.iter().map(|row| (row.layer as f64, value(row).unwrap_or(f64::NAN))))
    };
    let layers = |title, label| Chart::new(title, "Layer", label);
    let charts = [
        probes,
        layers("Interpass temperature", "Temperature (°C)")
            .with(by_layer("The layer's first bead", Style::LinePoints, &|row| row.interpass_c))
            .with(by_layer("Its later beads", Style::LinePoints, &|row| row.restart_c))
            .with(by_layer("Just ahead of the torch", Style::Points, &|row| row.ahead_c))
            .with(by_layer("Limit", Style::Dashed, &|_| heat.job.interpass_limit_c))
            .with(by_layer("Minimum", Style::Dashed, &|_| heat.job.interpass_min_c)),
        layers("Time between layers", "Time (s)")
            .with(by_layer("Dwell and travel", Style::LinePoints, &|row| Some(row.gap_s))),
        layers("Melt pool", "Size (mm)")
            .with(by_layer("Length", Style::LinePoints, &|row| row.pool_length_mm))
            .with(by_layer("Depth", Style::LinePoints, &|row| row.pool_depth_mm))
            .with(by_layer("Remelted under the bead", Style::LinePoints, &|row| row.remelt_mm)),
        layers("Cooling time", "Time (s)")
            .with(by_layer(&cooling_label(summary), Style::LinePoints, &|row| row.cooling_s)),
    ];
    let shown = if summary.per_layer.len() > 1 { charts.len() } else { 1 };
    charts
        .into_iter()
        .take(shown)
        .filter(|chart| !chart.is_empty())
        .map(Block::Chart)
        .chain([layer_table(summary)])
        .collect()
}
