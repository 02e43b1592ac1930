//! Putting a list or a struct together again from its items, each with the comments and the spacing that go with it.
//!
//! A comment goes with the item that is before it on its line, or else with the item beneath it. One that a blank line
//! sets apart is about no one item, and outlives any.

use super::is_json;
use super::merge::reindented;
use crate::format::syntax::{Group, Token, Value, comments, tokens};

/// One item of a group as it is to be.
pub(super) enum Entry<'a> {
    /// The user's item with this `index`, which now has this `body`.
    Kept { index: usize, body: String },
    /// One that the user's text did not have, in the standard layout.
    New(Value<'a>),
}

/// What stands between two items, or between an item and a bracket.
struct Gap<'a> {
    /// The part that goes with what is before it: a comma, and any comments on that line.
    tail: &'a str,
    /// Where in that the comma is.
    comma: Option<usize>,
    /// The rest, which goes with what is after it.
    lead: String,
}

/// The text of `written`, whose brackets are `group`, with `entries` between those.
pub(super) fn rebuild(written: Value<'_>, group: &Group<'_>, entries: Vec<Entry<'_>>) -> String {
    let (file, items) = (written.file, &group.items);
    let starts = items.iter().map(|item| item.place.start).chain([group.inside.end]);
    let ends = [group.inside.start].into_iter().chain(items.iter().map(|item| item.place.end));
    let mut gaps: Vec<Gap<'_>> =
        ends.zip(starts).map(|(from, to)| Gap::new(&file[from..to])).collect();

    // Set new items out as the last one is, or else each on a line of its own.
    let own_line = format!("\n{}    ", written.indent());
    let spacing =
        match items.len().checked_sub(1) {
            Some(last) => gaps[last].lead.rfind('\n').map_or(" ".to_owned(), |at| {
                format!("\n{}", indent_of(&gaps[last].lead[at + 1..]))
            }),
            None if entries.iter().any(
                |entry| matches!(entry, Entry::New(value) if value.text().starts_with('"')),
            ) && !file[group.inside.clone()].contains('\n') =>
            {
                " ".to_owned()
            }
            None => own_line,
        };
    let is_inline = spacing == " ";
    let has_last_comma = if items.is_empty() {
        !is_inline && !is_json(file)
    } else {
        gaps[items.len()].comma.is_some()
    };
    if items.is_empty() && !is_inline && !gaps[0].lead.contains('\n') {
        gaps[0].lead += &format!("\n{}", written.indent());
    }
    keep_comments_of_removed_items(group, &mut gaps, &entries);

    let mut text = [&file[written.start..group.inside.start], gaps[0].tail].concat();
    let (count, mut last_tail) = (entries.len(), gaps[0].tail);
    for (place, entry) in entries.into_iter().enumerate() {
        let (lead, body, after) = match entry {
            Entry::Kept { index, body } => {
                (gaps[index].lead.as_str(), body, Some((index, &gaps[index + 1])))
            }
            Entry::New(value) => (
                spacing.as_str(),
                reindented(value, spacing.strip_prefix('\n').unwrap_or(written.indent())),
                None,
            ),
        };
        // Mend the space before an item that has become the first on the bracket's line, or is no longer.
        let was_first = after.is_some_and(|(index, _)| index == 0);
        let lead = match (place == 0, was_first) {
            (true, false) if lead == " " => "",
            (false, true) if lead.is_empty() => spacing.as_str(),
            _ => lead,
        };
        push_after(&mut text, last_tail, lead);
        text += &body;
        let wants_comma = place + 1 < count || has_last_comma;
        let (tail, comma) = after.map_or(("", None), |(_, gap)| (gap.tail, gap.comma));
        match (comma, wants_comma) {
            (None, true) => text += &format!(",{tail}"),
            (Some(at), false) => text += &[&tail[..at], &tail[at + 1..]].concat(),
            _ => text += tail,
        }
        last_tail = tail;
    }
    let closing = &gaps[items.len()].lead;
    push_after(
        &mut text,
        last_tail,
        if count == 0 && closing.trim().is_empty() { "" } else { closing },
    );
    text + &file[group.inside.end..written.end]
}

impl<'a> Gap<'a> {
    fn new(text: &'a str) -> Self {
        let comma = tokens(text)
            .find(|(token, _)| *token == Token::Mark(b','))
            .map(|(_, place)| place.start);
        let mut end = comma.map_or(0, |at| at + 1);
        // Leave a comment to the next item if that is on the same line.
        if text[end..].contains('\n') {
            for (_, place) in
                tokens(text).skip_while(|(_, place)| comma.is_some_and(|at| place.start <= at))
            {
                if text[end..place.start].contains('\n') {
                    break;
                }
                end = place.start + text[place].trim_end().len();
            }
        }
        Self { tail: &text[..end], comma, lead: text[end..].to_owned() }
    }

    /// The part of its lead that ends at the last blank line.
    fn set_apart(&self) -> &str {
        let (mut kept, mut end) = (0, 0);
        let places = tokens(&self.lead)
            .map(|(_, place)| place)
            .chain(std::iter::once(self.lead.len()..self.lead.len()));
        for place in places {
            let space = &self.lead[end..place.start];
            if space.matches('\n').count() > 1 {
                kept = end + space.rfind('\n').unwrap_or_default();
            }
            end = place.start + self.lead[place].trim_end().len();
        }
        &self.lead[..kept]
    }
}

/// Hands on, from each item that is not among the `entries`, whatever a blank line sets apart above it.
///
/// A field hands on all its comments, since the shape or the test that they are about is still there.
fn keep_comments_of_removed_items(group: &Group<'_>, gaps: &mut [Gap<'_>], entries: &[Entry<'_>]) {
    let mut is_kept = vec![false; gaps.len() - 1];
    for entry in entries {
        if let Entry::Kept { index, .. } = entry {
            is_kept[*index] = true;
        }
    }
    for index in (0..is_kept.len()).filter(|&index| !is_kept[index]) {
        if group.is_struct() {
            let around = [&gaps[index].lead, group.items[index].value.text(), gaps[index + 1].tail];
            let space = if gaps[index].lead.contains('\n') {
                format!("\n{}", group.items[index].value.indent())
            } else {
                " ".to_owned()
            };
            let mut kept = String::new();
            let mut last = "";
            for comment in around.into_iter().flat_map(comments) {
                push_after(&mut kept, last, &format!("{space}{comment}"));
                last = comment;
            }
            push_after(&mut kept, last, &gaps[index + 1].lead);
            gaps[index + 1].lead = kept;
            continue;
        }
        let mut heading = gaps[index].set_apart();
        let is_last = index + 1 == is_kept.len();
        if is_last || gaps[index + 1].lead.starts_with("\n\n") {
            heading = heading.trim_end();
        }
        let needs_line = !heading.is_empty() && !gaps[index + 1].lead.contains('\n');
        gaps[index + 1].lead =
            [heading, if needs_line { "\n" } else { "" }, &gaps[index + 1].lead].concat();
    }
}

/// Adds `lead` to `text`, which ends in `tail`. It starts a new line if a comment in that would swallow it.
fn push_after(text: &mut String, tail: &str, lead: &str) {
    let ends_in_line_comment = comments(tail)
        .last()
        .is_some_and(|comment| comment.starts_with("//") && tail.ends_with(comment));
    if ends_in_line_comment && !lead.trim_start_matches([' ', '\t']).starts_with('\n') {
        text.push('\n');
    }
    text.push_str(lead);
}

/// The white space that starts `line`.
fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}
