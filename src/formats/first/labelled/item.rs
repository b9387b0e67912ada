//! One question of labelled text while its lines are being gathered, and the draft that they make.

use super::answer::give_answer;
use super::prompt::{self, is_furniture};
use super::tokens::{Kind, Token, verbatim};
use crate::episode::Problem;
use crate::formats::first::answers::meaning;
use crate::formats::first::draft::{Draft, Key, Manuscript};
use crate::formats::first::labels::{Alphabet, Label};
use crate::formats::first::marks::{TICKS, signed_right, unmarked};
use crate::formats::first::meaning::Meaning;
use crate::formats::first::text::{alike, asks, ends_sentence, quoted, starts_small};

const LETTERS: usize = 26;
const IN_ORDER: &str = "Label the options in order, each letter once.";

pub struct Item<'a> {
    pub draft: Draft,
    pub number: Option<usize>,
    pub prompt: Vec<&'a Token<'a>>,
    options: Vec<&'a Token<'a>>,
    /// What an "Answer:" line says, and where.
    pub answer: Option<(String, u32)>,
}

pub fn value(token: &Token) -> String {
    verbatim(token.text()).unwrap_or_else(|| token.text().to_owned())
}

/// Lines keep their breaks, because they may be code or a list, unless a sentence plainly runs on.
pub fn join(tokens: &[&Token]) -> String {
    let mut joined = String::new();
    let mut runs_on = false;
    for token in tokens.iter().filter(|token| !token.text().is_empty()) {
        let is_prose = token.kind != Kind::Code && !token.text().contains(['=', '{', '}', ';', '(', '<']);
        if !joined.is_empty() {
            let keeps_indent = token.kind == Kind::Text && !is_prose;
            joined += if runs_on && is_prose && starts_small(token.text()) { " " } else { "\n" };
            joined += if keeps_indent { token.line.indent } else { "" };
        }
        // After the first line, "Q. Neon" follows "P. Tin".
        let keeps_label = matches!(token.kind, Kind::Field(_))
            || (token.kind == Kind::Question(None) && !joined.is_empty() && token.whole.starts_with("Q."));
        joined += &if keeps_label { token.whole.to_string() } else { value(token) };
        runs_on = is_prose
            && !ends_sentence(token.text())
            && !token.text().ends_with(':')
            && token.text().split(' ').nth(3).is_some();
    }
    joined
}

/// In "A, B, B, C, D", the answer D is the option that has that label, though it is the fifth.
fn option_with_label(draft: &Draft, options: &[&Token]) -> Option<usize> {
    let place = |token: &&Token| if let Kind::Option(Some(label)) = token.kind { Some(label.place) } else { None };
    let is_shifted = options.len() == draft.options.len() && place(options.last()?)? + 1 < options.len();
    let answer = is_shifted.then(|| meaning(draft))?.filter(|answer| answer.text.is_none() && !answer.stray_words)?;
    let mut labelled = (0..).zip(options).filter(|(_, token)| place(token) == answer.label);
    labelled.next().filter(|_| labelled.next().is_none()).map(|(option, _)| option)
}

impl<'a> Item<'a> {
    pub fn new(draft: Draft, number: Option<usize>, prompt: Vec<&'a Token<'a>>) -> Self {
        Self { draft, number, prompt, options: Vec::new(), answer: None }
    }

    /// A question with no prompt starts at the first line that it does have.
    pub fn start_at(&mut self, line: u32) {
        if self.prompt.is_empty() && !self.has_options() {
            self.draft.line = line;
        }
    }

    /// Whether neither an option nor the answer has come yet.
    pub fn is_in_prompt(&self) -> bool {
        !self.has_options() && self.answer.is_none()
    }

    pub fn has_options(&self) -> bool {
        !self.options.is_empty()
    }

    /// Whether an option with this label belongs to this question rather than the next.
    pub fn takes(&self, label: Option<Label>) -> bool {
        let is_answered =
            self.answer.as_ref().zip(self.options.last()).is_some_and(|((_, line), last)| *line >= last.line.number);
        match (self.options.last().map(|last| last.kind), label) {
            _ if is_answered => false,
            (Some(Kind::Option(Some(last))), Some(label)) => label.place > 0 && label.place >= last.place,
            _ => true,
        }
    }

