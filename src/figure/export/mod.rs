//! A picture as a figure for slides and worksheets.

mod figure;
mod html;
mod lettering;
#[cfg(not(target_arch = "wasm32"))]
mod png;
mod svg;

use std::path::Path;

pub(crate) use figure::Figure;
pub(crate) use svg::{escaped, is_figure};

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
