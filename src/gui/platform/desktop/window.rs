//! Opening the window, or saying plainly why it will not open.

use std::panic::{self, AssertUnwindSafe};

use egui::{Context, ViewportBuilder};

use super::DialogParent;
use crate::console;
use crate::verify::Program;

/// The advice that follows a failure to start.
const ADVICE: &str = if cfg!(windows) {
    "The window needs OpenGL 2. Install your graphics card's driver, which a virtual machine or a remote desktop may lack."
} else if cfg!(target_os = "macos") {
    "The window needs OpenGL, and a session with a screen."
} else {
    "On Linux the window needs OpenGL, libxkbcommon-x11, libXcursor and libXi."
};

/// Shows the app that `create_app` makes in a native `window`, until that is closed.
pub(in crate::gui) fn run_window<A: eframe::App>(
    window: ViewportBuilder,
    create_app: impl FnOnce(&Context, DialogParent) -> A,
) -> Result<(), String> {
    let has_no_terminal = console::is_ours_alone();
    if has_no_terminal {
        console::close();
    }
    let outcome = run_until_closed(window, create_app);
    if has_no_terminal && let Err(why) = &outcome {
        rfd::MessageDialog::new()
            .set_title("hitlab cannot open its window")
            .set_description(why)
            .show();
    }
    outcome
}

/// How the window and its event loop are set up.
fn native_options(viewport: ViewportBuilder) -> eframe::NativeOptions {
    eframe::NativeOptions {
        viewport,
        // Remove winit's own menu, whose Quit takes Cmd+Q and ends the program without asking about its work.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            use winit::platform::macos::EventLoopBuilderExtMacOS;
            builder.with_default_menu(false);
        })),
        ..Default::default()
    }
}

/// Runs the window, and turns each way in which it can fail to start into a plain message.
fn run_until_closed<A: eframe::App>(
    window: ViewportBuilder,
    create_app: impl FnOnce(&Context, DialogParent) -> A,
) -> Result<(), String> {
    // Silence panics until the window is up, since winit panics when a system library is missing.
    let mut usual_hook = Some(panic::take_hook());
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        let create: eframe::AppCreator<'_> = Box::new(|context| {
            if let Some(hook) = usual_hook.take() {
                panic::set_hook(hook);
            }
            Ok(Box::new(create_app(&context.egui_ctx, DialogParent::of(context))))
        });
        eframe::run_native("hitlab", native_options(window), create)
    }));
    Program::stop_all();
    let has_started = usual_hook.is_none();
    if let Some(hook) = usual_hook {
        panic::set_hook(hook);
    }

    match outcome {
        Ok(Ok(())) => Ok(()),
        // Give these errors our own words, since theirs are mostly a path on the machine that built the program.
        Ok(Err(eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_))) => {
            Err("there is no display, or it cannot be reached".to_owned())
        }
        Ok(Err(error)) => Err(format!("{error}\n{ADVICE}")),
        Err(panic) if has_started => panic::resume_unwind(panic),
        Err(_) => Err(format!("the window system failed to start.\n{ADVICE}")),
    }
}
