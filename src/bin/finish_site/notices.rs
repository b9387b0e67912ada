//! The licence notices of all the code that a program holds, gathered from the crates' own files.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path, path::PathBuf};

use serde::Deserialize;

use super::{Outcome, tools};

pub const FILE: &str = "licences.txt";
const TARGET: &str = "wasm32-unknown-unknown";
const NAMES: [&str; 5] = ["copying", "copyright", "licen", "notice", "unlicense"];
/// Data that a crate embeds, such as a PDF reader's character maps, may have a licence in its own folder.
const DEPTH: usize = 2;
const NOT_SHIPPED: [&str; 5] = ["benches", "docs", "examples", "target", "tests"];

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Crate>,
}

#[derive(Deserialize)]
struct Crate {
    name: String,
    version: String,
    license: Option<String>,
    repository: Option<String>,
    authors: Vec<String>,
    manifest_path: PathBuf,
}

/// For the WebAssembly that is built with these Cargo features.
pub fn gather(source: &Path, features: &str) -> Outcome<String> {
    let chosen = ["--no-default-features", "--features", features];
    let listing = ["tree", "--target", TARGET, "--edges=normal,no-proc-macro", "--prefix=none"];
    let tree = tools::cargo(source, &[&listing[..], &chosen].concat())?;
    let linked: BTreeSet<Vec<&str>> = tree.lines().skip(1).map(|line| line.split(' ').take(2).collect()).collect();
    let metadata = ["metadata", "--format-version=1", "--filter-platform", TARGET];
    let Metadata { packages } = serde_json::from_str(&tools::cargo(source, &[&metadata[..], &chosen].concat())?)?;

    let [mit, apache] =
        [fs::read_to_string(source.join("LICENSE-MIT"))?, fs::read_to_string(source.join("LICENSE-APACHE"))?];
    let mit_terms = mit.find("Permission is hereby granted").and_then(|start| mit.get(start..)).unwrap_or(&mit);
    let mut notices = Notices::default();
    notices.add(&apache, "Trivia Challenge (MIT OR Apache-2.0)");
    notices.add(&mit, "Trivia Challenge (MIT OR Apache-2.0)");
    notices.add(mit_terms, "The Rust standard library (MIT OR Apache-2.0), copyright The Rust Project Contributors");
    for own in packages.iter().filter(|it| linked.contains(&vec![it.name.as_str(), &format!("v{}", it.version)])) {
        let licence = own.license.as_deref().unwrap_or("its own terms");
        let name = format!("{} {} ({licence})", own.name, own.version);
        let terms = [("MIT", mit_terms), ("Apache-2.0", &apache)].into_iter().find(|(id, _)| licence.contains(id));
        let (texts, name) = match (own.texts(), terms) {
            (texts, _) if !texts.is_empty() => (texts, name),
            (_, Some((_, terms))) => (vec![terms.into()], format!("{name}, copyright {}", own.holders())),
            (_, None) => {
                (packages.iter().filter(|other| own.is_sibling_of(other)).flat_map(Crate::texts).collect(), name)
            }
        };
        if texts.is_empty() {
            return Err(format!("{name} comes without its licence's text.").into());
        }
        texts.iter().for_each(|text| notices.add(text, &name));
    }
    Ok(notices.text())
}

impl Crate {
    fn texts(&self) -> Vec<String> {
        self.manifest_path.parent().map(|folder| texts_in(folder, DEPTH)).unwrap_or_default()
    }

    /// A repository's licence file is often packed with only one of its crates.
    fn is_sibling_of(&self, other: &Self) -> bool {
        self.repository.is_some() && (&self.repository, &self.license) == (&other.repository, &other.license)
    }

    fn holders(&self) -> String {
        let names: Vec<&str> = self.authors.iter().filter_map(|author| author.split(" <").next()).collect();
        if names.is_empty() { "its authors".into() } else { names.join(", ") }
    }
}

fn texts_in(folder: &Path, depth: usize) -> Vec<String> {
    let paths: BTreeSet<PathBuf> = fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path()).collect();
    let texts = |path: PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        match path.is_dir() {
            true if depth > 0 && !NOT_SHIPPED.contains(&name.as_str()) => texts_in(&path, depth - 1),
            false if NAMES.iter().any(|start| name.starts_with(start)) => {
                fs::read_to_string(path).into_iter().collect()
            }
            _ => Vec::new(),
        }
    };
    paths.into_iter().flat_map(texts).collect()
}

/// Each text stands once, however it is wrapped, with all that it covers.
#[derive(Default)]
struct Notices(BTreeMap<String, (String, BTreeSet<String>)>);

impl Notices {
    fn add(&mut self, text: &str, covers: &str) {
        let entry = self.0.entry(text.split_whitespace().collect()).or_insert_with(|| (text.into(), BTreeSet::new()));
        entry.1.insert(covers.into());
    }

    fn text(self) -> String {
        let section = |(text, covers): (String, BTreeSet<String>)| {
            format!("{}\n{}\n\n{}\n\n", "=".repeat(80), Vec::from_iter(covers).join("\n"), text.trim())
        };
        let sections: BTreeSet<String> = self.0.into_values().map(section).collect();
        format!(
            "Trivia Challenge is built with the software below, each under the terms that follow its name.\n\n{}",
            String::from_iter(sections)
        )
    }
}
