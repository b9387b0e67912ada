//! Questions written cleanly, as a person or another program would. None of this goes through the product's writers.

use serde_json::json;
use trivia_challenge::episode::Fields;

use crate::office;

/// How an answer names its option.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum By {
    Letter,
    Text,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Blocks,
    Aiken,
    Numbered(By),
    Keyed,
    Starred,
    TaskList,
    OpenTriviaQa,
    Gift,
    Csv(By),
    Tsv(By),
    Json,
    JsonLines,
    Yaml,
    Word,
    Workbook,
}

use Layout::*;

#[rustfmt::skip]
pub const LAYOUTS: [Layout; 18] = [
    Blocks, Aiken, Numbered(By::Letter), Numbered(By::Text), Keyed, Starred, TaskList, OpenTriviaQa, Gift,
    Csv(By::Letter), Csv(By::Text), Tsv(By::Letter), Tsv(By::Text), Json, JsonLines, Yaml, Word, Workbook,
];

impl Layout {
    /// Whether the format has any way to write this question.
    pub fn can_hold(self, question: &Fields) -> bool {
        let texts = || question.options.iter().chain([&question.prompt]);
        let has_escapes = matches!(self, Gift | Csv(_) | Tsv(_) | Json | JsonLines | Yaml | Workbook);
        let fits = match self {
            Blocks => question.options.len() == 4 && !question.category.is_empty() && !question.explanation.is_empty(),
            Starred => !question.options.iter().any(|option| *option != question.answer && option.starts_with('*')),
            TaskList => !texts().any(|text| is_markdown(text)),
            _ => true,
        };
        fits && (has_escapes || !texts().any(|text| text.contains('\n')))
    }

    /// The question without the parts that the format has no place for.
    pub fn kept(self, mut question: Fields) -> Fields {
        if matches!(self, Aiken | Keyed | Starred | TaskList | OpenTriviaQa) {
            (question.category, question.explanation) = Default::default();
        } else if matches!(self, Numbered(_) | Word) {
            question.category.clear();
        }
        question
    }

    /// Whether the format leaves open how answers are given, each could be an option's text as well as a position,
    /// and that makes a difference. One answer that can be only one of them shows the author's habit.
    pub fn is_ambiguous(self, questions: &[Fields]) -> bool {
        let both_ways = |question: &Fields| {
            let (answer, count) = (self.answer(question), question.options.len());
            let by_text = question.options.iter().position(|option| option.eq_ignore_ascii_case(&answer))?;
            let is_counted =
                |at: usize| answer.parse().is_ok_and(|number: f32| [at as f32, at as f32 + 1.0].contains(&number));
            let positions: Vec<_> =
                (0..count).filter(|&at| letter(at).eq_ignore_ascii_case(&answer) || is_counted(at)).collect();
            (!positions.is_empty()).then(|| positions != [by_text])
        };
        let differences: Option<Vec<bool>> = questions.iter().map(both_ways).collect();
        let is_open = !matches!(self, Aiken | Starred | TaskList | OpenTriviaQa | Gift);
        is_open && differences.is_some_and(|differences| differences.contains(&true))
    }

    /// An answer that is no option is written as the position after next, and an empty one as nothing.
    fn answer(self, Fields { options, answer, .. }: &Fields) -> String {
        let position = options.iter().position(|option| option == answer).unwrap_or(options.len() + 1);
        match self {
            _ if answer.is_empty() => String::new(),
            Blocks => (position + 1).to_string(),
            Aiken | Keyed | Word | Workbook | Numbered(By::Letter) | Csv(By::Letter) | Tsv(By::Letter) => {
                letter(position)
            }
            _ => answer.clone(),
        }
    }

    /// The lines of each question.
    pub fn entries(self, questions: &[Fields]) -> Vec<String> {
        questions.iter().zip(1..).map(|(question, number)| self.entry(question, number, columns(questions))).collect()
    }

