//! The controls that belong to each kind of question.

use egui::{Button, Ui};
use lucide_icons::Icon;
use strum::VariantArray;

use super::{icon_button, line};
use crate::gui::panels::controls::{from_left, row_from_right};
use crate::gui::style::space;
use crate::practice::NAMES;
use crate::scene::{Algorithm, Ask, Choice, Handle, Skill, Slip, Unknown};

/// A question of each kind, as it is when it is added.
pub(super) fn new_asks() -> [Ask; 5] {
    [
        Ask::Find(Vec::new()),
        Ask::Choose(vec![Choice { is_right: true, ..Choice::default() }, Choice::default()]),
        Ask::Move { handle: Handle::P, until: String::new(), slips: Vec::new() },
        Ask::Practice(Skill::Projection),
        Ask::StepThrough(Algorithm::Projection),
    ]
}

/// What the student does, in a question of this kind.
pub(super) fn name_of(ask: &Ask) -> &'static str {
    match ask {
        Ask::Find(_) => "Find quantities",
        Ask::Choose(_) => "Choose an option",
        Ask::Move { .. } => "Move a point",
        Ask::Practice(_) => "Practise",
        Ask::StepThrough(_) => "Step through the code",
    }
}

/// Shows the controls for `ask`, in the question called `name`. Returns whether anything was typed.
pub(super) fn show(ui: &mut Ui, name: &str, ask: &mut Ask) -> bool {
    match ask {
        Ask::Find(unknowns) => quantities(ui, name, unknowns),
        Ask::Choose(choices) => return options(ui, name, choices),
        Ask::Move { handle, until, slips } => {
            one_of(ui, handle, [Handle::P, Handle::V1, Handle::V2].map(|it| (it, it.symbol())));
            return conditions(ui, name, until, slips);
        }
        Ask::Practice(skill) => {
            one_of(ui, skill, Skill::VARIANTS.iter().map(|&it| (it, it.names().1)))
        }
        Ask::StepThrough(algorithm) => one_of(
            ui,
            algorithm,
            [(Algorithm::Projection, "The projection"), (Algorithm::RedPoints, "The red points")],
        ),
    }
    false
}

/// Shows a radio button for each of the `values`, with its label.
fn one_of<T: PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    values: impl IntoIterator<Item = (T, &'static str)>,
) {
    ui.horizontal_wrapped(|ui| {
        for (value, label) in values {
            ui.radio_value(chosen, value, label);
        }
    });
}

/// Shows a switch for each quantity. Those that are on are asked in the order in which they are worked out.
fn quantities(ui: &mut Ui, name: &str, unknowns: &mut Vec<Unknown>) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = [space::SMALL; 2].into();
        for &unknown in Unknown::VARIANTS {
            let (label, is_on) = (label_of(unknown), unknowns.contains(&unknown));
            if !ui
                .add(Button::new(label).selected(is_on))
                .accessible_name(format!("{name}: {label}"))
                .clicked()
            {
                continue;
            }
            if is_on {
                unknowns.retain(|&other| other != unknown);
            } else {
                unknowns.push(unknown);
                unknowns.sort_unstable();
            }
        }
    });
}

/// What the switch for `unknown` says.
fn label_of(unknown: Unknown) -> &'static str {
    match unknown {
        Unknown::A => "a",
        Unknown::B => "b",
        Unknown::Length => "length of b",
        Unknown::Unit => "unit vector",
        Unknown::ADotB => "a·b",
        Unknown::BDotB => "b·b",
        Unknown::Angle => "angle",
        Unknown::Shadow => "shadow",
        Unknown::Cosine => "cos θ",
        Unknown::Cross => "b × a",
        Unknown::T => "t",
        Unknown::Closest => "C",
        Unknown::DistanceSquared => "d²",
        Unknown::Reach => "reach",
        Unknown::InReach => "edge hit?",
        Unknown::Height => "edge's red point",
        Unknown::RedPoints => "all red points",
        Unknown::Below => "how many below",
        Unknown::Winding => "winding number",
        Unknown::Inside => "inside?",
        Unknown::Hit => "what is hit",
        Unknown::Taken => "what is taken",
    }
}

/// Shows each option with a radio button for the right one, and a reply for the others. Returns whether any was typed in.
fn options(ui: &mut Ui, name: &str, choices: &mut Vec<Choice>) -> bool {
    let (mut is_typed, mut right, mut deleted) = (false, None, None);
    for (index, choice) in choices.iter_mut().enumerate() {
        let name = format!("{name}: option {}", index + 1);
        row_from_right(ui, |ui| {
            if icon_button(ui, Icon::X, &format!("{name}: delete")) {
                deleted = Some(index);
            }
            from_left(ui, |ui| {
                if ui
                    .radio(choice.is_right, "Right")
                    .accessible_name(format!("{name} is right"))
                    .clicked()
                {
                    right = Some(index);
                }
                is_typed |= line(ui, &name, &format!("Option {}", index + 1), &mut choice.text);
            });
        });
        if !choice.is_right {
            is_typed |= line(
                ui,
                &format!("{name}: reply"),
                "What to say if it is chosen",
                &mut choice.reply,
            );
        }
    }
    if let Some(right) = right {
        choices.iter_mut().enumerate().for_each(|(index, choice)| choice.is_right = index == right);
    }
    if let Some(index) = deleted {
        choices.remove(index);
    }
    if ui.button("Add an option").accessible_name(format!("{name}: add an option")).clicked() {
        choices.push(Choice::default());
    }
    is_typed
}

/// Shows the condition that ends the task, and those of the likely slips. Returns whether any was typed in.
fn conditions(ui: &mut Ui, name: &str, until: &mut String, slips: &mut Vec<Slip>) -> bool {
    let mut is_typed = line(ui, &format!("{name}: until"), "Until, such as t > 1 and d < 2", until);
    let names = NAMES.map(|(name, _)| name).join(", ");
    ui.weak(format!(
        "It can use {names}, with forms such as P.x, |b|, a.b, b cross a, and, or and not."
    ));
    let mut deleted = None;
    for (index, slip) in slips.iter_mut().enumerate() {
        let name = format!("{name}: slip {}", index + 1);
        row_from_right(ui, |ui| {
            if icon_button(ui, Icon::X, &format!("{name}: delete")) {
                deleted = Some(index);
            }
            is_typed |=
                from_left(ui, |ui| line(ui, &name, "A wrong place, such as t = 1", &mut slip.when));
        });
        is_typed |= line(ui, &format!("{name}: reply"), "What to say there", &mut slip.reply);
    }
    if let Some(index) = deleted {
        slips.remove(index);
    }
    if ui.button("Add a likely slip").accessible_name(format!("{name}: add a slip")).clicked() {
        slips.push(Slip::default());
    }
    is_typed
}
