//! SVG: a shape for each element that a click in a browser could hit, in the picture's CSS pixels.
//!
//! One walk over the parsed XML works out each element's style, transform and outline. A renderer's
//! tree would not do, since it drops what it cannot paint and does not say so.

mod budget;
mod css;
mod element;
mod flatten;
mod length;
mod outline;
mod property;
mod rule_index;
mod selector;
mod stroke;
mod style;
mod style_sheet;
mod tokens;
mod transform;
mod variables;
mod viewport;
mod walk;
mod xml;

use kurbo::{Rect, Shape as _};
use roxmltree::Document;

pub(super) use xml::declared_encoding;

use super::builder::SceneBuilder;
use super::remarks::Remarks;

use flatten::Flattener;
use style_sheet::StyleSheet;
use walk::{HitPath, walk};

/// Whether `text` is XML that has an `svg` element.
pub(super) fn recognises(text: &str) -> bool {
    text.trim_start().starts_with('<') && (text.contains("<svg") || text.contains(":svg"))
}

/// Reads the text of an SVG file.
pub(super) fn read(text: &str) -> Result<SceneBuilder, String> {
    xml::parse(text, read_document)
}

/// Makes a shape of each element of `document` that could be hit.
fn read_document(document: &Document<'_>) -> Result<SceneBuilder, String> {
    let root_name = document.root_element().tag_name().name();
    if root_name != "svg" {
        return Err(format!("its root element is <{root_name}>, and not <svg>"));
    }
    if xml::svg_name(document.root_element()).is_none() {
        return Err(format!("its namespace is not SVG's, which is {}", xml::SVG_NAMESPACE));
    }
    let mut remarks = Remarks::default();
    let sheet = StyleSheet::of(document, &mut remarks);

    // Find the picture's size, from its paths if none is given, since curves are flattened to a share of it.
    let mut extent = Rect::ZERO;
    let size = match walk::picture_size(document, &sheet) {
        Some(size) => size,
        None => {
            walk(document, &sheet, &mut Remarks::default(), &mut |hit: HitPath<'_>| {
                extent = extent.union(hit.path.bounding_box());
                Ok(())
            })?;
            extent.size()
        }
    };
    let (flattener, mut builder) = (Flattener::for_picture(size), SceneBuilder::default());
    walk(document, &sheet, &mut remarks, &mut |hit| flattener.add(&mut builder, &hit))?;
    builder.remarks = remarks;
    builder.y_down = true;
    Ok(builder)
}
