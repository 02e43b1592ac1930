//! One numbered question of a worksheet: its words, its figure, and its blanks or its working.

use super::Series;
use crate::figure::{
    Diagram, Figure, Ink, Overlay, Prose, Theme, Viewport, describe_answer, escaped, format_point,
};
use crate::geometry::{Bounds, Vector};
use crate::phrases::phrase;
use crate::practice::{Problem, REGION};
use crate::scene::{Algorithm, Scene, Unknown};
use crate::teach::{OpenPage, Posed, PracticePlace, Task};
use crate::text::{format_roundtrip, printable};

/// The size of a generated problem's figure, and of a scene's.
const PROBLEM_SIZE_PX: Vector = Vector::new(430.0, 350.0);
const SCENE_SIZE_PX: Vector = Vector::new(520.0, 460.0);
/// How much wider and taller than its points a generated figure is, in scene units.
const LABEL_ROOM: Vector = Vector::new(7.0, 3.5);
/// The most probes of a scene that are asked about one by one.
const MAX_LISTED_PROBES: usize = 30;
/// The most steps of a step-through that a key lists before the last.
const MAX_LISTED_STEPS: usize = 60;

/// A question of a worksheet.
pub(super) struct SheetSection {
    /// Its class in the style sheet.
    class: &'static str,
    title: String,
    statement: Prose,
    figure: Option<Figure>,
    lines: Vec<Line>,
}

/// A line beside a figure.
enum Line {
    /// Words with a rule after them to write on.
    Blank(Prose),
    Filled(Prose),
}

impl SheetSection {
    /// A generated problem, with its working if it `has_answers`.
    pub fn of_problem(problem: &Problem, has_answers: bool) -> Self {
        let diagram = problem.diagram(if has_answers { problem.questions.len() } else { 0 });
        let bounds =
            Bounds::around(diagram.scene.all_vertices().chain(diagram.p)).unwrap_or(REGION);
        let with_labels = Bounds::centred(bounds.centre(), bounds.size() + LABEL_ROOM);
        let viewport = Viewport::filled_by(with_labels, PROBLEM_SIZE_PX, false);
        let framed = diagram.framed(viewport);
        let lines = if has_answers {
            problem
                .questions
                .iter()
                .map(|question| Line::Filled(question.working.prose.clone()))
                .collect()
        } else {
            problem
                .blanks()
                .iter()
                .map(|lead| Line::Blank(Prose::with_math(Ink::Text, lead)))
                .collect()
        };
        Self {
            class: "problem",
            title: problem.title.clone(),
            statement: Prose::with_math(Ink::Text, &problem.statement),
            figure: Some(Figure::new(&framed.picture(), viewport, Theme::Light, None, &[])),
            lines,
        }
    }

    /// What `scene` asks as a page, answered if it `has_answers`. Any practice follows, as problems of the `series`.
    pub fn of_scene(scene: &Scene, series: &mut Series, has_answers: bool) -> Vec<Self> {
        let page = OpenPage::new(scene, PracticePlace::default());
        let mut sections = Vec::new();
        let is_only_practice = page.practice().is_some()
            && page.questions().len() == 1
            && scene.note().trim().is_empty();
        if !is_only_practice {
            sections.push(Self::of_page(&page, has_answers));
        }
        for posed in page.questions() {
            let Task::Practice(run) = &posed.task else { continue };
            let problems = (0..run.goal()).map(|_| series.next_problem(run.skill));
            sections.extend(problems.map(|problem| Self::of_problem(&problem, has_answers)));
        }
        sections
    }

    /// The text, the figure and the questions of `page`.
    fn of_page(page: &OpenPage, has_answers: bool) -> Self {
        let (givens, (region, y_down)) = (page.givens(), page.region());
        let (scene, options) = (givens.scene(), &givens.diagram.options);
        let asks_about_probes = scene.page().is_none() && options.overlays.shows(Overlay::Probes);
        let mut diagram = page.diagram_on_paper(has_answers);
        diagram.options.overlays.set(Overlay::Probes, asks_about_probes);
        let viewport = Viewport::filled_by(region, SCENE_SIZE_PX, y_down);
        let wants_map = diagram.options.overlays.shows(Overlay::Map);
        let lacks_map = if wants_map { Diagram::why_no_map(scene, options.pitfall) } else { None };
        let framed = diagram.framed(viewport);
        let picture = framed.picture();

        let mut lines: Vec<_> =
            page.faults.iter().map(|fault| Line::Filled(Prose::words(Ink::Fail, fault))).collect();
        for posed in page.questions() {
            lines.extend(lines_of(posed, page, has_answers));
        }
        if has_answers && options.pitfall.is_some() {
            lines.extend(picture.caption().map(Line::Filled));
        }
        lines.extend(
            lacks_map.map(|why| Line::Filled(Prose::words(Ink::Faint, format!("Note: {why}.")))),
        );
        if asks_about_probes {
            lines.extend(probe_lines(scene, has_answers));
        }
        // Spell out the shapes if their order and their fills decide an answer, since a label that has no room is dropped.
        let (note, topic) = (Prose::of_note(scene), page.topic());
        let needs_shapes =
            scene.page().is_some() && scene.shapes().len() > 1 && topic.contains(&Unknown::Hit);
        let numbers = if needs_shapes { givens.in_full(&topic) } else { givens.in_words(&topic) };
        let gap = if scene.note().trim().is_empty() || numbers.is_empty() { "" } else { "\n" };
        Self {
            class: "scene",
            title: printable(scene.title().trim()),
            statement: note.then(Ink::Text, gap).then_prose(Prose::with_math(Ink::Text, &numbers)),
            figure: (!scene.shapes().is_empty())
                .then(|| Figure::new(&picture, viewport, Theme::Light, None, &[])),
            lines,
        }
    }

