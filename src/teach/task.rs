//! A page's questions made ready to ask, with the engine's answers.

use super::practice_run::{PracticePlace, PracticeRun};
use crate::figure::{Ink, Overlay, Prose, Row, format_point};
use crate::phrases::phrase;
use crate::practice::{Exercise, Givens, Goal, Mistake, Points, Quantity};
use crate::scene::{Algorithm, Ask, Choice, Handle, Question, Unknown, asks_a_question};

/// A question that can be answered. Its texts may be empty.
pub(crate) struct Posed {
    pub text: String,
    pub(super) hint: String,
    pub explanation: String,
    pub task: Task,
}

/// What the student has to do for one question.
pub(crate) enum Task {
    /// Give these lines of working in turn. A choice is one line.
    Answer(Vec<Exercise>),
    Move(Goal),
    Practice(PracticeRun),
    /// Follow the code to its last line.
    StepThrough(Algorithm),
    /// Think about what the scene's note asks, and then look at the working. Nothing is judged.
    Think,
}

impl Posed {
    /// Each question of the scene, or why it cannot be answered.
    ///
    /// A scene that is no page asks what its note does, or else what its click hits or its region takes.
    pub fn all(givens: &Givens) -> Vec<Result<Self, String>> {
        let Some(page) = givens.scene().page() else {
            return Self::implied(givens).into_iter().map(Ok).collect();
        };
        let is_practice = |question: &Question| matches!(question.ask, Ask::Practice(_));
        let pose = |(index, question): (usize, &Question)| {
            if is_practice(question) && page.questions[..index].iter().any(is_practice) {
                return Err("a page can have only one set of practice".to_owned());
            }
            Self::new(question, givens)
        };
        page.questions.iter().enumerate().map(pose).collect()
    }

    /// The question of a scene that is no page, unless it has nothing to ask about.
    fn implied(givens: &Givens) -> Option<Self> {
        let unknown = if givens.diagram.region.is_some() { Unknown::Taken } else { Unknown::Hit };
        let posed = Self::new(&Ask::Find(vec![unknown]).into(), givens).ok()?;
        let has_own_question = asks_a_question(givens.scene().note());
        Some(if has_own_question {
            Self { text: phrase!("page.think"), task: Task::Think, ..posed }
        } else {
            posed
        })
    }

    /// `question` as it is asked of these `givens`, or why it cannot be answered.
    fn new(question: &Question, givens: &Givens) -> Result<Self, String> {
        let scene = givens.scene();
        if scene.is_locked_edge_missing() {
            return Err("the edge that the view locks is not in the scene".to_owned());
        }
        let (task, usual_text) = match &question.ask {
            Ask::Find(unknowns) => (Task::Answer(lines_for(unknowns, givens)?), String::new()),
            Ask::Choose(options) => (Task::Answer(vec![choice_among(options)?]), String::new()),
            Ask::Move { handle, until, slips } => {
                let (point, condition) = (handle.symbol(), Prose::verbatim(until.trim()));
                let text = phrase!("page.move", point, condition);
                (Task::Move(Goal::new(givens, *handle, until, slips)?), text)
            }
            Ask::Practice(skill) => {
                (Task::Practice(PracticeRun::new(*skill, PracticePlace::default())), String::new())
            }
            Ask::StepThrough(_)
                if givens.place_of(Handle::P).is_none() || givens.edge().is_none() =>
            {
                return Err("a step-through needs P and an edge".to_owned());
            }
            Ask::StepThrough(Algorithm::Projection)
                if givens.points().is_some_and(Points::is_clamped_by_rounding) =>
            {
                return Err("P is level with an end of the edge on paper, but just beyond it once the decimals are rounded to binary".to_owned());
            }
            Ask::StepThrough(algorithm) => {
                (Task::StepThrough(*algorithm), phrase!("page.step-through"))
            }
        };
        let [text, hint, explanation] = [&question.text, &question.hint, &question.explanation]
            .map(|text| text.trim().to_owned());
        Ok(Self { text: if text.is_empty() { usual_text } else { text }, hint, explanation, task })
    }

    /// The lines of working that it asks for, if that is what it does.
    pub fn lines(&self) -> &[Exercise] {
        if let Task::Answer(lines) = &self.task { lines } else { &[] }
    }

    /// What stands before each blank when it is asked on paper.
    pub fn blanks(&self) -> Vec<String> {
        match &self.task {
            Task::Answer(lines) => {
                let mut leads = Vec::new();
                for run in lines.chunk_by(|line, next| line.unknown == next.unknown) {
                    // Give the heights one blank, since a blank for each would tell how many red points there are.
                    if run[0].unknown == Some(Unknown::RedPoints) {
                        leads.extend([run[0].blank(), phrase!("ask.heights")]);
                    } else {
                        leads.extend(run.iter().map(|line| line.blank()));
                    }
                }
                leads
            }
            Task::Move(goal) => vec![format!("${} =$", goal.handle.symbol())],
            Task::Practice(_) => Vec::new(),
            Task::StepThrough(_) | Task::Think => vec![String::new(); 4],
        }
    }

