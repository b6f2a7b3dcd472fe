//! Numbers with a decimal point or a decimal comma, and perhaps with thousands marks.

/// Which character a table's decimals follow.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Decimal {
    Point,
    Comma,
}

/// A cell's number without spaces or typographic signs, and the text after it, such as a unit.
pub fn split(cell: &str) -> Option<(String, &str)> {
    let cell = cell.strip_prefix('\'').unwrap_or(cell);
    let mut number = String::new();
    let mut rest = "";
    for (at, c) in cell.char_indices() {
        let after = &cell[at + c.len_utf8()..];
        let digits_follow = after.bytes().take_while(u8::is_ascii_digit).count();
        match c {
            '0'..='9' | '.' | ',' => number.push(c),
            '+' | '-' | '−' | '–' if number.is_empty() || number.ends_with('e') => {
                number.push(if c == '+' { '+' } else { '-' })
            }
            'e' | 'E'
                if after.trim_start_matches(['+', '-']).starts_with(|c: char| c.is_ascii_digit())
                    && !number.is_empty() =>
            {
                number.push('e')
            }
            // Loggers pad between the sign and the digits.
            ' ' | '\u{a0}' if number == "+" || number == "-" => {}
            ' ' | '\u{a0}' | '\u{202f}' | '\'' | '’' if digits_follow == 3 && !number.is_empty() => {}
            _ => {
                rest = cell[at..].trim();
                break;
            }
        }
    }
    number.contains(|c: char| c.is_ascii_digit()).then_some((number, rest))
}

/// Whether `mark` stands where thousands marks do, as in 12,345,678.
fn groups_thousands(whole: &str, mark: char) -> bool {
    let mut groups = whole.trim_start_matches(['+', '-']).split(mark);
    let leads = groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'));
    leads
        && whole.contains(mark)
        && groups.all(|group| group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit()))
}

/// The decimal mark that a number must have. `1,234` and `1.234` could have either.
pub fn decimal_mark(number: &str) -> Option<Decimal> {
    let mark = number.chars().rfind(|c| ".,".contains(*c))?;
    (!groups_thousands(number, mark)).then_some(if mark == '.' { Decimal::Point } else { Decimal::Comma })
}

/// `usual` is the decimal mark of the rest of the table, if that shows one.
pub fn parse(number: &str, usual: Option<Decimal>) -> Result<f64, String> {
    let decimal = match decimal_mark(number).or(usual) {
        None if number.contains(',') => {
            return Err("could have a decimal comma or a thousands mark; write it with a decimal point".to_owned());
        }
        decimal => decimal.unwrap_or(Decimal::Point),
    };
    let (mark, thousands) = if decimal == Decimal::Point { ('.', ',') } else { (',', '.') };
    let whole = number.split(mark).next().unwrap_or_default();
    let is_sound = !number.contains(thousands) || groups_thousands(whole, thousands);
    let value = number.replace(thousands, "").replace(mark, ".").parse::<f64>().ok();
    value.filter(|value| is_sound && value.is_finite()).ok_or_else(|| "is not a number".to_owned())
}

pub fn is_missing(cell: &str) -> bool {
    ["", "-", "--", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none"]
        .iter()
        .any(|word| cell.eq_ignore_ascii_case(word))
}

/// The mark that most of a table's cells show. Where none does, semicolons go with decimal commas.
pub fn usual_mark<'a>(mut cells: impl Iterator<Item = &'a String> + Clone, has_semicolons: bool) -> Option<Decimal> {
    let numbers = cells.clone().filter_map(|cell| split(cell)).filter(|number| number.1.is_empty());
    let marks = numbers.filter_map(|number| decimal_mark(&number.0));
    match marks.map(|mark| if mark == Decimal::Comma { 1 } else { -1 }).sum::<i64>() {
        1.. => Some(Decimal::Comma),
        0 => (has_semicolons && cells.any(|cell| cell.contains(','))).then_some(Decimal::Comma),
        _ => Some(Decimal::Point),
    }
}
