//! Getting from an SVG's bytes to its XML tree, as leniently as a web page would.

use std::borrow::Cow;

use encoding_rs::Encoding;
use roxmltree::{Document, Error, Node, ParsingOptions};

use super::budget::{MAX_DEPTH, MAX_EXPANDED_BYTES, TOO_LARGE, too_deep};

pub(super) const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";
/// The most nodes that a file may have, counting text and comments.
const MAX_NODES: u32 = 4_000_000;
/// The most undeclared prefixes that are mended. Each costs another parse.
const MAX_UNDECLARED_PREFIXES: usize = 8;
/// How many other entities roxmltree lets one entity refer to.
const ENTITY_FAN_OUT: usize = 255;

/// The encoding that the XML declaration at the start of `bytes` names, if there is one.
pub(in crate::format::import) fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let declaration =
        bytes.trim_ascii_start().strip_prefix(b"<?xml")?.split(|&byte| byte == b'>').next()?;
    let (_, value) = str::from_utf8(declaration).ok()?.split_once("encoding")?;
    Some(Encoding::for_label(value.split(['"', '\'']).nth(1)?.as_bytes())?.output_encoding())
}

/// Parses `text`, and gives the tree to `read`.
///
/// A prefix that is not declared is declared on the root, and the text is parsed again. SVG copied
/// out of a web page has no `xmlns:xlink`, and some files leave theirs to the DTD.
pub(super) fn parse<T>(
    text: &str,
    read: impl FnOnce(&Document<'_>) -> Result<T, String>,
) -> Result<T, String> {
    check_depth(text)?;
    check_entities(text)?;
    let mut text = Cow::Borrowed(text.trim_start());
    let mut mended = 0;
    loop {
        let options =
            ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..ParsingOptions::default() };
        let error = match Document::parse_with_options(&text, options) {
            Ok(document) => return read(&document),
            Err(error) => error,
        };
        match (&error, end_of_root_name(&text)) {
            (Error::UnknownNamespace(prefix, _), Some(place))
                if mended < MAX_UNDECLARED_PREFIXES =>
            {
                let namespace = if prefix == "svg" { SVG_NAMESPACE } else { prefix };
                text.to_mut().insert_str(place, &format!(" xmlns:{prefix}=\"{namespace}\""));
                mended += 1;
            }
            (Error::NodesLimitReached, _) => {
                return Err(format!("it has more than {MAX_NODES} XML nodes, which is the limit"));
            }
            _ => return Err(format!("this is not valid XML: {error}")),
        }
    }
}

/// The name of `node` if it is an SVG element, or an element in no namespace.
pub(super) fn svg_name<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    let is_svg = matches!(node.tag_name().namespace(), None | Some(SVG_NAMESPACE | ""));
    (node.is_element() && is_svg).then(|| node.tag_name().name())
}

/// The value of the attribute of `node` that is called `name` and has no prefix.
pub(super) fn plain_attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    let mut plain = node.attributes().filter(|attribute| attribute.namespace().is_none());
    plain.find(|attribute| attribute.name() == name).map(|attribute| attribute.value())
}

/// Each start tag and end tag in `text`, with its offset. It skips comments, CDATA and the DTD.
fn tags(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = at + text[at..].find('<')?;
            let rest = &text[start..];
            let brackets = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")];
            if let Some((_, closer)) = brackets.iter().find(|(opener, _)| rest.starts_with(opener))
            {
                at = start + rest.find(closer)?;
                continue;
            }
            at = start + end_of_markup(rest)?;
            if !rest.starts_with("<!") {
                return Some((start, &text[start..at]));
            }
        }
    })
}

/// The offset just after the name in the root element's start tag.
fn end_of_root_name(text: &str) -> Option<usize> {
    let (start, tag) = tags(text).next()?;
    Some(start + tag.find(|c: char| c.is_whitespace() || c == '/').unwrap_or(tag.len()))
}

/// Refuses elements that are nested too deep, even where nothing is drawn.
fn check_depth(text: &str) -> Result<(), String> {
    let mut depth: usize = 0;
    for (_, tag) in tags(text) {
        if tag.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if !tag.ends_with('/') {
            depth += 1;
        }
        if depth > MAX_DEPTH {
            return Err(too_deep());
        }
    }
    Ok(())
}

/// The offset of the `>` that ends a tag or a declaration, or of the `[` that opens a DTD.
fn end_of_markup(text: &str) -> Option<usize> {
    let mut open_quote = None;
    for (at, c) in text.char_indices() {
        match (open_quote, c) {
            (None, '>' | '[') => return Some(at),
            (None, '"' | '\'') => open_quote = Some(c),
            (Some(quote), _) if c == quote => open_quote = None,
            _ => {}
        }
    }
    None
}

/// Refuses a text whose entities could make it huge, before the parser writes them out.
fn check_entities(text: &str) -> Result<(), String> {
    let prolog = &text[..end_of_root_name(text).unwrap_or(text.len())];
    let (mut longest, mut measured, mut fan_out) = (0, 0, 1);
    for (at, _) in prolog.match_indices("<!ENTITY") {
        let rest = &text[at..];
        let declaration = &rest[..end_of_markup(rest).unwrap_or(rest.len())];
        longest = longest.max(declaration.len());
        if declaration.contains('&') {
            fan_out = ENTITY_FAN_OUT;
        }
        measured += declaration.len();
        // Give up once the text has been measured twice over, since overlapping declarations would take for ever.
        if measured > 2 * text.len() {
            return Err(TOO_LARGE.to_owned());
        }
    }
    let most_bytes = longest.saturating_mul(fan_out).saturating_mul(text.matches('&').count());
    if most_bytes > MAX_EXPANDED_BYTES { Err(TOO_LARGE.to_owned()) } else { Ok(()) }
}

/// Whether a browser set to English would draw `node`, given its conditional attributes.
pub(super) fn meets_its_conditions(node: Node<'_, '_>) -> bool {
    let is_english = |language: &str| language.trim().split('-').next() == Some("en");
    let languages = plain_attribute(node, "systemLanguage");
    let extensions = plain_attribute(node, "requiredExtensions");
    languages.is_none_or(|list| list.split(',').any(is_english))
        && extensions.is_none_or(|list| list.trim() == "http://www.w3.org/1999/xhtml")
}
