//! Asking a program question after question, and starting it again when it breaks off.

use std::collections::{HashMap, HashSet};

use super::respondent::put_to;
use super::{Breakdown, Exchange, ProtocolError, Question, QuestionKind, Reply, Respondent};

/// How often a program may hang at one kind of question. Each time costs the whole timeout.
const MAX_HANGS: usize = 6;

/// Puts questions to a program, so that one which it breaks off at costs it that question and no other.
///
/// The restarts are bounded for each skill, so that a crash on one rare input cannot use up those of the rest.
pub(crate) struct Examiner<'a> {
    pub(super) program: &'a mut dyn Respondent,
    /// How often it may break off at one skill, or at a kind of which it has answered nothing.
    patience: usize,
    breakdown_counts: HashMap<(QuestionKind, &'static str), usize>,
    answered_kinds: HashSet<QuestionKind>,
    hang_counts: HashMap<QuestionKind, usize>,
    /// Each time that it has broken off, in order.
    pub breakdowns: Vec<Breakdown>,
}

impl<'a> Examiner<'a> {
    pub fn new(program: &'a mut dyn Respondent, patience: usize) -> Self {
        Self {
            program,
            patience,
            breakdown_counts: HashMap::new(),
            answered_kinds: HashSet::new(),
            hang_counts: HashMap::new(),
            breakdowns: Vec::new(),
        }
    }

    /// The program's reply to `question`. It fails only if the run is interrupted, or no answer of the program's can be trusted.
    pub fn ask(&mut self, question: Question) -> Result<Exchange, Breakdown> {
        if self.has_given_up_on(&question) {
            return Ok(Exchange { question, reply: Reply::GivenUp });
        }
        let kind = question.kind();
        match put_to(self.program, question.clone()) {
            Ok(exchange) => {
                self.answered_kinds.insert(kind);
                Ok(exchange)
            }
            Err(mut breakdown) => {
                breakdown.is_on_a_new_kind =
                    !self.answered_kinds.is_empty() && !self.answered_kinds.contains(&kind);
                *self.breakdown_counts.entry((kind, question.skill())).or_default() += 1;
                *self.hang_counts.entry(kind).or_default() +=
                    usize::from(matches!(breakdown.error, ProtocolError::Hung(_)));
                self.recover_from(breakdown)?;
                Ok(Exchange { question, reply: Reply::BrokeOff })
            }
        }
    }

    /// Records `breakdown` and starts the program again, unless the run cannot go on at all.
    pub(super) fn recover_from(&mut self, breakdown: Breakdown) -> Result<(), Breakdown> {
        let is_silent = matches!(breakdown.error, ProtocolError::NeverAnswered(_));
        if !is_silent && !breakdown.is_about_one_question() {
            return Err(breakdown);
        }
        self.breakdowns.push(breakdown);
        if self.can_go_on() {
            self.program.restart()?;
        }
        Ok(())
    }

    /// Whether the program is still running, and can be asked more.
    ///
    /// One that has never answered is given up at once, since it most likely does not flush its output.
    pub fn can_go_on(&self) -> bool {
        !matches!(
            self.breakdowns.last(),
            Some(Breakdown { error: ProtocolError::NeverAnswered(_), .. })
        )
    }

    /// Tells the program that there are no more questions. It fails if its answers were out of step.
    pub fn finish(&mut self) -> Result<(), ProtocolError> {
        if self.can_go_on() { self.program.finish() } else { Ok(()) }
    }

    /// Whether the program has broken off too often at questions like this one.
    fn has_given_up_on(&self, question: &Question) -> bool {
        if !self.can_go_on() || self.breakdowns.is_empty() {
            return !self.can_go_on();
        }
        let kind = question.kind();
        let counts = self.breakdown_counts.iter().filter(|((own_kind, skill), _)| {
            *own_kind == kind
                && (!self.answered_kinds.contains(&kind) || *skill == question.skill())
        });
        counts.map(|(_, count)| count).sum::<usize>() >= self.patience
            || self.hang_counts.get(&kind) == Some(&MAX_HANGS)
    }
}
