//! Turns every file in `episodes/` into our own JSON, so that a bundled episode never waits for the worker.
//! An error in one fails the build with its file and line. A warning is only printed.

use std::{fs, path::Path, path::PathBuf};

use trivia_challenge::episode::{Choices, Fingerprint, Header, Severity, is_clip_name, is_pdf};
use trivia_challenge::formats::source::encoded_bytes;
use trivia_challenge::formats::{self, Folder};
use trivia_challenge::release::{self, Bundled};
use trivia_challenge::words::ENGLISH;

use super::{File, Outcome, tools};

pub fn convert(source: &Path) -> Outcome<(Vec<Bundled>, Vec<File>)> {
    let (mut catalogue, mut files) = (Vec::<Bundled>::new(), Vec::new());
    let mut errors = 0;
    for path in quiz_files(&source.join("episodes"))? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut bytes = fs::read(&path)?;
        // Pictures and sounds come in through the quizzes that name them.
        if is_clip_name(&name) || Header::of(&bytes).is_ok() {
            continue;
        }
        let was_pdf = is_pdf(&bytes);
        if was_pdf {
            bytes = pdf_as_json(source, &path)?.into_bytes();
        }
        let reading = formats::read_with(&name, &bytes, &Choices::default(), &Folder::of(&path));
        for problem in &reading.problems {
            let line = problem.line.map(|line| format!(":{line}")).unwrap_or_default();
            let severity = if problem.severity == Severity::Error { "error" } else { "warning" };
            eprintln!("episodes/{name}{line}: {severity}: {} {}", problem.message, problem.hint);
        }
        errors += usize::from(reading.has_errors());
        let Some(episode) = reading.episode else { continue };
        let id = id(&path.file_stem().unwrap_or_default().to_string_lossy());
        if catalogue.iter().any(|other| other.id == id) {
            return Err(format!("episodes/{name}: error: Another file has the same name, {id}. Rename one.").into());
        }
        files.push((release::episode_path(&id), episode.to_json().into_bytes()));
        files.push((
            release::source_path(&id),
            reading.text.filter(|text| !was_pdf && encoded_bytes(text) == 0).unwrap_or_default().into_bytes(),
        ));
        catalogue.push(Bundled::new(id, &episode));
    }
    if errors > 0 {
        return Err(format!("{errors} of the files in episodes/ can't be published as they are.").into());
    }
    // The page starts in English. Then quizzes for the usual mode come first, and the short ones before the long.
    catalogue.sort_by_key(|bundled| (!bundled.is_in(ENGLISH), bundled.mode as u8, bundled.questions));
    Ok((catalogue, files))
}

/// The command line tool reads it, so that a site without a PDF needn't compile that reader twice.
fn pdf_as_json(source: &Path, pdf: &Path) -> Outcome<String> {
    tools::cargo(source, &["run", "--quiet", "--", "convert", "--all", "--to=json", &pdf.to_string_lossy()])
}

fn quiz_files(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let mut paths = Vec::new();
    // Git keeps no empty folder, so a fork without episodes has none.
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let entry = entry?;
        // Hidden files and Office's lock files are the system's, not the author's.
        if entry.path().is_file() && !entry.file_name().to_string_lossy().starts_with(['.', '~']) {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

/// The file's name, in a form that needs no escaping in a link.
fn id(stem: &str) -> String {
    let words = stem.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut words: Vec<String> = words.map(str::to_lowercase).collect();
    if !stem.is_ascii() || words.is_empty() {
        words.push(Fingerprint::EMPTY.with(stem).to_string().split_off(10));
    }
    words.join("-")
}
