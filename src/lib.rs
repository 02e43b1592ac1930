//! What did that click hit? Exact hit testing for 2D shapes, with the working shown.
//!
//! ```
//! use hitlab::{Case, HitKind, Location, Scene, Shape, explain, pick};
//!
//! let field = Shape::ring("field", [(0.0, 0.0), (4.0, 0.0), (4.0, 3.0), (0.0, 3.0)])?;
//! let road = Shape::path("road", [(-1.0, 1.0), (5.0, 1.0)])?;
//! let scene = Scene::new([field, road])?;
//!
//! // The road is within a radius of 0.25, so it is picked before the field beneath it.
//! let hit = pick(&scene, (2.0, 1.1), 0.25).unwrap();
//! assert_eq!((scene.shapes()[hit.shape()].name(), hit.kind()), ("road", HitKind::Outline));
//! assert_eq!(pick(&scene, (9.0, 9.0), 0.25), None);
//!
//! // Ask for the working when you want to show it.
//! let working = explain(&scene.shapes()[0], (2.0, 1.1));
//! assert_eq!(working.location(), Location::Inside);
//! assert_eq!(working.red_points().len(), 2);
//! assert_eq!(working.nearest().unwrap().projection().case(), Case::Interior);
//! # Ok::<(), hitlab::SceneError>(())
//! ```
//!
//! [`pick()`] answers for a whole [`Scene`], and [`explain`] gives the working for one [`Shape`].
//! Each decision is the one that exact arithmetic makes on the `f64` inputs, with no epsilons.
//! A shape can have [ink of some width](Shape::with_width), and [`touching`] and [`within`] select
//! shapes by a [`Region`]: a box, a lasso or the sweep of an eraser.
//! A scene can be [edited in place](Scene::push), and a [`ShapeId`] follows each shape.
//! [`load`] and [`save`] read and write scene files.
//!
//! The default features, `gui` and `cli`, build the `hitlab` program. A library user needs neither.

#![cfg_attr(
    any(target_arch = "wasm32", not(feature = "gui")),
    allow(
        dead_code,
        unused_imports,
        reason = "a smaller build leaves out the users of some code; the full build checks all of it"
    )
)]

/// The examples of the library's page, which are run as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryPage;

// Name this crate as its users do, for the reference implementation that the tests share.
#[cfg(test)]
extern crate self as hitlab;

#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod cli;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
mod console;
#[cfg(feature = "gui")]
mod editor;
#[cfg(feature = "cli")]
mod figure;
#[cfg(feature = "cli")]
mod fonts;
mod format;
mod geometry;
mod graph;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod gui;
mod index;
#[cfg(feature = "cli")]
mod licences;
#[cfg(feature = "cli")]
mod mistake;
#[cfg(feature = "cli")]
mod phrases;
mod pick;
#[cfg(feature = "cli")]
mod pitfall;
#[cfg(feature = "cli")]
mod practice;
mod progress;
mod scene;
mod select;
#[cfg(feature = "cli")]
mod teach;
mod text;
#[cfg(feature = "cli")]
mod verify;
#[cfg(feature = "cli")]
mod worksheet;

pub use format::{FileError, FileErrorKind, from_ron, load, save, to_ron};
pub use geometry::{Bounds, Case, Point, Projection, Vector, project};
pub use graph::{Fill, Part};
pub use pick::{
    Explanation, Hit, HitKind, Location, Nearest, ProbeOutcome, RedPoint, explain, pick, pick_all,
    pick_where,
};
pub use scene::{
    Answer, Probe, Region, Scene, SceneError, SceneErrorKind, SelectionTest, Shape, ShapeId,
};
pub use select::{touching, within};
