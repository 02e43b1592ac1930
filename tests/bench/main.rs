//! The tables of `docs/performance.md`: `cargo run --release -p hitlab-bench -- [TABLE]... [WORKLOAD]... [SCENE.ron]...`

mod edited;
mod edits;
mod index;
mod loading;
mod peer;
mod picks;
mod plain;
mod regions;
mod segments;
mod small;
mod stroke_peer;
mod timing;
mod wide;
mod window;
mod workloads;

use std::path::Path;

use hitlab::Scene;

struct Table {
    name: &'static str,
    columns: &'static [&'static str],
    rows: fn(&Scene) -> Vec<Vec<String>>,
}

const TABLES: [Table; 9] = [
    Table { name: "picks", columns: picks::COLUMNS, rows: picks::rows },
    Table { name: "small", columns: small::COLUMNS, rows: small::rows },
    Table { name: "edits", columns: edits::COLUMNS, rows: edits::rows },
    Table { name: "edited", columns: edited::COLUMNS, rows: edited::rows },
    Table { name: "regions", columns: regions::COLUMNS, rows: regions::rows },
    Table { name: "wide", columns: wide::COLUMNS, rows: wide::rows },
    Table { name: "loading", columns: loading::COLUMNS, rows: loading::rows },
    Table { name: "index", columns: index::COLUMNS, rows: index::rows },
    Table { name: "window", columns: window::COLUMNS, rows: window::rows },
];

fn main() {
    let arguments = std::env::args().skip(1);
    let (wanted, rest): (Vec<_>, Vec<_>) =
        arguments.partition(|argument| TABLES.iter().any(|table| table.name == argument));
    let (files, filters): (Vec<_>, Vec<_>) = rest.into_iter().partition(|it| it.ends_with(".ron"));
    let named = files.into_iter().map(|path| {
        let name = Path::new(&path).file_stem().unwrap_or_default().display().to_string();
        (name, hitlab::load(path).unwrap_or_else(|error| panic!("{error}")))
    });
    let is_wanted = |name: &str| filters.is_empty() || filters.iter().any(|it| name.contains(it));
    let built_in = workloads::ALL.into_iter().filter(|(name, _)| is_wanted(name));
    let built_in = built_in.map(|(name, build)| (name.to_owned(), build()));
    let scenes: Vec<_> = built_in.chain(named.filter(|(name, _)| is_wanted(name))).collect();

    for Table { name, columns, rows } in TABLES {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            println!("\n| Workload | {} |", columns.join(" | "));
            println!("|{}", " --- |".repeat(columns.len() + 1));
            for (name, scene) in &scenes {
                rows(scene).iter().for_each(|row| println!("| {name} | {} |", row.join(" | ")));
            }
        }
    }
}
