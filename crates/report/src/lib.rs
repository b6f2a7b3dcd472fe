//! Reports: one HTML file that opens offline and can be mailed.
//!
//! A [`Page`] leads with its [`Fact`]s and warnings, and goes on with a [`Scene`], [`Chart`]s, [`Table`]s and notes.
//! These types know nothing of welding. Any text in them stays text in the page.
//!
//! ```
//! use interpass_report::{Block, Chart, Page, Series};
//!
//! let cooling = Series::line("Probe 1", [(0.0, 900.0), (10.0, 520.0), (20.0, 340.0)]);
//! let chart = Chart::new("Cooling", "Time (s)", "Temperature (°C)").with(cooling);
//! let page = Page { title: "A wall".into(), blocks: vec![Block::Chart(chart)], ..Page::default() };
//! assert!(page.to_html().contains("<h1>A wall</h1>"));
//! ```
//!
//! The page's scripts are the TypeScript in `assets/src`, which `npm run bundle` turns into `assets/bundle`.

#![deny(missing_docs)]

mod chart;
mod pack;
mod scene;

use minijinja::value::Serde;
use minijinja::{Environment, context};
use serde::Serialize;
use serde_json::json;

pub use chart::{Chart, Map, Series, Style};
pub use scene::{Facet, Mark, Model, Piece, Pose, Scene, Shape, Travel};

/// The styles of all that [`Page::content`] gives.
pub const STYLE: &str = include_str!("../assets/report.css");
/// Draws charts. It defines the global `interpassCharts`.
pub const CHARTS_SCRIPT: &str = include_str!("../assets/bundle/charts.js");
/// Draws scenes, once the charts' script has run. It defines the global `interpassScene`.
pub const SCENE_SCRIPT: &str = include_str!("../assets/bundle/scene.js");

/// A headline figure, shown in a box at the top of the page.
#[derive(Debug, Clone, Serialize)]
pub struct Fact {
    /// What the figure is, such as "Build time".
    pub label: String,
    /// The figure, already rounded, with its unit.
    pub value: String,
}

/// Rows of text, which the reader can also save as CSV.
#[derive(Debug, Clone, Serialize)]
pub struct Table {
    /// Its heading, and the name of its CSV file.
    pub title: String,
    /// Each column's header, with its unit.
    pub columns: Vec<String>,
    /// Each row has a cell for each column.
    pub rows: Vec<Vec<String>>,
    /// The row that was chosen, if any.
    pub chosen: Option<usize>,
}

impl Table {
    /// A table from borrowed headers and finished rows.
    pub fn new(title: &str, columns: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        let columns = columns.iter().map(|&column| column.to_owned()).collect();
        Self { title: title.to_owned(), columns, rows: rows.into_iter().collect(), chosen: None }
    }
}

/// One item of the page's body.
#[derive(Debug, Clone, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Block {
    /// It shares a row with the next chart, if the screen is wide enough.
    Chart(Chart),
    /// It has a row to itself, and scrolls if it is long.
    Table(Table),
    /// A paragraph in small print.
    Note {
        /// Plain text; any markup is shown as it is written.
        text: String,
    },
}

/// A whole report. Its parts appear in the order of these fields.
#[derive(Debug, Clone, Default)]
pub struct Page {
    /// The heading, and the name of the browser's tab.
    pub title: String,
    /// The files that the results come from.
    pub inputs: Vec<String>,
    /// What the figures come to, without a last full stop.
    pub verdict: Option<String>,
    /// The headline figures.
    pub facts: Vec<Fact>,
    /// Sentences for a highlighted box, which is left out if there are none.
    pub warnings: Vec<String>,
    /// The part in 3D. A page without one does not embed three.js.
    pub scene: Option<Scene>,
    /// The charts, tables and notes.
    pub blocks: Vec<Block>,
}

/// What the scripts draw of a page, in a report or in an app.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Content {
    /// The blocks as HTML, with an empty element for each chart.
    blocks: String,
    charts: Vec<Chart>,
    scene: Option<pack::PackedScene>,
}

/// With `<` escaped, no text in the data can end its script element.
fn script_data(data: &impl Serialize) -> String {
    let text = serde_json::to_string(data).expect("a page is plain data");
    if text.contains('<') { text.replace('<', "\\u003c") } else { text }
}

fn rendered(template: &str, values: minijinja::Value) -> String {
    // The name's extension is what makes it escape text.
    Environment::new().render_named_str("page.html", template, values).expect("the template fits the page")
}

impl Page {
    /// Its scene and its blocks.
    pub fn content(&self) -> Content {
        let heading =
            |block: &Block| if let Block::Chart(chart) = block { Block::Chart(chart.heading()) } else { block.clone() };
        let headings: Vec<Block> = self.blocks.iter().map(heading).collect();
        let chart = |block: &Block| if let Block::Chart(chart) = block { Some(chart.clone()) } else { None };
        Content {
            blocks: rendered(include_str!("../assets/blocks.html"), context! { blocks => Serde(headings) }),
            charts: self.blocks.iter().filter_map(chart).collect(),
            scene: self.scene.as_ref().map(pack::PackedScene::new),
        }
    }

    /// The whole file, with its styles, scripts and data inside it.
    pub fn to_html(&self) -> String {
        let Content { blocks, charts, scene } = self.content();
        let page = json!({
            "title": self.title, "inputs": self.inputs, "verdict": self.verdict,
            "facts": self.facts, "warnings": self.warnings,
        });
        let values = context! {
            page => Serde(page),
            blocks => blocks,
            charts => script_data(&charts),
            scene => scene.as_ref().map(script_data),
            version => env!("CARGO_PKG_VERSION"),
            style => STYLE,
            charts_script => CHARTS_SCRIPT,
            scene_script => SCENE_SCRIPT,
        };
        rendered(include_str!("../assets/report.html"), values)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn users_text_stays_text() {
        let name = "</script><b>";
        let chart = Chart::new(name, name, name).with(Series::line(name, [(0.0, 1.0)]));
        let table = Table::new(name, &[name], [vec![name.to_owned()]]);
        let blocks = vec![Block::Chart(chart), Block::Table(table), Block::Note { text: name.to_owned() }];
        let html =
            Page { title: name.to_owned(), warnings: vec![name.to_owned()], blocks, ..Page::default() }.to_html();
        assert!(!html.contains(name));
        assert!(html.contains("&lt;b&gt;") && html.contains("\\u003c/script>"));
    }

    /// If a type has changed, this rewrites `data.ts` and fails once.
    #[test]
    fn the_scripts_types_are_those_of_the_data() {
        use pack::{Histories, Outlines, PackedScene, Quantised, Records};
        use ts_rs::{Config, TS};

        macro_rules! declarations {
            ($($data:ty),*) => { [$(format!("\nexport {}\n", <$data>::decl(&Config::default()))),*].concat() };
        }
        let charts = declarations!(Content, Chart, Series, Style, Map);
        let scene =
            declarations!(PackedScene, Records<f32>, Quantised, Histories, Outlines, Piece, Travel, Facet, Pose, Mark);
        let types = format!("// Written from the Rust types by `cargo test -p interpass-report`.\n{charts}{scene}");
        let types: String = types.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/src/data.ts");
        if !std::fs::read_to_string(path).is_ok_and(|old| old.lines().eq(types.lines())) {
            std::fs::write(path, types).unwrap();
            panic!("{path} was stale and has been rewritten; now run `npm run check`");
        }
    }
}
