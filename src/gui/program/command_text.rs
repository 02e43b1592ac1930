//! A command as one line of text, and as the words that start a program with no shell.
//!
//! Quotes keep spaces in a word. A backslash is an ordinary character, unlike in a shell, since paths
//! on Windows are full of them.

use std::ffi::OsString;

/// The words of a typed command, or what is wrong with it.
pub(super) fn split(text: &str) -> Result<Vec<OsString>, String> {
    let mut words = Vec::new();
    let (mut word, mut quote): (Option<String>, Option<char>) = (None, None);
    for character in text.chars() {
        match (quote, character) {
            (Some(open), _) if character == open => quote = None,
            (None, '"' | '\'') => {
                quote = Some(character);
                word.get_or_insert_default();
            }
            (None, _) if character.is_whitespace() => words.extend(word.take().map(OsString::from)),
            _ => word.get_or_insert_default().push(character),
        }
    }
    words.extend(word.map(OsString::from));
    match quote {
        Some(open) => Err(format!("The command has a {open} that is never closed")),
        None if words.is_empty() => Err("Type the command that starts your program".to_owned()),
        None => Ok(words),
    }
}

/// The text that [`split`] turns back into `words`.
pub(super) fn join(words: &[OsString]) -> String {
    let quoted = words.iter().map(|word| {
        let word = word.to_string_lossy();
        if word.is_empty() || word.contains(|c: char| c.is_whitespace() || c == '"' || c == '\'') {
            format!("\"{}\"", word.replace('"', r#""'"'""#))
        } else {
            word.into_owned()
        }
    });
    quoted.collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_keep_spaces_and_a_backslash_is_plain() {
        let words =
            [r"C:\My tools\py.exe", "it's", "", "say \"no\"", r"a\b;$HOME"].map(OsString::from);
        assert_eq!(
            split(r#" "C:\My tools\py.exe"  "it's" '' 'say "no"' a\b;$HOME "#).unwrap(),
            words
        );
        assert_eq!(split(&join(&words)).unwrap(), words);
        assert!(split("node \"hit.mjs").unwrap_err().contains("never closed"));
        assert!(split("  ").is_err());
    }
}
