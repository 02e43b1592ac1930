//! The syntax of CSS: rules and declarations, by the parser that Firefox uses.
//!
//! Values stay text here, so one that is not understood spoils nothing but itself.

use std::rc::Rc;

use cssparser::{
    AtRuleParser, CowRcStr, DeclarationParser, Delimiter, ParseError, Parser, ParserState,
    QualifiedRuleParser, RuleBodyItemParser, RuleBodyParser, StyleSheetParser, Token,
    parse_important,
};

use super::property::Property;
use super::selector::Selector;
use super::tokens::{rest_of, tokenizer};
use crate::format::import::remarks::Remarks;

const CONDITIONAL: &str = "A style rule that is nested, or under @media or the like, is left out";

/// A property or a variable, and the value that it is given.
#[derive(Clone)]
pub(super) struct Declaration {
    pub name: Name,
    pub value: Rc<str>,
    pub is_important: bool,
}

/// The left side of a declaration: a CSS property that matters here, or a variable.
#[derive(Clone)]
pub(super) enum Name {
    Property(Property),
    /// A custom property, such as `--accent`.
    Variable(Rc<str>),
}

/// One selector of a style rule, with those of the rule's declarations that bear on hit testing.
pub(super) struct Rule {
    pub selector: Selector,
    pub declarations: Rc<[Declaration]>,
}

/// Parses a style sheet onto the end of `rules`.
pub(super) fn parse_sheet(text: &str, rules: &mut Vec<Rule>, remarks: &Remarks) {
    RuleReader { rules, remarks }.read_rules(&mut tokenizer(text));
}

/// Parses a `style` attribute.
pub(super) fn parse_style_attribute(text: &str, remarks: &Remarks) -> Vec<Declaration> {
    read_declarations(&mut tokenizer(text), remarks)
}

/// Reads the declarations of one block that bear on hit testing.
fn read_declarations(input: &mut Parser<'_>, remarks: &Remarks) -> Vec<Declaration> {
    let mut declarations = Vec::new();
    for item in RuleBodyParser::new(input, &mut DeclarationReader) {
        match item {
            Ok(declaration) => declarations.extend(declaration),
            Err((_, text, _)) if text.contains('{') => remarks.add(CONDITIONAL),
            // Skip a declaration that is no `name: value`, as a browser does.
            Err(_) => {}
        }
    }
    declarations
}

/// `text` with a space for each comment.
fn without_comments(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some((before, comment)) = rest.split_once("/*") {
        plain.extend([before, " "]);
        rest = comment.split_once("*/").map_or("", |(_, after)| after);
    }
    plain + rest
}

/// Turns each `name: value` of a block into a declaration, or into nothing if it does not matter.
struct DeclarationReader;

impl<'i> DeclarationParser<'i> for DeclarationReader {
    type Declaration = Option<Declaration>;
    type Error = ();

    fn parse_value(
        &mut self,
        name: CowRcStr<'i>,
        input: &mut Parser<'i>,
        _: &ParserState,
    ) -> Result<Option<Declaration>, ParseError<()>> {
        let is_variable = name.starts_with("--");
        let value = input.parse_until_before(Delimiter::Bang, |value| {
            let start = value.position();
            while let Ok(token) = value.next() {
                // Fail at a block, which shows that this is no declaration but a nested rule such as `rect:hover { … }`.
                if *token == Token::CurlyBracketBlock && !is_variable {
                    return Err(ParseError::unexpected_token());
                }
            }
            Ok(value.slice_from(start))
        })?;
        let is_important = input.try_parse(parse_important).is_ok();
        let name = match name.parse() {
            _ if is_variable => Name::Variable(Rc::from(&*name)),
            Ok(property) => Name::Property(property),
            Err(_) => return Ok(None),
        };
        Ok(Some(Declaration { name, value: without_comments(value).trim().into(), is_important }))
    }
}

impl AtRuleParser<'_> for DeclarationReader {
    type Prelude = ();
    type AtRule = Option<Declaration>;
    type Error = ();
}

