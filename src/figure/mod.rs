//! The working of a pick as people see it: a picture, and words in the picture's colours.
//!
//! Every verdict here comes from the engine, and nothing here knows what will paint it.

mod axes;
mod challenge;
mod detail;
mod diagram;
mod export;
mod held_radius;
mod ink;
mod mark;
mod options;
mod overlay;
mod picture;
mod row_layout;
mod term;
mod test_status;
mod typeset;
mod viewport;
mod words;

pub(crate) use axes::Axes;
pub(crate) use challenge::{Challenge, ChallengerName};
pub(crate) use detail::{Detail, Reveal, ScanStage};
pub(crate) use diagram::{Diagram, FramedDiagram};
pub(crate) use export::{Figure, ImageFormat, escaped, is_figure};
pub(crate) use held_radius::{USUAL_SIZE_PX, implied_radius, tolerance_in_units};
pub(crate) use ink::{Ink, Paint, Theme};
pub(crate) use mark::{LineStyle, Mark};
pub(crate) use options::ViewOptions;
pub(crate) use overlay::{Overlay, Overlays};
pub(crate) use picture::{
    Annotation, Backdrop, Canvas, Drawing, FillPolicy, FlatEdge, HitMap, HitMapParams, Layers,
    Loupe, MapSketch, Marking, Picture, PictureQuery, Raster, Tint, draw_outline, format_point,
    glow_width,
};
pub(crate) use term::Term;
pub(crate) use test_status::{TestStatus, TestStatuses};
pub(crate) use typeset::{
    Block, Face, MathFont, PieceShape, Prose, Run, RunContent, TEXT_FONT, glyph_outline,
};
pub(crate) use viewport::Viewport;
pub(crate) use words::{
    Depth, Narrator, Rounded, Row, RowForm, Section, Topic, VectorRows, describe_answer,
    describe_names, describe_outcome, t_row, why_it_fails, why_selection_fails,
};
