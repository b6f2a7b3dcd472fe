//! Times, places, layers and names as messages and tables word them.

/// A time as "12.3 s", "2 min 5 s" or "2 h 0 min".
pub fn duration(seconds: f64) -> String {
    let whole = seconds.round() as u64;
    match whole {
        0..100 => format!("{seconds:.1} s"),
        100..3600 => format!("{} min {} s", whole / 60, whole % 60),
        _ => format!("{} h {} min", (whole + 30) / 3600, (whole + 30) % 3600 / 60),
    }
}

/// A place on the part, as "X41 Y-12 Z6.5".
pub fn place(at_mm: impl Into<[f64; 3]>) -> String {
    let [x, y, z] = at_mm.into();
    // Adding 0 turns −0 into 0.
    format!("X{} Y{} Z{z:.1}", x.round() + 0.0, y.round() + 0.0)
}

/// Whether a spreadsheet would run a cell with this text.
pub fn starts_as_formula(text: &str) -> bool {
    text.trim_start().starts_with(['=', '+', '-', '@'])
}

/// Rising numbers as "layer 3" or "layers 1-4, 7".
pub fn layer_list(numbers: &[usize]) -> String {
    const MOST_RUNS: usize = 8;
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    let runs: Vec<String> = runs.collect();
    let more = if runs.len() > MOST_RUNS { format!(" and more ({} in all)", numbers.len()) } else { String::new() };
    format!("layer{} {}{more}", if numbers.len() == 1 { "" } else { "s" }, runs[..runs.len().min(MOST_RUNS)].join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_and_layers_read_naturally() {
        assert_eq!([12.34, 125.0, 7190.0].map(duration), ["12.3 s", "2 min 5 s", "2 h 0 min"]);
        assert_eq!(layer_list(&[3]), "layer 3");
        assert_eq!(layer_list(&[1, 2, 3, 4, 7]), "layers 1-4, 7");
    }
}
