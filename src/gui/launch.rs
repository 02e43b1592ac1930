//! Starting the app.

use egui::ViewportBuilder;

use super::App;
use super::app_icon::app_icon;
use super::input::Action;
use super::live_figure::LiveFigure;
use super::platform::{self, SettingsStore};
use super::program::ProgramUnderTest;
use super::settings::Settings;
use super::settings_keeper::read_settings;
use crate::format::Opening;
use crate::teach::Course;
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
        let mut app = App::new(ctx, file);
        // Give a figure no home, so that it neither offers its reader old work nor stores any.
        if let Some(figure) = LiveFigure::of_address() {
            app.state.figure = Some(figure);
            app.state.reset_figure();
            return app;
        }
        let mut app = app.with_home(home);
        app.files.dialog_parent = dialog_parent;
        platform::claim_keys(Action::table_of_keys());
        match platform::packed_class() {
            Ok(class) => {
                let (course, faults) = Course::read(&class);
                faults.into_iter().for_each(|fault| app.notices.warn_at_opening(Some(fault)));
                if let Some(course) = course {
                    app.state.play_class(course.into(), ctx);
                }
            }
            Err(why) => app.notices.warn_at_opening(Some(why)),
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
