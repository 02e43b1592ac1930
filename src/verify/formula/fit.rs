//! Finding the model that gives the program's answers, and the other mistakes that would give them too.

use super::model::{EarlyOut, Model};
use super::ray::Ray;
use super::{FormulaExchange, Precision};
use crate::geometry::TickStep;
use crate::mistake::Mistake;
use crate::verify::{QuestionKind, Reply};

/// The most vertices of a question that counts as evidence. Every model looks at every edge.
const MAX_VERTICES: usize = 40;
/// How many more answers a model must predict for each mistake that it has, so that chance names none.
const ANSWERS_PER_MISTAKE: usize = 3;
/// Of the answers that one mistake decides, the share that must be the program's.
const MIN_SUPPORT: f64 = 0.95;

/// The program's answers to one kind of question, less those that rounding could have changed.
pub(crate) struct Evidence<'a> {
    kind: QuestionKind,
    pub exchanges: Vec<&'a FormulaExchange>,
    /// The threshold that the user has said the program may have built in.
    usual_threshold: f64,
}

impl<'a> Evidence<'a> {
    /// The evidence among the `answered` questions, which are all of this `kind`.
    pub fn new(
        kind: QuestionKind,
        answered: impl Iterator<Item = &'a FormulaExchange>,
        usual_threshold: f64,
    ) -> Self {
        Self {
            kind,
            exchanges: answered.filter(|exchange| Self::admits(exchange)).collect(),
            usual_threshold,
        }
    }

    /// Whether `exchange` counts as evidence.
    pub fn admits(FormulaExchange { question, .. }: &FormulaExchange) -> bool {
        question.vertices.len() <= MAX_VERTICES && question.is_fair_to(Precision::Single)
    }

    /// The model that best predicts the answers, with only the mistakes that they support.
    pub fn best_model(&self) -> Model {
        // Fit no mistake to a program that always says the same, since it has some other trouble.
        if self.exchanges.iter().all(|exchange| exchange.reply == self.exchanges[0].reply) {
            return Model::default();
        }
        let mut model = self.best_step(self.with_each_convention(&Model::default()).into_iter());
        // Improve the model a step at a time: add a mistake, drop one, swap one for another, or change a convention.
        loop {
            let mended = model.mistakes.iter().map(|&mistake| model.without(mistake));
            let mut next = self.best_step(mended.chain([model.clone()]));
            if self.cost(&next) >= self.cost(&model) && self.errors(&model) > 0 {
                next = self.best_step(self.with_each_convention(&model).into_iter());
            }
            if self.cost(&next) >= self.cost(&model) {
                break;
            }
            model = next;
        }
        let whole = model.clone();
        model.mistakes.retain(|&mistake| self.supports(&whole, mistake));
        model
    }

    /// The mistakes that fit the answers as well as `mistake` does, in its place in `model`.
    pub fn rivals(&self, model: &Model, mistake: Mistake) -> Vec<Mistake> {
        let (rest, to_match) = (model.without(mistake), self.errors(model) + ANSWERS_PER_MISTAKE);
        let mut rivals = self.candidates(&rest);
        rivals.retain(|&rival| {
            !rival.is_form_of(mistake) && self.errors(&rest.with(rival)) < to_match
        });
        // Try the unsquared radius as a rival, since a small built-in threshold looks just like the usual one's root.
        let unsquared =
            rest.with(Mistake::FixedRadius(self.usual_threshold)).with(Mistake::UnsquaredRadius);
        if matches!(mistake, Mistake::FixedRadius(_))
            && self.usual_threshold != 1.0
            && self.errors(&unsquared) < to_match
        {
            rivals.push(Mistake::UnsquaredRadius);
        }
        rivals.sort_by_key(|rival| rival.name());
        rivals.dedup_by_key(|rival| rival.name());
        rivals
    }

