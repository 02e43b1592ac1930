//! Names, numbers and tables as people read and type them.

#[cfg(feature = "cli")]
mod bracketed;
#[cfg(feature = "cli")]
mod cells;
#[cfg(feature = "cli")]
mod columns;
#[cfg(feature = "cli")]
mod numbers;
#[cfg(feature = "cli")]
mod point_list;
#[cfg(feature = "cli")]
mod source_code;
#[cfg(feature = "cli")]
mod table;

#[cfg(feature = "cli")]
pub(crate) use {
    cells::is_table_border,
    numbers::{
        format_at_scale, format_count, format_distinct, format_distinct_full, format_roundtrip,
        format_short, parse_number, parse_radius,
    },
    point_list::PointList,
    table::PointTable,
};

/// A shape's name in quotes.
#[cfg(feature = "cli")]
pub(crate) fn quoted(name: &str) -> String {
    format!("'{}'", printable(name))
}

/// `text` with its control characters escaped, so that it stays on one line and a terminal acts on
/// none of it.
pub(crate) fn printable(text: &str) -> String {
    let shown = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.to_string() };
    text.chars().map(shown).collect()
}

/// As [`printable`], but for a message of several lines, which stay lines.
pub(crate) fn printable_lines(text: &str) -> String {
    text.split('\n').map(printable).collect::<Vec<_>>().join("\n")
}
