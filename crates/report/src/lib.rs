//! Reports: one HTML file that opens offline and can be mailed.
//!
//! A [`Page`] leads with its [`Fact`]s and warnings, and goes on with a [`Scene`], [`Chart`]s, [`Table`]s and notes.
//! These types know nothing of welding. Any text in them stays text in the page.

mod chart;
mod scene;

use minijinja::{Environment, context};
use serde::Serialize;
use serde_json::json;

pub use chart::{Chart, Map, Series, Style};
pub use scene::{Piece, Scene};

#[derive(Debug, Clone, Serialize)]
pub struct Fact {
    pub label: String,
    pub value: String,
}

#[derive(Debug, Clone, Serialize)]
pub struct Table {
    pub title: String,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new(title: &str, columns: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        let columns = columns.iter().map(|&column| column.to_owned()).collect();
        Self { title: title.to_owned(), columns, rows: rows.into_iter().collect() }
    }
}

#[derive(Debug, Clone, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Block {
    Chart(Chart),
    Table(Table),
    Note { text: String },
}

#[derive(Debug, Clone, Default)]
pub struct Page {
    pub title: String,
    /// The files that the results come from.
    pub inputs: Vec<String>,
    pub facts: Vec<Fact>,
    pub warnings: Vec<String>,
    pub scene: Option<Scene>,
    pub blocks: Vec<Block>,
}

/// With `<` escaped, no text in the data can end its script element.
fn script_data(data: &impl Serialize) -> String {
    let text = serde_json::to_string(data).expect("a page is plain data");
    if text.contains('<') { text.replace('<', "\\u003c") } else { text }
}

impl Page {
    pub fn to_html(&self) -> String {
        let charts: Vec<&Block> = self.blocks.iter().filter(|block| matches!(block, Block::Chart(_))).collect();
        let heading =
            |block: &Block| if let Block::Chart(chart) = block { Block::Chart(chart.heading()) } else { block.clone() };
        let blocks: Vec<Block> = self.blocks.iter().map(heading).collect();
        let page = json!({
            "title": self.title, "inputs": self.inputs, "facts": self.facts, "warnings": self.warnings, "blocks": blocks,
        });
        let scripts = [
            include_str!("../assets/vendor/plotly-cartesian.min.js"),
            include_str!("../assets/charts.js"),
            include_str!("../assets/vendor/three.min.js"),
            include_str!("../assets/part.js"),
            include_str!("../assets/layers.js"),
            include_str!("../assets/scene.js"),
        ];
        let values = context! {
            page => minijinja::value::Serde(page),
            charts => script_data(&charts),
            scene => self.scene.as_ref().map(|scene| script_data(&scene.to_json())),
            version => env!("CARGO_PKG_VERSION"),
            style => include_str!("../assets/report.css"),
            scripts => scripts[..if self.scene.is_some() { scripts.len() } else { 2 }].to_vec(),
        };
        let template = include_str!("../assets/report.html");
        Environment::new().render_named_str("report.html", template, values).expect("the template fits the page")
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
}
