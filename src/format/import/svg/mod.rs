//! SVG: a shape for each element that a click in a browser could hit, in the picture's CSS pixels.
//!
//! One walk over the parsed XML works out each element's style, transform and outline. A renderer's
//! tree would not do, since it drops what it cannot paint and does not say so.

mod booleans;
mod budget;
mod clip;
mod css;
mod element;
mod geometry;
mod length;
mod outline;
mod property;
mod rule_index;
mod selector;
mod stroke;
mod style;
mod style_sheet;
mod text;
mod tokens;
mod transform;
mod variables;
mod viewport;
mod walk;
mod xml;

use roxmltree::Document;

pub(super) use xml::declared_encoding;

use super::builder::SceneBuilder;

use crate::progress;
use element::Element;
use style_sheet::StyleSheet;
use walk::Walk;

/// The result of reading part of a picture. An error is a sentence for the user.
type Result<T> = std::result::Result<T, String>;

/// The stack that the deepest picture needs, with room to spare. Windows gives a program only 1 MiB.
const STACK_BYTES: usize = 16 << 20;

/// Whether `text` is XML that has an `svg` element.
pub(super) fn recognises(text: &str) -> bool {
    text.trim_start().starts_with('<') && (text.contains("<svg") || text.contains(":svg"))
}

/// Reads the text of an SVG file.
pub(super) fn read(text: &str) -> Result<SceneBuilder> {
    progress::with_stack(STACK_BYTES, || xml::parse(text, read_document))
}

/// Makes a shape of each element of `document` that could be hit.
fn read_document(document: &Document<'_>) -> Result<SceneBuilder> {
    let root = document.root_element();
    if xml::svg_name(root) != Some("svg") {
        let (name, namespace) = (root.tag_name().name(), xml::SVG_NAMESPACE);
        return Err(format!("its root element is <{name}>, and not the <svg> of {namespace}"));
    }
    let mut builder = SceneBuilder::default();
    let sheet = StyleSheet::of(document, &builder.remarks);
    let [remarks, second_remarks] = [(); 2].map(|()| builder.remarks.clone());
    let mut walk = Walk::under(&Element::above(root, &remarks), &sheet, true)?;
    builder.remarks = remarks.clone();
    if walk.has_only_labels && walk.has_let_clicks_through {
        walk = Walk::under(&Element::above(root, &second_remarks), &sheet, false)?;
        builder.remarks = second_remarks.clone();
        builder.remarks.add("Took what is painted, since pointer-events leaves no shape to click");
    }
    for (name, shape) in &walk.shapes {
        walk.geometry.add(&mut builder, name, shape)?;
    }
    builder.y_down = true;
    Ok(builder)
}