    /// Whether a line after the options only says again which of them is right: "✅ B) Mars", or just "Mars".
    pub fn is_answered_by(&self, token: &Token) -> bool {
        let options = &self.draft.options;
        let repeats = match token.kind {
            Kind::Option(Some(label)) => {
                (token.marked || token.stressed) && options.get(label.place).is_some_and(|own| alike(own, token.text()))
            }
            Kind::Text => {
                let meaning = Meaning::of(unmarked(token.text()).unwrap_or(token.text()), options, self.draft.alphabet);
                meaning.text.or(meaning.label).is_some() && !meaning.stray_words
            }
            _ => false,
        };
        repeats && options.len() > 1 && self.answer.is_none()
    }

    pub fn add_option(&mut self, token: &'a Token<'a>, manuscript: &mut Manuscript) {
        // It has too many already, and the rest would only fill the memory.
        if self.options.len() > LETTERS {
            return;
        }
        let line = token.line.number;
        if let Kind::Option(Some(label)) = token.kind {
            self.draft.alphabet = label.alphabet;
            if label.place > self.draft.options.len() {
                manuscript.warn(line, "An option is missing before this one.", IN_ORDER);
                self.draft.options.resize(label.place.min(LETTERS), String::new());
                self.draft.option_lines.resize(label.place.min(LETTERS), line);
            } else if self.options.last().is_some_and(|last| last.kind == token.kind) {
                manuscript.warn(line, "This label is used twice.", IN_ORDER);
                self.close_gap();
            } else if token.inline && token.whole.starts_with("E.") {
                let message = "“E.” was read as a fifth option's label, but could be an initial.";
                manuscript.warn(line, message, "Give each option a line of its own.");
            }
        }
        self.draft.options.push(value(token));
        self.draft.option_lines.push(line);
        self.options.push(token);
    }

    /// In "A, C, C, D" no option is missing after all: the first C is a slip for B.
    fn close_gap(&mut self) {
        let before_last = self.draft.options.len().checked_sub(2);
        if let Some(gap) = before_last.filter(|&gap| self.draft.options.get(gap).is_some_and(String::is_empty)) {
            self.draft.options.remove(gap);
            self.draft.option_lines.remove(gap);
        }
    }

    pub fn continue_option(&mut self, more: &[&Token], manuscript: &mut Manuscript) {
        let Some((option, first)) = self.draft.options.last_mut().zip(more.first()) else { return };
        let is_code = first.kind == Kind::Code;
        let plainly_wraps = !first.line.after_break && !ends_sentence(option) && starts_small(first.text());
        if !(is_code || option.is_empty() || plainly_wraps) {
            let message = format!("{} was read as the rest of the option above it.", quoted(first.text()));
            manuscript.warn(first.line.number, message, "Keep each option on one line, with its label.");
        }
        option.extend([if is_code { "\n" } else { " " }, &join(more)]);
    }

    /// Whether its answer came first, and no option has followed yet.
    pub fn awaits_options(&self) -> bool {
        let has_prompt = || self.prompt.iter().any(|token| !token.text().is_empty());
        self.answer.is_some() && !self.has_options() && has_prompt() && self.unlabelled_options().is_empty()
    }

    /// Takes the plain lines below such an answer as the options, if it names one of them. Returns how many they are.
    pub fn take_options_below(&mut self, below: &[&'a Token<'a>]) -> usize {
        let Some((answer, _)) = self.answer.as_ref().filter(|_| self.awaits_options()) else { return 0 };
        let goes_on =
            |(index, token): &(usize, &&Token)| token.kind == Kind::Text && (*index == 0 || !token.line.after_break);
        let lines: Vec<&Token> = below.iter().enumerate().take_while(goes_on).map(|(_, token)| *token).collect();
        let options: Vec<&str> = lines.iter().map(|token| token.text()).collect();
        let meaning = Meaning::of(answer, &options, Alphabet::Latin);
        // Below "Answer: 2", sentences are more likely the reasons for a sum.
        let by_position =
            meaning.is_something() && !meaning.stray_words && !options.iter().any(|text| ends_sentence(text));
        if options.len() < 2 || !(meaning.text.is_some() || by_position) {
            return 0;
        }
        self.draft.options = options.into_iter().map(Into::into).collect();
        self.draft.option_lines = lines.iter().map(|token| token.line.number).collect();
        self.options = lines;
        self.options.len()
    }

