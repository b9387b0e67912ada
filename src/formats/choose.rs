//! Every reader tries a sample of the document, and one score picks among them. It asks the same of each:
//! how many questions are whole, how much of the text they explain, and how alike they are.

use super::document::Document;
use super::draft::{Draft, Grammar, Key, Manuscript};
use super::fault::{Fault, Refusal};
use super::format::Format;
use super::habits;
use super::label::{Labelled, counting};
use super::meaning::Meaning;
use super::readers::{self, Reader};
use super::source::markdown;
use super::text::{asks, is_heading, trim};
use super::vocabulary::{self, Role};
use crate::episode::{MOST_OPTIONS, MOST_QUESTIONS, WayToRead};

/// A document up to this many lines and bytes is its own sample, so that a key at its end counts.
const SMALL: (usize, usize) = (2_500, 150_000);
const SAMPLE: (usize, usize) = (400, 100_000);
const MOST_WAYS: usize = 4;

pub struct Chosen {
    pub format: Format,
    pub manuscript: Manuscript,
    pub ways: Vec<WayToRead>,
}

/// This counts before the score.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Nonsense,
    Plausible,
    /// The whole file fits a strict grammar, so there is nothing to guess.
    Literal,
}

struct Attempt {
    reader: &'static Reader,
    is_markdown: bool,
    manuscript: Manuscript,
    score: f32,
    standing: Standing,
}

/// `source` is the kind of file, and `asked` the name of a reader that a person chose.
pub fn choose(document: &Document, source: Format, asked: Option<&str>) -> Chosen {
    let refused = |refusal: Refusal, line: Option<u32>, ways| Chosen {
        format: Format::Unknown,
        manuscript: Manuscript::refused(refusal.problem().at(line)),
        ways,
    };
    let is_small = document.line_count() <= SMALL.0 && document.text().len() <= SMALL.1;
    let start = (!is_small).then(|| document.start(SAMPLE.0, SAMPLE.1));
    let sample = start.as_ref().unwrap_or(document);
    let Some(first) = sample.lines().into_iter().find(|line| !line.text.is_empty()) else {
        return refused(Refusal::Empty, None, Vec::new());
    };
    let mut attempts: Vec<Attempt> = readers::ALL.iter().map(|reader| attempt(reader, sample)).collect();
    // Prose may be Markdown, which then gets a try of its own.
    if let Some((shown, reader)) =
        markdown::shown(sample).zip(readers::ALL.iter().find(|reader| reader.format == Format::Labelled))
    {
        let attempt = attempt(reader, &shown.document);
        attempts.push(Attempt {
            is_markdown: true,
            score: attempt.score * if shown.is_evident { 1.6 } else { 0.98 },
            ..attempt
        });
    }
    let is_asked = |attempt: &Attempt| asked == Some(attempt.reader.format.name());
    let rank = |attempt: &Attempt| (is_asked(attempt), attempt.standing);
    attempts.sort_by(|one, other| rank(other).cmp(&rank(one)).then(other.score.total_cmp(&one.score)));
    let ways = ways(&attempts);
    match (attempts.into_iter().next(), asked) {
        (Some(best), _) if is_asked(&best) || (asked.is_none() && best.standing > Standing::Nonsense) => {
            let manuscript = if is_small { best.manuscript } else { read_all(&best, sample, document) };
            Chosen { format: best.reader.format, manuscript, ways }
        }
        (_, Some(name)) => refused(Refusal::UnknownReader(name.into()), None, ways),
        _ => refused(
            Refusal::NotAQuiz { format: source, first: first.text.chars().take(64).collect() },
            Some(first.number),
            ways,
        ),
    }
}

fn read(reader: &Reader, document: &Document) -> Manuscript {
    let mut manuscript = (reader.read)(document);
    if !manuscript.is_overfull() {
        habits::apply(&mut manuscript, document);
    }
    manuscript
}

