//! 3MF: the core specification's units, transforms, components and items, and components in other model parts.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use glam::{DAffine3, DVec3};
use quick_xml::events::{BytesStart, Event};

use crate::{Error, MAX_TRIANGLES, Mesh};

const MAX_UNPACKED_BYTES: u64 = 2 << 30;
const MAX_DEPTH: usize = 32;

/// An item of the build, or a component of an object.
struct Use {
    part: String,
    object: String,
    transform: DAffine3,
}

#[derive(Default)]
struct Object {
    points: Vec<DVec3>,
    triangles: Vec<[usize; 3]>,
    components: Vec<Use>,
    is_support: bool,
}

#[derive(Default)]
struct Package {
    /// By part and id.
    objects: HashMap<(String, String), Object>,
    items: Vec<Use>,
    unit_mm: f64,
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::whole(format!("this is not a sound 3MF file: {cause}"))
}

pub fn read(bytes: &[u8]) -> Result<Mesh, Error> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut package = Package { unit_mm: 1.0, ..Package::default() };
    let mut left = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        let (part, size) = (part_name(&entry.name().map_err(damaged)?), entry.size());
        if part.ends_with(".model") {
            left =
                left.checked_sub(size).ok_or_else(|| Error::whole("the archive unpacks to over the limit of 2 GiB"))?;
            let mut xml = Vec::new();
            entry.take(size).read_to_end(&mut xml).map_err(damaged)?;
            package.add_part(&part, &encoding_rs::UTF_8.decode(&xml).0)?;
        }
    }
    // Counted first, as a few nested components can stand for billions of triangles.
    let mut count = 0;
    package.visit(&package.items, DAffine3::IDENTITY, 0, &mut |object, _| {
        count += object.triangles.len().max(1);
        if count > MAX_TRIANGLES { Err(crate::too_many_triangles()) } else { Ok(()) }
    })?;
    let mut triangles = Vec::with_capacity(count);
    package.visit(&package.items, DAffine3::IDENTITY, 0, &mut |object, transform| {
        let is_mirrored = transform.matrix3.determinant() < 0.0;
        for &[a, b, c] in &object.triangles {
            let corner = |index: usize| {
                object
                    .points
                    .get(index)
                    .map(|point| transform.transform_point3(*point))
                    .ok_or_else(|| damaged("a triangle names a missing vertex"))
            };
            triangles.push(if is_mirrored {
                [corner(a)?, corner(c)?, corner(b)?]
            } else {
                [corner(a)?, corner(b)?, corner(c)?]
            });
        }
        Ok(())
    })?;
    Ok(Mesh { unit_mm: Some(package.unit_mm), ..Mesh::from_corners(triangles.into_iter()) })
}

fn part_name(path: &str) -> String {
    path.trim_start_matches('/').to_lowercase()
}

/// By its name without any prefix.
fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    tag.attributes()
        .with_checks(false)
        .flatten()
        .find(|found| found.key.local_name().as_ref() == name)
        .map(|found| found.value.trim().to_owned())
}

fn numbers<T: std::str::FromStr>(tag: &BytesStart, names: [&str; 3]) -> Result<[T; 3], Error> {
    let [a, b, c] = names.map(|name| {
        attribute(tag, name)
            .and_then(|text| text.parse().ok())
            .ok_or_else(|| damaged(format!("`{name}` is missing or no number")))
    });
    Ok([a?, b?, c?])
}

impl Use {
    fn of(tag: &BytesStart, own_part: &str) -> Result<Self, Error> {
        // Four rows of three that multiply a row vector, which are the columns of the usual matrix.
        let parsed = |text: String| {
            Some(DAffine3::from_cols_array(
                &text
                    .split_whitespace()
                    .map(|word| word.parse().ok())
                    .collect::<Option<Vec<f64>>>()?
                    .try_into()
                    .ok()?,
            ))
        };
        Ok(Self {
            part: attribute(tag, "path").map_or(own_part.to_owned(), |path| part_name(&path)),
            object: attribute(tag, "objectid").unwrap_or_default(),
            transform: attribute(tag, "transform")
                .map_or(Some(DAffine3::IDENTITY), parsed)
                .ok_or_else(|| damaged("a transform needs 12 numbers"))?,
        })
    }
}

impl Package {
    fn add_part(&mut self, part: &str, xml: &str) -> Result<(), Error> {
        let mut reader = quick_xml::Reader::from_str(xml);
        let (mut id, mut object, mut unit) = (String::new(), Object::default(), None);
        loop {
            match reader.read_event().map_err(damaged)? {
                Event::Start(tag) | Event::Empty(tag) => match tag.local_name().as_ref() {
                    "vertex" => object.points.push(numbers(&tag, ["x", "y", "z"])?.into()),
                    "triangle" => object.triangles.push(numbers(&tag, ["v1", "v2", "v3"])?),
                    "component" => object.components.push(Use::of(&tag, part)?),
                    "model" => unit = attribute(&tag, "unit"),
                    "object" => {
                        id = attribute(&tag, "id").unwrap_or_default();
                        object.is_support = attribute(&tag, "type").is_some_and(|kind| kind.ends_with("support"));
                    }
                    "item" => {
                        self.unit_mm = unit_mm(unit.as_deref().unwrap_or("millimeter"))?;
                        self.items.push(Use::of(&tag, part)?);
                    }
                    _ => {}
                },
                Event::End(tag) if tag.local_name().as_ref() == "object" => {
                    self.objects.insert((part.to_owned(), std::mem::take(&mut id)), std::mem::take(&mut object));
                }
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }

    fn visit(
        &self,
        uses: &[Use],
        outer: DAffine3,
        depth: usize,
        each: &mut dyn FnMut(&Object, DAffine3) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if depth > MAX_DEPTH {
            return Err(damaged("an object contains itself"));
        }
        for Use { part, object, transform } in uses {
            let object = self
                .objects
                .get(&(part.clone(), object.clone()))
                .ok_or_else(|| damaged(format!("the object {object:.20?} is missing")))?;
            if !object.is_support {
                each(object, outer * *transform)?;
                self.visit(&object.components, outer * *transform, depth + 1, each)?;
            }
        }
        Ok(())
    }
}

fn unit_mm(name: &str) -> Result<f64, Error> {
    let units =
        [("micron", 1e-3), ("millimeter", 1.0), ("centimeter", 10.0), ("inch", 25.4), ("foot", 304.8), ("meter", 1e3)];
    units
        .into_iter()
        .find(|unit| unit.0 == name)
        .map(|unit| unit.1)
        .ok_or_else(|| damaged(format!("the unit {name:.20?} is unknown")))
}