    /// Its answer as a key gives it, with these `givens`. Practice and a step-through have none of their own.
    pub fn answer(&self, givens: &Givens) -> Vec<Prose> {
        let prose = |rows: Vec<Row>| rows.into_iter().map(|row| row.prose);
        match &self.task {
            Task::Answer(lines) => lines.iter().map(|line| line.working.prose.clone()).collect(),
            Task::Move(goal) => {
                let place = phrase!(
                    "sheet.one-answer",
                    point = goal.handle.symbol(),
                    place = format_point(goal.solution)
                );
                let rows = givens
                    .moved(goal.handle, goal.solution)
                    .map(|moved| moved.rows(&goal.unknowns));
                [Prose::with_math(Ink::Text, &place)]
                    .into_iter()
                    .chain(prose(rows.unwrap_or_default()))
                    .collect()
            }
            Task::Think => prose(givens.rows(&unknowns_in_view(givens))).collect(),
            Task::Practice(_) | Task::StepThrough(_) => Vec::new(),
        }
    }

    /// The quantities that it is about, with these `givens`.
    pub fn unknowns(&self, givens: &Givens) -> Vec<Unknown> {
        match &self.task {
            Task::Answer(lines) => lines.iter().filter_map(|line| line.unknown).collect(),
            Task::Move(goal) => goal.unknowns.clone(),
            Task::Practice(_) => Vec::new(),
            Task::StepThrough(Algorithm::Projection) => vec![Unknown::InReach],
            Task::StepThrough(Algorithm::RedPoints) => vec![Unknown::Inside],
            Task::Think => unknowns_in_view(givens),
        }
    }
}

/// The quantities whose working the scene's view shows.
pub(super) fn unknowns_in_view(givens: &Givens) -> Vec<Unknown> {
    use Unknown::{
        A, ADotB, B, BDotB, Below, Closest, DistanceSquared, Hit, InReach, Inside, RedPoints, T,
        Taken,
    };
    if givens.diagram.region.is_some() {
        return vec![Taken];
    }
    let shows = |overlay| givens.diagram.options.overlays.shows(overlay);
    let mut unknowns = Vec::new();
    if shows(Overlay::Projection) {
        unknowns.extend([A, B, ADotB, BDotB, T, Closest, DistanceSquared, InReach]);
    }
    if shows(Overlay::RedPoints) && givens.shape().is_some_and(|shape| shape.graph().has_loops()) {
        unknowns.extend([RedPoints, Below, Inside]);
    }
    unknowns.push(Hit);
    unknowns
}

/// The lines that ask for each of `unknowns`, or why one cannot be asked.
fn lines_for(unknowns: &[Unknown], givens: &Givens) -> Result<Vec<Exercise>, String> {
    if unknowns.is_empty() {
        return Err("it has nothing to find".to_owned());
    }
    let mut lines = Vec::new();
    for &unknown in unknowns {
        lines.extend(givens.ask(unknown).map_err(|why| format!("for {unknown:?}, {why}"))?);
    }
    Ok(lines)
}

/// The choice among a teacher's `options`, or what is wrong with them.
fn choice_among(options: &[Choice]) -> Result<Exercise, String> {
    let right: Vec<usize> = (0..options.len()).filter(|&index| options[index].is_right).collect();
    let texts: Vec<String> = options.iter().map(|option| option.text.trim().to_owned()).collect();
    if options.len() < 2 {
        return Err("it needs two options or more".to_owned());
    }
    if let Some(index) = texts.iter().position(String::is_empty) {
        return Err(format!("option {} has no text", index + 1));
    }
    if let Some(index) = (1..texts.len()).find(|&index| texts[..index].contains(&texts[index])) {
        return Err(format!("option {} is the same as an earlier one", index + 1));
    }
    let [right] = right[..] else {
        return Err(format!("just one option must be right, and {} are", right.len()));
    };

    let hint = phrase!("hint.options");
    let mut exercise =
        Exercise::new("", Quantity::Choice(right), Row::with_math(&texts[right]), hint);
    for (index, option) in options.iter().enumerate() {
        let why = match option.reply.trim() {
            "" => phrase!("reply.wrong-option"),
            reply => reply.to_owned(),
        };
        let name = format!("chose “{}”", Row::with_math(&texts[index]));
        exercise = exercise.mistake(Quantity::Choice(index), Mistake { name, why });
    }
    exercise.options = texts;
    Ok(exercise)
}
