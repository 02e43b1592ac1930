//! A system dialog that outlives the box that waited for it.

use super::Purpose;
use crate::gui::platform::{DialogOutcome, FileRef, SystemDialog};
use crate::gui::session::{Session, SessionId};
use crate::scene::Scene;

/// A dialog whose box the user has cancelled. It cannot be closed from here, so its answer still counts.
pub(super) struct DismissedDialog {
    dialog: SystemDialog,
    purpose: Purpose,
    /// The session that it was opened for, and its scene as it was then.
    session: SessionId,
    scene: Scene,
}

impl DismissedDialog {
    /// Keeps listening to `dialog`, which was opened in `session`.
    pub fn new(dialog: SystemDialog, purpose: Purpose, session: &Session) -> Self {
        Self { dialog, purpose, session: session.id, scene: session.editor.scene().clone() }
    }

    /// Takes from `dialogs` those that have closed, up to the first in which a file was chosen.
    ///
    /// It returns that file, and what is to be done with it now that `session` is open.
    pub fn take_answer(dialogs: &mut Vec<Self>, session: &Session) -> Option<(Purpose, FileRef)> {
        let mut index = 0;
        while let Some(dismissed) = dialogs.get(index) {
            match dismissed.dialog.outcome() {
                None => index += 1,
                Some(DialogOutcome::Chosen(file)) => {
                    return Some((dialogs.remove(index).purpose_in(session), file));
                }
                Some(DialogOutcome::Cancelled | DialogOutcome::Unavailable) => {
                    drop(dialogs.remove(index))
                }
            }
        }
        None
    }

    /// What its answer is for, given that the user has gone on to work in `session`.
    fn purpose_in(self, session: &Session) -> Purpose {
        match self.purpose {
            // Still save, but drop whatever was to follow the save, which the user has cancelled.
            Purpose::Save { .. } if session.id == self.session => Purpose::Save { then: None },
            // Export the scene that was open then, since the name was chosen for that one.
            Purpose::Save { .. } => Purpose::Export(Box::new(self.scene)),
            other => other,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::time::Duration;

    use egui::{Context, Event, Key, Modifiers, RawInput};

    use super::*;
    use crate::gui::files::prompt::Prompt;
    use crate::gui::files::{FileEvent, Files, Next, Workflow};
    use crate::gui::source::LoadedScene;

    /// Cancels the box of a save before quitting, runs `meanwhile`, and then answers the dialog.
    ///
    /// If the window `is_closed_first`, the box that is cancelled is the question about unsaved work.
    /// Returns the title of the scene that is written, and whether the open scene counts as saved.
    fn answer_late(is_closed_first: bool, meanwhile: impl FnOnce(&mut Session)) -> (String, bool) {
        let (ctx, mut files, mut session) =
            (Context::default(), Files::default(), Session::default());
        session.open(LoadedScene { is_unsaved: true, ..LoadedScene::example("house") });
        let frame = |files: &mut Files, session: &Session, events: Vec<Event>| {
            let mut reported = Vec::new();
            let mut output = ctx.run_ui(RawInput { events, ..RawInput::default() }, |ui| {
                let mut workflow = Workflow::new(files, session, ui.ctx());
                workflow.update();
                reported.extend(workflow.into_events());
            });
            output.textures_delta.clear();
            reported
        };
        let (choose, choice) = mpsc::channel();
        let purpose = Purpose::Save { then: Some(Next::Quit) };
        files.prompt = Some(Prompt::SystemDialog(purpose, SystemDialog::answered_by(choice, &ctx)));
        if is_closed_first {
            files.put_off_closing_for_unsaved_work(&session, &ctx);
        }
        let escape = Event::Key {
            key: Key::Escape,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        frame(&mut files, &session, vec![escape]);
        assert!(!files.is_asking());

        meanwhile(&mut session);
        let folder = tempfile::tempdir().unwrap();
        let file = FileRef::new(folder.path().join("late.ron"));
        choose.send(file.clone()).unwrap();
        // Pause between frames by waiting on a channel that stays silent.
        let (_sender, pause) = mpsc::channel::<()>();
        for _ in 0..3000 {
            let events = frame(&mut files, &session, Vec::new());
            if !events.is_empty() {
                assert!(!files.may_quit && !files.is_asking(), "the quitting was called off");
                let is_saved = events.iter().any(|event| matches!(event, FileEvent::Saved { .. }));
                return (file.open().unwrap().scene.title().to_owned(), is_saved);
            }
            let _ = pause.recv_timeout(Duration::from_millis(10));
        }
        panic!("the answer was never acted on");
    }

    #[test]
    fn a_late_answer_saves_the_scene_that_the_dialog_was_opened_for() {
        let title = LoadedScene::example("house").scene.title().to_owned();
        for is_closed_first in [false, true] {
            assert_eq!(answer_late(is_closed_first, |_| {}), (title.clone(), true));
        }
        assert_eq!(
            answer_late(false, |session| drop(session.open(LoadedScene::example("hole")))),
            (title, false)
        );
    }
}
