//! The licences of hitlab and of all that is built into it, which go with every copy.

const OWN_LICENCE: &str = include_str!("../LICENSE");
/// The notices that `.ci/notices` gathers.
const NOTICES: &str = include_str!("../NOTICES.txt");
/// What comes before the heading of each notice.
const HEADING_MARK: &str = "\n=== ";

/// hitlab's own licence and then every notice, as plain text.
pub(crate) fn full_text() -> String {
    format!("{OWN_LICENCE}\n{NOTICES}")
}

/// hitlab's own licence and then every notice, each as its heading and its text.
pub(crate) fn sections() -> impl Iterator<Item = (&'static str, &'static str)> {
    let notices = NOTICES.split(HEADING_MARK).skip(1).filter_map(|notice| notice.split_once('\n'));
    [("hitlab itself", OWN_LICENCE)].into_iter().chain(notices)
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
            let of_font =
                sections().filter(|(heading, text)| heading.contains(font) && text.contains(words));
            assert_eq!(of_font.count(), 1, "{font}");
        }
    }
}
