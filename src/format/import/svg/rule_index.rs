//! Finding the few style rules that may match an element, without trying them all.

use std::collections::{HashMap, HashSet};

use roxmltree::Node;

use super::css::Rule;
use super::selector::{XmlElement, classes};

/// Something about one element that a selector can ask for by name.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Feature {
    Tag(String),
    Class(String),
    /// An attribute's name and its whole value.
    Attribute(String, String),
}

/// Something that must be true of an element for a selector to match it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Key {
    Has(Feature),
    /// One of its ancestors has the feature.
    Inside(Feature),
}

/// The indexes of a sheet's rules, each filed under the one of its keys that the fewest rules share.
#[derive(Default)]
pub(super) struct RuleIndex {
    by_key: HashMap<Key, Vec<usize>>,
    /// The rules that have no key, which any element may match.
    unfiled: Vec<usize>,
    /// The attributes that keys name. The others, such as a long `d`, are not looked up.
    attribute_names: HashSet<String>,
    has_ancestor_keys: bool,
}

impl RuleIndex {
    /// Files `rules`.
    pub fn of(rules: &[Rule]) -> Self {
        let keys_of_rules: Vec<Vec<Key>> = rules.iter().map(|rule| rule.selector.keys()).collect();
        let mut counts: HashMap<&Key, usize> = HashMap::new();
        for key in keys_of_rules.iter().flatten() {
            *counts.entry(key).or_default() += 1;
        }
        let mut index = Self::default();
        for (rule, keys) in keys_of_rules.iter().enumerate() {
            // File the rule under its rarest key, and among equals avoid a tag, which the most elements have.
            let is_tag =
                |key: &Key| matches!(key, Key::Has(Feature::Tag(_)) | Key::Inside(Feature::Tag(_)));
            match keys.iter().min_by_key(|key| (counts[key], is_tag(key))) {
                Some(key) => index.file(rule, key.clone()),
                None => index.unfiled.push(rule),
            }
        }
        index
    }

    /// Files the `rule` with this index under `key`.
    fn file(&mut self, rule: usize, key: Key) {
        let (Key::Has(feature) | Key::Inside(feature)) = &key;
        if let Feature::Attribute(name, _) = feature {
            self.attribute_names.insert(name.clone());
        }
        self.has_ancestor_keys |= matches!(key, Key::Inside(_));
        self.by_key.entry(key).or_default().push(rule);
    }

    /// The indexes of the rules that may match `element`, each once. Looking them up spends its budget.
    pub fn candidates(&self, element: XmlElement<'_>) -> Vec<usize> {
        let mut keys: HashSet<Key> = self.features_of(element.node).map(Key::Has).collect();
        if self.has_ancestor_keys {
            for ancestor in element.node.ancestors().skip(1) {
                for feature in self.features_of(ancestor) {
                    if !element.budget.spend(feature.lookup_steps()) {
                        return Vec::new();
                    }
                    keys.insert(Key::Inside(feature));
                }
            }
        }
        let filed = keys.iter().filter_map(|key| self.by_key.get(key)).flatten();
        filed.chain(&self.unfiled).copied().collect()
    }

    /// The features of `element` that a rule could be filed under.
    fn features_of<'a>(&'a self, element: Node<'a, 'a>) -> impl Iterator<Item = Feature> {
        let attributes = element
            .attributes()
            .filter(|attribute| self.attribute_names.contains(attribute.name()))
            .map(|attribute| {
                Feature::Attribute(attribute.name().to_owned(), attribute.value().to_owned())
            });
        let classes = classes(element).map(|class| Feature::Class(class.to_owned()));
        attributes.chain(classes).chain([Feature::Tag(element.tag_name().name().to_owned())])
    }
}

impl Feature {
    /// About how many steps of matching it costs to look it up.
    fn lookup_steps(&self) -> usize {
        let (Self::Tag(text) | Self::Class(text) | Self::Attribute(_, text)) = self;
        2 + text.len() / 32
    }
}
