//! Reads the `content` of a scenario's room. A game may have a `content` field of its own, so nothing here is an error.

use crate::base::geometry::Side;
use crate::input::json::{self, ENTRY, Found};
use crate::model::ContentSpec;
use serde::{Deserialize, Deserializer};

#[derive(Default)]
pub(super) struct Listed {
    pub specs: Vec<ContentSpec>,
    /// The entries in which a field that says where was not understood.
    pub unclear: Vec<usize>,
}

impl<'de> Deserialize<'de> for Listed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Anything but a list of objects is the game's.
        let mut ours = Some(Listed::default());
        json::sift(deserializer, &["id", "key_id", "type", "wall", "at", "offset", "x", "y"], &mut |path, found| {
            let Some(Listed { specs, unclear }) = &mut ours else { return };
            match (path, found, specs.last_mut()) {
                ([], Found::List, _) => {}
                ([ENTRY], Found::Object, _) => specs.push(ContentSpec::default()),
                ([] | [ENTRY], ..) => ours = None,
                ([_, field @ ..], _, Some(spec)) => {
                    unclear.extend(set(spec, field, found).is_none().then(|| specs.len() - 1))
                }
                _ => {}
            }
        })?;
        let mut listed = ours.unwrap_or_default();
        listed.unclear.dedup();
        Ok(listed)
    }
}

/// Returns nothing if a field that says where has a value that does not fit it.
fn set(spec: &mut ContentSpec, field: &[&str], found: Found) -> Option<()> {
    let (text, number) = match found {
        // A field that is null is one left out.
        Found::Null => return Some(()),
        Found::Text(text) => (Some(text), json::number(text)),
        Found::Fraction(number) => (None, Some(number)),
        _ => (None, None),
    };
    let whole = number.filter(|&number| f64::from(number as i32) == number).map(|number| number as i32);
    match field {
        ["id"] => spec.id = text.map(str::to_owned),
        ["key_id"] => spec.key_id = text.map(str::to_owned),
        ["type"] => spec.content_type = text.map(str::to_owned),
        ["wall"] => spec.wall = Some(Side::named(text?)?),
        ["at"] => spec.at = Some(number?),
        ["offset"] if !matches!(found, Found::Object) => return None,
        ["offset", "x"] => spec.offset.get_or_insert_default().x = whole?,
        ["offset", "y"] => spec.offset.get_or_insert_default().y = whole?,
        _ => {}
    }
    Some(())
}
