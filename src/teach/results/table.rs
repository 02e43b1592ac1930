//! The results as a table for a spreadsheet.

use std::collections::BTreeSet;

use super::{Results, Totals, one_line};
use crate::teach::hand_in::HandedPage;

impl Results {
    /// The table of marks, with a row for each student.
    pub fn to_csv(&self) -> String {
        let columns = self.columns(self.students.iter().map(|(_, hand_in)| hand_in));
        let mut header =
            ["name", "file", "pages done", "pages", "pages shown", "wrong answers", "mistakes"]
                .map(text_cell)
                .to_vec();
        for (page, _) in &columns {
            header.extend(
                ["done", "tries", "wrong", "shown"]
                    .map(|what| text_cell(&format!("{page}: {what}"))),
            );
        }
        // Start with a byte order mark, without which Excel does not read the names as UTF-8.
        let mut csv = format!("\u{FEFF}{}\r\n", header.join(","));
        for (index, (file, hand_in)) in self.students.iter().enumerate() {
            let totals = Totals::of(&hand_in.pages);
            let mut row = vec![text_cell(&one_line(&hand_in.name)), text_cell(file)];
            row.extend(
                [totals.done, totals.count, totals.shown, totals.wrong]
                    .map(|count| count.to_string()),
            );
            let mistakes: BTreeSet<_> =
                hand_in.pages.iter().flat_map(|page| page.record.mistakes.keys()).collect();
            let mistakes: Vec<_> = mistakes
                .into_iter()
                .map(|name| one_line(name.trim_start_matches("mistake.")))
                .collect();
            row.push(text_cell(&mistakes.join("; ")));
            for (_, pages) in &columns {
                row.push(pages[index].map_or(
                    ",,,".to_owned(),
                    |HandedPage { done, record, .. }| {
                        format!(
                            "{},{},{},{}",
                            u8::from(*done),
                            record.tries,
                            record.wrong,
                            u8::from(record.shown)
                        )
                    },
                ));
            }
            csv += &(row.join(",") + "\r\n");
        }
        csv
    }
}

/// `text` as a cell that a spreadsheet keeps as text.
///
/// Each sign that could start a formula gets an apostrophe before it: at the start, and after a semicolon,
/// at which the spreadsheets of some countries split a line.
fn text_cell(text: &str) -> String {
    let guarded = |part: &str| {
        let starts_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{}", if starts_formula { "'" } else { "" }, part.replace('"', "\"\""))
    };
    format!("\"{}\"", text.split(';').map(guarded).collect::<Vec<_>>().join(";"))
}
