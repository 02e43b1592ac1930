//! CSS selectors on an XML tree, by the `selectors` crate. Most of this file is what that asks for.

use std::fmt;
use std::num::NonZero;
use std::ptr::NonNull;

use cssparser::{ParseError, ToCss};
use precomputed_hash::PrecomputedHash;
use roxmltree::{Node, NodeId};
use selectors::attr::{
    AttrSelectorOperation, AttrSelectorOperator, CaseSensitivity, NamespaceConstraint,
    ParsedCaseSensitivity,
};
use selectors::bloom::BloomFilter;
use selectors::context::{
    MatchingContext, MatchingForInvalidation, MatchingMode, NeedsSelectorFlags, QuirksMode,
    SelectorCaches,
};
use selectors::matching::{ElementSelectorFlags, matches_selector};
use selectors::parser::{self, Combinator, Component, SelectorImpl, SelectorParseErrorKind};
use selectors::{Element, OpaqueElement};

use super::budget::Budget;
use super::rule_index::{Feature, Key};
use super::tokens::tokenizer;
use super::xml::{plain_attribute, svg_name};

/// The longest selector that is read. Matching recurses once for each of its steps.
const MAX_SELECTOR_BYTES: usize = 500;

/// One selector, such as `g.layer > rect:not(#frame)`.
pub(super) struct Selector(parser::Selector<Svg>);

impl Selector {
    /// Parses a selector. `None` if it is not valid, or uses what is not supported, such as `:has`.
    pub fn parse(text: &str) -> Option<Self> {
        if text.len() > MAX_SELECTOR_BYTES {
            return None;
        }
        tokenizer(text).parse_entirely(|input| parser::Selector::parse(&Svg, input)).ok().map(Self)
    }

    /// Its weight in the cascade. The higher wins.
    pub fn specificity(&self) -> u32 {
        self.0.specificity()
    }

    /// Each thing that an element must have, or be inside, for it to match.
    pub fn keys(&self) -> Vec<Key> {
        let mut components = self.0.iter();
        let mut keys: Vec<Key> = components.by_ref().filter_map(feature_of).map(Key::Has).collect();
        while let Some(combinator) = components.next_sequence() {
            let features: Vec<Feature> = components.by_ref().filter_map(feature_of).collect();
            if matches!(combinator, Combinator::Child | Combinator::Descendant) {
                keys.extend(features.into_iter().map(Key::Inside));
            }
        }
        keys
    }

    /// Whether it matches `element`. The answer means nothing if the budget is spent by the end.
    pub fn matches(&self, element: XmlElement<'_>, caches: &mut SelectorCaches) -> bool {
        let mut context = MatchingContext::new(
            MatchingMode::Normal,
            None,
            caches,
            QuirksMode::NoQuirks,
            NeedsSelectorFlags::No,
            MatchingForInvalidation::No,
        );
        element.budget.spend(1) && matches_selector(&self.0, 0, None, element, &mut context)
    }
}

/// What `component` asks of an element, if that is something that can be looked up.
fn feature_of(component: &Component<Svg>) -> Option<Feature> {
    match component {
        Component::ID(id) => Some(Feature::Attribute("id".to_owned(), id.0.clone())),
        Component::Class(class) => Some(Feature::Class(class.0.clone())),
        Component::LocalName(tag) => Some(Feature::Tag(tag.name.0.clone())),
        Component::AttributeInNoNamespace {
            local_name,
            operator: AttrSelectorOperator::Equal,
            value,
            case_sensitivity,
        } if *case_sensitivity != ParsedCaseSensitivity::AsciiCaseInsensitive => {
            Some(Feature::Attribute(local_name.0.clone(), value.0.clone()))
        }
        _ => None,
    }
}

/// The names in an element's `class`.
pub(super) fn classes<'a>(element: Node<'a, '_>) -> impl Iterator<Item = &'a str> {
    plain_attribute(element, "class").unwrap_or_default().split_ascii_whitespace()
}

/// The dialect of selectors that is read.
#[derive(Clone, Debug)]
pub(super) struct Svg;

impl SelectorImpl for Svg {
    type ExtraMatchingData<'a> = ();
    type AttrValue = Word;
    type Identifier = Word;
    type LocalName = Word;
    type NamespaceUrl = Word;
    type NamespacePrefix = Word;
    type BorrowedNamespaceUrl = Word;
    type BorrowedLocalName = Word;
    type NonTSPseudoClass = Word;
    type PseudoElement = Word;
}

impl parser::Parser<'_> for Svg {
    type Impl = Self;
    type Error = SelectorParseErrorKind;

    fn parse_is_and_where(&self) -> bool {
        true
    }

    fn allow_forgiving_selectors(&self) -> bool {
        false
    }

    /// Accepts the states that a user brings about. A picture at rest is in none of them.
    fn parse_non_ts_pseudo_class(&self, name: &str) -> Result<Word, ParseError<Self::Error>> {
        let states =
            ["hover", "active", "focus", "focus-visible", "focus-within", "target", "visited"];
        if states.iter().any(|state| state.eq_ignore_ascii_case(name)) {
            Ok(name.into())
        } else {
            Err(ParseError::custom(SelectorParseErrorKind::UnsupportedPseudoClassOrElement))
        }
    }
}

