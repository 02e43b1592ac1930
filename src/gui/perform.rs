//! What each request, action and file event does.

use egui::{Context, ViewportCommand};

use super::classroom::Classroom;
use super::files::{Direction, FileEvent, Next, Purpose, Workflow};
use super::input::{Action, Request};
use super::mode::Mode;
use super::program::ProgramControl;
use super::source::{LoadedScene, Source};
use super::{App, links, live_figure, panels, platform, style};
use crate::editor::{Command, Editor, Notice, Selection, StepId};
use crate::figure::{Figure, ImageFormat, Section};
use crate::scene::TestId;

use crate::practice::Attempt;
use crate::teach::{HandIn, StudentAction};

impl App {
    /// Makes the change that `request` asks for, and shows any notice that comes of it.
    pub(super) fn handle(&mut self, request: Request, ctx: &Context) {
        if matches!(
            request,
            Request::Perform(_)
                | Request::Edit(_)
                | Request::HoldP(_)
                | Request::Study(_)
                | Request::OpenFile(_)
        ) {
            self.notices.clear();
        }
        let editor = &mut self.state.sandbox.session.editor;
        match request {
            Request::Perform(action) => self.perform(action, ctx),
            Request::Edit(command) => self.notices.show(editor.run(command)),
            Request::Refuse(why) => self.notices.show(Some(editor.refuse(why))),
            Request::Select(selection) => editor.select(selection),
            Request::SetToolSettings(settings) => editor.set_tool_settings(settings),
            Request::HoldP(at) => editor.hold_p(at),
            Request::UseTolerance => editor.use_tolerance(),
            Request::UseRadius(radius) => editor.fix_radius(radius),
            Request::Notify(notice) => self.notices.show(Some(notice)),
            Request::OpenFile(file) => self.with_files(ctx, |files| files.open(file)),
            Request::Paste(text, at) => self.with_files(ctx, |files| files.paste(text, at)),
            Request::OpenNeighbour(direction) => {
                self.with_files(ctx, |files| files.turn_page(direction))
            }
            Request::OpenPlotMenu => panels::open_plot_menu(ctx),
            Request::PasteAt(pointer) => self.state.sandbox.pointer.paste_at = Some(pointer),
            Request::Study(action) => self.state.study(&action),
            Request::TypeName(name) => self.state.student_name = name,
            Request::SetPage(page, is_typed) => {
                self.notices.show(self.state.sandbox.set_page(page, is_typed))
            }
            Request::TypeCommand(text) => self.state.sandbox.program.typed = text,
            Request::UseLanguage(language) => self.state.settings.language = language,
            Request::DescribeWorksheet(form) => self.state.worksheet = form,
        }
    }

