//! Prose as HTML, for a page that needs no fonts and no scripts.

use super::svg::{self, escaped};
use crate::figure::typeset::ProseSpan;
use crate::figure::{Face, Prose};

/// The font size that formulas are laid out at. It only sets how finely their outlines are rounded.
const LAYOUT_SIZE: f64 = 16.0;

impl Prose {
    /// The prose as HTML, in which words stay text and each formula is an inline SVG.
    pub fn to_html(&self) -> String {
        let span_to_html = |(ink, span): &(_, ProseSpan)| match span {
            ProseSpan::Words(text, Face::Regular) => escaped(text).to_string(),
            ProseSpan::Words(text, Face::Bold) => format!("<b>{}</b>", escaped(text)),
            ProseSpan::Formula(_) => {
                svg::inline(&Self(vec![(*ink, span.clone())]).unwrapped(LAYOUT_SIZE), LAYOUT_SIZE)
            }
        };
        self.0.iter().map(span_to_html).collect()
    }
}
