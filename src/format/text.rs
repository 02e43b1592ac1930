//! Text as editors really save it.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use super::error::Cause;

/// Decodes `bytes` by their byte-order mark, or else as `declared`, or else as UTF-8.
///
/// If any were replaced, or any is a zero as in UTF-16 with no mark, it also gives the error that says where.
pub(super) fn decode_lossily(
    bytes: &[u8],
    declared: Option<&'static Encoding>,
) -> (String, Option<Cause>) {
    let (text, _, has_errors) = declared.unwrap_or(UTF_8).decode(bytes);
    let fault = text.find(if has_errors { char::REPLACEMENT_CHARACTER } else { '\0' });
    let garbled = fault.map(|at| Cause::NotText { line: text[..at].split('\n').count() });
    (text.into_owned(), garbled)
}

/// Decodes UTF-8, or UTF-16 that begins with a byte-order mark, and replaces nothing.
pub(super) fn decode(bytes: Vec<u8>) -> Result<String, Cause> {
    let (text, garbled) = decode_lossily(&bytes, None);
    garbled.map_or(Ok(text), Err)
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
