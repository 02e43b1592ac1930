//! The application's icon: a pointer that clicks, on a blue tile.

use egui::IconData;
use kurbo::{Affine, RoundedRect, Shape as _};
use lucide_icons::Icon;

use super::paint::coverage;
use super::platform::ICON_FONT;
use crate::figure::{Ink, Theme, glyph_outline};

const SIDE_PX: u16 = 128;

/// The icon's pixels, or `None` if it cannot be drawn.
pub(super) fn app_icon() -> Option<IconData> {
    let side = f64::from(SIDE_PX);
    let tile = RoundedRect::new(0.04 * side, 0.04 * side, 0.96 * side, 0.96 * side, 0.2 * side);
    let pointer =
        Affine::scale(0.7 * side) * glyph_outline(ICON_FONT, Icon::MousePointerClick.into())?;
    let pointer = Affine::translate(tile.center() - pointer.bounding_box().center()) * pointer;

    let [tile, pointer] = [tile.to_path(0.1), pointer].map(|it| coverage(&it, SIDE_PX, SIDE_PX));
    let pixels = tile.into_iter().zip(pointer).flat_map(|(alpha, whiteness)| {
        let towards_white =
            |part: u8| part + (u16::from(255 - part) * u16::from(whiteness) / 255) as u8;
        let [r, g, b] = Ink::Accent.rgb(Theme::Light).map(towards_white);
        [r, g, b, alpha]
    });
    Some(IconData { rgba: pixels.collect(), width: SIDE_PX.into(), height: SIDE_PX.into() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_icon_has_a_clear_corner_a_blue_tile_and_a_white_pointer() {
        let icon = app_icon().unwrap();
        let pixels = icon.rgba.as_chunks::<4>().0;
        let [r, g, b] = Ink::Accent.rgb(Theme::Light);
        let count = |colour| pixels.iter().filter(|&&pixel| pixel == colour).count();
        assert_eq!(pixels[0][3], 0);
        assert!(count([r, g, b, 255]) > 8000 && count([255; 4]) > 500);
    }
}
