//! Ctrl+C and other requests to stop, which must stop the program under test first.
//!
//! On Unix that program is in a process group of its own, so it does not hear them itself.

use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};

/// The signals that ask hitlab to stop.
#[cfg(unix)]
const SIGNALS: &[c_int] = &[SIGINT, SIGTERM, signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const SIGNALS: &[c_int] = &[SIGINT, SIGTERM];

/// The last signal that was caught, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Starts to catch the signals. Those that hitlab was started to ignore, as by `nohup`, stay ignored.
pub(crate) fn catch_signals() {
    for &signal in SIGNALS {
        if !is_ignored(signal) {
            // Ignore a failure, since a signal that is not caught still ends hitlab, only less tidily.
            let _ = signal_hook::flag::register_usize(signal, Arc::clone(&CAUGHT), signal as usize);
        }
    }
}

/// Makes each signal stop the programs under test, and then end hitlab as it would have if not caught.
///
/// This is for the window, which has no loop of its own that waits for a program.
pub(crate) fn stop_programs_on_signal() {
    static WATCHER: std::sync::Once = std::sync::Once::new();
    WATCHER.call_once(|| {
        catch_signals();
        std::thread::spawn(|| {
            while !is_interrupted() {
                std::thread::sleep(std::time::Duration::from_millis(100));
            }
            super::Program::stop_all();
            let _ = signal_hook::low_level::emulate_default_handler(
                CAUGHT.load(Ordering::Relaxed) as c_int
            );
        });
    });
}

/// Whether a signal has asked hitlab to stop.
pub(super) fn is_interrupted() -> bool {
    CAUGHT.load(Ordering::Relaxed) != 0
}

/// Ends hitlab by Ctrl+C's own signal if that was caught. Only then does a shell stop its loop too.
pub(crate) fn end_if_interrupted() {
    if cfg!(unix) && CAUGHT.load(Ordering::Relaxed) == SIGINT as usize {
        let _ = signal_hook::low_level::emulate_default_handler(SIGINT);
    }
}

/// Whether this process ignores `signal`.
///
/// Asking the system would take unsafe code. But a child inherits what is ignored, so this has a
/// shell send the signal to itself, and sees whether it lives.
#[cfg(unix)]
fn is_ignored(signal: c_int) -> bool {
    let mut shell = std::process::Command::new("/bin/sh");
    shell.args(["-c", &format!("kill -{signal} $$")]).output().is_ok_and(|run| run.status.success())
}

/// Whether this process ignores `signal`, which only happens on Unix.
#[cfg(not(unix))]
fn is_ignored(_: c_int) -> bool {
    false
}
