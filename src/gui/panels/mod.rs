//! What surrounds the plot and floats over it. Each panel is a function that reads the state and
//! makes requests.

mod chips;
mod classroom;
mod code;
mod controls;
mod focus_ring;
mod gallery;
mod headline;
mod help;
mod hint;
mod inspector;
mod layout;
mod menu;
mod messages;
mod note;
mod p_controls;
mod pitfall;
mod probes;
mod program;
mod prose;
mod questions;
mod selection_tests;
mod shapes;
mod side;
mod stepper;
mod test_list;
mod tool_options;
mod tools;
mod top_bar;
mod working;
mod worksheet;

pub(super) use controls::Controls;
pub(super) use layout::Layout;
pub(super) use menu::open_plot_menu;
