//! Lenient reading: rewrites what people type and RON rejects. Every byte keeps its offset, so that
//! errors keep their places.

use super::keywords::all_keywords;
use super::syntax::{Token, tokens};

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
        _ => {
            text.contains("shapes: [")
                && ["vertices", "ring:", "path:"].iter().any(|field| text.contains(field))
        }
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