impl QualifiedRuleParser<'_> for DeclarationReader {
    type Prelude = ();
    type QualifiedRule = Option<Declaration>;
    type Error = ();
}

impl RuleBodyItemParser<'_, Option<Declaration>, ()> for DeclarationReader {
    fn parse_declarations(&self) -> bool {
        true
    }

    fn parse_qualified(&self) -> bool {
        true
    }
}

/// Collects the rules of a style sheet, and counts those that cannot be applied.
struct RuleReader<'a> {
    rules: &'a mut Vec<Rule>,
    remarks: &'a Remarks,
}

/// Whether the rules inside an at-rule apply to a picture on a screen.
enum Applies {
    Yes,
    No,
    /// That depends on the window, or on a part of CSS that is not read.
    Unknown,
}

impl RuleReader<'_> {
    /// Reads rules to the end of `input`.
    fn read_rules(&mut self, input: &mut Parser<'_>) {
        let failures = StyleSheetParser::new(input, self).filter(Result::is_err).count();
        for _ in 0..failures {
            self.remarks.add("A style rule that cannot be parsed is left out");
        }
    }
}

impl<'i> QualifiedRuleParser<'i> for RuleReader<'_> {
    type Prelude = Vec<&'i str>;
    type QualifiedRule = ();
    type Error = ();

    fn parse_prelude(&mut self, input: &mut Parser<'i>) -> Result<Vec<&'i str>, ParseError<()>> {
        input.parse_comma_separated(|selector| Ok(rest_of(selector)))
    }

    fn parse_block(
        &mut self,
        selectors: Vec<&'i str>,
        _: &ParserState,
        input: &mut Parser<'i>,
    ) -> Result<(), ParseError<()>> {
        let declarations: Rc<[_]> = read_declarations(input, self.remarks).into();
        if declarations.is_empty() {
            return Ok(());
        }
        for text in selectors {
            match Selector::parse(text) {
                Some(selector) => {
                    self.rules.push(Rule { selector, declarations: Rc::clone(&declarations) })
                }
                None => {
                    self.remarks.add("A style rule whose selector is not understood is left out")
                }
            }
        }
        Ok(())
    }
}

impl<'i> AtRuleParser<'i> for RuleReader<'_> {
    type Prelude = Applies;
    type AtRule = ();
    type Error = ();

    fn parse_prelude(
        &mut self,
        name: CowRcStr<'i>,
        input: &mut Parser<'i>,
    ) -> Result<Applies, ParseError<()>> {
        let condition: String = rest_of(input).to_ascii_lowercase().split_whitespace().collect();
        Ok(match (name.to_ascii_lowercase().as_str(), condition.as_str()) {
            ("media", "" | "all" | "screen" | "onlyscreen" | "(prefers-color-scheme:light)") => {
                Applies::Yes
            }
            ("media", "print" | "(prefers-color-scheme:dark)") => Applies::No,
            // Take `@supports` as true, since files ask about features that they expect a current browser to have.
            ("supports", _) if !condition.contains("not(") => Applies::Yes,
            ("media" | "supports" | "layer" | "container" | "scope", _) => Applies::Unknown,
            ("import", _) => {
                self.remarks.add("A style sheet outside the file is left out");
                Applies::No
            }
            _ => Applies::No,
        })
    }

    fn rule_without_block(&mut self, _: Applies, _: &ParserState) -> Result<(), ()> {
        Ok(())
    }

    fn parse_block(
        &mut self,
        applies: Applies,
        _: &ParserState,
        input: &mut Parser<'i>,
    ) -> Result<(), ParseError<()>> {
        match applies {
            Applies::Yes => self.read_rules(input),
            Applies::No => _ = rest_of(input),
            Applies::Unknown => {
                let first = self.rules.len();
                self.read_rules(input);
                for _ in self.rules.drain(first..) {
                    self.remarks.add(CONDITIONAL);
                }
            }
        }
        Ok(())
    }
}
