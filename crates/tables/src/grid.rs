//! A file as rows of text cells.

use std::io::Cursor;

use calamine::{Data, Reader};

use crate::Error;

const MAX_CELLS: usize = 50_000_000;
/// Tabs and semicolons come first, as files that use them may have commas in their numbers.
const SEPARATORS: [u8; 4] = *b"\t;|,";

#[derive(Debug, Clone)]
pub struct Row {
    pub line: u32,
    /// Trimmed, and without the empty cells at the end.
    pub cells: Vec<String>,
}

pub struct Grid {
    /// Without empty rows.
    pub rows: Vec<Row>,
    /// Semicolons go with decimal commas.
    pub has_semicolons: bool,
}

/// One grid for text, and one for each sheet of a workbook.
pub fn read(bytes: &[u8]) -> Result<Vec<Grid>, Error> {
    // XLSX and ODS are zip archives; XLS is an OLE container.
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return workbook(bytes);
    }
    let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    if text.contains('\0') {
        return Err(Error::whole("this is neither text nor a workbook; save it as CSV (UTF-8) or XLSX"));
    }
    let separator = separator(&text);
    let rows = match separator {
        Some(separator) => within_limit(split(&text, separator))?,
        None => within_limit((1..).zip(text.lines()).filter_map(|(line, text)| row(line, text.split_whitespace())))?,
    };
    Ok(vec![Grid { rows, has_semicolons: separator == Some(b';') }])
}

fn row<'a>(line: u32, cells: impl Iterator<Item = &'a str>) -> Option<Row> {
    let mut cells: Vec<String> = cells.map(|cell| cell.trim().trim_matches('"').to_owned()).collect();
    cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
    Some(Row { line, cells })
}

fn within_limit(rows: impl Iterator<Item = Row>) -> Result<Vec<Row>, Error> {
    let mut cells = 0;
    let counted = |row: Row| {
        cells += row.cells.len();
        if cells > MAX_CELLS {
            Err(Error::at(row.line, format!("the table has over {MAX_CELLS} cells")))
        } else {
            Ok(row)
        }
    };
    rows.map(counted).collect()
}

fn split(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    reader.into_records().map_while(Result::ok).filter_map(move |record| {
        // The reader's position is that of any empty lines before the record.
        let start = record.position()?;
        let blank = text.as_bytes()[start.byte() as usize..].iter().take_while(|&&byte| byte == b'\n').count();
        row(start.line() as u32 + blank as u32, record.iter())
    })
}

/// The first separator that splits most of the rows with digits. `None` stands for runs of spaces.
pub fn separator(text: &str) -> Option<u8> {
    let has_digits = |line: &&str| line.bytes().any(|byte| byte.is_ascii_digit());
    let lines: Vec<&str> = text.lines().filter(has_digits).take(400).collect();
    let outside_quotes =
        |line: &str, separator: u8| line.split('"').step_by(2).any(|part| part.as_bytes().contains(&separator));
    let splits = |separator: u8| lines.iter().filter(|line| outside_quotes(line, separator)).count();
    let most = SEPARATORS.map(splits).into_iter().max().unwrap_or(0);
    let spaced = lines.iter().filter(|line| line.split_whitespace().count() > 1).count();
    SEPARATORS.into_iter().find(|&separator| most > 0 && 2 * most >= spaced && 2 * splits(separator) > most)
}

fn workbook(bytes: &[u8]) -> Result<Vec<Grid>, Error> {
    let fault = |error: calamine::Error| Error::whole(format!("the workbook cannot be read: {error}"));
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(fault)?;
    let visible = book.sheets_metadata().iter().filter(|sheet| {
        sheet.visible == calamine::SheetVisible::Visible && sheet.typ == calamine::SheetType::WorkSheet
    });
    let names: Vec<String> = visible.map(|sheet| sheet.name.clone()).collect();
    let sheet = |name: String| {
        let range = book.worksheet_range(&name).map_err(fault)?;
        let first = range.start().map_or(0, |start| start.0) + 1;
        let rows = (first..).zip(range.rows()).filter_map(|(line, cells)| {
            let texts: Vec<String> = cells.iter().map(text_of).collect();
            row(line, texts.iter().map(String::as_str))
        });
        Ok(Grid { rows: within_limit(rows)?, has_semicolons: false })
    };
    names.into_iter().map(sheet).collect()
}

fn text_of(cell: &Data) -> String {
    match cell {
        // No separator in this form can be taken for a thousands mark.
        Data::Float(value) if value.fract() != 0.0 => format!("{value}e0"),
        Data::DateTime(moment) => {
            let ms = (moment.as_f64() * 86_400e3).round() as i64;
            format!("{}:{:02}:{:02}.{:03}0", ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60, ms % 1000)
        }
        other => other.to_string(),
    }
}