/// A file far past the limit shows that by its start alone, at the rate of questions that its sample has.
fn read_all(best: &Attempt, sample: &Document, document: &Document) -> Manuscript {
    const WITH_A_MARGIN: usize = MOST_QUESTIONS + MOST_QUESTIONS / 10;
    let length = sample.text().len().div_ceil(best.manuscript.drafts.len().max(1)).saturating_mul(WITH_A_MARGIN);
    // Any nearer to the end, and a wrong guess would cost more than a right one saves.
    if length < document.text().len() / 4 * 3 && (best.reader.read)(&document.start(usize::MAX, length)).is_overfull() {
        return Manuscript::overfull();
    }
    let shown = best.is_markdown.then(|| markdown::shown(document)).flatten();
    read(best.reader, shown.as_ref().map_or(document, |shown| &shown.document))
}

fn attempt(reader: &'static Reader, sample: &Document) -> Attempt {
    let manuscript = read(reader, sample);
    let (drafts, is_strict) = (&manuscript.drafts, manuscript.grammar > Grammar::Loose);
    let whole: f32 = drafts.iter().map(|draft| worth(draft, is_strict)).sum();
    let explained = 1.0 - share(manuscript.unexplained_bytes, sample.text().len());
    let with_options = |count| drafts.iter().filter(|draft| draft.options.len() == count).count();
    let alike = share((2..=MOST_OPTIONS).map(with_options).max().unwrap_or(0), drafts.len());
    let repaired = share(manuscript.warning_count(), drafts.len());
    // What fits a strict grammar needs no guess, and even its failure says more than a guess that finds nothing.
    let is_recognised = is_strict && !(drafts.is_empty() && manuscript.problems.is_empty());
    let literal = if is_recognised { 1.25 } else { 1.0 };
    // Without this, cutting a file into more and worse questions would pay.
    let sound = (whole / drafts.iter().filter(|draft| draft.options.len() > 1).count().max(1) as f32).min(1.0);
    let score = whole * sound.sqrt() * explained * (0.9 + 0.1 * alike) * (1.0 - 0.1 * repaired) * literal;
    let standing = match is_recognised {
        true if explained > 0.9 && (drafts.is_empty() || whole > 0.0) => Standing::Literal,
        _ if is_recognised || makes_sense(drafts, explained, alike) => Standing::Plausible,
        _ => Standing::Nonsense,
    };
    Attempt { reader, is_markdown: false, manuscript, score, standing }
}

/// Whether a loose reading is of a quiz at all. Any text can be cut into a line and the lines below it.
fn makes_sense(drafts: &[Draft], explained: f32, alike: f32) -> bool {
    let is_answered =
        |draft: &Draft| matches!(draft.key, Key::Option(_)) || Meaning::of_key(draft).is_some_and(Meaning::is_plain);
    let with_options = || drafts.iter().filter(|draft| draft.options.len() > 1);
    let is_listed =
        |draft: &Draft| draft.options.iter().all(|option| option.label.is_some() || option.signs.contains('['));
    let sure = with_options().filter(|draft| is_listed(draft) && is_answered(draft)).count();
    // Verse and code run on from line to line, and options don't.
    let runs_on = |draft: &Draft| draft.texts().any(|text| text.ends_with([',', ';', ':', '{', '}']));
    let likely = with_options().filter(|draft| match (is_answered(draft), asks(&draft.prompt)) {
        (true, true) => true,
        (true, false) => is_listed(draft) || (alike > 0.5 && !runs_on(draft)),
        (false, asks) => {
            is_listed(draft) || (asks && !runs_on(draft) && (drafts.len() > 3 || draft.texts().all(is_heading)))
        }
    });
    let open = drafts
        .iter()
        .filter(|draft| draft.options.is_empty() && matches!(draft.key, Key::Written { .. } | Key::Typed(_)));
    sure > 1 || (explained > 0.4 && (likely.count() + open.count()) * 2 >= drafts.len().max(1))
}

fn share(part: usize, all: usize) -> f32 {
    (part as f32 / all.max(1) as f32).min(1.0)
}