    /// The section as HTML, headed with this `number`.
    pub fn to_html(&self, number: usize) -> String {
        let line_to_html = |line: &Line| match line {
            Line::Blank(prose) => {
                format!("<p class=\"blank\"><span>{}</span></p>\n", prose.to_html())
            }
            Line::Filled(prose) => format!("<p>{}</p>\n", prose.to_html()),
        };
        format!(
            "<section class=\"{}\">\n<h2>{number}. {}</h2>\n<p class=\"statement\" dir=\"auto\">{}</p>\n\
             <figure>{}</figure>\n<div>\n{}</div>\n</section>",
            self.class,
            escaped(&self.title),
            self.statement.to_html(),
            self.figure.as_ref().map(Figure::to_svg).unwrap_or_default(),
            self.lines.iter().map(line_to_html).collect::<String>()
        )
    }
}

/// The text of one of the questions of `page`, and then its blanks, or its answer if the sheet `has_answers`.
fn lines_of(posed: &Posed, page: &OpenPage, has_answers: bool) -> Vec<Line> {
    let prose = |text: &str| Prose::with_math(Ink::Text, text);
    let text = match &posed.task {
        Task::Think => String::new(),
        Task::StepThrough(Algorithm::Projection) => phrase!("sheet.trace"),
        Task::StepThrough(Algorithm::RedPoints) => phrase!("sheet.trace-inside"),
        _ => posed.text.clone(),
    };
    let mut lines = Vec::from_iter((!text.is_empty()).then(|| Line::Filled(prose(&text))));
    if !has_answers {
        lines.extend(posed.blanks().iter().map(|lead| Line::Blank(prose(lead))));
        return lines;
    }
    lines.extend(posed.answer(page.givens()).into_iter().map(Line::Filled));
    if let Task::StepThrough(algorithm) = posed.task
        && let Some(query) = page.givens().diagram_of_edge().query()
    {
        // List the first steps and always the last, which has the answer.
        let step = |index| algorithm.step(&query.narrator(), index);
        let last = step(0).map_or(0, |first| first.count - 1);
        let listed = (0..last.min(MAX_LISTED_STEPS)).chain([last]);
        lines.extend(listed.filter_map(step).map(|step| Line::Filled(step.caption())));
        let unknowns: &[Unknown] = match algorithm {
            Algorithm::Projection => &[
                Unknown::A,
                Unknown::B,
                Unknown::ADotB,
                Unknown::BDotB,
                Unknown::Closest,
                Unknown::DistanceSquared,
            ],
            Algorithm::RedPoints => &[Unknown::RedPoints],
        };
        lines.extend(page.givens().rows(unknowns).into_iter().map(|row| Line::Filled(row.prose)));
    }
    if !posed.explanation.is_empty() {
        lines.push(Line::Filled(prose(&posed.explanation)));
    }
    lines
}

/// A line for each of the scene's probes, which asks what it hits or says so.
fn probe_lines(scene: &Scene, has_answers: bool) -> Vec<Line> {
    let bold = |text: &str| Line::Filled(Prose::default().then_bold(Ink::Text, text));
    let mut lines = Vec::new();
    for (index, probe) in scene.probes().iter().enumerate() {
        if index == 0 {
            lines.push(bold("What does each numbered click hit?"));
        } else if index == MAX_LISTED_PROBES {
            lines
                .push(bold(&format!("The other {} are not listed.", scene.probes().len() - index)));
            break;
        }
        let (at, radius) = (format_point(probe.at), format_roundtrip(probe.radius));
        let lead = Prose::with_math(Ink::Text, &format!("#{index} at ${at}$, $r = {radius}$: "));
        lines.push(if has_answers {
            let answer = probe.run(scene).answer;
            Line::Filled(lead.then(Ink::Text, describe_answer(&answer, None)))
        } else {
            Line::Blank(lead)
        });
    }
    lines
}
