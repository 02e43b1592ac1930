//! An element's style, as far as it decides where a click hits the element.

use std::rc::Rc;

use strum::VariantArray;

use super::css::{Declaration, Name};
use super::length::{USUAL_FONT_SIZE, font_size_of, split_unit};
use super::property::{Property, is_one_of};
use super::tokens::{rest_of, tokenizer};
use super::variables::{Variables, find_var};
use crate::format::import::remarks::Remarks;
use crate::graph::Fill;

/// The value of each property for one element, after the cascade and inheritance.
#[derive(Clone)]
pub(super) struct ComputedStyle {
    /// The values by [`Property`]. `None` stands for the initial value.
    values: [Option<Rc<str>>; Property::VARIANTS.len()],
    /// The font's size in pixels, unless it was given in a way that is not understood.
    pub font_size: Option<f64>,
    variables: Rc<Variables>,
    /// The fill and the stroke of the nearest `use`, for `context-fill` and `context-stroke`.
    context_paints: [Option<Rc<str>>; 2],
}

/// Whether a click can hit an element's inside, and whether it can hit its outline.
pub(super) struct Clickable {
    /// The fill rule, which is `Hollow` if a click cannot hit the inside.
    pub inside: Fill,
    pub outline: bool,
}

/// The style of the root's parent, in which everything has its initial value.
impl Default for ComputedStyle {
    fn default() -> Self {
        Self {
            values: std::array::from_fn(|_| None),
            font_size: Some(USUAL_FONT_SIZE),
            variables: Rc::default(),
            context_paints: [None, None],
        }
    }
}

impl ComputedStyle {
    /// The style of a child that has these `declarations`, weakest first.
    pub fn of_child(&self, declarations: &[Declaration], remarks: &Remarks) -> Self {
        let mut child = self.clone();
        for &property in Property::VARIANTS.iter().filter(|property| !property.is_inherited()) {
            child.values[property as usize] = None;
        }

        let mut variables =
            Variables { parent: Some(Rc::clone(&self.variables)), ..Variables::default() };
        for Declaration { name, value, .. } in declarations {
            if let Name::Variable(name) = name {
                variables.own.insert(Rc::clone(name), Rc::clone(value));
            }
        }
        if !variables.own.is_empty() {
            child.variables = Rc::new(variables);
        }
        for Declaration { name, value, .. } in declarations {
            if let Name::Property(property) = *name {
                child.set(property, value, self, remarks);
            }
        }
        // Turn a width in ems into a length now, since children inherit the length and not the number of ems.
        if let Some((count, unit)) = child.get(Property::StrokeWidth).and_then(split_unit)
            && unit == "em"
            && let Some(size) = child.font_size
        {
            child.values[Property::StrokeWidth as usize] = Some((count * size).to_string().into());
        }
        child
    }

    /// The style of a `use`, as what it refers to inherits it.
    pub fn for_used_content(&self) -> Self {
        let fill = self.get(Property::Fill).unwrap_or("black");
        Self {
            context_paints: [Some(fill.into()), self.get(Property::Stroke).map(Rc::from)],
            ..self.clone()
        }
    }

    /// Gives `property` a declared `value`, unless that is not valid.
    fn set(&mut self, property: Property, value: &Rc<str>, parent: &Self, remarks: &Remarks) {
        let mut value = Rc::clone(value);
        if find_var(&value).is_some() {
            // Count a value that its variables spoil as unset, and not as absent.
            let substituted = self.variables.substitute(&value);
            let valid =
                substituted.as_deref().map(str::trim).filter(|value| property.accepts(value));
            value = valid.unwrap_or("unset").into();
        }
        if let Some(which) =
            ["context-fill", "context-stroke"].iter().position(|keyword| is_one_of(&value, keyword))
        {
            value = self.context_paints[which].clone().unwrap_or_else(|| "none".into());
        }
        let is_unset = is_one_of(&value, "unset revert revert-layer");
        let inherits = is_one_of(&value, "inherit") || is_unset && property.is_inherited();
        let is_font = matches!(property, Property::FontSize | Property::Font);
        if value.is_empty() {
            // Ignore the declaration, which changes nothing.
        } else if property == Property::All {
            remarks.add("A reset of all styles is not applied");
        } else if inherits && is_font {
            self.font_size = parent.font_size;
        } else if is_font && property.accepts(&value) {
            self.font_size = font_size_of(&value, parent.font_size);
        } else if inherits {
            self.values[property as usize].clone_from(&parent.values[property as usize]);
        } else if is_unset || is_one_of(&value, "initial") {
            self.values[property as usize] = None;
        } else if property.accepts(&value) {
            self.values[property as usize] = Some(value);
        } else if value.contains('(') {
            remarks.add("A style value such as calc() is not understood, and is left out");
        }
    }

