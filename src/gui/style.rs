//! Fonts, sizes, spaces and colours for the back of a room.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::style::ScrollStyle;
use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, FontTweak,
    Frame, Margin, RichText, Shadow, Stroke, Style, TextStyle, Theme as EguiTheme, Ui, Visuals,
    vec2,
};
use epaint_default_fonts::{EGUI_ICONS, HACK_REGULAR};
use lucide_icons::Icon;

use super::platform::ICON_FONT;
use crate::figure::{Face, Ink, MathFont, Paint, TEXT_FONT, Theme};

/// The scale of spaces, in pixels. Every gap and margin in the window is one of these.
pub(super) mod space {
    pub const SMALL: f32 = 4.0;
    pub const MEDIUM: f32 = 8.0;
    pub const LARGE: f32 = 16.0;
}

/// The scale of font sizes, in pixels.
pub(super) mod text_size {
    pub const SMALL: f32 = 13.0;
    pub const BODY: f32 = 15.0;
    pub const LARGE: f32 = 17.0;
    pub const TITLE: f32 = 22.0;
}

const CORNER: CornerRadius = CornerRadius::same(6);
const CARD_CORNER: CornerRadius = CornerRadius::same(10);
const BOLD: &str = "bold";
const ICONS: &str = "icons";

/// Sets hitlab's fonts, sizes and colours, for both themes.
pub(super) fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    // Use the light theme where the system has no preference, since a projector washes out a dark picture.
    ctx.options_mut(|options| options.fallback_theme = EguiTheme::Light);
    for (egui_theme, theme) in [(EguiTheme::Light, Theme::Light), (EguiTheme::Dark, Theme::Dark)] {
        ctx.style_mut_of(egui_theme, |style| {
            set_sizes(style);
            set_colours(&mut style.visuals, theme);
        });
    }
}

/// The fonts of text, code, icons and formulas. That of code, and egui's own marks, are the fallbacks.
fn fonts() -> FontDefinitions {
    let (mut fonts, mut fallbacks) = (FontDefinitions::empty(), Vec::new());
    for (name, bytes) in [("code", HACK_REGULAR), ("marks", EGUI_ICONS)] {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        fallbacks.push(name.to_owned());
    }
    fonts.families.insert(FontFamily::Monospace, fallbacks.clone());
    let mut add = |family: FontFamily, data: FontData| {
        let name = family.to_string();
        fonts.font_data.insert(name.clone(), Arc::new(data));
        fonts.families.insert(family, [vec![name], fallbacks.clone()].concat());
    };
    for face in [Face::Regular, Face::Bold] {
        let coords = VariationCoords::new([(b"wght", face.weight())]);
        let tweak = FontTweak { coords, ..FontTweak::default() };
        add(text_family(face), FontData::from_static(TEXT_FONT).tweak(tweak));
    }
    add(FontFamily::Name(ICONS.into()), FontData::from_static(ICON_FONT));
    for font in MathFont::all() {
        add(math_family(font), FontData::from_static(font.bytes()));
    }
    fonts
}

/// Sets the sizes of text and the spaces round it.
fn set_sizes(style: &mut Style) {
    style.text_styles.extend([
        (TextStyle::Small, FontId::proportional(text_size::SMALL)),
        (TextStyle::Body, FontId::proportional(text_size::BODY)),
        (TextStyle::Button, FontId::proportional(text_size::BODY)),
        (TextStyle::Heading, FontId::new(text_size::LARGE, text_family(Face::Bold))),
        (TextStyle::Monospace, FontId::monospace(text_size::SMALL)),
    ]);
    let spacing = &mut style.spacing;
    spacing.button_padding = vec2(space::MEDIUM, space::SMALL);
    spacing.item_spacing = vec2(space::MEDIUM, space::SMALL);
    spacing.interact_size.y = 26.0;
    spacing.menu_margin = Margin::from(space::MEDIUM);
    spacing.window_margin = Margin::from(space::LARGE);
    spacing.tooltip_width = 340.0;
    // Use solid scroll bars, since a floating one would swell over whatever is at the right of a panel.
    spacing.scroll = ScrollStyle::solid();
    style.interaction.tooltip_delay = 0.3;
    style.interaction.selectable_labels = false;
}

