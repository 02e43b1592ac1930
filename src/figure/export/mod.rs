//! A picture as a figure for slides and worksheets.

mod png;
mod sheet;
mod svg;

use std::path::Path;

use super::{Picture, Theme, Viewport};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Svg,
    Png,
}

impl Format {
    pub fn ending(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
        }
    }

    pub fn of(path: &Path) -> Option<Self> {
        let ending = path.extension()?;
        [Self::Svg, Self::Png]
            .into_iter()
            .find(|format| ending.eq_ignore_ascii_case(format.ending()))
    }
}

/// A finished figure: the picture, with its axes and its caption.
pub(crate) struct Figure {
    sheet: sheet::Sheet,
    theme: Theme,
}

impl Figure {
    pub fn new(picture: &Picture<'_>, viewport: Viewport, theme: Theme) -> Self {
        Self { sheet: sheet::Sheet::new(picture, viewport), theme }
    }

    pub fn to_bytes(&self, format: Format) -> Result<Vec<u8>, String> {
        let svg = svg::write(&self.sheet, self.theme, format);
        match format {
            Format::Svg => Ok(svg.into_bytes()),
            Format::Png => png::from_svg(&svg),
        }
    }
}
