//! The vertices of a PLY file, in text or in either byte order.

use glam::Vec3;

use super::record::{Field, Layout, points, record_size};
use crate::Error;

fn field(words: &[String]) -> Option<Field> {
    let (kind, size) = match words.get(1)?.as_str() {
        "CHAR" | "INT8" => ('I', 1),
        "UCHAR" | "UINT8" => ('U', 1),
        "SHORT" | "INT16" => ('I', 2),
        "USHORT" | "UINT16" => ('U', 2),
        "INT" | "INT32" => ('I', 4),
        "UINT" | "UINT32" => ('U', 4),
        "FLOAT" | "FLOAT32" => ('F', 4),
        "DOUBLE" | "FLOAT64" => ('F', 8),
        _ => return None,
    };
    Some(Field { name: words.get(2)?.clone(), kind, size, count: 1 })
}

pub fn read(bytes: &[u8]) -> Result<Vec<Vec3>, Error> {
    let (lines, mut data) = super::header(bytes, "END_HEADER")?;
    let starts = |line: &[String], key: &str| line.first().is_some_and(|word| word == key);
    let mut layout =
        match lines.iter().find(|line| starts(line, "FORMAT")).and_then(|line| line.get(1)).map(String::as_str) {
            Some("ASCII") => Layout::Text(lines.len()),
            Some("BINARY_LITTLE_ENDIAN") => Layout::LittleEndian,
            Some("BINARY_BIG_ENDIAN") => Layout::BigEndian,
            _ => return Err(Error::whole("the header names no known format")),
        };
    for element in lines.chunk_by(|_, next| !starts(next, "ELEMENT")).skip(1) {
        let count = element[0]
            .get(2)
            .and_then(|word| word.parse::<u32>().ok())
            .ok_or_else(|| Error::whole("an element has no count"))? as usize;
        let fields: Option<Vec<Field>> =
            element.iter().filter(|line| starts(line, "PROPERTY")).map(|line| field(line)).collect();
        let fields = fields.ok_or_else(|| {
            Error::whole("a list or an unknown type comes before or among the vertices; save the points alone")
        })?;
        let skipped = match &mut layout {
            _ if element[0][1] == "VERTEX" => return points(data, &fields, count, layout),
            Layout::Text(lines) => {
                *lines += count;
                data.split_inclusive(|&byte| byte == b'\n').take(count).map(<[u8]>::len).sum()
            }
            _ => count * record_size(&fields),
        };
        data = data.get(skipped..).unwrap_or_default();
    }
    Err(Error::whole("the file has no vertices"))
}