    fn entry(self, question: &Fields, number: usize, columns: usize) -> String {
        let (Fields { category, prompt, options, explanation, .. }, answer) = (question, self.answer(question));
        let lettered =
            |after| lines(options.iter().enumerate().map(|(at, text)| format!("{}{after}{text}", letter(at))));
        let marked = |right: &str, wrong: &str, spell: fn(&str) -> String| {
            lines(options.iter().map(|text| format!("{}{}", if *text == answer { right } else { wrong }, spell(text))))
        };
        let named = |name: &str, text: &str| if text.is_empty() { String::new() } else { format!("{name}{text}\n") };
        let cells = || {
            let options = (0..columns).map(|at| options.get(at).map_or("", String::as_str));
            [category.as_str(), prompt].into_iter().chain(options).chain([answer.as_str(), explanation])
        };
        let fields = [("category", category), ("question", prompt), ("answer", &answer), ("explanation", explanation)];
        let fields = || fields.into_iter().filter(|(_, text)| !text.is_empty());
        match self {
            Blocks => format!("{category}\n{prompt}\n{}{answer}\n{explanation}\n", lines(options.iter().cloned())),
            Aiken => format!("{prompt}\n{}{}", lettered(". "), named("ANSWER: ", &answer)),
            Numbered(_) | Word => {
                format!(
                    "{number}. {prompt}\n{}{}{}",
                    lettered(") "),
                    named("Answer: ", &answer),
                    named("Explanation: ", explanation)
                )
            }
            Keyed => format!("{number}. {prompt}\n{}", lettered(". ")),
            Starred => format!("{prompt}\n{}", marked("*", "", str::to_owned)),
            TaskList => format!("## {prompt}\n\n{}", marked("- [x] ", "- [ ] ", str::to_owned)),
            OpenTriviaQa => format!("#Q {prompt}\n{}{}", named("^ ", &answer), lettered(" ")),
            Gift => {
                let (options, feedback) = (marked("\t=", "\t~", gift), named("\t####", &gift(explanation)));
                let path = format!("$course$/top/{}", category.replace('/', "//"));
                format!("$CATEGORY: {path}\n\n::Q{number}::{} {{\n{options}{feedback}}}\n", gift(prompt))
            }
            Csv(_) | Workbook => cells().map(|text| cell(text, ',')).collect::<Vec<_>>().join(",") + "\n",
            Tsv(_) => cells().map(|text| cell(text, '\t')).collect::<Vec<_>>().join("\t") + "\n",
            Json | JsonLines => {
                let mut record = json!({"options": options});
                fields().for_each(|(name, text)| record[name] = json!(text));
                if self == Json { format!("{record:#}\n") } else { format!("{record}\n") }
            }
            Yaml => {
                let fields: Vec<_> = fields().map(|(name, text)| format!("{name}: {}\n", yaml(text))).collect();
                format!("- {}  options:\n{}", fields.join("  "), marked("    - ", "    - ", yaml))
            }
        }
    }

    /// The whole text, with what stands before, between and after the entries.
    pub fn text(self, questions: &[Fields], entries: &[String]) -> String {
        let header = |between: &str| {
            let options: Vec<_> = (0..columns(questions)).map(|at| format!("Option {}", letter(at))).collect();
            ["Category", "Question", &options.join(between), "Answer", "Explanation\n"].join(between)
        };
        match self {
            Blocks => format!("Mixed Bag\n\n{}", entries.join("\n")),
            Keyed => {
                let key = questions.iter().zip(1..).filter(|(question, _)| !question.answer.is_empty());
                let key = lines(key.map(|(question, number)| format!("{number}. {}", self.answer(question))));
                format!("{}\nAnswer key\n{key}", entries.join("\n"))
            }
            Csv(_) | Workbook => header(",") + &entries.concat(),
            Tsv(_) => header("\t") + &entries.concat(),
            Json => format!("[\n{}\n]\n", entries.iter().map(|entry| entry.trim_end()).collect::<Vec<_>>().join(",\n")),
            JsonLines | Yaml => entries.concat(),
            _ => entries.join("\n"),
        }
    }

    pub fn file(self, text: &str) -> Vec<u8> {
        match self {
            Word => office::word(text),
            Workbook => office::workbook(text),
            _ => text.into(),
        }
    }
}

fn letter(position: usize) -> String {
    ('A'..='Z').skip(position).take(1).collect()
}

fn lines(lines: impl Iterator<Item = String>) -> String {
    lines.map(|line| line + "\n").collect()
}

fn columns(questions: &[Fields]) -> usize {
    questions.iter().map(|question| question.options.len()).max().unwrap()
}

/// Whether Markdown would show it otherwise than it is typed: emphasis, a tag, an entity or an escape.
fn is_markdown(text: &str) -> bool {
    let follows =
        |sign: char, is_next: fn(char) -> bool| text.split(sign).skip(1).any(|rest| rest.starts_with(is_next));
    let is_paired = |sign: char| text.matches(sign).count() > 1 && follows(sign, char::is_alphanumeric);
    ['*', '_', '~'].into_iter().any(is_paired)
        || (follows('<', char::is_alphabetic) && text.contains('>'))
        || (follows('&', char::is_alphabetic) && text.contains(';'))
        || follows('\\', |c| c.is_ascii_punctuation())
}

fn gift(text: &str) -> String {
    let escaped = r"\~=#{}:".chars().fold(text.to_owned(), |text, sign| text.replace(sign, &format!("\\{sign}")));
    format!("{}{}", if text.contains(['<', '&']) { "[plain]" } else { "" }, escaped.replace('\n', "\\n"))
}

/// Quoted where a spreadsheet would quote it.
fn cell(text: &str, separator: char) -> String {
    if text.contains([separator, '"', '\n']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text.into() }
}

/// Bare where YAML takes that for a string.
fn yaml(text: &str) -> String {
    let is_word = ["true", "false", "yes", "no", "on", "off", "null"].contains(&text.to_lowercase().as_str());
    let is_bare = text.starts_with(char::is_alphabetic) && !text.contains([':', '#', '\n']) && !is_word;
    if is_bare { text.into() } else { json!(text).to_string() }
}
