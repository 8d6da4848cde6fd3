//! A serde deserializer that knows where it is.

use super::Unknown;
use super::error::Fault;
use super::tokens::{Tokens, describe};
use crate::diagnostic::{Code, Diagnostic, Error, pointer_step};
use crate::{limits, words};
use jsonc_parser::tokens::Token;
use serde::de::value::StrDeserializer;
use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use std::borrow::Cow;

/// Past this many misspelt fields the file is in some other format, and more warnings help nobody.
const MOST_WARNINGS: usize = 100;

/// An object or list that is being read.
struct Open<'a> {
    is_object: bool,
    /// How many entries have begun.
    count: usize,
    key: Cow<'a, str>,
    /// The fields that it may have, if it is a struct.
    fields: &'static [&'static str],
    start: usize,
}

pub(super) struct Reader<'a> {
    tokens: Tokens<'a>,
    open: Vec<Open<'a>>,
    unknown: Unknown,
    pub warnings: Vec<Diagnostic>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, unknown: Unknown) -> Reader<'a> {
        Reader { tokens: Tokens::new(text), open: Vec::new(), unknown, warnings: Vec::new() }
    }

    pub fn start(&mut self) -> Result<(), Fault> {
        self.tokens.take().map(drop)
    }

    pub fn end(&mut self) -> Result<(), Fault> {
        if self.tokens.next.is_some() { Err(self.tokens.unexpected("the end of the text")) } else { Ok(()) }
    }

    pub fn explain(&self, fault: Fault, what: &str) -> Error {
        let ((code, cause), path) = (*fault.0, self.path());
        let stop = if cause.ends_with('?') { "" } else { "." };
        let message = match code {
            Code::InvalidJson => format!("The {what} is not valid JSON. {cause}{stop}"),
            Code::InvalidInput if !path.is_empty() => format!("In the {what}, at {path}: {cause}{stop}"),
            _ => format!("In the {what}: {cause}{stop}"),
        };
        let (line, column) = self.tokens.place();
        Diagnostic { line: Some(line), column: Some(column), ..Diagnostic::error(code, message, &[]).at(path) }.into()
    }

    fn path(&self) -> String {
        let step = |open: &Open| if open.is_object { pointer_step(&open.key) } else { format!("/{}", open.count - 1) };
        self.open.iter().filter(|open| open.count > 0).map(step).collect()
    }

    /// Takes the first token of a value, and enters it if it is an object or a list.
    fn value(&mut self) -> Result<Token<'a>, Fault> {
        let is_object = match self.tokens.next {
            Some(Token::OpenBrace) => Some(true),
            Some(Token::OpenBracket) => Some(false),
            Some(Token::String(_) | Token::Number(_) | Token::Boolean(_) | Token::Null) => None,
            _ => return Err(self.tokens.unexpected("a value")),
        };
        let token = self.tokens.take()?.unwrap_or(Token::Null);
        if let Some(is_object) = is_object {
            if self.open.len() == limits::NESTING {
                let message = format!("values are nested past the limit of {} levels", limits::NESTING);
                return Err(Fault::new(Code::OverLimit, message));
            }
            self.open.push(Open { is_object, count: 0, key: Cow::Borrowed(""), fields: &[], start: self.tokens.blame });
        }
        Ok(token)
    }

    /// Moves to the next value in the innermost object or list, or leaves it and returns false.
    fn next_entry(&mut self) -> Result<bool, Fault> {
        let (Some(open), tokens) = (self.open.last_mut(), &mut self.tokens) else { return Ok(false) };
        let parted = open.count == 0 || matches!(tokens.next, Some(Token::Comma)) && tokens.take()?.is_some();
        if let (true, Some(Token::CloseBrace)) | (false, Some(Token::CloseBracket)) = (open.is_object, &tokens.next) {
            tokens.take()?;
            tokens.blame = open.start;
            self.open.pop();
            return Ok(false);
        }
        if !parted {
            return Err(tokens.unexpected(if open.is_object { "a comma or \"}\"" } else { "a comma or \"]\"" }));
        }
        if open.is_object {
            let Some(Token::String(key)) = &mut tokens.next else { return Err(tokens.unexpected("a field's name")) };
            open.key = std::mem::take(key);
            tokens.take()?;
            let key_start = tokens.blame;
            if !matches!(tokens.next, Some(Token::Colon)) {
                return Err(tokens.unexpected("a colon"));
            }
            tokens.take()?;
            tokens.blame = key_start;
        }
        open.count += 1;
        Ok(true)
    }

    /// Like [`Self::next_entry`], for an entry that will be stored. In what people write, nothing outnumbers the rooms.
    fn next_stored_entry(&mut self) -> Result<bool, Fault> {
        let more = self.next_entry()?;
        if more && self.unknown != Unknown::Skip && self.open.last().is_some_and(|open| open.count > limits::ROOMS) {
            let name = self.open.iter().rev().nth(1).map_or("the list", |parent| &parent.key);
            let message = format!("{name} has more entries than the limit of {}", limits::ROOMS);
            return Err(Fault::new(Code::OverLimit, message));
        }
        Ok(more)
    }

    /// Moves to the next field of an object, and returns its name.
    fn next_name(&mut self) -> Result<Option<&str>, Fault> {
        if !self.next_stored_entry()? {
            return Ok(None);
        }
        let Open { key, fields, .. } = &self.open[self.open.len() - 1];
        let heeded = self.unknown != Unknown::Skip && self.warnings.len() < MOST_WARNINGS;
        if heeded && !fields.is_empty() && !fields.contains(&&**key) {
            let nearest = words::nearest(key, &mut fields.iter().copied());
            if self.unknown == Unknown::Refuse {
                let advice = words::suggest(nearest, &format!("Use {}", words::list(fields, "or")));
                return Err(Fault::new(Code::InvalidInput, format!("\"{key}\" is unknown. {advice}")));
            }
            // Games have many short names of their own, such as "text" and "name".
            if let Some(field) = nearest.filter(|field| field.len() > 4 || field.eq_ignore_ascii_case(key)) {
                let message = format!("\"{key}\" is ignored. Did you mean \"{field}\"?");
                self.warnings.push(Diagnostic::warning(Code::MisspeltField, message, &[]).at(self.path()));
            }
        }
        Ok(Some(key))
    }

    /// Takes a value that is not an object or a list, and converts its text.
    fn scalar(&mut self, expected: &str, fits: &mut dyn FnMut(&str) -> bool) -> Result<(), Fault> {
        let token = self.value()?;
        let fitted = match &token {
            Token::String(text) => fits(text),
            Token::Number(_) | Token::Boolean(_) => fits(token.as_str()),
            _ => false,
        };
        if fitted { Ok(()) } else { Err(Fault::expected(&expected, &describe(&Some(token)))) }
    }

    fn number(&mut self, expected: &str, fits: fn(f64) -> bool) -> Result<f64, Fault> {
        let mut number = 0.0;
        self.scalar(expected, &mut |text| {
            // Adding zero turns -0 into 0, which JSON could not tell apart on the way out.
            number = super::number(text).unwrap_or(f64::NAN) + 0.0;
            fits(number)
        })?;
        Ok(number)
    }

    fn text(&mut self) -> Result<Cow<'a, str>, Fault> {
        match self.value()? {
            Token::String(text) => Ok(text),
            Token::Number(digits) => Ok(digits.into()),
            other => Err(Fault::expected(&"text", &describe(&Some(other)))),
        }
    }

    fn enter(&mut self, opener: Token, fields: &'static [&'static str]) -> Result<(), Fault> {
        match (self.value()?, self.open.last_mut()) {
            (token, Some(open)) if token == opener => {
                open.fields = fields;
                Ok(())
            }
            (token, _) => Err(Fault::expected(&describe(&Some(opener)), &describe(&Some(token)))),
        }
    }

    fn skip(&mut self) -> Result<(), Fault> {
        let depth = self.open.len();
        self.value()?;
        while self.open.len() > depth {
            if self.next_entry()? {
                self.value()?;
            }
        }
        Ok(())
    }
}

