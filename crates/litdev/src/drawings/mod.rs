//! Figures and graphs.

mod arc;
mod arrows;
mod axis;
mod callout;
mod figure;
mod figures;
mod graph;
mod graphs;
mod plot;
mod trend;

use crate::library::Object;

pub fn objects() -> Vec<Object> {
    vec![figures::LDFigures::OBJECT, graphs::LDGraph::OBJECT]
}
