//! What the page asks of the worker, and what comes back. The page links only these types; the worker runs them.

use qrcodegen::{QrCode, QrCodeEcc};
use serde::{Deserialize, Serialize};

use crate::episode::{Choices, Doubt, Episode, Fields, Question, Report, Staging};
use crate::formats::{self, Reading, edit, write};
use crate::link;

/// How many questions the editor shows at a time.
const CARDS: usize = 20;
/// A longer text could never be saved, and its copies on the way to the page would only cost memory.
const LONGEST_SOURCE: usize = 5 * 1024 * 1024;

/// Each comes with some bytes.
#[derive(Serialize, Deserialize)]
pub enum Errand {
    /// Gets the worker ready ahead of need. Replies with nothing.
    Rehearse,
    /// A file. Replies with an `Outcome`, the episode's JSON or nothing, and the file's text or nothing.
    Read { name: String, choices: Choices },
    /// An episode's JSON. Replies with the file's text, and notes on what it lost.
    Write(write::Target),
    /// An episode's JSON, or nothing if this address is the whole link.
    /// Replies with the link or nothing, and its QR code as an SVG path and view box, or nothing.
    Link(String),
    /// The editor's text. Replies with a `Preview` of the questions around a line.
    Preview { line: u32, choices: Choices },
    /// The editor's text. Replies with it, the option on this line marked.
    Mark(u32),
    /// The editor's text. Replies with it and one more question, or with nothing.
    Add { question: Question, choices: Choices },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub report: Report,
    pub doubt: Doubt,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub report: Report,
    pub questions: usize,
    pub advice: Vec<String>,
    pub cards: Vec<Previewed>,
    /// The lines of the questions just before and just after those.
    pub beyond: [Option<u32>; 2],
}

/// A question in the editor's preview.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Previewed {
    pub line: u32,
    pub fields: Fields,
    /// Empty unless it still needs a mark on one of them.
    pub option_lines: Vec<u32>,
}

/// Long texts travel as parts of their own, so that they aren't escaped and unescaped on the way.
pub type Reply = Vec<String>;

impl Errand {
    pub fn run(self, bytes: &[u8]) -> Reply {
        let text = || String::from_utf8_lossy(bytes);
        match self {
            Self::Rehearse => {
                rehearse();
                Reply::new()
            }
            Self::Read { name, choices } => read(&name, bytes, &choices),
            Self::Write(target) => {
                let written = Episode::from_json(&text()).map(|episode| write::write(&episode, target));
                written.map(|written| vec![written.text, json(&written.notes)]).unwrap_or_default()
            }
            Self::Link(address) => {
                let link = if bytes.is_empty() { Some(address) } else { link::pack(bytes).map(|data| address + &data) };
                let (path, view_box) = link.as_deref().and_then(qr_code).unwrap_or_default();
                vec![link.unwrap_or_default(), path, view_box]
            }
            Self::Preview { line, choices } => vec![json(&preview(&formats::read("", bytes, &choices), line))],
            Self::Mark(line) => vec![edit::mark(&text(), line)],
            Self::Add { question, choices } => edit::add(&text(), &question, &choices).into_iter().collect(),
        }
    }
}

pub fn read(name: &str, bytes: &[u8], choices: &Choices) -> Reply {
    let reading = formats::read(name, bytes, choices);
    let outcome = Outcome { report: reading.report(), doubt: reading.doubt };
    let episode = reading.episode.as_ref().map(Episode::to_json);
    // The lines of a Word file or a PDF have lost their bold, so they are of use only to mend one that was refused.
    let is_source = |text: &String| !reading.format.is_styled() && text.len() <= LONGEST_SOURCE;
    let text = reading.text.filter(|text| episode.is_none() || is_source(text));
    vec![json(&outcome), episode.unwrap_or_default(), text.unwrap_or_default()]
}

/// A browser compiles each function of WebAssembly when it is first called, and again, better, once it is busy.
/// Reading a made-up quiz in each format that we write gets that done before a real one is waiting.
fn rehearse() -> Option<()> {
    const QUESTIONS: usize = 250;
    let question = |number: usize| {
        let options: Vec<String> = (0..4).map(|more| format!("about {}", number + more)).collect();
        let answer = options.get(number % 4)?.clone();
        Fields { prompt: format!("What comes after {number}?"), options, answer, ..Fields::default() }.try_into().ok()
    };
    let episode = Episode::new("Rehearsal".into(), Staging::default(), (0..QUESTIONS).filter_map(question).collect())?;
    for target in write::Target::ALL {
        read("", write::write(&episode, target).text.as_bytes(), &Choices::default());
    }
    Some(())
}

fn preview(reading: &Reading, line: u32) -> Preview {
    let questions = reading.episode.as_ref().map_or(&[][..], Episode::questions);
    let mut cards: Vec<_> = reading
        .lines
        .iter()
        .zip(questions)
        .map(|(&line, question)| Previewed { line, fields: Fields::clone(question), option_lines: Vec::new() })
        .collect();
    cards.extend(reading.unmarked.iter().map(|unmarked| {
        let fields = Fields { prompt: unmarked.prompt.clone(), options: unmarked.options.clone(), ..Fields::default() };
        Previewed { line: unmarked.line, fields, option_lines: unmarked.option_lines.clone() }
    }));
    cards.sort_by_key(|card| card.line);
    let start = cards.partition_point(|card| card.line <= line).saturating_sub(1) / CARDS * CARDS;
    let beyond = [start.checked_sub(1), Some(start + CARDS)].map(|position| Some(cards.get(position?)?.line));
    let cards = cards.into_iter().skip(start).take(CARDS).collect();
    Preview { report: reading.report(), questions: questions.len(), advice: edit::advice(reading), cards, beyond }
}

fn qr_code(link: &str) -> Option<(String, String)> {
    // The standard asks for this much white around a code.
    const MARGIN: i32 = 4;
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let path = modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    Some((path, format!("-{MARGIN} -{MARGIN} {0} {0}", code.size() + 2 * MARGIN)))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
