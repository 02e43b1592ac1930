//! Lenient reading: rewrites what people type and RON rejects. Every byte keeps its offset, so that
//! errors keep their places.

use std::ops::Range;

use super::keywords::all_keywords;

/// The kinds of token that the rewriting tells apart.
#[derive(Clone, Copy, PartialEq)]
enum Token {
    Comment,
    /// A string in quotes.
    Text,
    Word,
    Number,
    /// Any other character, by its first byte.
    Mark(u8),
}

/// Splits RON text into tokens and their byte ranges. It knows just enough grammar to tell code
/// from strings and comments.
fn tokens(text: &str) -> impl Iterator<Item = (Token, Range<usize>)> {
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
            _ if rest.starts_with("/*") => (Token::Comment, through(2, "*/")),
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

/// Whether RON text has a comment, which saving the scene would lose.
pub(super) fn has_comments(text: &str) -> bool {
    (text.contains("//") || text.contains("/*"))
        && tokens(text).any(|(token, _)| token == Token::Comment)
}

/// The line on which each of a page's questions starts, in the RON or the JSON `text` of its scene.
pub(crate) fn lines_of_questions(text: &str) -> Vec<usize> {
    let code: Vec<_> = tokens(text).filter(|(token, _)| *token != Token::Comment).collect();
    let field = code.windows(2).position(|pair| {
        text[pair[0].1.clone()].trim_matches('"') == "questions" && pair[1].0 == Token::Mark(b':')
    });
    let (mut lines, mut depth) = (Vec::new(), 0);
    for (token, place) in &code[field.unwrap_or(code.len())..] {
        match token {
            Token::Mark(b'(' | b'[' | b'{') => {
                if depth == 1 {
                    lines.push(1 + text[..place.start].matches('\n').count());
                }
                depth += 1;
            }
            Token::Mark(b')' | b']' | b'}') if depth <= 1 => break,
            Token::Mark(b')' | b']' | b'}') => depth -= 1,
            _ => {}
        }
    }
    lines
}

/// Whether `text` opens a struct and names a field, other than the x or y of a point, or is too short to tell.
pub(super) fn looks_like_a_scene(text: &str) -> bool {
    use Token::{Mark, Word};
    let code = tokens(text).filter(|(token, _)| *token != Token::Comment);
    let start: Vec<_> = code.take(4).map(|(token, place)| (token, &text[place])).collect();
    match start[..] {
        [] | [(Mark(b'#'), _), (Mark(b'!'), _), (Mark(b'['), _), ..] => true,
        [(Mark(b'('), _), ..] if !text.contains(char::is_numeric) => true,
        [(Mark(b'('), _), (Word, field), (Mark(b':'), _), ..]
        | [(Word, _), (Mark(b'('), _), (Word, field), (Mark(b':'), _)] => {
            !["x", "y", "lat", "lon", "lng"].contains(&field.to_lowercase().as_str())
        }
        _ => text.contains("shapes: [") && text.contains("vertices"),
    }
}

/// `text` rewritten as strict RON. It may have `[1, 2]` for a pair, any name before a struct or a
/// pair, and keywords in any letter case.
pub(super) fn normalised(text: &str) -> String {
    use Token::{Mark, Number, Text, Word};
    let mut bytes = text.as_bytes().to_vec();
    // Turn no-break spaces, which web pages put in, and the long minus of hitlab's formulas into ASCII.
    let mut end = 0;
    for (token, place) in tokens(text) {
        for byte in &mut bytes[end..place.start] {
            if !byte.is_ascii() {
                *byte = b' ';
            }
        }
        end = place.end;
        if token == Number && text[place.clone()].starts_with('−') {
            bytes[place][..'−'.len_utf8()].copy_from_slice(b"  -");
        }
    }
    let keywords = all_keywords();
    let mut code = tokens(text).filter(|(token, _)| *token != Token::Comment);
    let mut ahead: Vec<_> = code.by_ref().take(7).collect();
    while let Some((_, first)) = ahead.first().cloned() {
        let kinds: Vec<Token> = ahead.iter().map(|(token, _)| *token).collect();
        let word = &text[first.clone()];
        match kinds[..] {
            [Mark(b'['), Number, Mark(b','), Number, ..] => {
                if let Some((_, end)) = ahead.iter().find(|(token, _)| *token == Mark(b']')) {
                    bytes[end.start] = b')';
                }
                bytes[first.start] = b'(';
            }
            [Word, Mark(b':'), ..] => {}
            [Word, Mark(b'('), Word, Mark(b':'), ..]
            | [Word, Mark(b'('), Number, Mark(b','), ..] => bytes[first].fill(b' '),
            [Word, Mark(b'('), Text | Mark(b'(' | b'[') | Word, ..]
            | [Word, Mark(b',' | b')'), ..] => {
                if let Some(right) = keywords.iter().find(|right| right.eq_ignore_ascii_case(word))
                {
                    bytes[first].copy_from_slice(right.as_bytes());
                }
            }
            _ => {}
        }
        ahead.remove(0);
        ahead.extend(code.next());
    }
    String::from_utf8(bytes).expect("only whole characters were changed, to ASCII")
}
