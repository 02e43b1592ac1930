//! Whatever answers the protocol's questions, and the ways in which it can break off.

use std::ffi::{OsStr, OsString};
use std::process::ExitStatus;
use std::sync::Arc;
use std::time::Duration;
use std::{fmt, io};

use super::{Exchange, Question, Reply};
use crate::scene::{Scene, SceneError};

/// Takes each line of a program's standard error, on a thread of its own.
pub(crate) type ErrorSink = Arc<dyn Fn(String) + Send + Sync>;

/// The program under test, as the code that questions it sees it.
pub(crate) trait Respondent {
    /// Sends some questions, without waiting for any reply.
    fn send(&mut self, questions: &[Question]) -> Result<(), ProtocolError>;

    /// Waits for the reply to `question`, which must be the earliest that has been sent and has had none.
    fn receive(&mut self, question: &Question) -> Result<Reply, ProtocolError>;

    /// Stops it, and starts it afresh.
    fn restart(&mut self) -> Result<(), ProtocolError>;

    /// Fails if it has ended, or has printed something, since its last reply.
    fn check(&mut self) -> Result<(), ProtocolError>;

    /// Says that there are no more questions. It fails if one more answer comes, since then they
    /// were all out of step.
    fn finish(&mut self) -> Result<(), ProtocolError>;
}

/// Why the program under test could not be asked any more questions.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ProtocolError {
    #[error("cannot start {:?}: {}{}", .0, .1, advice_on_starting(.0))]
    CannotStart(OsString, io::Error),
    #[error("the program ended ({0}) before it had answered")]
    Died(ExitStatus),
    #[error(
        "the program ended ({0}) while it had no question. It must read on until its input is closed"
    )]
    Quit(ExitStatus),
    #[error("the program closed its output before it had answered")]
    FellSilent,
    #[error(
        "the program printed {found:?}, but the answer must be {wanted}, or `skip`. Send any other output to standard error"
    )]
    Garbled { found: String, wanted: String },
    #[error(
        "the program printed more lines than it was asked questions, such as {0:?}. Send any other output to standard error"
    )]
    Chatty(String),
    #[error(
        "the program gave no answer in {0:?}. Does it end each answer with a newline, and flush its output? Does it read a line at a time, and not to the end of its input? If it is slow to start, raise --timeout"
    )]
    NeverAnswered(Duration),
    #[error(
        "the program answered other questions, but gave no answer to this one in {0:?}. Is it in an endless loop?"
    )]
    Hung(Duration),
    #[error("the program skipped every question")]
    SkippedAll,
    #[error("interrupted")]
    Interrupted,
}

/// What to add to the error for a `program` that cannot start.
fn advice_on_starting(program: &OsStr) -> &'static str {
    if program.as_encoded_bytes().contains(&b' ') {
        ". There is no shell, so give each argument by itself"
    } else if cfg!(windows) {
        r". Write a script's ending, as in npx.cmd, and put .\ before a program in this folder"
    } else {
        ""
    }
}

/// A protocol error, with the question that the program was on, if it was on one.
#[derive(Debug)]
pub(crate) struct Breakdown {
    pub error: ProtocolError,
    question: Option<Box<Question>>,
    /// Whether it had answered other kinds of question, and none of this kind.
    pub(super) is_on_a_new_kind: bool,
}

/// Asks `program` the `question`, which is kept with the reply or with the error.
pub(super) fn put_to(
    program: &mut dyn Respondent,
    question: Question,
) -> Result<Exchange, Breakdown> {
    Ok(put_all_to(program, vec![question])?.remove(0))
}

/// As [`put_to`], for a batch of `questions`, which are all sent before the first reply is awaited.
pub(super) fn put_all_to(
    program: &mut dyn Respondent,
    questions: Vec<Question>,
) -> Result<Vec<Exchange>, Breakdown> {
    program.send(&questions)?;
    let exchange = |question: Question| match program.receive(&question) {
        Ok(reply) => Ok(Exchange { question, reply }),
        Err(error) => Err(Breakdown { question: Some(Box::new(question)), ..error.into() }),
    };
    questions.into_iter().map(exchange).collect()
}

impl Breakdown {
    /// The question on which the program died, as a name and a scene.
    ///
    /// In some languages a division by zero is a crash, and then that question is the evidence.
    pub fn crash_scene(&self) -> Option<(String, Result<Scene, SceneError>)> {
        let question = if self.has_died() { self.question.as_ref()? } else { return None };
        let scene = question.to_scene(&Reply::BrokeOff, self.to_string());
        Some((format!("{}-crash", question.kind().name()), scene))
    }

    /// Whether the program failed just one question, so that it is worth starting again for the others.
    pub(super) fn is_about_one_question(&self) -> bool {
        match &self.error {
            ProtocolError::Died(_)
            | ProtocolError::FellSilent
            | ProtocolError::Garbled { .. }
            | ProtocolError::Hung(_) => true,
            // Count a stray line as one garbled answer, unless it could pass for an answer and so have put the rest out of step.
            ProtocolError::Chatty(line) => !Reply::could_be(line),
            _ => false,
        }
    }

    fn has_died(&self) -> bool {
        matches!(self.error, ProtocolError::Died(_))
    }
}

impl From<ProtocolError> for Breakdown {
    fn from(error: ProtocolError) -> Self {
        Self { error, question: None, is_on_a_new_kind: false }
    }
}

impl fmt::Display for Breakdown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.error)?;
        let Some(question) = &self.question else { return Ok(()) };
        write!(f, "\nThe question was: {:.300}", question.to_string())?;
        if let Some(origin) = question.origin() {
            write!(f, "\nIt comes from {origin}")?;
        }
        if self.is_on_a_new_kind {
            write!(
                f,
                "\nIt was the first `{}` question. If your program does not do that kind, \
                 have it answer `skip`, or name the kinds that it does with --ask.",
                question.kind().name()
            )?;
        }
        let Question::Formula(question) = &**question else { return Ok(()) };
        if self.has_died() && question.has_zero_length_edge() {
            write!(f, "\nIt has a zero-length edge: did the program divide by b·b = 0?")?;
        }
        if self.has_died() && question.is_dot() {
            write!(f, "\nIts path has one vertex: did the program look for a second?")?;
        }
        Ok(())
    }
}