    /// The value of `property`, unless it has its initial one.
    pub fn get(&self, property: Property) -> Option<&str> {
        self.values[property as usize].as_deref()
    }

    /// Whether `property` is set to one of these `keywords`.
    pub fn is(&self, property: Property, keywords: &str) -> bool {
        self.get(property).is_some_and(|value| is_one_of(value, keywords))
    }

    /// Whether `property` is set, and to something other than `none`.
    pub fn has(&self, property: Property) -> bool {
        self.get(property).is_some() && !self.is(property, "none")
    }

    /// What a click can hit of a shape with this style, by the rules of `pointer-events`.
    ///
    /// An image or the like `is_box`, and is all paint. `is_paint_server` says whether an address leads to a gradient or a pattern.
    pub fn clickable(
        &self,
        obeys_none: bool,
        is_box: bool,
        is_paint_server: impl Fn(&str) -> bool,
    ) -> Clickable {
        let is_painted = |property, initial| {
            is_box || paints(self.get(property).unwrap_or(initial), &is_paint_server)
        };
        let mode = self.get(Property::PointerEvents).unwrap_or("auto").to_ascii_lowercase();
        let mode =
            if mode == "auto" || mode == "none" && !obeys_none { "visiblepainted" } else { &mode };
        let (needs_visible, parts) = match mode.strip_prefix("visible") {
            Some(parts) => (true, parts),
            None => (false, mode),
        };
        let (fill, stroke) = match parts {
            _ if needs_visible && self.is(Property::Visibility, "hidden collapse") => {
                (false, false)
            }
            "none" => (false, false),
            "painted" => {
                (is_painted(Property::Fill, "black"), is_painted(Property::Stroke, "none"))
            }
            "fill" => (true, false),
            "stroke" => (false, true),
            _ => (true, true),
        };
        let width = self.get(Property::StrokeWidth).and_then(split_unit);
        let has_no_width = width.is_some_and(|(number, _)| number == 0.0);
        let inside = self.rule(Property::FillRule, fill || stroke && is_box);
        Clickable { inside, outline: stroke && !has_no_width && !is_box }
    }

    /// What counts of a shape with this style in a clip path: its inside, unless it is hidden.
    pub fn as_clip(&self) -> Clickable {
        let is_shown = !self.is(Property::Visibility, "hidden collapse");
        Clickable { inside: self.rule(Property::ClipRule, is_shown), outline: false }
    }

    /// The rule that `fill-rule` or `clip-rule` gives, if the inside `counts`.
    fn rule(&self, property: Property, counts: bool) -> Fill {
        let rule = if self.is(property, "evenodd") { Fill::EvenOdd } else { Fill::NonZero };
        if counts { rule } else { Fill::Hollow }
    }
}

/// Whether a valid `paint` paints. One that refers to nothing does only if a colour follows it.
fn paints(paint: &str, is_paint_server: impl Fn(&str) -> bool) -> bool {
    let mut input = tokenizer(paint);
    let Ok(url) = input.expect_url() else { return !is_one_of(paint, "none") };
    let fallback = rest_of(&mut input);
    is_paint_server(&url) || !fallback.is_empty() && !is_one_of(fallback, "none")
}
