//! Gestures in scene coordinates, and a look at what came of them.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::accesskit::Role;
use egui::{
    DroppedFile, Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, Rect, ThemePreference,
    ViewportCommand, ViewportEvent, ViewportId,
};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use hitlab::gui::App;
use hitlab::{Location, Scene, Shape, explain, from_ron};

pub type At = (f64, f64);

pub const SQUARE: &str = r#"(name: "square", vertices: [(0, 0), (8, 0), (8, 8), (0, 8)], edges: [(0, 1), (1, 2), (2, 3), (3, 0)])"#;

/// The title of one of the pitfalls.
pub const NO_CLAMP: &str = "Forgetting to clamp";

pub struct Window {
    pub harness: Harness<'static, App>,
    pub title: String,
    /// What the window has asked of the system, other than titles.
    pub commands: Vec<ViewportCommand>,
    /// The text that it last put on the clipboard.
    pub clipboard: String,
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl Window {
    /// At the smallest size that is promised to be usable.
    pub fn new(opened: Option<(Scene, PathBuf)>) -> Self {
        Self::build(|ctx| App::new(ctx, opened.map(Into::into)))
    }

    /// With its recent files and unsaved work in `home`.
    pub fn at_home(home: &Path) -> Self {
        Self::build(|ctx| App::new(ctx, None).with_home(home.to_owned()))
    }

    fn build(app: impl FnOnce(&egui::Context) -> App) -> Self {
        let builder =
            Harness::builder().with_size([1024.0, 640.0]).with_step_dt(0.1).with_max_steps(20);
        let mut theme = ThemePreference::System;
        let harness = builder.build_eframe(|context| {
            let app = app(&context.egui_ctx);
            theme = context.egui_ctx.options(|options| options.theme_preference);
            app.without_system_dialogs().with_patience(Duration::from_secs(5))
        });
        // The harness has put its own theme in place of the app's.
        harness.ctx.set_theme(theme);
        let mut window =
            Self { harness, title: String::new(), commands: Vec::new(), clipboard: String::new() };
        window.settle();
        window
    }

    pub fn on(text: &str) -> Self {
        Self::new(Some((from_ron(text).unwrap(), "never-saved.ron".into())))
    }

    /// On a scene with these `fields`, whose view holds P.
    pub fn held_at((x, y): At, fields: &str) -> Self {
        Self::on(&format!("(view: (p: ({x}, {y}), held: true), {fields})"))
    }

    pub fn with_shapes(shapes: &[&str]) -> Self {
        Self::on(&format!("(shapes: [{}])", shapes.join(", ")))
    }

    /// An empty plot from 0 to 10, with the pen in hand.
    pub fn blank() -> Self {
        Self::with_shapes(&[])
    }

    /// One frame for one event, as a real window would run it.
    pub fn frame(&mut self, event: Event) {
        self.harness.input_mut().events.push(event);
        self.step();
    }

    pub fn step(&mut self) {
        self.harness.step();
        for command in &self.harness.output().platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.clipboard.clone_from(text);
            }
        }
        for command in &self.harness.output().viewport_output[&ViewportId::ROOT].commands {
            match command {
                ViewportCommand::Title(title) => self.title.clone_from(title),
                other => self.commands.push(other.clone()),
            }
        }
    }

    /// Lets enough time pass that the next click is no double-click.
    pub fn settle(&mut self) {
        (0..4).for_each(|_| self.step());
    }

    /// Runs frames until `is_done`, for work that is on another thread. A failure names `what` was awaited.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..3000 {
            if is_done(self) {
                return self.settle();
            }
            std::thread::sleep(Duration::from_millis(20));
            self.step();
        }
        panic!("waited a minute for {what}, and the window shows {:#?}", self.labels());
    }

    /// Runs frames until `text` is on show.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(&format!("the text {text:?}"), |window| window.shows(text));
    }

    /// Every text that is on show.
    pub fn labels(&self) -> Vec<String> {
        self.harness.query_all_by_role(Role::Label).filter_map(|node| node.value()).collect()
    }

    pub fn position(&self, at: At) -> Pos2 {
        self.harness.state().position_of(at)
    }

    pub fn hover(&mut self, at: At) {
        self.frame(Event::PointerMoved(self.position(at)));
    }

    pub fn button(
        &mut self,
        pos: Pos2,
        button: PointerButton,
        pressed: bool,
        modifiers: Modifiers,
    ) {
        self.harness
            .input_mut()
            .events
            .extend([Event::ModifiersChanged(modifiers), Event::PointerMoved(pos)]);
        self.frame(Event::PointerButton { pos, button, pressed, modifiers });
    }

    pub fn click(&mut self, at: At) {
        self.drag_with(at, at, Modifiers::NONE);
    }

    pub fn clicks(&mut self, places: &[At]) {
        places.iter().for_each(|&at| self.click(at));
    }

    pub fn drag(&mut self, from: At, to: At) {
        self.drag_with(from, to, Modifiers::NONE);
    }

    pub fn drag_with(&mut self, from: At, to: At, modifiers: Modifiers) {
        self.stroke(self.position(from), self.position(to), PointerButton::Primary, modifiers);
    }

    /// Drags through each of `places` in turn, and keeps the button down at the last.
    pub fn trace(&mut self, places: &[At]) {
        self.button(self.position(places[0]), PointerButton::Primary, true, Modifiers::NONE);
        places.iter().for_each(|&at| self.hover(at));
    }

    /// Lets the button up where the pointer is.
    pub fn let_go(&mut self) {
        let at = self.harness.ctx.pointer_latest_pos().unwrap();
        self.button(at, PointerButton::Primary, false, Modifiers::NONE);
        self.settle();
    }

    pub fn stroke(&mut self, from: Pos2, to: Pos2, button: PointerButton, modifiers: Modifiers) {
        self.frame(Event::PointerMoved(from));
        self.button(from, button, true, modifiers);
        self.frame(Event::PointerMoved(from.lerp(to, 0.5)));
        self.button(to, button, false, modifiers);
        self.frame(Event::ModifiersChanged(Modifiers::NONE));
        self.settle();
    }

    pub fn key(&mut self, key: Key) {
        self.chord(Modifiers::NONE, key);
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) {
        for pressed in [true, false] {
            self.frame(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
        }
        self.step();
    }

    pub fn undo(&mut self) {
        self.chord(Modifiers::COMMAND, Key::Z);
    }

    /// Clicks the button, menu item or field with this name, once it is scrolled into view.
    pub fn press(&mut self, name: &str) {
        self.control(name).scroll_to_me();
        self.settle();
        let at = self.control(name).rect().center();
        self.stroke(at, at, PointerButton::Primary, Modifiers::NONE);
    }

    /// Works the control with this name as a screen reader does, with no pointer.
    pub fn activate(&mut self, name: &str) {
        self.control(name).click_accesskit();
        self.step();
        self.step();
    }

    /// Clicks the control with this name twice, as quickly as a double-click.
    pub fn double_press(&mut self, name: &str) {
        let at = self.control(name).rect().center();
        for _ in 0..2 {
            self.button(at, PointerButton::Primary, true, Modifiers::NONE);
            self.button(at, PointerButton::Primary, false, Modifiers::NONE);
            self.step();
        }
        self.settle();
    }

    /// The button, menu item or field with this name. Of several, it is the last, which is on top.
    fn control<'a>(&'a self, name: &'a str) -> Node<'a> {
        let is_control =
            |node: &Node<'_>| !matches!(node.accesskit_node().role(), Role::Label | Role::Heading);
        self.harness.get_all_by_label(name).rfind(is_control).unwrap()
    }

    /// Whether there is a button, menu item or field with this name.
    pub fn has_control(&self, name: &str) -> bool {
        let mut nodes = self.harness.query_all_by_label(name);
        nodes.any(|node| node.accesskit_node().role() != Role::Label)
    }

    /// Opens the panel with the shapes and their properties.
    pub fn open_shapes_panel(&mut self) {
        self.key(Key::F2);
        self.settle();
    }

    /// Goes to Test mode, and switches on the pitfall with this title.
    pub fn choose_pitfall(&mut self, title: &str) {
        self.press("Test");
        self.press("Pitfall");
        self.press(title);
    }

    /// Holds P at a place, by typing its coordinates.
    pub fn hold_p_at(&mut self, x: &str, y: &str) {
        self.fill_in("P x", x);
        self.fill_in("P y", y);
    }

    /// Where in the window the text that has `text` in it is.
    pub fn rect_of(&self, text: &str) -> Rect {
        self.harness.get_by_label_contains(text).rect()
    }

    /// The whole of the text that has `part` in it.
    pub fn text_with(&self, part: &str) -> String {
        self.harness.get_by_label_contains(part).value().unwrap()
    }

    /// Asserts that no text and no button lies over the plot.
    #[track_caller]
    pub fn assert_plot_is_clear(&self) {
        let plot = self.harness.state().plot_rect().shrink(1.0);
        for node in [Role::Label, Role::Button]
            .into_iter()
            .flat_map(|role| self.harness.query_all_by_role(role))
        {
            assert!(!node.rect().intersects(plot), "{node:?} lies over the plot");
        }
    }

    /// All that the last frame painted.
    pub fn painted(&self) -> impl Iterator<Item = &egui::Shape> {
        self.harness.output().shapes.iter().map(|clipped| &clipped.shape)
    }

    /// The names of the items in the menu called `menu`, in order.
    pub fn menu_items(&mut self, menu: &str) -> Vec<String> {
        let buttons = |window: &Self| -> Vec<String> {
            let nodes = window.harness.query_all_by_role(Role::Button);
            nodes.filter_map(|node| node.accesskit_node().label()).collect()
        };
        let outside = buttons(self);
        self.press(menu);
        let mut items = buttons(self);
        items.retain(|name| !outside.contains(name));
        self.press(menu);
        items
    }

    /// Types over what the field with this name holds, and presses Enter.
    pub fn fill_in(&mut self, name: &str, text: &str) {
        self.press(name);
        self.chord(Modifiers::COMMAND, Key::A);
        text.chars().for_each(|c| self.frame(Event::Text(c.into())));
        self.key(Key::Enter);
        self.settle();
    }

    /// As the window's own close button does.
    pub fn ask_to_close(&mut self) {
        let root = self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        root.events.push(ViewportEvent::Close);
        self.settle();
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.to_owned())));
        self.settle();
    }

    pub fn shows(&self, text: &str) -> bool {
        self.count(text) > 0
    }

    pub fn count(&self, text: &str) -> usize {
        self.harness.query_all_by_label_contains(text).count()
    }

    #[track_caller]
    pub fn assert_shows(&self, text: &str) {
        assert!(self.shows(text), "{text:?} is not among {:#?}", self.labels());
    }

    pub fn scene(&self) -> &Scene {
        self.harness.state().scene()
    }

    pub fn shape(&self, index: usize) -> &Shape {
        &self.scene().shapes()[index]
    }

    pub fn names(&self) -> Vec<&str> {
        self.scene().shapes().iter().map(Shape::name).collect()
    }

    pub fn vertices(&self, shape: usize) -> Vec<At> {
        self.shape(shape).vertices().iter().map(|vertex| (vertex.x, vertex.y)).collect()
    }

    pub fn location(&self, shape: usize, at: At) -> Location {
        explain(self.shape(shape), at).location()
    }

    pub fn p(&self) -> Option<At> {
        self.harness.state().p().map(|p| (p.x, p.y))
    }
}
