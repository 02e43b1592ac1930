//! JSON as Python and some databases write it, with `NaN` and `Infinity` where numbers should be.

use std::borrow::Cow;

/// What is no JSON, and the JSON of the same length that takes its place. `{}` stands for no number.
const REPLACEMENTS: [(&str, &str); 7] = [
    ("nan", "{ }"),
    ("-nan", "{  }"),
    ("infinity", "{      }"),
    ("-infinity", "{       }"),
    ("inf", "{ }"),
    ("-inf", "{  }"),
    ("\u{1E}", " "),
];

/// `text` as strict JSON from `start` on, with every byte still in its place, so that errors are rightly placed.
///
/// It also blanks the record separator that stands before each text of a GeoJSON sequence.
pub(super) fn made_valid(text: &str, start: usize) -> Cow<'_, str> {
    let mut valid = Cow::Borrowed(text);
    let (mut is_in_string, mut is_escaped) = (false, false);
    let mut replaced_to = 0;
    for (at, byte) in text.bytes().enumerate().skip(start) {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => is_in_string = !is_in_string,
            b'N' | b'n' | b'I' | b'i' | b'-' | 0x1E if !is_in_string && at >= replaced_to => {
                let found = REPLACEMENTS.iter().find(|(word, _)| {
                    text.get(at..at + word.len())
                        .is_some_and(|found| found.eq_ignore_ascii_case(word))
                });
                if let Some((word, replacement)) = found {
                    replaced_to = at + word.len();
                    valid.to_mut().replace_range(at..replaced_to, replacement);
                }
            }
            _ => {}
        }
    }
    valid
}
