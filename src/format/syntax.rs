//! Where each value and each comment stands in the text of a scene file, whether that is RON or JSON.
//!
//! serde reads what a file means. This only finds places, so it takes whatever serde and the lenient reading do.

use std::ops::Range;

/// The kinds of token that are told apart.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token {
    Comment,
    /// A string in quotes.
    Text,
    Word,
    Number,
    /// Any other character, by its first byte.
    Mark(u8),
}

/// Splits RON or JSON text into tokens and their byte ranges. It knows just enough grammar to tell code
/// from strings and comments.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = (Token, Range<usize>)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let rest = text[at..].trim_start();
        let start = text.len() - rest.len();
        let run = |is_part: fn(char) -> bool| rest.find(|c| !is_part(c)).unwrap_or(rest.len());
        let through = |from: usize, end: &str| {
            rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
        };
        let hashes =
            rest.strip_prefix('r').map(|after| after.len() - after.trim_start_matches('#').len());
        let (token, length) = match (rest.chars().next()?, hashes) {
            _ if rest.starts_with("//") => (Token::Comment, through(2, "\n")),
            _ if rest.starts_with("/*") => (Token::Comment, length_of_block_comment(rest)),
            (_, Some(count)) if rest[count + 1..].starts_with('"') => {
                (Token::Text, through(count + 2, &format!("\"{}", "#".repeat(count))))
            }
            ('"', _) => {
                let mut is_escaped = false;
                let is_end = |c| {
                    let was_escaped = is_escaped;
                    is_escaped = c == '\\' && !was_escaped;
                    c == '"' && !was_escaped
                };
                (Token::Text, rest[1..].find(is_end).map_or(rest.len(), |end| end + 2))
            }
            ('a'..='z' | 'A'..='Z' | '_', _) => {
                (Token::Word, run(|c| c.is_ascii_alphanumeric() || c == '_'))
            }
            ('0'..='9' | '+' | '-' | '−' | '.', _) => {
                (Token::Number, run(|c| c.is_ascii_alphanumeric() || "+-−._".contains(c)))
            }
            (other, _) => (Token::Mark(rest.as_bytes()[0]), other.len_utf8()),
        };
        at = start + length;
        Some((token, start..at))
    })
}

/// The length of the block comment that starts `text`. In RON, one may hold another.
fn length_of_block_comment(text: &str) -> usize {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 && at < text.len() {
        let step = match text.as_bytes()[at..] {
            [b'/', b'*', ..] => 1,
            [b'*', b'/', ..] => -1,
            _ => 0,
        };
        depth += step;
        at += if step == 0 { 1 } else { 2 };
    }
    // End an unbalanced one where JSON would, since that has no nesting.
    if depth > 0 { text[2..].find("*/").map_or(text.len(), |end| end + 4) } else { at }
}

/// Each comment in `text`, without the end of its line.
pub(super) fn comments(text: &str) -> impl Iterator<Item = &str> {
    tokens(text)
        .filter(|(token, _)| *token == Token::Comment)
        .map(|(_, place)| text[place].trim_end())
}

/// The line on which each item starts, of the list that these `fields` lead to from the top of a scene's `text`.
pub(crate) fn lines_of_items(text: &str, fields: &[&str]) -> Vec<usize> {
    let list = fields
        .iter()
        .try_fold(Value::root(text), |value, name| Some(value.group()?.field(name)?.value));
    let (mut line, mut counted) = (1, 0);
    let items = list.and_then(Value::group).map(|group| group.items).unwrap_or_default();
    let line_of = |item: Item<'_>| {
        line += text[counted..item.place.start].matches('\n').count();
        counted = item.place.start;
        line
    };
    items.into_iter().map(line_of).collect()
}

/// One value, by its place in the whole `file`. What is inside it is found only when that is asked for.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    pub file: &'a str,
    pub start: usize,
    pub end: usize,
}

/// A value that has brackets: a struct, a list or a tuple.
pub(super) struct Group<'a> {
    /// The word before the brackets, which may be empty.
    pub head: &'a str,
    pub is_list: bool,
    /// The place of all that is between the brackets.
    pub inside: Range<usize>,
    pub items: Vec<Item<'a>>,
}

