//! Charts: series of points on two axes, over a map of colours if they have one.

use serde::Serialize;

/// A line with more points than twice this is thinned.
const BUCKETS: usize = 3000;

/// How a series is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Style {
    /// A curve, with no marks at its points.
    Line,
    /// A limit or a reference.
    Dashed,
    /// Separate marks, such as measurements.
    Points,
    /// Points in the background.
    Faint,
    /// Points that failed or were left out.
    Crosses,
    /// The one point that matters.
    Star,
    /// A few marks, joined by a line.
    LinePoints,
    /// Lines in the background.
    FaintLine,
    /// The one curve that matters.
    Bold,
    /// Its name, written at its points.
    Label,
}

/// Points that share a name in the legend. A NaN leaves a gap.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Series {
    name: String,
    style: Style,
    #[cfg_attr(test, ts(as = "Vec<Option<f32>>"))]
    x: Vec<f32>,
    #[cfg_attr(test, ts(as = "Vec<Option<f32>>"))]
    y: Vec<f32>,
    #[serde(skip)]
    is_thinned: bool,
}

impl Series {
    /// Takes `(x, y)` points. A very long [`Style::Line`] is thinned to its highs and lows.
    pub fn new(name: &str, style: Style, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        let mut points: Vec<(f32, f32)> = points.into_iter().map(|(x, y)| (x as f32, y as f32)).collect();
        let is_thinned = style == Style::Line && points.len() > 2 * BUCKETS;
        if is_thinned {
            points = thinned(points);
        }
        let (x, y) = points.into_iter().unzip();
        Self { name: name.to_owned(), style, x, y, is_thinned }
    }

    /// A series in [`Style::Line`].
    pub fn line(name: &str, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        Self::new(name, Style::Line, points)
    }
}

/// Keeps the lowest and the highest point of each stretch, so that no peak is lost.
fn thinned(points: Vec<(f32, f32)>) -> Vec<(f32, f32)> {
    let extremes = |bucket: &[(f32, f32)]| {
        let known = || (0..bucket.len()).filter(|&index| !bucket[index].1.is_nan());
        let by_value = |a: &usize, b: &usize| bucket[*a].1.total_cmp(&bucket[*b].1);
        let (low, high) = (known().min_by(by_value).unwrap_or(0), known().max_by(by_value).unwrap_or(0));
        [bucket[low.min(high)], bucket[low.max(high)]]
    };
    points.chunks(points.len().div_ceil(BUCKETS)).flat_map(extremes).collect()
}

/// Values on a grid, in colour behind a chart's series. A NaN leaves a hole.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ColourMap"))]
pub struct Map {
    /// The title of the colour bar, with its unit.
    pub label: String,
    /// Where each column lies.
    pub x: Vec<f32>,
    /// Where each row lies.
    pub y: Vec<f32>,
    /// A row for each `y`.
    #[cfg_attr(test, ts(as = "Vec<Vec<Option<f32>>>"))]
    pub values: Vec<Vec<f32>>,
    /// Draws bands between contour lines, instead of a colour for each value.
    pub has_contours: bool,
}

/// One plot. Start with [`Chart::new`], and add to it with [`Chart::with`].
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chart {
    title: String,
    x_label: String,
    y_label: String,
    series: Vec<Series>,
    is_to_scale: bool,
    is_logarithmic: bool,
    is_wide: bool,
    /// A series was thinned, so the page warns that the CSV lacks rows.
    is_thinned: bool,
    map: Option<Map>,
}

impl Chart {
    /// An empty chart. The labels carry the units.
    pub fn new(title: &str, x_label: &str, y_label: &str) -> Self {
        Self {
            title: title.to_owned(),
            x_label: x_label.to_owned(),
            y_label: y_label.to_owned(),
            series: Vec::new(),
            is_to_scale: false,
            is_logarithmic: false,
            is_wide: false,
            is_thinned: false,
            map: None,
        }
    }

    /// Makes a unit as long on one axis as on the other.
    pub fn drawn_to_scale(self) -> Self {
        Self { is_to_scale: true, ..self }
    }

    /// Gives the chart a row of the page to itself.
    pub fn wide(self) -> Self {
        Self { is_wide: true, ..self }
    }

    /// A copy without the data, which is all that the HTML template needs.
    pub(crate) fn heading(&self) -> Self {
        Self { is_wide: self.is_wide, is_thinned: self.is_thinned, ..Self::new(&self.title, "", "") }
    }

    /// Makes the Y axis logarithmic.
    pub fn on_a_log_scale(self) -> Self {
        Self { is_logarithmic: true, ..self }
    }

    /// Puts a map behind the series.
    pub fn over(self, map: Map) -> Self {
        Self { map: Some(map), ..self }
    }

    /// Adds a series, unless it has nothing to show.
    pub fn with(mut self, series: Series) -> Self {
        if series.y.iter().any(|value| !value.is_nan()) {
            self.is_thinned |= series.is_thinned;
            self.series.push(series);
        }
        self
    }

    /// Adds the line on which a prediction is right, across the series so far.
    pub fn with_diagonal(self) -> Self {
        let xs = || self.series.iter().flat_map(|series| series.x.iter().copied().map(f64::from));
        let ends = [xs().fold(f64::MAX, f64::min), xs().fold(f64::MIN, f64::max)];
        self.with(Series::new("Equal", Style::Dashed, ends.map(|end| (end, end))))
    }

    /// Whether it has neither a series nor a map.
    pub fn is_empty(&self) -> bool {
        self.series.is_empty() && self.map.is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_keeps_a_one_sample_peak() {
        let points = (0..1_000_000).map(|i| (f64::from(i), if i == 123_457 { 900.0 } else { 20.0 }));
        let series = Series::line("probe", points);
        assert!(series.x.len() <= 2 * BUCKETS && series.x.is_sorted());
        assert_eq!(series.y.iter().position(|&y| y == 900.0).map(|at| series.x[at]), Some(123_457.0));
    }
}