/// From 0 to 1: how much one draft looks like a question that its author wrote.
fn worth(draft: &Draft, is_strict: bool) -> f32 {
    let is_labelled = draft.options.first().is_some_and(|option| option.label.is_some());
    let is_evident = is_strict || is_labelled;
    if trim(&draft.prompt).is_empty() || !(2..=MOST_OPTIONS).contains(&draft.options.len()) {
        let is_open = matches!(draft.key, Key::Written { .. } | Key::Typed(_)) && asks(&draft.prompt);
        return if is_strict || (draft.options.len() > MOST_OPTIONS && draft.key != Key::Missing && asks(&draft.prompt))
        {
            0.4
        } else if is_open {
            0.25
        } else {
            0.0
        };
    }
    let reads_well = is_evident || (asks(&draft.prompt) && !draft.texts().all(asks));
    let answered = match (&draft.key, Meaning::of_key(draft)) {
        (_, Some(meaning)) if meaning.is_plain() => 1.0,
        (Key::Option(_), _) => 1.0,
        (Key::Several(_), _) => 0.6,
        (Key::Written { text, .. }, _) if is_evident || text.len() <= 2 => 0.5,
        (Key::Written { .. }, _) => 0.15,
        _ if is_evident => 0.4,
        _ if reads_well => 0.3,
        _ if draft.texts().all(is_heading) => 0.15,
        _ => 0.05,
    };
    let is_written = matches!(draft.key, Key::Written { .. });
    let mut texts = draft
        .prompt
        .lines()
        .skip(1)
        .chain([&*draft.explanation, &draft.category])
        .chain(draft.texts().filter(|_| is_written));
    let unexplained_marks = !is_evident && texts.any(habits::is_marked);
    let flaws = [(!reads_well, 0.8), (unexplained_marks, 0.5), (!is_evident && is_miscut(draft), 0.1)];
    flaws.into_iter().filter(|(has, _)| *has).fold(answered, |worth, (_, factor)| worth * factor)
}

/// Labels or an answer line left among the options mean that a reader cut the file in the wrong places. "J. K. Rowling" has only an initial.
fn is_miscut(draft: &Draft) -> bool {
    let labels = || draft.texts().map(|text| Labelled::of(text).filter(Labelled::is_punctuated));
    let opens_list = |one: Labelled, next: Labelled| {
        let is_initial = Labelled::of(one.rest).is_some_and(|second| second.end == '.');
        one.end == next.end && !is_initial && counting([one.token, next.token].into_iter()).is_some()
    };
    let in_order = labels()
        .zip(labels().skip(1))
        .any(|(one, next)| one.zip(next).is_some_and(|(one, next)| opens_list(one, next)));
    let name = |text: &str| text.split_once(':').and_then(|(name, _)| vocabulary::role(name));
    let has_answer_line =
        draft.texts().any(|text| matches!(name(text), Some(Role::Answer | Role::Options | Role::Explanation)));
    let has_bullets = draft.texts().filter(|text| text.starts_with('•')).count() > 1;
    in_order
        || has_bullets
        || has_answer_line
        || labels().flatten().any(|label| label.end == ')' && label.token.len() == 1 && !label.rest.is_empty())
}

/// Those that give another first question than any before them.
fn ways(attempts: &[Attempt]) -> Vec<WayToRead> {
    let mut ways: Vec<WayToRead> = Vec::new();
    for Attempt { reader, manuscript, score, .. } in attempts {
        let Some(draft) = manuscript.drafts.iter().find(|draft| draft.options.len() > 1 && *score > 0.0) else {
            continue;
        };
        let short = |text: &str| text.chars().take(200).collect::<String>();
        let meant = Meaning::of_key(draft)
            .and_then(|meaning| meaning.label.or(meaning.text.filter(|_| meaning.number.is_none())));
        let way = WayToRead {
            format: reader.format.name().into(),
            description: reader.format.description().into(),
            prompt: short(&draft.prompt),
            options: draft.texts().take(MOST_OPTIONS).map(short).collect(),
            right: if let Key::Option(right) = draft.key { Some(right) } else { meant },
        };
        let is_new = ways
            .iter()
            .all(|other| (&other.prompt, &other.options, other.right) != (&way.prompt, &way.options, way.right));
        ways.extend((is_new && ways.len() < MOST_WAYS).then_some(way));
    }
    ways
}
