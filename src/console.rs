//! The console that Windows opens for a program that is started by a double-click.

#![cfg_attr(
    windows,
    allow(unsafe_code, reason = "Windows' own bindings mark every call as unsafe")
)]

#[cfg(windows)]
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

/// Whether the console was opened just for this program, and so closes with it.
///
/// A terminal's console is shared with its shell.
#[cfg(windows)]
pub(crate) fn is_ours_alone() -> bool {
    let mut first_id = 0;
    // SAFETY: the list has room for the one id that is asked for. With more, only their count is given.
    let process_count = unsafe { GetConsoleProcessList(&mut first_id, 1) };
    process_count == 1
}

/// Returns false, since only Windows opens a console for a program.
#[cfg(not(windows))]
pub(crate) fn is_ours_alone() -> bool {
    false
}

/// Lets go of the console, which closes it if it is ours alone.
pub(crate) fn close() {
    // SAFETY: it takes no arguments, and Rust asks for the standard handles afresh at each write.
    #[cfg(windows)]
    unsafe {
        FreeConsole();
    }
}
