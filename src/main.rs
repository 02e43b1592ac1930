//! The `hitlab` program: the command line, and the window that it opens. In a page, only the window.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    hitlab::cli::run(open_window)
}

#[cfg(target_arch = "wasm32")]
fn main() -> Result<(), String> {
    open_window(None, None)
}

#[cfg(feature = "gui")]
use hitlab::gui::run as open_window;

/// Stands in for the window in a build that has none.
#[cfg(not(feature = "gui"))]
fn open_window(
    _: Option<hitlab::cli::Opening>,
    _: Option<hitlab::cli::ProgramSetup>,
) -> Result<(), String> {
    Err("it was built without the `gui` feature".to_owned())
}
