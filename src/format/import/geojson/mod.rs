//! GeoJSON: a shape for each feature.
//!
//! Features are streamed from serde_json to the builder one at a time, so no tree of the whole file
//! is made. Crates for GeoJSON build that tree, and refuse a whole map for one null or empty member.

mod antimeridian;
mod coordinates;
mod non_finite;

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use super::builder::SceneBuilder;
use super::feature::name_rank;
use crate::progress;

/// Whether `text` has a key or a type that only GeoJSON has.
pub(super) fn recognises(text: &str) -> bool {
    let has_key =
        |key| text.split(key).skip(1).any(|after: &str| after.trim_start().starts_with(':'));
    let has_part =
        text.contains("\"Feature") || has_key("\"coordinates\"") || has_key("\"geometries\"");
    let is_topology =
        |after: &str| after.trim_start_matches([' ', ':']).starts_with("\"Topology\"");
    let is_topojson =
        has_key("\"arcs\"") && has_key("\"objects\"") && text.split("\"type\"").any(is_topology);
    has_key("\"type\"") && has_part && !is_topojson
}

/// Reads one GeoJSON text, or several in a row. Other text may stand round them, such as `var map =`.
pub(super) fn read(text: &str) -> Result<SceneBuilder, String> {
    let mut builder = SceneBuilder::default();
    // Start at the first bracket that a key or an object follows, which one in a comment seldom is.
    let opens = |at: usize| text[at + 1..].trim_start().starts_with(['"', '{', ']', 'n']);
    let mut brackets = text.match_indices(['{', '[']).map(|(at, _)| at);
    let mut start = brackets.find(|&at| opens(at)).unwrap_or(0);
    let mut text = text;
    if text[..start].contains(|c: char| !c.is_whitespace() && c != '\u{1E}') {
        builder.remarks.add("Left out the text round the GeoJSON");
        let end = text.rfind(['}', ']']).filter(|&end| end > start);
        text = end.map_or(text, |end| &text[..=end]);
    }
    let text = non_finite::made_valid(text, start);
    progress::begin(|| text.len());

    while !text[start..].trim_start().is_empty() {
        let mut texts = Deserializer::from_str(&text[start..]).into_iter::<&RawValue>();
        // Take all the rest of a text with a syntax error, so that reading it gives the error's message.
        let json = texts.next().and_then(Result::ok).map(RawValue::get);
        let end = if json.is_some() { start + texts.byte_offset() } else { text.len() };
        let kind = json.and_then(|json| serde_json::from_str::<TypeOnly>(json).ok());
        let level = match kind.and_then(|only| only.r#type).as_deref() {
            Some("FeatureCollection") => Level::Collection,
            Some(_) => Level::Feature,
            None => Level::Unknown,
        };
        let reader = ObjectReader { builder: &mut builder, level };
        let outcome = reader.deserialize(&mut Deserializer::from_str(&text[start..end]));
        outcome.map_err(|error| describe(&error, &text[..start]))?;
        start = end;
    }
    Ok(builder)
}

/// The message for an `error` in a JSON text, with its place counted from the text that came `before`.
fn describe(error: &serde_json::Error, before: &str) -> String {
    let line = error.line() + before.matches('\n').count();
    let start_of_line = before.rsplit('\n').next().unwrap_or_default();
    let column = error.column() + if error.line() == 1 { start_of_line.len() } else { 0 };
    let message = error.to_string();
    let (why, _) = message.rsplit_once(" at line ").unwrap_or((&message, ""));
    let kind = if error.is_data() { "" } else { "this is not valid GeoJSON: " };
    format!("line {line}, column {column}: {kind}{why}")
}

/// The type of an object, which may stand after the members that depend on it.
#[derive(Deserialize)]
struct TypeOnly {
    r#type: Option<String>,
}

/// Whether an object makes a shape of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Level {
    /// It is known to be a collection of features.
    Collection,
    /// It is known to be a feature, or a geometry that stands alone.
    Feature,
    /// It may be any of those, since it has no type or is in a list.
    Unknown,
    /// It is a geometry, or part of one, in the feature that is being read.
    Geometry,
}

/// Adds one JSON value to the builder: a GeoJSON object, a list of them, or null.
struct ObjectReader<'a> {
    builder: &'a mut SceneBuilder,
    level: Level,
}

/// The members of an object that have to wait for its end, since they may come in any order.
#[derive(Default)]
struct Members<'a> {
    kind: Option<String>,
    coordinates: Option<&'a RawValue>,
    properties: Option<&'a RawValue>,
    id: Option<&'a RawValue>,
    has_features: bool,

    has_geometry: bool,
    /// Whether the object has no members at all.
    is_empty: bool,
}

