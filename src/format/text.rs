//! Text as editors really save it.

use std::borrow::Cow;

use super::error::Cause;

/// Decodes UTF-8, or UTF-16 that begins with a byte-order mark or with plain letters.
pub(super) fn decode(bytes: Vec<u8>) -> Result<String, Cause> {
    match bytes.as_slice() {
        [0xFF, 0xFE, rest @ ..] => decode_utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => decode_utf16(rest, u16::from_be_bytes),
        [1..=127, 0, 1..=127, 0, ..] => decode_utf16(&bytes, u16::from_le_bytes),
        [0, 1..=127, 0, 1..=127, ..] => decode_utf16(&bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes)
            .map_err(|error| not_text_after(&error.as_bytes()[..error.utf8_error().valid_up_to()])),
    }
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Cause> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::new();
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(decoded.map_err(|_| not_text_after(text.as_bytes()))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(not_text_after(text.as_bytes())) }
}

fn not_text_after(good: &[u8]) -> Cause {
    Cause::NotText { line: good.split(|&byte| byte == b'\n').count() }
}

/// Drops a byte-order mark, and ends every line with `\n`, the last one too.
pub(super) fn tidy(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(text.trim_start_matches('\u{FEFF}'));
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    if !text.ends_with('\n') {
        text.to_mut().push('\n');
    }
    text
}