/// One thing between the commas of a [`Group`].
pub(super) struct Item<'a> {
    /// The name of the field, without any quotes.
    pub key: Option<&'a str>,
    /// Its value, without any `Some(…)` round it.
    pub value: Value<'a>,
    /// The place of all of it, from its key on.
    pub place: Range<usize>,
}

impl<'a> Value<'a> {
    /// The value that a whole `file` holds, after any attributes.
    pub fn root(file: &'a str) -> Self {
        let mut code = tokens(file).filter(|(token, _)| *token != Token::Comment).peekable();
        while code.next_if(|(token, _)| *token == Token::Mark(b'#')).is_some() {
            code.find(|(token, _)| *token == Token::Mark(b']'));
        }
        let start = code.peek().map_or(0, |(_, place)| place.start);
        Self { file, start, end: code.last().map_or(start, |(_, place)| place.end) }
    }

    pub fn text(self) -> &'a str {
        &self.file[self.start..self.end]
    }

    /// The white space that starts the line on which it starts.
    pub fn indent(self) -> &'a str {
        // Look back only so far, since a file that a program wrote may be one enormous line.
        let before =
            &self.file[self.file.floor_char_boundary(self.start.saturating_sub(500))..self.start];
        let line = before.rsplit('\n').next().unwrap_or_default();
        &line[..line.len() - line.trim_start().len()]
    }

    /// What is between its brackets, if it has any.
    pub fn group(self) -> Option<Group<'a>> {
        let code = tokens(self.text()).filter(|(token, _)| *token != Token::Comment);
        let mut code = code
            .map(|(token, place)| (token, self.start + place.start..self.start + place.end))
            .peekable();
        let head = code
            .next_if(|(token, _)| *token == Token::Word)
            .map_or("", |(_, place)| &self.file[place]);
        let (Token::Mark(bracket @ (b'(' | b'[' | b'{')), opening) = code.next()? else {
            return None;
        };

        let (mut items, mut depth) = (Vec::new(), 0);
        let (mut place, mut colon): (Option<Range<usize>>, _) = (None, None);
        for (token, at) in code {
            let is_closing = matches!(token, Token::Mark(b')' | b']' | b'}'));
            if depth == 0 && (is_closing || token == Token::Mark(b',')) {
                items.extend(place.take().map(|place| Item::new(self.file, place, colon.take())));
                if is_closing {
                    return Some(Group {
                        head,
                        is_list: bracket == b'[',
                        inside: opening.end..at.start,
                        items,
                    });
                }
                continue;
            }
            match token {
                Token::Mark(b'(' | b'[' | b'{') => depth += 1,
                Token::Mark(b':') if depth == 0 => colon = Some(at.end),
                _ if is_closing => depth -= 1,
                _ => {}
            }
            place.get_or_insert(at.clone()).end = at.end;
        }
        None
    }
}

impl<'a> Group<'a> {
    /// The field called `name`.
    pub fn field(&self, name: &str) -> Option<&Item<'a>> {
        self.items.iter().find(|item| item.key == Some(name))
    }

    /// Whether it has fields.
    pub fn is_struct(&self) -> bool {
        self.items.iter().any(|item| item.key.is_some())
    }
}

impl<'a> Item<'a> {
    /// The item at `place`, which is a field if it has a colon that ends at `after_colon`.
    fn new(file: &'a str, place: Range<usize>, after_colon: Option<usize>) -> Self {
        let first_code = |from: usize| {
            let (_, first) = tokens(&file[from..place.end])
                .find(|(token, _)| *token != Token::Comment)
                .unwrap_or((Token::Word, 0..0));
            from + first.start..from + first.end
        };
        let key = after_colon.map(|_| file[first_code(place.start)].trim_matches('"'));
        let mut value = Value {
            file,
            start: first_code(after_colon.unwrap_or(place.start)).start,
            end: place.end,
        };
        if value.text().starts_with("Some")
            && let Some(inner) = value.group().and_then(|mut some| some.items.pop())
        {
            value = inner.value;
        }
        Self { key, value, place }
    }
}