impl ObjectReader<'_> {
    /// A reader for a value inside this one.
    fn nested(&mut self, level: Level) -> ObjectReader<'_> {
        ObjectReader { builder: self.builder, level }
    }

    /// Counts an empty value as left out, if it stands for a feature. A geometry may well be empty.
    fn count_if_a_feature(self) {
        if self.level != Level::Geometry {
            self.builder.remarks.add("Left out a feature that is null or empty");
        }
    }

    /// Adds the coordinates of an object that has been read, and ends its shape if it is a feature.
    fn end_object(self, members: &Members<'_>) -> Result<(), String> {
        let kind = members.kind.as_deref();
        if kind == Some("FeatureCollection") || kind.is_none() && members.has_features {
            let is_plain =
                !members.has_geometry && (members.has_features || self.level != Level::Feature);
            return is_plain.then_some(()).ok_or("a collection is mixed up with a feature".into());
        }
        match kind {
            Some("Feature" | "GeometryCollection") => {}
            Some(kind) => coordinates::add(self.builder, kind, members.coordinates)?,
            None if members.has_geometry => {}
            // Take `{}` as having no geometry, since some programs write that for nothing.
            None if members.is_empty => {
                self.count_if_a_feature();
                return Ok(());
            }
            None => return Err("a GeoJSON object has no \"type\"".to_owned()),
        }
        let length = |value: Option<&RawValue>| value.map_or(0, |value| value.get().len());
        progress::advance(length(members.coordinates) + length(members.properties))
            .map_err(|error| error.to_string())?;
        match self.level {
            Level::Geometry => Ok(()),
            _ => self.builder.end_feature(&members.name()),
        }
    }
}

impl<'de> DeserializeSeed<'de> for ObjectReader<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for ObjectReader<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a GeoJSON feature or geometry")
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.count_if_a_feature();
        Ok(())
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        if text.trim().is_empty() {
            self.visit_unit()
        } else {
            Err(E::invalid_type(de::Unexpected::Other("a text"), &self))
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
        while list.next_element_seed(self.nested(self.level))?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<(), A::Error> {
        let mut members = Members { is_empty: true, ..Members::default() };
        while let Some(key) = object.next_key::<String>()? {
            members.is_empty = false;
            let is_collection = self.level == Level::Collection
                || members.kind.as_deref() == Some("FeatureCollection");
            match key.as_str() {
                "type" => members.kind = object.next_value()?,
                "coordinates" => members.coordinates = object.next_value()?,
                "properties" => members.properties = object.next_value()?,
                "id" => members.id = object.next_value()?,
                "features"
                    if is_collection || self.level == Level::Unknown && members.kind.is_none() =>
                {
                    members.has_features = true;
                    object.next_value_seed(self.nested(Level::Feature))?;
                }
                "geometry" | "geometries" if is_collection => {
                    self.builder.remarks.add("Left out geometry that belongs to no feature");
                    object.next_value::<IgnoredAny>()?;
                }
                "geometry" | "geometries" => {
                    members.has_geometry = true;
                    object.next_value_seed(self.nested(Level::Geometry))?;
                }
                _ => drop(object.next_value::<IgnoredAny>()?),
            }
        }
        self.end_object(&members).map_err(de::Error::custom)
    }
}

impl Members<'_> {
    /// The feature's name: a property that is called one, or else its id, or else any text that it has.
    fn name(&self) -> String {
        // Ignore properties that are no object, such as the `[]` that PHP writes.
        let parsed = self.properties.and_then(|raw| serde_json::from_str(raw.get()).ok());
        let properties: BTreeMap<String, &RawValue> = parsed.unwrap_or_default();
        let ranked =
            properties.iter().filter_map(|(key, value)| Some((name_rank(key)?, as_name(value)?)));
        let named = ranked.min_by_key(|(rank, _)| *rank).map(|(_, name)| name);
        let mut texts = properties.values().filter(|value| value.get().starts_with('"'));
        let named = named.or_else(|| as_name(self.id?));
        named.or_else(|| texts.find_map(|value| as_name(value))).unwrap_or_default()
    }
}

/// A JSON value as a name, if it is a number or a text that is not blank.
fn as_name(value: &RawValue) -> Option<String> {
    if value.get().starts_with(['[', '{']) {
        return None;
    }
    match serde_json::from_str(value.get()).ok()? {
        Value::String(text) if !text.trim().is_empty() => Some(text),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}
