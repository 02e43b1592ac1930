//! What each colour means, and what it is in each theme.

/// A colour by its meaning, so that a formula and its arrow cannot drift apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Ink {
    /// The background.
    Paper,
    /// The background of the window's side panel.
    Panel,
    /// The background of a button under the pointer, or of a group of switches.
    Control,
    /// The lines between and round the parts of the window.
    Border,
    /// The colour of a switch that is on, and of the task or button to use next.
    Accent,
    /// The background of a switch that is on.
    AccentTint,
    /// The background of a right answer.
    PassTint,
    /// The background of a row whose term is pointed at.
    Lit,
    Text,
    /// Text and lines that matter less.
    Faint,
    Outline,
    Fill,
    /// The body of broad ink.
    Marker,
    /// The fill of the shape that P picks.
    PickedFill,
    /// The ink of a picked shape that has a width, and the glow along its edges.
    PickedMarker,
    /// The glow of what is pointed at, or is picked in a crowd.
    Picked,
    Selection,
    /// The vector a, from v₁ to P.
    A,
    /// The vector b, from v₁ to v₂.
    B,
    Projection,
    Distance,
    /// The scanline and its red points.
    Red,
    /// The extension and band of the edge in focus.
    Band,
    /// Whatever comes of a mistake.
    Pitfall,
    /// A probe that passes, or a task that is done.
    Pass,
    /// A probe that fails.
    Fail,
    /// The cells and the count of the index overlay.
    Index,
    /// Where a pitfall misses what it should hit.
    FalseMiss,
    /// Where a click picks something, on the map.
    Clickable,
}

/// Which set of colours the inks stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theme {
    Light,
    Dark,
}

/// An ink at some opacity, from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Paint {
    pub ink: Ink,
    pub opacity: f32,
}

impl Ink {
    /// The ink's red, green and blue in `theme`.
    pub fn rgb(self, theme: Theme) -> [u8; 3] {
        let (light, dark): (u32, u32) = match self {
            Self::Paper => (0xFF_FF_FF, 0x14_16_1A),
            Self::Text => (0x14_17_1C, 0xEE_F0_F3),
            Self::Panel => (0xF8_F9_FB, 0x1C_1F_25),
            Self::Control => (0xEA_ED_F2, 0x2B_30_39),
            Self::Border => (0xDA_DF_E7, 0x38_3E_4A),
            Self::AccentTint => (0xE1_EC_FE, 0x1F_33_52),
            Self::PassTint => (0xE3_F4_E1, 0x1D_35_20),
            Self::Lit => (0xFF_F2_D4, 0x3A_32_1C),
            Self::Faint => (0x56_5E_6C, 0xA6_AD_BA),
            Self::Outline => (0x43_4E_62, 0xC2_CA_D8),
            Self::Fill => (0xDB_E2_F0, 0x27_2C_37),
            Self::Marker => (0xC9_D4_EA, 0x3B_46_5C),
            Self::PickedFill => (0xFF_EC_B0, 0x18_30_54),
            Self::PickedMarker => (0xFB_DC_7E, 0x24_45_7A),
            Self::Picked => (0xF5_BE_14, 0xE0_B4_2C),
            Self::Selection => (0x18_7E_E0, 0x4F_A8_FF),
            Self::A | Self::Accent | Self::Index | Self::FalseMiss => (0x0B_59_D0, 0x6F_B0_FF),
            Self::B => (0x8A_2F_C4, 0xCF_98_FF),
            Self::Projection => (0xA2_48_00, 0xFF_A5_45),
            Self::Distance | Self::Clickable => (0x00_6E_78, 0x3F_D6_DB),
            Self::Red | Self::Fail => (0xC4_14_22, 0xFF_8C_8C),
            Self::Band | Self::Pass => (0x1A_72_1A, 0x6C_D4_63),
            Self::Pitfall => (0xB8_00_7E, 0xFF_72_D2),
        };
        let [_, rgb @ ..] = if theme == Theme::Light { light } else { dark }.to_be_bytes();
        rgb
    }

    /// This ink at `opacity`, from 0 to 1.
    pub fn faded(self, opacity: f32) -> Paint {
        Paint { ink: self, opacity }
    }
}

impl From<Ink> for Paint {
    fn from(ink: Ink) -> Self {
        ink.faded(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::Ink::*;
    use super::*;

    /// The contrast of two inks, as WCAG 2 defines it.
    fn contrast(inks: [Ink; 2], theme: Theme) -> f64 {
        let [one, other] = inks.map(|ink| {
            let [r, g, b] = ink.rgb(theme).map(|part| match f64::from(part) / 255.0 {
                dark @ ..=0.04045 => dark / 12.92,
                part => ((part + 0.055) / 1.055).powf(2.4),
            });
            0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
        });
        one.max(other) / one.min(other)
    }

    #[test]
    fn every_ink_meets_wcag_aa_on_every_background() {
        let text = [
            Text, Faint, Accent, A, B, Projection, Distance, Red, Band, Pitfall, Pass, Fail, Index,
        ];
        for theme in [Theme::Light, Theme::Dark] {
            for background in [Paper, Panel, Control, AccentTint, PassTint, Lit, Fill, PickedFill] {
                for (inks, least) in [(text.as_slice(), 4.5), (&[Outline, Selection], 3.0)] {
                    for &ink in inks {
                        let found = contrast([ink, background], theme);
                        assert!(found >= least, "{ink:?} on {background:?} in {theme:?}: {found}");
                    }
                }
            }
        }
    }
}
