//! Starting the app.

use egui::ViewportBuilder;

use super::App;
use super::app_icon::app_icon;
use super::input::Action;
use super::platform::{self, SettingsStore};
use super::program::ProgramUnderTest;
use super::settings::Settings;
use super::settings_keeper::read_settings;
use crate::format::Opening;
use crate::verify::ProgramSetup;

/// Shows the window until it is closed, on `file` or else on the first example. It starts any `program`.
///
/// # Errors
/// If there is no display, or none that a window can be drawn on.
pub fn run(file: Option<Opening>, program: Option<ProgramSetup>) -> Result<(), String> {
    let home = platform::usual_state_folder();
    let settings = read_settings(&SettingsStore::in_folder(&home));
    let window = ViewportBuilder::default()
        .with_title("hitlab")
        .with_app_id("hitlab")
        .with_icon(app_icon().unwrap_or_default())
        .with_inner_size(settings.window_size)
        .with_maximized(settings.is_maximized)
        .with_min_inner_size(Settings::MIN_WINDOW_SIZE);
    platform::run_window(window, move |ctx, dialog_parent| {
        let mut app = App::new(ctx, file).with_home(home);
        app.files.dialog_parent = dialog_parent;
        platform::claim_keys(Action::table_of_keys());
        if let Some(first) = platform::packed_scene(0) {
            app.with_files(ctx, |files| files.open(first));
        }
        if let Some(setup) = program {
            app.state.sandbox.program = ProgramUnderTest::with_setup(setup);
            app.notices.show(app.state.sandbox.start_program(ctx).err());
        }
        app.notices.warn_at_opening(platform::opening_warning());
        if let Some(warning) = platform::frame_warning() {
            app.notices.warn_at_opening(Some(warning));
            app.notices.offer_at_opening(Action::OpenInOwnTab);
        }
        app
    })
}
