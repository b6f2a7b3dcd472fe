//! Reads and changes a job or a cell, and keeps its comments, its order and the keys that no form shows.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use interpass::{Error, Input, Kind, Result};
use interpass_files::{check_confined, name_of};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use toml_edit::{ArrayOfTables, DocumentMut, Item, RawString, Table, Value};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Document {
    pub text: String,
    /// Null if the text is not TOML.
    #[cfg_attr(test, ts(type = "unknown"))]
    pub keys: Json,
    /// It changes whenever a file does that the keys name.
    pub stamp: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Edit {
    path: PathBuf,
    /// What the app last saw. If the file has another text by now, nothing is changed.
    seen: String,
    /// A whole new text.
    text: Option<String>,
    changes: Vec<Change>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Change {
    /// Such as `probe.0.name`. The index after the last adds a table.
    pub key: String,
    /// Null removes the key. An object changes only the keys that it has.
    #[cfg_attr(test, ts(type = "unknown"))]
    pub value: Json,
}

impl Document {
    pub fn of(path: &Path, text: String) -> Self {
        let keys = toml::from_str(&text).unwrap_or_default();
        let stamp = |name: &str| {
            let file = path.parent()?.join(name);
            let found = check_confined(&file).ok().and(file.metadata().ok()).filter(|found| found.is_file())?;
            Some(format!("{} {:?};", found.len(), found.modified().ok()?))
        };
        Self { stamp: texts_in(&keys).into_iter().filter_map(stamp).collect(), keys, text }
    }

    /// The text with these changes.
    pub fn changed(text: &str, changes: &[Change]) -> Result<String> {
        let mut document: DocumentMut =
            text.parse().map_err(|_| Error::new(Kind::BadFile, "the file is not TOML, so mend its text first"))?;
        for Change { key, value } in changes {
            set(document.as_item_mut(), &key.split('.').collect::<Vec<_>>(), value)
                .ok_or_else(|| Error::of_option(Kind::BadValue, key, format!("`{key}` cannot take this value")))?;
        }
        Ok(document.to_string())
    }
}

/// Any of them may name a file, so a new key needs no change here.
fn texts_in(value: &Json) -> Vec<&str> {
    match value {
        Json::String(text) => vec![text],
        Json::Array(all) => all.iter().flat_map(texts_in).collect(),
        Json::Object(all) => all.values().flat_map(texts_in).collect(),
        _ => Vec::new(),
    }
}

pub fn read(path: &Path) -> Result<Document> {
    let file = Input::from(path);
    if !file.has_extension("toml") {
        return Err(Error::in_file(Kind::BadFile, path, "is neither a job nor a cell, whose names end in .toml"));
    }
    file.text().map(|text| Document::of(path, text))
}

pub fn edit(Edit { path, seen, text, changes }: Edit) -> Result<Document> {
    let text = text.map_or_else(|| Document::changed(&seen, &changes), Ok)?;
    // The app repeats an edit whose answer it did not get.
    if ![&seen, &text].contains(&&read(&path)?.text) {
        let problem = "was changed in another window or program, so this change was not made";
        return Err(Error::in_file(Kind::Conflict, &path, problem));
    }
    replace(&path, &text).map_err(|source| Error::Write { path: path.clone(), source })?;
    Ok(Document::of(&path, text))
}

/// A crash leaves the old text or the new one.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = path.canonicalize()?;
    let permissions = path.metadata()?.permissions();
    if permissions.readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let beside = path.with_file_name(format!(".{}.new", name_of(&path)));
    fs::remove_file(&beside).ok();
    let mut file = File::create_new(&beside)?;
    file.set_permissions(permissions)?;
    file.write_all(text.as_bytes())?;
    file.sync_data()?;
    fs::rename(beside, path)
}

/// `None` where the value is none of TOML's, or an index is past the end.
fn set(item: &mut Item, key: &[&str], value: &Json) -> Option<()> {
    match (key, value) {
        ([], Json::Null) => *item = Item::None,
        ([], Json::Object(entries)) => {
            table_in(item).set_implicit(false);
            entries.iter().try_for_each(|(name, own)| set(item, &[name], own))?;
        }
        ([], Json::Array(tables)) if tables.first().is_some_and(Json::is_object) => {
            tables.iter().enumerate().try_for_each(|(index, own)| set(item, &[&index.to_string()], own))?;
        }
        ([], _) => {
            let mut new = plain(value)?;
            item.as_value().into_iter().for_each(|old| *new.decor_mut() = old.decor().clone());
            *item = Item::Value(new);
        }
        (_, Json::Null) if item.is_none() => {}
        ([first, rest @ ..], _) => match first.parse() {
            Ok(index) => set_in_list(item, index, rest, value)?,
            Err(_) if rest.is_empty() && value.is_null() => remove(table_in(item), first),
            Err(_) => set(table_in(item).entry(first).or_insert(Item::None), rest, value)?,
        },
    }
    Some(())
}

fn set_in_list(item: &mut Item, index: usize, key: &[&str], value: &Json) -> Option<()> {
    let mut tables: Vec<Table> = std::mem::take(item).into_array_of_tables().unwrap_or_default().into_iter().collect();
    tables.extend((index == tables.len()).then(Table::new));
    let mut own = Item::Table(std::mem::take(tables.get_mut(index)?));
    set(&mut own, key, value)?;
    tables.splice(index..=index, own.into_table());
    if !tables.is_empty() {
        *item = Item::ArrayOfTables(ArrayOfTables::from_iter(tables));
    }
    Some(())
}

/// A value's comments move up under its table's heading.
fn remove(table: &mut Table, name: &str) {
    let Some((key, Item::Value(value))) = table.remove_entry(name) else { return };
    let text = |raw: Option<&RawString>| raw.and_then(RawString::as_str).unwrap_or_default().to_owned();
    let around = text(key.leaf_decor().prefix()) + "\n" + &text(value.decor().suffix());
    let comments = around.lines().map(str::trim).filter(|line| line.starts_with('#'));
    let heading = comments.fold(text(table.decor().suffix()), |all, line| all + "\n" + line);
    table.decor_mut().set_suffix(heading);
}

fn table_in(item: &mut Item) -> &mut Table {
    *item = Item::Table(std::mem::take(item).into_table().unwrap_or_default());
    item.as_table_mut().expect("it has just become one")
}

fn plain(value: &Json) -> Option<Value> {
    match value {
        Json::Bool(own) => Some((*own).into()),
        Json::String(own) => Some(own.into()),
        Json::Number(own) => own.as_i64().map(Value::from).or(own.as_f64().map(Value::from)),
        Json::Array(all) => all.iter().map(plain).collect(),
        Json::Null | Json::Object(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn changed(text: &str, changes: &[(&str, Json)]) -> String {
        let changes: Vec<_> = changes.iter().cloned().map(|(key, value)| Change { key: key.into(), value }).collect();
        Document::changed(text, &changes).unwrap()
    }

    #[test]
    fn comments_and_other_keys_stay() {
        let text =
            "# Mine\n[part]\nfile = \"a.stl\"\nwire_mm = 1.2 # as on the reel\n# Too thin\nweave = true # so far\n";
        let changes = [("part.wire_mm", json!(1.6)), ("part.weave", json!(null)), ("jet.reach_mm", json!(null))];
        assert_eq!(
            changed(text, &changes),
            "# Mine\n[part]\n# Too thin\n# so far\nfile = \"a.stl\"\nwire_mm = 1.6 # as on the reel\n"
        );
        let top = changed("# Mine\naccuracy = 'fine'\n[part]\nweave = true", &[("accuracy", json!(null))]);
        assert!(top.contains("# Mine") && top.parse::<DocumentMut>().unwrap()["part"]["weave"].is_bool(), "{top}");
    }

    #[test]
    fn tables_are_added_changed_and_removed_however_they_were_written() {
        for text in
            ["probe = [{ name = \"a\" }]\nplate = { preheat_c = 90 }", "plate.preheat_c = 90\n[[probe]]\nname = \"a\""]
        {
            let changes = [
                ("probe.1", json!({ "name": "\"b\"\n[x]" })),
                ("probe.1.at_mm", json!([1, 2.5, 3])),
                ("probe.0", json!(null)),
                ("plate", json!({ "thickness_mm": 8, "file": null })),
                ("part.other.0.file", json!("b.stl")),
                ("jet", json!({})),
                ("accuracy", json!("fine")),
            ];
            let expected = json!({
                "probe": [{ "name": "\"b\"\n[x]", "at_mm": [1, 2.5, 3] }],
                "plate": { "preheat_c": 90, "thickness_mm": 8 },
                "part": { "other": [{ "file": "b.stl" }] },
                "jet": {},
                "accuracy": "fine",
            });
            assert_eq!(Document::of("job.toml".as_ref(), changed(text, &changes)).keys, expected);
        }
    }

    #[test]
    fn someone_elses_change_is_not_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("job.toml");
        fs::write(&path, "format = 1").unwrap();
        let to_empty =
            |seen: &str| Edit { path: path.clone(), seen: seen.into(), text: Some("".into()), changes: vec![] };
        assert!(edit(to_empty("format = 0")).is_err());
        assert_eq!(read(&path).unwrap().text, "format = 1");
        assert_eq!(edit(to_empty("format = 1")).unwrap().text, read(&path).unwrap().text);
    }
}
