//! The spatial index, which lets a query look at a few edges and not at all of them.
//!
//! [`IndexedGraph`] answers for one shape, from a bounding volume hierarchy (BVH) over its edges.
//! [`IndexedShapes`] answers for a scene, from an R-tree over its shapes and a uniform grid. The trees
//! follow each edit. The grid only marks the cells that it made stale, and is built again when many are.
//! Nodes and cells stay in this module. `docs/performance.md` explains the structures with pictures.

mod block;
mod bounds_f32;
mod bvh;
mod click;
mod drawing;
mod editing;
mod graph;
mod grid;
mod id;
mod ray_cast;
mod region;
mod rtree;
mod shapes;
mod spatial_order;
mod web_clusters;

pub(crate) use click::{Click, Found, OutlineCandidate, PartInReach};
pub(crate) use drawing::{DetailLimits, OutlineDetail};
pub(crate) use editing::DirtyRegion;
pub(crate) use graph::IndexedGraph;
pub use id::ShapeId;
pub(crate) use region::{RegionQuery, Side};
pub(crate) use shapes::{Indexed, IndexedShapes};
