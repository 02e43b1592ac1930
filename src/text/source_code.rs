//! Clearing from source code what stands between its numbers: comments and numpy's type names.

/// `text` with its comments and numpy's type names taken out. Its lines stay lines.
pub(super) fn plain_code(text: &str) -> String {
    without_numpy_types(&without_comments(text))
}

/// `text` less the comments that start with `//`, `#` or `/*` outside quotes.
fn without_comments(text: &str) -> String {
    let mut code = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(['/', '#', '"']) {
        code += &rest[..start];
        rest = &rest[start..];
        if let Some(comment) = rest.strip_prefix("/*") {
            code.push(' ');
            rest = comment.split_once("*/").map_or("", |(_, after)| after);
        } else if rest.starts_with("//") || rest.starts_with('#') {
            rest = rest.trim_start_matches(|c| c != '\n');
        } else {
            let (kept, after) = rest.split_at(quoted_length(rest).unwrap_or(1));
            code += kept;
            rest = after;
        }
    }
    code + rest
}

/// The length of the string that `text` starts with, quotes included, if it ends in the same line.
fn quoted_length(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('"')?;
    let end = inside.find(['"', '\n'])?;
    inside[end..].starts_with('"').then_some(end + 2)
}

/// `code` with a bare number for each of numpy's, which it prints as `np.float64(1.5)`.
fn without_numpy_types(code: &str) -> String {
    let mut plain = String::new();
    let mut rest = code;
    while let Some((before, call)) = rest.split_once("np.") {
        let (number, after) = numpy_scalar(call).unwrap_or(("", call));
        plain += before;
        plain += number;
        rest = after;
    }
    plain + rest
}

/// The number in a `call` such as `float64(1.5)`, and the text after the call.
fn numpy_scalar(call: &str) -> Option<(&str, &str)> {
    let size = ["float", "int", "uint"].iter().find_map(|name| call.strip_prefix(name))?;
    let arguments = size.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix('(')?;
    let (number, after) = arguments.split_at(arguments.find(['(', ')', '[', ','])?);
    Some((number, after.strip_prefix(')')?))
}
