//! The licences of hitlab and of all that is built into it, which go with every copy.

/// hitlab's own licence, and then the notices that `.ci/notices` gathers, as plain text.
pub(crate) const LICENCES: &str =
    concat!(include_str!("../LICENSE"), "\n", include_str!("../NOTICES.txt"));

/// What comes before the heading of each notice.
const HEADING_MARK: &str = "\n=== ";

/// The text before the first notice, and then each notice as its heading and its text.
pub(crate) fn preface_and_notices()
-> (&'static str, impl Iterator<Item = (&'static str, &'static str)>) {
    let mut sections = LICENCES.split(HEADING_MARK);
    let preface = sections.next().unwrap_or_default();
    (preface, sections.filter_map(|section| section.split_once('\n')))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_font_has_one_notice_with_its_licence() {
        for (font, words) in [
            ("Inter", "SIL OPEN FONT LICENSE"),
            ("KaTeX", "SIL OPEN FONT LICENSE"),
            ("Cantarell", "SIL OPEN FONT LICENSE"),
            ("Hack", "Bitstream Vera"),
            ("Lucide", "Permission to use, copy, modify"),
            ("egui's icon", "Permission is hereby granted"),
        ] {
            let (_, notices) = preface_and_notices();
            let of_font =
                notices.filter(|(heading, text)| heading.contains(font) && text.contains(words));
            assert_eq!(of_font.count(), 1, "{font}");
        }
    }
}
