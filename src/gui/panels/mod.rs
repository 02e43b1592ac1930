//! What surrounds the plot and floats over it. Each panel is a function that reads the state and
//! makes requests.

mod chips;
mod controls;
mod gallery;
mod headline;
mod help;
mod inspector;
mod layout;
mod lesson;
mod menu;
mod messages;
mod note_card;
mod p_controls;
mod pitfall;
mod probes;
mod prose;
mod shapes;
mod stepper;
mod tools;
mod top_bar;
mod working;

pub(super) use controls::Controls;
pub(super) use layout::Layout;
pub(super) use menu::open_plot_menu;
