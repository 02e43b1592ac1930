//! GeoJSON with other text round it: a comment, a Markdown fence, or a script's `var map = …;`.

use std::ops::Range;

use crate::format::import::builder::SceneBuilder;

/// Where the GeoJSON is in `text`, if it has any: from its first bracket to the last that closes.
pub(in crate::format::import) fn find_embedded(text: &str) -> Option<Range<usize>> {
    let first_key = text.find("\"type\"")?.min(text.find("\"coordinates\"")?);
    // Start at the first bracket that a key or an object follows, which one in a comment seldom is.
    let (start, _) = text[..first_key].match_indices(['{', '[']).find(|&(at, bracket)| {
        let next = if bracket == "{" { '"' } else { '{' };
        text[at + 1..].trim_start().starts_with(next)
    })?;
    let end = text.rfind(['}', ']']).filter(|&end| end > start).map_or(text.len(), |end| end + 1);
    Some(start..end)
}

/// Reads the GeoJSON at `place` in `text`. An error has its line and column in the whole text.
pub(in crate::format::import) fn read_embedded(
    text: &str,
    place: Range<usize>,
) -> Result<SceneBuilder, String> {
    let blank = |character| if character == '\n' { '\n' } else { ' ' };
    let mut alone: String = text[..place.start].chars().map(blank).collect();
    alone.push_str(&text[place]);
    let mut builder = super::read(&alone)?;
    builder.remarks.add("left out, text round the GeoJSON");
    Ok(builder)
}