/// Sets the colours and the corners of egui's widgets in `theme`.
fn set_colours(visuals: &mut Visuals, theme: Theme) {
    let ink = |ink: Ink| colour_in(theme, ink.into());
    let rim = Stroke::new(1.0, colour_in(theme, Ink::Faint.faded(0.7)));
    let widgets = &mut visuals.widgets;
    for (widget, fill) in [
        (&mut widgets.noninteractive, Ink::Panel),
        (&mut widgets.inactive, Ink::Paper),
        (&mut widgets.hovered, Ink::Control),
        (&mut widgets.active, Ink::AccentTint),
        (&mut widgets.open, Ink::Control),
    ] {
        widget.weak_bg_fill = ink(fill);
        widget.bg_fill = ink(Ink::Control);
        widget.bg_stroke = rim;
        widget.corner_radius = CORNER;
        widget.expansion = 0.0;
        widget.fg_stroke.color = ink(Ink::Text);
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, ink(Ink::Border));
    widgets.active.bg_stroke.color = ink(Ink::Accent);

    visuals.weak_text_color = Some(ink(Ink::Faint));
    visuals.selection.bg_fill = ink(Ink::AccentTint);
    visuals.selection.stroke = Stroke::new(1.5, ink(Ink::Accent));
    visuals.panel_fill = ink(Ink::Panel);
    visuals.faint_bg_color = ink(Ink::Control);
    visuals.extreme_bg_color = ink(Ink::Paper);
    visuals.error_fg_color = ink(Ink::Fail);
    visuals.window_fill = ink(if theme == Theme::Light { Ink::Paper } else { Ink::Panel });
    visuals.window_stroke = Stroke::new(1.0, ink(Ink::Border));
    visuals.window_corner_radius = CARD_CORNER;
    visuals.menu_corner_radius = CARD_CORNER;
    visuals.popup_shadow =
        Shadow { offset: [0, 2], blur: 8, spread: 0, color: Color32::from_black_alpha(20) };
    visuals.window_shadow = visuals.popup_shadow;
    // Stop the caret blinking, which would redraw the window while it is idle.
    visuals.text_cursor.blink = false;
}

/// The family of the text font in this weight.
pub(super) fn text_family(face: Face) -> FontFamily {
    match face {
        Face::Regular => FontFamily::Proportional,
        Face::Bold => FontFamily::Name(BOLD.into()),
    }
}

/// The family of one of the fonts of formulas.
pub(super) fn math_family(font: MathFont) -> FontFamily {
    FontFamily::Name(font.name().into())
}

/// `text` in bold.
pub(super) fn bold(text: impl Into<String>) -> RichText {
    RichText::new(text).family(text_family(Face::Bold))
}

/// `icon` as text.
pub(super) fn icon(icon: Icon) -> RichText {
    RichText::new(char::from(icon)).family(FontFamily::Name(ICONS.into())).size(18.0)
}

/// The frame of a card, with this `margin` inside it.
pub(super) fn card(ui: &Ui, margin: f32) -> Frame {
    Frame::popup(ui.style()).inner_margin(margin)
}

/// The theme that the window is in.
pub(super) fn theme(ctx: &Context) -> Theme {
    if ctx.theme() == EguiTheme::Dark { Theme::Dark } else { Theme::Light }
}

/// The colour of an ink or a paint in the window's present theme.
pub(super) fn colour(ui: &Ui, paint: impl Into<Paint>) -> Color32 {
    colour_in(theme(ui.ctx()), paint.into())
}

/// The colour of `paint` in `theme`.
pub(super) fn colour_in(theme: Theme, paint: Paint) -> Color32 {
    let [r, g, b] = paint.ink.rgb(theme);
    Color32::from_rgb(r, g, b).gamma_multiply(paint.opacity)
}
