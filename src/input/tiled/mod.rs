//! Reads a room that was drawn in Tiled, as a template or as a room type.
//!
//! There is one path. `tmx` rewrites XML as Tiled's JSON, and an LDtk level is rewritten so too. `drawing` resolves that into
//! flat layers of decoded tiles. `ground` then says what each tile is, and `art` keeps what is to be drawn.

mod art;
mod cells;
mod drawing;
mod files;
mod ground;
mod objects;
mod options;
mod room_type;
mod tilesets;
mod tmx;

pub(super) use drawing::INT_GRID;
pub(super) use files::{Files, parse};
pub use options::{DoorMarks, ReadOptions, Solid, Unmarked};

use super::json::{self, Unknown};
use super::{RoomType, Template};
use crate::base::diagnostic::{Code, Diagnostic, Error};
use crate::base::value::Json;
use drawing::{DrawnMap, Purpose};

pub(crate) fn template(map: &str, options: &ReadOptions, found: &mut Vec<Diagnostic>) -> Result<Template, Error> {
    template_of(parse(map, "map")?, options, found)
}

pub(crate) fn room_type(map: &str, options: &ReadOptions, found: &mut Vec<Diagnostic>) -> Result<RoomType, Error> {
    let drawing = DrawnMap::read(parse(map, "map")?, Purpose::Marks, Files(&options.files), found)?;
    room_type::read(&drawing, options, found)
}

/// A tileset by itself, given as its text or as JSON.
pub(crate) fn tileset(given: &Json) -> Result<Json, Error> {
    let tileset = if let Json::Text(text) = given { parse(text, "tileset")? } else { given.clone() };
    Ok(tilesets::plain(tileset, ""))
}

pub(super) fn template_of(map: Json, options: &ReadOptions, found: &mut Vec<Diagnostic>) -> Result<Template, Error> {
    let mut drawing = DrawnMap::read(map, Purpose::Art, Files(&options.files), found)?;
    let ground = ground::read(&drawing, &options.solid, found)?;
    let mut template = Template { rows: ground.rows(), content: objects::content(&drawing), ..Template::default() };
    read_properties(&drawing.properties, &mut template, found);
    template.art = art::keep(&mut drawing, &ground, found);
    Ok(template)
}

fn read_properties(properties: &Json, template: &mut Template, found: &mut Vec<Diagnostic>) {
    let mut read = |name: &str, expected: &str, set: &mut dyn FnMut(&Json) -> Option<()>| {
        let value = property(properties, name);
        if !value.is_null() && set(value).is_none() {
            let message = format!("The map's property \"{name}\" is ignored. Make it {expected}.");
            found.push(Diagnostic::warning(Code::BadTemplate, message, &[]));
        }
    };
    // A property is text until its author chooses another type.
    let number = |value: &Json| value.number().or_else(|| json::number(value.text())).filter(|n| n.is_finite());
    let flag = |value: &Json| (value.is_true() || value.is_false() || value.is("false")).then(|| value.is_true());
    read("tags", "text, with commas between the tags", &mut |value| list(value).map(|tags| template.tags = tags));
    read("weight", "a number", &mut |value| number(value).map(|weight| template.weight = Some(weight)));
    read("max", "a whole number from 0", &mut |value| {
        number(value).filter(|&max| f64::from(max as u32) == max).map(|max| template.max = Some(max as u32))
    });
    read("rotate", "true or false", &mut |value| flag(value).map(|rotate| template.rotate = rotate));
    read("mirror", "true or false", &mut |value| flag(value).map(|mirror| template.mirror = mirror));
}

/// The inverse of [`list_text`](crate::model::drawn::list_text).
fn list(value: &Json) -> Option<Vec<String>> {
    let Json::Text(text) = value else { return None };
    if let Ok((Json::List(items), _)) = json::read(text, "list", Unknown::Skip) {
        return Some(items.iter().map(|item| item.text().to_owned()).collect());
    }
    Some(text.split(',').map(str::trim_ascii).filter(|item| !item.is_empty()).map(str::to_owned).collect())
}

/// The value of one of a list of custom properties, whose name may be in any letter case.
fn property<'a>(properties: &'a Json, name: &str) -> &'a Json {
    properties
        .items()
        .iter()
        .find(|property| property["name"].is(name))
        .map_or(&Json::Null, |property| &property["value"])
}

fn refusal(message: String) -> Error {
    Error::new(Code::InvalidInput, message)
}

pub(super) fn left_out(message: String) -> Diagnostic {
    Diagnostic::warning(Code::ArtLeftOut, message, &[])
}
