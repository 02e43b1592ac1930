//! The console that Windows opens for a program that is started by a double-click.

/// Whether the console was opened just for this program, and so closes with it.
///
/// A terminal's console is shared with its shell.
#[cfg(windows)]
pub(crate) fn is_ours_alone() -> bool {
    // Count only the ids that are not zero, since the list comes padded with zeros.
    let users = win32console::console::WinConsole::get_process_list();
    users.is_ok_and(|ids| ids.iter().filter(|&&id| id != 0).count() == 1)
}

/// Returns false, since only Windows opens a console for a program.
#[cfg(not(windows))]
pub(crate) fn is_ours_alone() -> bool {
    false
}

/// Lets go of the console, which closes it if it is ours alone.
pub(crate) fn close() {
    #[cfg(windows)]
    let _ = win32console::console::WinConsole::free_console();
}
