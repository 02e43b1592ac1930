//! One numbered question of a worksheet: its words, its figure, and its blanks or its working.

use crate::figure::{
    Diagram, Figure, Ink, Overlay, Picture, Prose, RowForm, Theme, Viewport, describe_answer,
    escaped, format_point,
};
use crate::geometry::{Bounds, Vector};
use crate::practice::{Problem, REGION};
use crate::scene::Scene;
use crate::text::{format_roundtrip, printable};

/// The size of a generated problem's figure, and of a scene's.
const PROBLEM_SIZE_PX: Vector = Vector::new(430.0, 350.0);
const SCENE_SIZE_PX: Vector = Vector::new(520.0, 460.0);
/// How much wider and taller than its points a generated figure is, in scene units.
const LABEL_ROOM: Vector = Vector::new(7.0, 3.5);
/// The most probes of a scene that are asked about one by one.
const MAX_LISTED_PROBES: usize = 30;

/// A question of a worksheet.
pub(super) struct SheetSection {
    /// Its class in the style sheet.
    class: &'static str,
    title: String,
    statement: Prose,
    figure: Figure,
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
            title: problem.title.to_owned(),
            statement: Prose::with_math(Ink::Text, &problem.statement),
            figure: Figure::new(&framed.picture(), viewport, Theme::Light, None, &[]),
            lines,
        }
    }

    /// The question that a scene's title and note ask, with the engine's working if it `has_answers`.
    pub fn of_scene(scene: &Scene, has_answers: bool) -> Self {
        let (mut diagram, viewport) = Diagram::of_scene(scene.clone(), None, None, SCENE_SIZE_PX);
        diagram.options.overlays.set(Overlay::Coordinates, true);
        let shows_probes = diagram.options.overlays.shows(Overlay::Probes);
        let wants_map = has_answers && diagram.options.overlays.shows(Overlay::Map);
        let why_no_map = Diagram::why_no_map(scene, diagram.options.pitfall);
        let framed = if has_answers { diagram } else { diagram.into_question() }.framed(viewport);
        let picture = framed.picture();

        let mut lines = if has_answers {
            working_lines(&picture)
        } else {
            (0..4).map(|_| Line::Blank(Prose::default())).collect()
        };
        if wants_map && let Some(why) = why_no_map {
            lines.push(Line::Filled(Prose::words(Ink::Faint, format!("Note: {why}."))));
        }
        if shows_probes {
            lines.extend(probe_lines(scene, has_answers));
        }
        Self {
            class: "scene",
            title: printable(scene.title().trim()),
            statement: picture.own_question(),
            figure: Figure::new(&picture, viewport, Theme::Light, None, &[]),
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
            self.figure.to_svg(),
            self.lines.iter().map(line_to_html).collect::<String>()
        )
    }
}

/// The verdict of `picture`, and the working of both tests, whichever of them it draws.
fn working_lines(picture: &Picture<'_>) -> Vec<Line> {
    let mut lines = Vec::from_iter(picture.caption());
    let sections =
        picture.narrator().map_or_else(|| picture.sections(), |narrator| narrator.full_working());
    for section in sections {
        lines.push(Prose::default().then_bold(Ink::Text, section.heading()));
        for row in section.rows {
            lines.push(match row.form {
                RowForm::Listed { label, .. } => {
                    Prose::words(Ink::Text, format!("{label}: ")).then_prose(row.prose)
                }
                _ => row.prose,
            });
        }
    }
    lines.into_iter().map(Line::Filled).collect()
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