impl<'de> Deserializer<'de> for &mut Reader<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.value()? {
            Token::OpenBrace => visitor.visit_map(self),
            Token::OpenBracket => visitor.visit_seq(self),
            Token::String(text) => visitor.visit_str(&text),
            Token::Boolean(value) => visitor.visit_bool(value),
            Token::Number(digits) => match digits.parse() {
                Ok(whole) => visitor.visit_i64(whole),
                Err(_) => visitor.visit_f64(super::number(digits).unwrap_or(f64::NAN)),
            },
            _ => visitor.visit_unit(),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let mut value = false;
        self.scalar("true or false", &mut |text| {
            value = text.eq_ignore_ascii_case("true");
            value || text.eq_ignore_ascii_case("false")
        })?;
        visitor.visit_bool(value)
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_i32(self.number("a whole number within 2147483647", |n| f64::from(n as i32) == n)? as i32)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_u32(self.number("a whole number from 0 to 4294967295", |n| f64::from(n as u32) == n)? as u32)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_f64(self.number("a number", f64::is_finite)?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_str(&self.text()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if matches!(self.tokens.next, Some(Token::Null)) {
            self.tokens.take()?;
            return visitor.visit_none();
        }
        visitor.visit_some(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.enter(Token::OpenBracket, &[])?;
        visitor.visit_seq(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        self.enter(Token::OpenBrace, fields)?;
        visitor.visit_map(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_enum(StrDeserializer::new(&self.text()?))
    }

    /// How [`sift`](super::sift) asks for the game's own data, whose lists may be of any length.
    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Fault> {
        let unknown = std::mem::replace(&mut self.unknown, Unknown::Skip);
        let value = self.deserialize_any(visitor);
        self.unknown = unknown;
        value
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.skip()?;
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i64 u8 u16 u64 f32 char str bytes byte_buf unit unit_struct tuple tuple_struct map
        identifier
    }
}

impl<'de> MapAccess<'de> for Reader<'_> {
    type Error = Fault;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, Fault> {
        self.next_name()?.map(|name| seed.deserialize(StrDeserializer::new(name))).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Fault> {
        seed.deserialize(self)
    }
}

impl<'de> SeqAccess<'de> for Reader<'_> {
    type Error = Fault;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Fault> {
        if self.next_stored_entry()? { seed.deserialize(self).map(Some) } else { Ok(None) }
    }
}
