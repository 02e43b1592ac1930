//! A picture as a figure for slides and worksheets.

mod html;
mod lettering;
#[cfg(not(target_arch = "wasm32"))]
mod png;
mod sheet;
mod svg;

use std::path::Path;

use svg::WordsAs;
pub(crate) use svg::{escaped, is_figure};

use super::{Picture, Prose, Section, Theme, Viewport};

/// A kind of file that a figure can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImageFormat {
    Svg,
    Png,
}

impl ImageFormat {
    /// The extension of its files, with no dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
        }
    }

    /// The format that the extension of `path` names, if it names one.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        [Self::Svg, Self::Png]
            .into_iter()
            .find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}

/// A finished figure: the picture, with its caption and any of its working.
pub(crate) struct Figure {
    sheet: sheet::Sheet,
    theme: Theme,
}

impl Figure {
    /// Draws `picture` in `viewport`, with `caption` beneath it and `sections` at its side.
    pub fn new(
        picture: &Picture<'_>,
        viewport: Viewport,
        theme: Theme,
        caption: Option<Prose>,
        sections: &[Section],
    ) -> Self {
        Self { sheet: sheet::Sheet::new(picture, viewport, caption, sections), theme }
    }

    /// The figure as an SVG element.
    pub fn to_svg(&self) -> String {
        svg::write(&self.sheet, self.theme, WordsAs::Text)
    }

    /// The figure as an SVG element that needs no font, for a browser to turn into pixels.
    #[cfg(target_arch = "wasm32")]
    pub fn to_outlined_svg(&self) -> String {
        svg::write(&self.sheet, self.theme, WordsAs::Outlines)
    }

    /// The contents of a file of the figure, or why it cannot be made.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn to_bytes(&self, format: ImageFormat) -> Result<Vec<u8>, String> {
        match format {
            ImageFormat::Svg => Ok(self.to_svg().into_bytes()),
            ImageFormat::Png => png::write(&self.sheet, self.theme),
        }
    }
}
