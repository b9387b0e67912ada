//! Prints a reading: for people as a compiler would, and for programs as one line of JSON.

use std::io::{self, Write};
use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use serde::Serialize;
use trivia_challenge::episode::{Episode, Problem, Severity};
use trivia_challenge::formats::Reading;

const LONGEST_EXCERPT: usize = 120;

pub fn json(reading: &Reading, out: &mut impl Write) -> io::Result<()> {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum Read<'a> {
        Episode(&'a Episode),
        Nothing { title: &'a str, questions: [(); 0] },
    }
    #[derive(Serialize)]
    struct Line<'a> {
        format: &'a str,
        encoding: &'a str,
        episode: Read<'a>,
        problems: &'a [Problem],
    }
    let episode =
        reading.episode.as_ref().map_or(Read::Nothing { title: &reading.title, questions: [] }, Read::Episode);
    serde_json::to_writer(
        &mut *out,
        &Line { format: reading.format.name(), encoding: reading.encoding, episode, problems: &reading.problems },
    )?;
    writeln!(out)
}

pub fn problems(path: &Path, reading: &Reading, out: &mut impl Write) -> io::Result<()> {
    let path = path.to_string_lossy();
    let lines: Vec<&str> =
        reading.text.iter().filter(|_| !reading.problems.is_empty()).flat_map(|text| text.lines()).collect();
    for Problem { severity, line, message, hint, .. } in &reading.problems {
        let title = if *severity == Severity::Error { Level::ERROR } else { Level::WARNING }.primary_title(message);
        let line = line.map(|line| line as usize);
        let source = line
            .and_then(|line| lines.get(line.checked_sub(1)?))
            .and_then(|text| text.get(..text.floor_char_boundary(LONGEST_EXCERPT)));
        let group = match (line, source) {
            (Some(line), Some(source)) => {
                let mark = AnnotationKind::Primary
                    .span(source.trim_end().len() - source.trim().len()..source.trim_end().len());
                title.element(Snippet::source(source).line_start(line).path(&*path).annotation(mark))
            }
            (Some(line), None) => title.element(Origin::path(&*path).line(line)),
            (None, _) => title.element(Origin::path(&*path)),
        };
        writeln!(out, "{}\n", Renderer::plain().render(&[group.element(Level::HELP.message(*hint))]))?;
    }
    out.flush()
}

pub fn summary(path: &Path, reading: &Reading, out: &mut impl Write) -> io::Result<()> {
    let count = |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let errors = reading.problems.iter().filter(|problem| problem.severity == Severity::Error).count();
    let (questions, warnings) =
        (count(reading.lines.len(), "question"), count(reading.problems.len() - errors, "warning"));
    let (format, encoding) = (reading.format.description(), reading.encoding);
    writeln!(
        out,
        "{}: {questions}, {}, {warnings} (read as {format}, {encoding})",
        path.display(),
        count(errors, "error")
    )
}
