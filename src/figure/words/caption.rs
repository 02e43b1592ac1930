//! The sentences that go with a picture: its verdict, or its question.

use crate::figure::{Challenge, Detail, Ink, Picture, Prose};
use crate::scene::asks_a_question;
use crate::text::printable;

impl Picture<'_> {
    /// The sentence that goes with the picture: the verdict, or the question.
    ///
    /// Part of the way through a step-through there is none.
    pub fn caption(&self) -> Option<Prose> {
        if let Some(region) = &self.region {
            return Some(
                match self.challenge.as_ref().and_then(|challenge| challenge.shapes_taken(region)) {
                    _ if self.is_question() => region.question(),
                    Some((name, theirs)) => region.contrast(name.says, &theirs),
                    None => region.verdict(),
                },
            );
        }
        let narrator = self.narrator()?;
        match self.detail {
            Detail::Question if asks_a_question(self.scene.note()) => Some(narrator.click()),
            Detail::Question => Some(narrator.question()),
            Detail::Full => self
                .challenge
                .as_ref()
                .and_then(Challenge::click_caption)
                .or_else(|| Some(narrator.verdict())),
            _ => None,
        }
    }

    /// The words that stand beneath a figure of it. A question has the scene's own title and note.
    pub fn figure_caption(&self) -> Option<Prose> {
        if !self.is_question() {
            return self.caption();
        }
        let title = match self.scene.title().trim() {
            "" => Prose::default(),
            title => Prose::default().then_bold(Ink::Text, printable(title) + "\n"),
        };
        Some(title.then_prose(self.own_question()))
    }

    /// The scene's note, and then the click. That is a question too, unless the note has asked one.
    fn own_question(&self) -> Prose {
        let note = self.scene.note().trim();
        let prose = Prose::of_note(self.scene);
        let ending = match (self.narrator(), &self.region, asks_a_question(note)) {
            (Some(narrator), _, true) => narrator.click(),
            (Some(narrator), _, false) => narrator.question(),
            (None, Some(region), false) => region.question(),
            (None, ..) => return prose,
        };
        prose.then(Ink::Text, if note.is_empty() { "" } else { "\n" }).then_prose(ending)
    }
}
