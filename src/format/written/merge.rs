//! Making in a user's text the changes that lead from an `old` scene to a `new` one, both in the standard layout.

use std::collections::{HashMap, VecDeque};

use super::layout::{Entry, rebuild};
use crate::format::syntax::{Group, Item, Value, comments};

/// The fields that can hold a shape's vertices. Only the first has a list of `edges` beside it.
const VERTEX_FIELDS: [&str; 3] = ["vertices", "ring", "path"];

/// The whole file that `written` is the root of, changed as `old` is changed to `new`.
pub(super) fn merged_file(written: Value<'_>, old: Value<'_>, new: Value<'_>) -> String {
    [
        &written.file[..written.start],
        &merged(written, old, new, false),
        &written.file[written.end..],
    ]
    .concat()
}

/// The text of `written`, changed as `old` is changed to `new`.
///
/// A shape that `has_moved` in its list has its name spelled out, since one with none is named after its place.
fn merged(written: Value<'_>, old: Value<'_>, new: Value<'_>, has_moved: bool) -> String {
    let has_name =
        |value: Value<'_>| value.group().is_some_and(|group| group.field("name").is_some());
    let needs_name = has_moved && has_name(new) && !has_name(written);
    if old.text() == new.text() && !needs_name {
        return written.text().to_owned();
    }
    let (Some(theirs), Some(old), Some(new_group)) = (written.group(), old.group(), new.group())
    else {
        return replaced(written, new);
    };
    if new_group.is_struct() {
        rebuild(written, &theirs, merged_fields(&theirs, &old, &new_group, needs_name))
    } else if old.head == new_group.head {
        // Go by the user's own order where the standard layout has another, as it has in a set of names.
        let is_aligned =
            theirs.items.len() == old.items.len() && !(new_group.is_list && holds_text(&old));
        rebuild(
            written,
            &theirs,
            merged_items(&theirs, if is_aligned { &old } else { &theirs }, &new_group),
        )
    } else {
        replaced(written, new)
    }
}

/// The fields of the struct `theirs` in their own order, with any new one after the field that it usually follows.
fn merged_fields<'a>(
    theirs: &Group<'_>,
    old: &Group<'_>,
    new: &Group<'a>,
    needs_name: bool,
) -> Vec<Entry<'a>> {
    // Leave a shape's edges as they were written if they are the same, even where the standard layout has no list of them.
    let edges_of = |shape: &Group<'_>| {
        let vertices = field_like(shape, "vertices")?;
        let implied = || {
            format!("{:?} {:?}", vertices.key, vertices.value.group().map(|list| list.items.len()))
        };
        Some(shape.field("edges").map_or_else(implied, |edges| edges.value.text().to_owned()))
    };
    let has_new_edges = edges_of(old) != edges_of(new);

    let mut entries = Vec::new();
    for (index, item) in theirs.items.iter().enumerate() {
        let key = item.key.unwrap_or_default();
        let before = field_like(old, key).filter(|_| key != "version").map(|field| field.value);
        let mut body = item.value.file[item.place.clone()].to_owned();
        match field_like(new, key) {
            Some(after) => {
                body = with_value(
                    item,
                    &merged(item.value, before.unwrap_or(item.value), after.value, false),
                );
                if has_new_edges {
                    body = body.replacen(key, after.key.unwrap_or(key), 1);
                }
            }
            None if before.is_some() || key == "edges" && has_new_edges => continue,
            None => {}
        }
        entries.push((key, Entry::Kept { index, body }));
    }

    let mut place = 0;
    for item in &new.items {
        let key = item.key.unwrap_or_default();
        let is_changed =
            field_like(old, key).is_none_or(|before| before.value.text() != item.value.text());
        if let Some(found) = entries.iter().position(|(own, _)| are_alike(own, key)) {
            place = found + 1;
        } else if is_changed || key == "name" && needs_name {
            entries.insert(place, (key, Entry::New(whole(item))));
            place += 1;
        }
    }
    entries.into_iter().map(|(_, entry)| entry).collect()
}

/// The items of the list or the tuple `theirs` in their new order. Each has the same index in `old`.
fn merged_items<'a>(theirs: &Group<'_>, old: &Group<'_>, new: &Group<'a>) -> Vec<Entry<'a>> {
    let entry = |(place, (item, source)): (usize, (&Item<'a>, Option<usize>))| match source {
        Some(index) => {
            let value = merged(
                theirs.items[index].value,
                old.items[index].value,
                item.value,
                index != place,
            );
            Entry::Kept { index, body: with_value(&theirs.items[index], &value) }
        }
        None => Entry::New(whole(item)),
    };
    new.items.iter().zip(sources(old, new)).enumerate().map(entry).collect()
}

