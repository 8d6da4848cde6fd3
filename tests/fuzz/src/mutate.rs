//! Changes JSON so that it stays JSON. Changing bytes alone seldom gets past the syntax.

use fastrand::Rng;
use serde_json::{Value, json};

/// Gives the new size, or nothing if the bytes should be changed instead.
pub fn as_json(data: &mut [u8], size: usize, most: usize, seed: u32) -> Option<usize> {
    let random = &mut Rng::with_seed(seed.into());
    let mut root: Value = serde_json::from_slice(&data[..size]).ok().filter(|_| random.u8(..4) > 0)?;
    let other = pick(&mut root, random).clone();
    let value = pick(&mut root, random);
    match (random.u8(..6), &mut *value) {
        (0, _) => *value = other,
        (1, _) => *value = random.choice([json!(null), json!([]), json!({}), json!(""), json!(true), json!(false)])?,
        (2 | 3, Value::Number(number)) => {
            *value = json!((number.as_f64()? as i64 / random.i64(1..3) / 2 * 2).saturating_add(random.i64(-3..4) / 2))
        }
        (_, Value::Number(_)) => {
            let power = 2f64.powi(random.choice([-1, 0, 3, 5, 8, 12, 16, 24, 30, 31, 32, 53, 200])?);
            let number = (power - f64::from(random.u8(..2))) * random.choice([1.0, 1.0, -1.0])?;
            *value = if number.fract() == 0.0 && number.abs() < 1e16 { json!(number as i64) } else { json!(number) };
        }
        (2, Value::Array(items)) if !items.is_empty() => drop(items.remove(random.usize(..items.len()))),
        (_, Value::Array(items)) if !items.is_empty() => items.push(items[random.usize(..items.len())].clone()),
        (_, Value::Object(fields)) if !fields.is_empty() => match other {
            Value::Object(more) => fields.extend(random.choice(more)),
            _ => drop(fields.remove(&random.choice(fields.keys())?.clone())),
        },
        (_, Value::Bool(flag)) => *flag = !*flag,
        _ => return None,
    }
    let text = root.to_string();
    data[..most].get_mut(..text.len())?.copy_from_slice(text.as_bytes());
    Some(text.len())
}

/// A value at any depth, and mostly a leaf.
fn pick<'a>(value: &'a mut Value, random: &mut Rng) -> &'a mut Value {
    let count = value.as_array().map(Vec::len).or(value.as_object().map(|fields| fields.len())).unwrap_or(0);
    if count == 0 || random.u8(..8) == 0 {
        return value;
    }
    let at = random.usize(..count);
    match value {
        Value::Array(items) => pick(&mut items[at], random),
        Value::Object(fields) => pick(fields.values_mut().nth(at).unwrap(), random),
        leaf => leaf,
    }
}
