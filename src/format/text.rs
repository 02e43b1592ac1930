//! Text as editors really save it.

use std::borrow::Cow;

use encoding_rs::{DecoderResult, Encoding, UTF_16BE, UTF_16LE};

use super::error::Cause;

/// Decodes UTF-8, or UTF-16 that begins with a byte-order mark or with plain letters.
pub(super) fn decode(bytes: Vec<u8>) -> Result<String, Cause> {
    match bytes.as_slice() {
        [0xFF, 0xFE, rest @ ..] => decode_utf16(rest, UTF_16LE),
        [0xFE, 0xFF, rest @ ..] => decode_utf16(rest, UTF_16BE),
        [1..=127, 0, 1..=127, 0, ..] => decode_utf16(&bytes, UTF_16LE),
        [0, 1..=127, 0, 1..=127, ..] => decode_utf16(&bytes, UTF_16BE),
        _ => String::from_utf8(bytes)
            .map_err(|error| not_text_error(&error.as_bytes()[..error.utf8_error().valid_up_to()])),
    }
}

/// Decodes UTF-16 with no byte-order mark, and replaces nothing that is malformed.
fn decode_utf16(bytes: &[u8], encoding: &'static Encoding) -> Result<String, Cause> {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.ok_or(Cause::TooLarge)?);
    match decoder.decode_to_string_without_replacement(bytes, &mut text, true) {
        (DecoderResult::InputEmpty, _) => Ok(text),
        _ => Err(not_text_error(text.as_bytes())),
    }
}

/// The error for bytes that cannot be decoded, placed just after the `good` ones.
fn not_text_error(good: &[u8]) -> Cause {
    Cause::NotText { line: good.split(|&byte| byte == b'\n').count() }
}

/// Drops a byte-order mark, and ends every line with `\n`, the last one too.
pub(super) fn normalize_line_ends<'a>(text: impl Into<Cow<'a, str>>) -> Cow<'a, str> {
    let mut text = text.into();
    if text.starts_with('\u{FEFF}') {
        text = text.trim_start_matches('\u{FEFF}').to_owned().into();
    }
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    if !text.ends_with('\n') {
        // Reserve exactly one byte, or a full string would double its room.
        text.to_mut().reserve_exact(1);
        text.to_mut().push('\n');
    }
    text
}
