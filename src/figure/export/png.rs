//! The SVG as pixels, in the window's own font.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree, fontdb};

use crate::figure::TEXT_FONT;

/// The PNG's pixels to one of the screen's. Two stay sharp on a slide.
const SCALE: f32 = 2.0;

/// Renders `svg`, and returns the contents of a PNG file.
pub(super) fn from_svg(svg: &str) -> Result<Vec<u8>, String> {
    let mut fonts = fontdb::Database::new();
    fonts.load_font_data(TEXT_FONT.to_vec());
    // Load the system's fonts only for a script that ours lack, since the figure then depends on the machine.
    if svg.contains(|c| c > '\u{52F}' && !('\u{2000}'..'\u{2300}').contains(&c)) {
        fonts.load_system_fonts();
    }
    let resolvers = Resolvers { font: &FontdbResolver::new(|| fonts), ..Resolvers::default() };
    let tree =
        Tree::from_str(svg, &Options::default(), &resolvers).map_err(|error| error.to_string())?;

    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|side| (side * SCALE) as u32);
    let mut pixels = Pixmap::new(width, height).ok_or("the figure is too large")?;
    resvg::render(&tree, Transform::from_scale(SCALE, SCALE), &mut pixels.as_mut());
    pixels.encode_png().map_err(|error| error.to_string())
}