/// For each item of `new`, the index of the item of `old` that it comes from, if any.
fn sources(old: &Group<'_>, new: &Group<'_>) -> Vec<Option<usize>> {
    // Pair points by their place if none was added or removed, since a moved vertex may land where another was.
    let holds_structs = new
        .items
        .first()
        .and_then(|item| item.value.group())
        .is_some_and(|first| first.is_struct());
    if old.items.len() == new.items.len() && !holds_structs && !holds_text(new) {
        return (0..new.items.len()).map(Some).collect();
    }
    let (mut sources, mut is_taken) = (vec![None; new.items.len()], vec![false; old.items.len()]);
    // Pair the items that have not changed or moved first, so that two that are alike do not swap their comments.
    for (index, (before, after)) in old.items.iter().zip(&new.items).enumerate() {
        if old.items.len() == new.items.len() && before.value.text() == after.value.text() {
            sources[index] = Some(index);
            is_taken[index] = true;
        }
    }
    // Pair equal items, then those with the same first field, such as a name, and then shapes with the same vertices.
    let identities: [for<'a> fn(Value<'a>) -> Option<&'a str>; 3] = [
        |value| Some(value.text()),
        |value| Some(value.group().filter(Group::is_struct)?.items.first()?.value.text()),
        |value| {
            Some(
                value
                    .group()?
                    .items
                    .iter()
                    .find(|item| VERTEX_FIELDS.contains(&item.key.unwrap_or_default()))?
                    .value
                    .text(),
            )
        },
    ];
    for identity in identities {
        let mut waiting: HashMap<&str, VecDeque<usize>> = HashMap::new();
        for (index, item) in old.items.iter().enumerate().filter(|(index, _)| !is_taken[*index]) {
            if let Some(identity) = identity(item.value) {
                waiting.entry(identity).or_default().push_back(index);
            }
        }
        for (item, source) in
            new.items.iter().zip(&mut sources).filter(|(_, source)| source.is_none())
        {
            *source =
                identity(item.value).and_then(|identity| waiting.get_mut(identity)?.pop_front());
            if let Some(index) = *source {
                is_taken[index] = true;
            }
        }
    }
    // Take an item that is left to be a change of the one that stood in its place, if that is left too and is like it.
    let mut next = 0;
    for (item, source) in new.items.iter().zip(&mut sources) {
        if source.is_none()
            && is_taken.get(next) == Some(&false)
            && could_become(old.items[next].value, item.value)
        {
            *source = Some(next);
            is_taken[next] = true;
        }
        next = source.map_or(next, |index| index + 1);
    }
    sources
}

/// Whether `new` could be an edit of `old`. A struct must have kept a field, other than a probe's radius.
fn could_become(old: Value<'_>, new: Value<'_>) -> bool {
    let Some((old, new)) = old.group().zip(new.group()).filter(|(old, _)| old.is_struct()) else {
        return true;
    };
    let is_kept = |field: &Item<'_>| {
        new.items
            .iter()
            .any(|after| after.key == field.key && after.value.text() == field.value.text())
    };
    old.items.iter().filter(|field| field.key != Some("radius")).any(is_kept)
}

/// The text of `new` in place of `written`, after any comments that were inside that.
fn replaced(written: Value<'_>, new: Value<'_>) -> String {
    let gap_after = |comment: &str| {
        if comment.starts_with("//") {
            format!("\n{}    ", written.indent())
        } else {
            " ".to_owned()
        }
    };
    let kept: String =
        comments(written.text()).map(|comment| comment.to_owned() + &gap_after(comment)).collect();
    kept + &reindented(new, written.indent())
}

/// Whether its items are strings.
fn holds_text(group: &Group<'_>) -> bool {
    group.items.first().is_some_and(|item| item.value.text().starts_with('"'))
}

/// Whether two fields have the same job.
fn are_alike(a: &str, b: &str) -> bool {
    a == b || VERTEX_FIELDS.contains(&a) && VERTEX_FIELDS.contains(&b)
}

/// The field of `group` that has the job of `key`.
fn field_like<'g, 'a>(group: &'g Group<'a>, key: &str) -> Option<&'g Item<'a>> {
    group.items.iter().find(|item| item.key.is_some_and(|own| are_alike(own, key)))
}

/// The text of `item`, with `value` in place of its own.
fn with_value(item: &Item<'_>, value: &str) -> String {
    let file = item.value.file;
    [&file[item.place.start..item.value.start], value, &file[item.value.end..item.place.end]]
        .concat()
}

/// All of `item`, with its key.
fn whole<'a>(item: &Item<'a>) -> Value<'a> {
    Value { start: item.place.start, end: item.place.end, ..item.value }
}

/// The text of `value`, as it would be on a line that has this `indent`.
pub(super) fn reindented(value: Value<'_>, indent: &str) -> String {
    value.text().replace(&format!("\n{}", value.indent()), &format!("\n{indent}"))
}
