//! The CSS properties that bear on hit testing, and the values that each accepts.

use cssparser::Token;
use cssparser::color::{parse_hash_color, parse_named_color};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::length::split_unit;
use super::tokens::tokenizer;

/// The CSS properties that matter. Those down to `Font` are inherited.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub(super) enum Property {
    Fill,
    FillRule,
    Stroke,
    StrokeWidth,
    StrokeLinecap,
    StrokeLinejoin,
    StrokeMiterlimit,
    StrokeDasharray,
    StrokeDashoffset,
    ClipRule,
    Visibility,
    PointerEvents,
    TextAnchor,
    DominantBaseline,
    FontSize,
    Font,

    Display,
    Overflow,
    ClipPath,
    AlignmentBaseline,
    TransformOrigin,
    TransformBox,
    VectorEffect,

    // The next group is read from an attribute only where it is used, since its syntax differs there.
    Transform,
    X,
    Y,
    Width,
    Height,
    Cx,
    Cy,
    R,
    Rx,
    Ry,
    D,

    // The next group never comes from an attribute, and is only counted for a remark.
    Translate,
    Rotate,
    Scale,
    OffsetPath,
    Animation,
    AnimationName,
    All,
}

/// The keywords of `pointer-events`.
const POINTER_EVENTS: &str = "auto visiblePainted visibleFill visibleStroke visible painted fill stroke all none bounding-box";

/// The keywords of `display`, of which a value may have several.
const DISPLAYS: &str = "none contents block inline flow flow-root table flex grid ruby ruby-text math list-item \
    inline-block inline-table inline-flex inline-grid table-row-group table-header-group table-footer-group \
    table-row table-cell table-column-group table-column table-caption -webkit-box -webkit-inline-box -webkit-flex \
    -webkit-inline-flex";

/// The keywords of `font-size`.
const FONT_SIZES: &str =
    "initial xx-small x-small small medium large x-large xx-large xxx-large smaller larger math";

/// The paints that have names but are not in the list of named colours. Most are the system's colours, old and new.
const OTHER_PAINTS: &str = "none currentColor transparent AccentColor AccentColorText ActiveText ButtonBorder \
    ButtonFace ButtonText Canvas CanvasText Field FieldText GrayText Highlight HighlightText LinkText Mark MarkText \
    SelectedItem SelectedItemText VisitedText ActiveBorder ActiveCaption AppWorkspace Background ButtonHighlight \
    ButtonShadow CaptionText InactiveBorder InactiveCaption InactiveCaptionText InfoBackground InfoText Menu MenuText \
    Scrollbar ThreeDDarkShadow ThreeDFace ThreeDHighlight ThreeDLightShadow ThreeDShadow Window WindowFrame WindowText";

impl Property {
    /// The property that an attribute called `name` sets in the cascade, if it sets one.
    pub fn of_attribute(name: &str) -> Option<Self> {
        let property: Self = name.parse().ok()?;

        (property.name() == name && property < Self::Transform && property != Self::Font)
            .then_some(property)
    }

    /// Its name in CSS, and as an attribute.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether an element that does not set it takes its parent's value.
    pub fn is_inherited(self) -> bool {
        self <= Self::Font
    }

    /// Whether `value` is valid for it. A browser ignores a declaration that is not.
    pub fn accepts(self, value: &str) -> bool {
        match self {
            Self::Fill | Self::Stroke => is_paint(value),
            Self::FillRule | Self::ClipRule => is_one_of(value, "nonzero evenodd"),
            Self::StrokeWidth => split_unit(value).is_some_and(|(width, _)| width >= 0.0),
            Self::StrokeMiterlimit => value.parse().is_ok_and(|limit: f64| limit >= 1.0),
            Self::StrokeLinejoin => is_one_of(value, "miter round bevel"),
            Self::StrokeLinecap => is_one_of(value, "butt round square"),
            Self::Visibility => is_one_of(value, "visible hidden collapse"),
            Self::PointerEvents => is_one_of(value, POINTER_EVENTS),
            Self::Display => value.split_whitespace().all(|word| is_one_of(word, DISPLAYS)),
            Self::Overflow => value
                .split_whitespace()
                .all(|word| is_one_of(word, "visible hidden clip scroll auto overlay")),
            Self::StrokeDashoffset => split_unit(value).is_some(),
            Self::StrokeDasharray => {
                is_one_of(value, "none")
                    || value
                        .replace(',', " ")
                        .split_whitespace()
                        .all(|length| Self::StrokeWidth.accepts(length))
            }
            Self::FontSize => {
                split_unit(value).is_some() || value.contains('(') || is_one_of(value, FONT_SIZES)
            }
            Self::ClipPath => {
                value.contains('(') || value.ends_with("-box") || is_one_of(value, "none")
            }
            Self::TextAnchor => is_one_of(value, "start middle end"),
            Self::VectorEffect => is_one_of(value, "none non-scaling-stroke"),
            Self::TransformBox => {
                is_one_of(value, "view-box fill-box stroke-box content-box border-box")
            }
            _ if (Self::X..=Self::Ry).contains(&self) => {
                split_unit(value).is_some() || is_one_of(value, "auto")
            }
            _ => true,
        }
    }
}

/// Whether `value` is one of these `keywords`, which are parted by spaces, in any letter case.
pub(super) fn is_one_of(value: &str, keywords: &str) -> bool {
    keywords.split(' ').any(|keyword| keyword.eq_ignore_ascii_case(value))
}

/// Whether `value` is valid for `fill` or `stroke`.
///
/// Which colour it is does not matter, so any function passes, including those that CSS has yet to get.
fn is_paint(value: &str) -> bool {
    match tokenizer(value).next() {
        Ok(Token::Function(_) | Token::UnquotedUrl(_)) => true,
        Ok(Token::Hash(digits) | Token::IDHash(digits)) => {
            parse_hash_color(digits.as_bytes()).is_ok()
        }
        Ok(Token::Ident(_)) => is_one_of(value, OTHER_PAINTS) || parse_named_color(value).is_ok(),
        _ => false,
    }
}
