//! Prints a reading: for people as a compiler would, and for programs as one line of JSON.

use std::io::{self, Write};
use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use serde::Serialize;
use trivia_challenge::episode::{Episode, Problem, Severity};
use trivia_challenge::formats::{Format, Reading};

use crate::harmless;

/// In characters.
const LONGEST_EXCERPT: usize = 100;

pub fn json(reading: &Reading, out: &mut impl Write) -> io::Result<()> {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum Read<'a> {
        Episode(&'a Episode),
        Nothing { title: &'a str, questions: [(); 0] },
    }
    #[derive(Serialize)]
    struct Worded {
        severity: Severity,
        line: Option<u32>,
        code: &'static str,
        message: String,
        hint: String,
    }
    #[derive(Serialize)]
    struct Line<'a> {
        format: &'a str,
        encoding: &'a str,
        episode: Read<'a>,
        problems: Vec<Worded>,
    }
    let episode =
        reading.episode.as_ref().map_or(Read::Nothing { title: &reading.title, questions: [] }, Read::Episode);
    let worded = |&Problem { severity, line, code, ref message, ref hint }| Worded {
        severity,
        line,
        code,
        message: message.to_string(),
        hint: hint.to_string(),
    };
    let problems = reading.problems.iter().map(worded).collect();
    let line = Line { format: reading.format.name(), encoding: reading.encoding, episode, problems };
    writeln!(out, "{}", harmless::line(&serde_json::to_string(&line)?))
}

pub fn name(path: &Path) -> String {
    harmless::line(&path.to_string_lossy()).into()
}

fn excerpt(line: &str) -> String {
    let (start, rest) = line.split_at(line.char_indices().nth(LONGEST_EXCERPT).map_or(line.len(), |(at, _)| at));
    harmless::line(start.trim_end()).into_owned() + if rest.is_empty() { "" } else { "…" }
}

pub fn problems(path: &Path, reading: &Reading, out: &mut impl Write) -> io::Result<()> {
    let path = name(path);
    let lines: Vec<&str> =
        reading.text.iter().filter(|_| !reading.problems.is_empty()).flat_map(|text| text.lines()).collect();
    for Problem { severity, line, message, hint, .. } in &reading.problems {
        let level = if *severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let title = level.primary_title(harmless::line(&message.to_string()).into_owned());
        let line = line.map(|line| line as usize);
        let source = line.and_then(|line| lines.get(line.checked_sub(1)?)).map(|text| excerpt(text));
        let group = match (line, source.as_deref()) {
            // Their programs show no line numbers. The message names the question, and these words can be searched for.
            (_, source) if matches!(reading.format, Format::Word | Format::Pdf) => {
                let words = source.map(str::trim).filter(|words| !words.is_empty());
                title
                    .element(Origin::path(&path))
                    .elements(words.map(|words| Level::NOTE.with_name("text").message(words)))
            }
            (Some(line), Some(source)) => {
                let mark = AnnotationKind::Primary.span(source.len() - source.trim_start().len()..source.len());
                title.element(Snippet::source(source).line_start(line).path(&path).annotation(mark))
            }
            (Some(line), None) => title.element(Origin::path(&path).line(line)),
            (None, _) => title.element(Origin::path(&path)),
        };
        writeln!(out, "{}\n", Renderer::plain().render(&[group.element(Level::HELP.message(hint.to_string()))]))?;
    }
    out.flush()
}

pub fn summary(path: &Path, reading: &Reading, out: &mut impl Write) -> io::Result<()> {
    let count = |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let errors = reading.problems.iter().filter(|problem| problem.severity == Severity::Error).count();
    let (questions, warnings) =
        (count(reading.lines.len(), "question"), count(reading.problems.len() - errors, "warning"));
    let (format, encoding) = (reading.format.description(), reading.encoding);
    writeln!(out, "{}: {questions}, {}, {warnings} (read as {format}, {encoding})", name(path), count(errors, "error"))
}