    /// Does what a menu item, a button or a key stands for.
    #[expect(clippy::too_many_lines, reason = "it is a table, with a line for each action")]
    fn perform(&mut self, action: Action, ctx: &Context) {
        let state = &mut self.state;
        if action.record().needs_test_mode && state.screen().mode() == Mode::EXPLORE {
            state.switch_to(Mode::TEST, ctx);
            // Switch the overlay on, and do not toggle it, since it could not be seen in Explore.
            if let Action::Show(overlay) = action {
                return state.sandbox.session.options.overlays.set(overlay, true);
            }
        }
        let sandbox = &mut state.sandbox;
        let (p, units_per_px) = (sandbox.p_or_centre(), sandbox.units_per_px());
        let editor = &mut sandbox.session.editor;
        let mut notice = None;
        let mut request = None;
        match action {
            Action::New => self.leave_for(LoadedScene::untitled(), ctx),
            Action::Example(name) => self.leave_for(LoadedScene::example(name), ctx),
            Action::Demonstrate(it) => self.leave_for(LoadedScene::failing(it), ctx),
            Action::Open => self.choose_file(Purpose::Open, ctx),
            Action::Import => self.choose_file(Purpose::Import, ctx),
            Action::Reload => self.with_files(ctx, |files| files.reload()),
            Action::ListFolder => self.with_files(ctx, |files| files.list_folder()),
            Action::Recover => self.with_files(ctx, |files| files.offer_all_copies()),
            Action::Save => {
                editor.end_gesture();
                sandbox.keep_view_of_page();
                self.with_files(ctx, |files| files.save(None));
            }
            Action::SaveAs => {
                sandbox.keep_view_of_page();
                self.choose_file(Purpose::Save { then: None }, ctx);
            }
            Action::Export => self.export_scene(ctx),
            Action::Figure(format) => self.export_figure(format, ctx),
            Action::WriteWorksheet => self.export_worksheet(ctx),
            Action::CopyLink => notice = Some(links::copy(state.screen(), ctx)),
            Action::ConfirmDownload => platform::confirm_downloads(),
            Action::OpenInOwnTab => platform::open_in_own_tab(),
            Action::BuiltInDialog => self.files.uses_system_dialog ^= true,
            Action::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),

            Action::Undo => sandbox.step_in_history(Editor::undo),
            Action::Redo => sandbox.step_in_history(Editor::redo),
            Action::Cut => {
                self.with_files(ctx, |files| files.copy());
                notice = self.state.sandbox.session.editor.run(Command::DeleteSelection);
            }
            Action::CopyLatex => notice = Some(self.copy_latex(ctx)),
            Action::Copy => self.with_files(ctx, |files| files.copy()),
            Action::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Action::Delete => notice = editor.delete(),
            Action::Duplicate => notice = editor.run(Command::Duplicate { units_per_px }),
            Action::SelectAll => editor.select(Selection::of_shapes(editor.scene().ids().to_vec())),
            Action::ReverseEdges => notice = editor.run(Command::ReverseEdges),
            Action::ReverseRings => notice = editor.run(Command::ReverseRings),
            Action::Raise => notice = editor.run(Command::Raise),
            Action::Lower => notice = editor.run(Command::Lower),
            Action::AcceptAll => {
                notice = editor.run(Command::AcceptTests(TestId::all(editor.scene()).collect()))
            }

            Action::Use(tool) => sandbox.session.set_tool(tool),
            Action::SelectWithin => editor.toggle_rule(),
            Action::KeepRegion => notice = editor.keep_region(),
            Action::Confirm => notice = sandbox.confirm(),
            Action::Escape => notice = state.escape(ctx),
            Action::SnapToGrid => editor.toggle_snapping_to_grid(),
            Action::SnapToVertices => editor.toggle_snapping_to_vertices(),

            Action::Hold if editor.query().held().is_some() => editor.let_go_of_p(),
            Action::Hold => editor.hold_p(p),
            Action::Lock => notice = sandbox.toggle_lock(),
            Action::ToVertexX => notice = editor.hold_p_at_vertex_x(p),
            Action::OntoEdge => notice = sandbox.hold_p_on_edge_in_focus(),
            Action::Nudge(on_screen, nudge) => {
                let direction = state.screen().plot().viewport.flipped(on_screen);
                request = state.screen_mut().nudge(direction, nudge);
            }

            Action::Fit => sandbox.session.plot.fit_to_scene(),
            Action::UnitPixel => sandbox.session.plot.zoom_to_one_unit_per_px(),
            Action::ScrollPans => state.settings.scroll_pans ^= true,
            Action::SwitchTo(mode) => state.switch_to(mode, ctx),
            Action::ShowFailures => state.switch_to(Mode::TEST, ctx),
            Action::ShapesPanel => sandbox.shows_shapes_panel ^= true,
            Action::Note => state.toggle_note(),
            Action::AllRows => sandbox.shows_all_rows ^= true,
            Action::Show(overlay) => sandbox.session.toggle_overlay(overlay),
            Action::Pitfall(pitfall) => sandbox.session.set_pitfall(pitfall),
            Action::Program(control) => notice = self.control_program(control, ctx).err(),
            Action::Dialog(dialog) => state.dialog = dialog,

            Action::Page(index) => state.open_page(index, ctx),
            Action::Choose(option) => state.study(&StudentAction::Reply(Attempt::Chosen(option))),
            Action::Hint => state.study(&StudentAction::Hint),
            Action::ShowMe => state.study(&StudentAction::ShowMe),
            Action::NextProblem => state.study(&StudentAction::NextProblem),
            Action::NextQuestion => state.study(&StudentAction::NextQuestion),
            Action::HandIn => self.hand_in(ctx),
            Action::StartAgain => state.start_again(ctx),
            Action::ExplorePage => self.explore_page(ctx),
            Action::GoOn => {
                request = state.classroom().and_then(Classroom::way_on).map(Request::Perform)
            }

            Action::Questions => sandbox.toggle_questions(),
            Action::Preview => self.preview(ctx),
            Action::EndPreview => state.show_sandbox(),
            Action::PackClass => self.choose_file(Purpose::Pages, ctx),
            Action::ReadHandIns => self.choose_file(Purpose::HandIns, ctx),
            Action::CopyFigure { shows_working } => {
                notice = Some(live_figure::copy_html(sandbox, shows_working, ctx))
            }
            Action::ResetFigure => state.reset_figure(),

            Action::Present => {
                state.toggle_presenting(ctx);
                self.play_page_in_lecture(ctx);
            }
            Action::HideAnswers => sandbox.toggle_answers(),
            Action::RememberView => notice = Some(sandbox.remember_view()),
            Action::RememberViewAndSave => {
                sandbox.remember_view();
                self.with_files(ctx, |files| files.save(None));
            }
            Action::Previous => request = state.turn_page(Direction::Back, ctx),
            Action::Next => request = state.turn_page(Direction::Forward, ctx),
            Action::StepThrough(algorithm) => state.toggle_stepper(algorithm),
            Action::Step(control) => state.control_stepper(control, ctx),
        }
        self.notices.show(notice);
        if let Some(request) = request {
            self.handle(request, ctx);
        }
    }

    /// Does something with the program under test, or says why it cannot.
    fn control_program(&mut self, control: ProgramControl, ctx: &Context) -> Result<(), Notice> {
        let sandbox = &mut self.state.sandbox;
        match control {
            ProgramControl::Start => sandbox.start_program(ctx)?,
            ProgramControl::Stop => sandbox.stop_program(),
            ProgramControl::Verify => {
                // Restart the program first, so that the picture and the report are of the same build.
                sandbox.start_program(ctx)?;
                sandbox.program.verify(&sandbox.session, ctx);
            }
            ProgramControl::OpenFailure(index) => {
                if let Some(failure) = sandbox.program.failure(index) {
                    let scene = failure.to_scene().map_err(|error| error.to_string())?;
                    let loaded =
                        LoadedScene::new(scene, sandbox.session.source.failure(failure.name()));
                    self.leave_for(loaded, ctx);
                }
            }
        }
        Ok(())
    }

    /// Shows the open scene as a student would have it, among the pages of its folder.
    fn preview(&mut self, ctx: &Context) {
        let sandbox = &mut self.state.sandbox;
        sandbox.keep_view_of_page();
        let scene = sandbox.session.scene_to_ask(sandbox.sandbox_mode());
        self.with_files(ctx, |files| files.preview(scene));
    }

    /// Shows the open scene as a page, if it has questions and is being presented. Its working would answer them.
    fn play_page_in_lecture(&mut self, ctx: &Context) {
        let state = &self.state;
        if state.is_lecture()
            && state.classroom().is_none()
            && state.sandbox.scene().page().is_some()
        {
            self.preview(ctx);
        }
    }

    /// Opens the scene of the page that is on show in the sandbox.
    fn explore_page(&mut self, ctx: &Context) {
        if let Some(lesson) = self.state.classroom().map(Classroom::lesson) {
            let source = Source::Page(lesson.file.trim_end_matches(".ron").to_owned());
            self.leave_for(LoadedScene::new(lesson.scene.clone(), source), ctx);
        }
    }

    /// Writes the student's work in the course that is on show to a file.
    fn hand_in(&mut self, ctx: &Context) {
        let state = &mut self.state;
        let Some(room) = state.classroom() else { return };
        let hand_in = HandIn::new(&state.student_name, &room.course, &state.settings.progress);
        state.dialog = None;
        self.choose_file(Purpose::HandIn(hand_in.into()), ctx);
    }

    /// Asks for a file, and writes a copy of the scene to it.
    fn export_scene(&mut self, ctx: &Context) {
        let scene = self.state.sandbox.session.editor.document().kept_scene().clone();
        self.choose_file(Purpose::Export(Box::new(scene)), ctx);
    }

    /// Asks for a file, and writes to it the worksheet that the user has described.
    fn export_worksheet(&mut self, ctx: &Context) {
        self.state.dialog = None;
        self.state.sandbox.keep_view_of_page();
        let order = self.state.worksheet.order(&self.state);
        self.choose_file(Purpose::Worksheet(order.into()), ctx);
    }

    /// Asks for a file, and writes the plot and its working to that as a figure.
    fn export_figure(&mut self, format: ImageFormat, ctx: &Context) {
        let screen = self.state.screen_mut();
        screen.prepare_picture(ctx);
        let (picture, caption, sections) = screen.picture_with_words();
        let figure =
            Figure::new(&picture, screen.plot().viewport, style::theme(ctx), caption, &sections);
        self.choose_file(Purpose::Figure(figure.into(), format), ctx);
    }

    /// Puts the working that is on show on the clipboard, and returns a notice that says so.
    fn copy_latex(&mut self, ctx: &Context) -> Notice {
        let screen = self.state.screen_mut();
        screen.prepare_picture(ctx);
        let (.., sections) = screen.picture_with_words();
        if sections.is_empty() {
            return "There is no working on show to copy".to_owned();
        }
        ctx.copy_text(sections.iter().map(Section::to_latex).collect());
        "Copied the working as LaTeX".to_owned()
    }

    /// Puts `loaded` in place of the open scene, once the user has been asked about any unsaved work.
    fn leave_for(&mut self, loaded: LoadedScene, ctx: &Context) {
        self.with_files(ctx, |files| files.leave_for(Next::open(loaded)));
    }

    /// Opens a file dialog, and then reads or writes the file that is chosen.
    fn choose_file(&mut self, purpose: Purpose, ctx: &Context) {
        self.with_files(ctx, |files| files.choose_file(purpose));
    }

    /// Has the file handling take these `steps`, and acts on what comes of them, in order.
    pub(super) fn with_files(&mut self, ctx: &Context, steps: impl FnOnce(&mut Workflow<'_>)) {
        let mut workflow = Workflow::new(&mut self.files, &self.state.sandbox.session, ctx);
        steps(&mut workflow);
        let events = workflow.into_events();
        if self.files.is_asking() {
            self.state.dialog = None;
        }
        for event in events {
            match event {
                FileEvent::Open(loaded) => self.open(*loaded, ctx),
                FileEvent::Reload(loaded) => {
                    let remarks = self.state.sandbox.reload(*loaded);
                    self.notices.show_for_new_scene(remarks);
                    self.notices.prepend(vec![
                        "The file changed on disk, and has been reloaded.".to_owned(),
                    ]);
                }
                FileEvent::OfferReload => {
                    self.notices.clear();
                    self.notices.append_offer(
                        "The file has changed on disk, and you have unsaved changes here.",
                        Action::Reload,
                    );
                }
                FileEvent::Play(course) => self.state.play_class(course, ctx),
                FileEvent::Preview(course, index) => {
                    self.state.open_page_of(course, index, true, ctx)
                }
                FileEvent::Import(import) => {
                    self.state.show_sandbox();
                    self.notices.show(Some(self.state.sandbox.session.import(*import)))
                }
                FileEvent::Saved { source, step } => self.note_saved(source, step),
                FileEvent::Exported { step } => {
                    self.state.sandbox.session.editor.set_saved_step(Some(step))
                }
                FileEvent::Notice(notice) => self.notices.show(Some(notice)),
                FileEvent::Skipped(lines) => self.notices.prepend(lines),
                FileEvent::MayClose if self.files.is_asking() => {}
                FileEvent::MayClose => ctx.send_viewport_cmd(ViewportCommand::Close),
            }
        }
    }

    /// Records that the scene, as it was at `step`, is in the file `source`, and says if it will not open as it now looks.
    fn note_saved(&mut self, source: Source, step: StepId) {
        self.files.note_recent(&source);
        let sandbox = &mut self.state.sandbox;
        sandbox.session.mark_saved(source, step);
        let scene = sandbox.scene();
        let line = if scene.page().is_some() && scene.is_locked_edge_missing() {
            "Its questions have no answers, since the edge that they are about has been split or deleted."
        } else if sandbox.session.differs_from_its_view(sandbox.sandbox_mode()) {
            "It will open with the zoom, overlays and P that it remembers, and not those on screen."
        } else {
            return;
        };
        self.notices.append_offer(line, Action::RememberViewAndSave);
    }

    /// Puts `loaded` in place of whatever is open, with no question asked.
    pub(super) fn open(&mut self, loaded: LoadedScene, ctx: &Context) {
        self.files.note_recent(&loaded.source);
        // Count a page's answers as shown when its scene opens in the sandbox, where they can be read.
        if let Source::Page(_) = loaded.source {
            self.state.study(&StudentAction::LookAtWorking);
        }
        self.state.show_sandbox();
        self.notices.show_for_new_scene(self.state.sandbox.open(loaded));
        self.state.sandbox.session.update_test_statuses();
        if let Some(count) = self.state.unseen_failure_count() {
            let all = self.state.sandbox.session.test_statuses().all().count();
            let verb = if count == 1 { "fails" } else { "fail" };
            let line = format!("Of this scene's {all} tests, {count} {verb}.");
            let line = if all == 1 { "This scene's test fails." } else { &line };
            self.notices.append_offer(line, Action::ShowFailures);
        }
        if self.state.is_lecture() {
            self.play_page_in_lecture(ctx);
        } else if self.state.sandbox.scene().page().is_some()
            && self.state.sandbox.questions.is_none()
        {
            self.notices.append_offer("This scene has questions. F3 edits them.", Action::Preview);
        }
    }
}
