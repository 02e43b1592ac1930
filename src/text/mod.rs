//! Names and numbers as people read and type them.

mod numbers;

pub(crate) use numbers::{
    format_at_scale, format_count, format_distinct, format_distinct_full, format_roundtrip,
    format_short, parse_number, parse_radius,
};

/// A shape's name in quotes.
pub(crate) fn quoted(name: &str) -> String {
    format!("'{}'", printable(name))
}

/// Whether `c` would act on a terminal, break a line, or turn round the text that follows it.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `text` with its [control characters](is_control) escaped, so that it stays one harmless line.
pub(crate) fn printable(text: &str) -> String {
    let shown = |c: char| if is_control(c) { c.escape_debug().to_string() } else { c.to_string() };
    text.chars().map(shown).collect()
}

/// As [`printable`], but for a message of several lines, which stay lines.
pub(crate) fn printable_lines(text: &str) -> String {
    text.split('\n').map(printable).collect::<Vec<_>>().join("\n")
}
