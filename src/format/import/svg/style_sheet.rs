//! The cascade: which declarations apply to an element, and in what order.

use std::cell::RefCell;

use roxmltree::{Document, Node, NodeId};
use selectors::context::SelectorCaches;

use super::budget::Budget;
use super::css::{self, Declaration, Name, Rule};
use super::property::Property;
use super::rule_index::RuleIndex;
use super::selector::XmlElement;
use super::xml::plain_attribute;
use crate::format::import::remarks::Remarks;

/// The steps of matching that any file may take, which is about a second's worth.
const BASE_STEPS: usize = 20_000_000;
/// The further steps that it may take for each of its bytes, so that a large file is not cut short.
const STEPS_PER_BYTE: usize = 10;

/// All of a file's style rules, filed so that an element is tried only against those that may match.
pub(super) struct StyleSheet {
    rules: Vec<Rule>,
    index: RuleIndex,
    caches: RefCell<SelectorCaches>,
    budget: Budget,
}

impl StyleSheet {
    /// Reads every `style` element of `document`.
    pub fn of(document: &Document<'_>, remarks: &Remarks) -> Self {
        let mut rules = Vec::new();
        for node in document.descendants() {
            let is_link =
                node.has_tag_name("link") && plain_attribute(node, "rel") == Some("stylesheet");
            if is_link || node.pi().is_some_and(|pi| pi.target == "xml-stylesheet") {
                remarks.add("A style sheet outside the file is left out");
            } else if node.has_tag_name("style")
                && matches!(plain_attribute(node, "type"), None | Some("" | "text/css"))
            {
                let texts = node.children().filter(Node::is_text);
                let text: String = texts.filter_map(|child| child.text()).collect();
                // Wrap a sheet that is for one medium in `@media`, which means the same.
                let text = match plain_attribute(node, "media") {
                    Some(media) => format!("@media {media} {{ {text} }}"),
                    None => text,
                };
                css::parse_sheet(&text, &mut rules, remarks);
            }
        }
        let budget = Budget::new(BASE_STEPS + STEPS_PER_BYTE * document.input_text().len());
        Self { index: RuleIndex::of(&rules), rules, caches: RefCell::default(), budget }
    }

    /// The declarations for `element`, weakest first: its attributes, the rules, and its `style`.
    ///
    /// If it is in a copy that a `use` makes, `used_root` is the top of that copy.
    pub fn declarations_for(
        &self,
        element: Node<'_, '_>,
        used_root: Option<NodeId>,
        remarks: &Remarks,
    ) -> Result<Vec<Declaration>, String> {
        let mut declarations = Vec::new();
        for attribute in element.attributes().filter(|attribute| attribute.namespace().is_none()) {
            if let Some(property) = Property::of_attribute(attribute.name()) {
                let (name, value) = (Name::Property(property), attribute.value().trim().into());
                declarations.push(Declaration { name, value, is_important: false });
            }
        }
        let matched = XmlElement { node: element, used_root, budget: &self.budget };
        for rule in self.rules_matching(matched) {
            if self.budget.spend(rule.declarations.len()) {
                declarations.extend_from_slice(&rule.declarations);
            }
        }
        if self.budget.is_spent() {
            return Err("its style rules would take too long to match".to_owned());
        }
        if let Some(text) = plain_attribute(element, "style") {
            declarations.extend(css::parse_style_attribute(text, remarks));
        }
        declarations.sort_by_key(|declaration| declaration.is_important);
        Ok(declarations)
    }

    /// The rules that match `element`, weakest first.
    fn rules_matching(&self, element: XmlElement<'_>) -> Vec<&Rule> {
        if self.rules.is_empty() {
            return Vec::new();
        }
        let caches = &mut self.caches.borrow_mut();
        let mut matching = self.index.candidates(element);
        matching.retain(|&index| self.rules[index].selector.matches(element, caches));
        matching.sort_by_key(|&index| (self.rules[index].selector.specificity(), index));
        matching.into_iter().map(|index| &self.rules[index]).collect()
    }
}