    /// `model` with each choice of the conventions that bear on this kind of question.
    fn with_each_convention(&self, model: &Model) -> Vec<Model> {
        match self.kind {
            QuestionKind::Polygon => Ray::all().map(|ray| Model { ray, ..model.clone() }).collect(),
            QuestionKind::Near | QuestionKind::Stroke => {
                [EarlyOut::None, EarlyOut::PathBox, EarlyOut::EdgeBoxes]
                    .map(|early_out| Model { early_out, ..model.clone() })
                    .into()
            }
            _ => vec![model.clone()],
        }
    }

    /// The cheapest of the `bases` and of the models that have one mistake more than one of them.
    fn best_step(&self, bases: impl Iterator<Item = Model>) -> Model {
        let mut models = Vec::new();
        for base in bases {
            models.push(base.clone());
            models.extend(self.candidates(&base).into_iter().map(|mistake| base.with(mistake)));
        }
        models.into_iter().min_by_key(|model| self.cost(model)).unwrap_or_default()
    }

    /// How many answers `model` does not predict.
    fn errors(&self, model: &Model) -> usize {
        self.exchanges.iter().filter(|exchange| !model.predicts(exchange)).count()
    }

    /// What the search makes as small as it can: the errors, and a price for each mistake and each fitted number.
    fn cost(&self, model: &Model) -> usize {
        let numbers = model.mistakes.iter().filter(|mistake| mistake.is_fitted()).count();
        self.errors(model) + ANSWERS_PER_MISTAKE * (model.mistakes.len() + numbers)
    }

    /// Whether the program nearly always sides with `model`, where it is `mistake` that decides the answer.
    fn supports(&self, model: &Model, mistake: Mistake) -> bool {
        let mended = model.without(mistake);
        let decided = self.exchanges.iter().filter(|FormulaExchange { question, .. }| {
            !question.replies_agree(&model.reply(question), &mended.reply(question))
        });
        let shared = decided.clone().filter(|exchange| model.predicts(exchange)).count();
        shared as f64 >= MIN_SUPPORT * decided.count() as f64
    }

    /// The mistakes that `base` could have as well. Those with a number get the one that fits best.
    fn candidates(&self, base: &Model) -> Vec<Mistake> {
        let mut mistakes = Mistake::all(self.kind);
        let mut thresholds =
            self.exchanges.iter().filter_map(|exchange| exchange.question.form.threshold());
        if let Some(first) = thresholds.next() {
            mistakes.extend(self.fitted(base, Mistake::ScaledReach));
            if thresholds.any(|other| other != first) {
                mistakes.extend(self.fitted(base, Mistake::FixedRadius));
            }
        }
        if self.kind == QuestionKind::Stroke {
            mistakes.extend(self.fitted(base, Mistake::FixedReach));
        }
        mistakes
    }

    /// The `mistake` with the number that best separates the program's hits from its misses.
    ///
    /// The reach must be linear in that number.
    fn fitted(&self, base: &Model, mistake: fn(f64) -> Mistake) -> Option<Mistake> {
        // Fit with no early-out box, since one that is grown by the wrong reach would hide the distances beyond it.
        let base = &Model { early_out: EarlyOut::None, ..base.clone() };
        let [at_0, at_1] = [0.0, 1.0].map(|number| base.with(mistake(number)));
        // Find, for each question, the number from which it would be a hit, and whether it was one.
        let mut cutoffs: Vec<(f64, bool)> = Vec::new();
        for FormulaExchange { question, reply } in &self.exchanges {
            let [from, to] = [&at_0, &at_1].map(|model| model.reach(question.form));
            let cutoff = (base.distance(question) - from) / (to - from);
            if cutoff.is_finite() && cutoff > 0.0 {
                cutoffs.push((cutoff, *reply == Reply::Hit(true)));
            }
        }
        cutoffs.sort_by(|a, b| a.0.total_cmp(&b.0));

        let (mut score, mut best) = (0, None);
        for pair in cutoffs.windows(2) {
            let [(low, is_hit), (high, _)] = [pair[0], pair[1]];
            score += if is_hit { 1 } else { -1 };
            if low < high && score > best.map_or(0, |(best, _)| best) {
                best = Some((score, TickStep::decimal(high - low).round(low.midpoint(high))));
            }
        }
        best.map(|(_, number)| mistake(number))
    }
}