/// Any name or value in a selector.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Word(String);

impl From<&str> for Word {
    fn from(text: &str) -> Self {
        Self(text.to_owned())
    }
}

impl AsRef<str> for Word {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl ToCss for Word {
    fn to_css<W: fmt::Write>(&self, out: &mut W) -> fmt::Result {
        cssparser::serialize_identifier(&self.0, out)
    }
}

/// Hashes are only for Bloom filters, which are not used here.
impl PrecomputedHash for Word {
    fn precomputed_hash(&self) -> u32 {
        0
    }
}

impl parser::NonTSPseudoClass for Word {
    fn is_active_or_hover(&self) -> bool {
        ["active", "hover"].contains(&self.as_ref())
    }

    fn is_user_action_state(&self) -> bool {
        true
    }
}

impl parser::PseudoElement for Word {}

/// An element as selectors see it. Once the budget is spent it has no relatives, which ends a match.
#[derive(Clone, Copy, Debug)]
pub(super) struct XmlElement<'a> {
    pub node: Node<'a, 'a>,
    /// The top of the copy that it is in, if a `use` has made one. That has no parent or siblings.
    pub used_root: Option<NodeId>,
    pub budget: &'a Budget,
}

impl<'a> XmlElement<'a> {
    /// The first element after this one along `axis`, unless this is the top of a copy.
    fn next_along(&self, axis: impl Iterator<Item = Node<'a, 'a>>) -> Option<Self> {
        if self.used_root == Some(self.node.id()) { None } else { self.first_of(axis.skip(1)) }
    }

    /// The first element among `nodes`, for one step of the budget each.
    fn first_of(&self, nodes: impl Iterator<Item = Node<'a, 'a>>) -> Option<Self> {
        for node in nodes {
            if !self.budget.spend(1) {
                break;
            }
            if node.is_element() {
                return Some(Self { node, ..*self });
            }
        }
        None
    }
}

impl Element for XmlElement<'_> {
    type Impl = Svg;

    fn opaque(&self) -> OpaqueElement {
        let number = NonZero::<usize>::MIN.saturating_add(self.node.id().get_usize());
        OpaqueElement::from_ptr(NonNull::without_provenance(number))
    }

    fn parent_element(&self) -> Option<Self> {
        self.next_along(self.node.ancestors())
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.next_along(self.node.prev_siblings())
    }

    fn next_sibling_element(&self) -> Option<Self> {
        self.next_along(self.node.next_siblings())
    }

    fn first_element_child(&self) -> Option<Self> {
        self.first_of(self.node.children())
    }

    fn has_local_name(&self, name: &Word) -> bool {
        self.node.tag_name().name() == name.0
    }

    fn has_namespace(&self, namespace: &Word) -> bool {
        self.node.tag_name().namespace().unwrap_or_default() == namespace.0
    }

    fn is_same_type(&self, other: &Self) -> bool {
        self.node.tag_name() == other.node.tag_name()
    }

    fn attr_matches(
        &self,
        namespace: &NamespaceConstraint<&Word>,
        name: &Word,
        test: &AttrSelectorOperation<&Word>,
    ) -> bool {
        let takes_any_prefix = matches!(namespace, NamespaceConstraint::Any);
        let mut attributes = self.node.attributes();
        attributes.any(|attribute| {
            attribute.name() == name.0
                && (takes_any_prefix || attribute.namespace().is_none())
                && test.eval_str(attribute.value())
        })
    }

    fn has_id(&self, id: &Word, _: CaseSensitivity) -> bool {
        plain_attribute(self.node, "id") == Some(&id.0)
    }

    fn has_class(&self, name: &Word, _: CaseSensitivity) -> bool {
        classes(self.node).any(|class| self.budget.spend(1) && class == name.0)
    }

    fn is_link(&self) -> bool {
        svg_name(self.node) == Some("a")
    }

    fn is_empty(&self) -> bool {
        !self.node.children().any(|child| child.is_element() || child.is_text())
    }

    fn is_root(&self) -> bool {
        self.node.parent_element().is_none()
    }

    // The remaining methods are stubs, since they are about HTML, shadow trees and live pages.

    fn parent_node_is_shadow_root(&self) -> bool {
        false
    }

    fn is_pseudo_element(&self) -> bool {
        false
    }

    fn is_html_element_in_html_document(&self) -> bool {
        false
    }

    fn is_html_slot_element(&self) -> bool {
        false
    }

    fn match_non_ts_pseudo_class(&self, _: &Word, _: &mut MatchingContext<'_, Svg>) -> bool {
        false
    }

    fn match_pseudo_element(&self, _: &Word, _: &mut MatchingContext<'_, Svg>) -> bool {
        false
    }

    fn has_custom_state(&self, _: &Word) -> bool {
        false
    }

    fn is_part(&self, _: &Word) -> bool {
        false
    }

    fn add_element_unique_hashes(&self, _: &mut BloomFilter) -> bool {
        false
    }

    fn containing_shadow_host(&self) -> Option<Self> {
        None
    }

    fn imported_part(&self, _: &Word) -> Option<Word> {
        None
    }

    fn apply_selector_flags(&self, _: ElementSelectorFlags) {}
}