    pub fn finish(mut self, warnings: &mut Vec<Problem>) -> Draft {
        self.drop_furniture();
        if !self.has_options() && self.answer.is_some() {
            self.draft.options = self.unlabelled_options().iter().map(|token| value(token)).collect();
            self.prompt.truncate(self.prompt.len() - self.draft.options.len());
        }
        let (key, stressed) = (self.marked_key(), self.for_each_place(|token| token.stressed));
        let mut draft = Draft { key, ..self.draft };
        draft.prompt = join(&self.prompt);
        if !self.prompt.iter().any(|token| verbatim(token.text()).is_some()) {
            prompt::tidy(&mut draft);
        }
        if self.options.is_empty() {
            draft.lift_statements();
        }
        draft.has_picture = self.prompt.iter().chain(&self.options).any(|token| token.has_picture);
        if self.options.iter().all(|token| token.kind == Kind::Option(None)) {
            draft.strip_option_labels();
        }
        match self.answer {
            Some((answer, line)) => give_answer(&mut draft, &answer, line),
            None if draft.key == Key::Missing => draft.take_stressed(&stressed, warnings),
            None => {}
        }
        if let Some(option) = option_with_label(&draft, &self.options) {
            draft.key = Key::Option(option);
        }
        if self.options.iter().any(|token| token.inline) {
            draft.option_lines.clear();
        }
        draft
    }

    /// Takes out what a copied web page has above the question's own words, and the points just below them.
    fn drop_furniture(&mut self) {
        let is_furniture = |token: &&Token| token.kind == Kind::Text && is_furniture(token.text());
        let has_words = |token: &&Token| !token.text().is_empty() && !is_furniture(token);
        let Some(words) = self.prompt.iter().position(has_words) else { return };
        if let Some([points, others @ ..]) = self.prompt.get(words + 1..) {
            // "1 point" may be an option, among others of its kind.
            let counts = |text: &str| text.starts_with(|c: char| c.is_ascii_digit()) || text.contains("point");
            let answer = self.answer.iter().map(|(answer, _)| answer.as_str());
            if prompt::is_points(points.text()) && !others.iter().map(|token| token.text()).chain(answer).any(counts) {
                self.prompt.remove(words + 1);
            }
        }
        let mut below = self.prompt.split_off(words);
        self.prompt.retain(|token| !is_furniture(token));
        self.prompt.append(&mut below);
    }

    /// What the marks on the options say.
    fn marked_key(&self) -> Key {
        // A star on every line is a bullet.
        let bulleted =
            self.options.iter().all(|token| token.whole.starts_with("* ") && token.kind != Kind::Option(None));
        let marks = self.for_each_place(|token| token.marked && (!bulleted || token.whole.contains(TICKS)));
        let marked: Vec<usize> = (0..).zip(marks).filter_map(|(place, marked)| marked.then_some(place)).collect();
        let lines: Vec<&str> = self.options.iter().map(|token| &*token.whole).collect();
        let by_signs = marked.is_empty() && lines.len() == self.draft.options.len();
        Key::marked(&if by_signs { signed_right(&lines) } else { marked }, self.draft.line)
    }

    /// Whether each option passes the test. The empty place that a skipped label left has no line, and fails it.
    fn for_each_place(&self, test: impl Fn(&Token) -> bool) -> Vec<bool> {
        let mut tokens = self.options.iter().peekable();
        let passes = |text: &String| {
            tokens.next_if(|token| !text.is_empty() || token.text().is_empty()).is_some_and(|token| test(token))
        };
        self.draft.options.iter().map(passes).collect()
    }

    /// Before an "Answer:" line, plain lines after the question are its options.
    fn unlabelled_options(&self) -> &[&'a Token<'a>] {
        let prompt = self.prompt.iter().rposition(|token| asks(token.text()) || token.kind == Kind::Code);
        let first_words = self.prompt.iter().position(|token| !token.text().is_empty());
        let options = self.prompt.get(prompt.or(first_words).map_or(0, |last| last + 1)..);
        options.filter(|options| options.len() > 1).unwrap_or_default()
    }
}
