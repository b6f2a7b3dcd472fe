//! Reports: one HTML file that opens offline and can be mailed.
//!
//! A [`Page`] leads with its [`Fact`]s and warnings, and goes on with [`Chart`]s, [`Table`]s and notes.
//! These types know nothing of welding. Any text in them stays text in the page.

mod chart;

use minijinja::{Environment, context};
use serde::Serialize;

pub use chart::{Chart, Map, Series, Style};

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

#[derive(Debug, Clone, Default, Serialize)]
pub struct Page {
    pub title: String,
    /// The files that the results come from.
    pub inputs: Vec<String>,
    pub facts: Vec<Fact>,
    pub warnings: Vec<String>,
    pub blocks: Vec<Block>,
}

impl Page {
    pub fn to_html(&self) -> String {
        let charts: Vec<&Block> = self.blocks.iter().filter(|block| matches!(block, Block::Chart(_))).collect();
        // With `<` escaped, no text in the data can end its script element.
        let data = serde_json::to_string(&charts).expect("charts are plain data").replace('<', "\\u003c");
        // The template needs the charts' titles, but not their points.
        let outline: Vec<Block> = (self.blocks.iter())
            .map(|block| match block {
                Block::Chart(chart) => Block::Chart(Chart::new(&chart.title, "", "")),
                other => other.clone(),
            })
            .collect();
        let page = Self {
            blocks: outline,
            title: self.title.clone(),
            inputs: self.inputs.clone(),
            facts: self.facts.clone(),
            warnings: self.warnings.clone(),
        };
        let values = context! {
            page => minijinja::value::Serde(page),
            data,
            version => env!("CARGO_PKG_VERSION"),
            style => include_str!("../assets/report.css"),
            plotly => include_str!("../assets/vendor/plotly-cartesian.min.js"),
            script => include_str!("../assets/report.js"),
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
