//! CSV that a spreadsheet opens as text, whatever the cells start with.
//! The table reader knows this header, and takes no label, number or mark off the cells under it.

use super::{letter, letters, right_options};
use crate::episode::{Fields, KindName, MOST_OPTIONS};
use crate::formats::source::opened::MOST_COLUMNS;
use crate::spreadsheet::csv;

/// How many columns there are of each sort that only some episodes need.
struct Columns {
    options: usize,
    kinds: usize,
    margins: usize,
    other_answers: usize,
}

pub fn write(questions: &[Fields]) -> String {
    let most = |count: fn(&Fields) -> usize| questions.iter().map(count).max().unwrap_or(0);
    let columns = Columns {
        options: most(|question| items(question).len()).max(2),
        kinds: most(|question| (question.kind != KindName::Choice).into()),
        margins: most(|question| question.within.is_some().into()),
        // One question with more would make the table too wide to read back.
        other_answers: most(|question| typed(question).len().saturating_sub(1)).min(MOST_COLUMNS / 2),
    };
    csv([header(&columns)].into_iter().chain(questions.iter().map(|question| row(question, &columns))))
}

fn header(columns: &Columns) -> Vec<String> {
    // Further on, "Option S" would read as "Options".
    let name = |option| if option < MOST_OPTIONS { letter(option).into() } else { (option + 1).to_string() };
    let options = (0..columns.options).map(|option| format!("Option {}", name(option)));
    let extra = [("Kind", columns.kinds), ("Within", columns.margins), ("Also", columns.other_answers)];
    let extra = extra.into_iter().flat_map(|(name, count)| std::iter::repeat_n(name, count));
    let rest = extra.chain(["Answer", "Explanation", "Category", "Difficulty", "Prize"]).map(String::from);
    ["Question".to_owned()].into_iter().chain(options).chain(rest).collect()
}

fn row(question: &Fields, columns: &Columns) -> Vec<String> {
    let mut cells = vec![question.prompt.clone()];
    let mut fill = |mut texts: Vec<String>, count| {
        texts.resize(count, String::new());
        cells.extend(texts);
    };
    fill(items(question), columns.options);
    fill(vec![question.kind.code().into()], columns.kinds);
    fill(question.within.iter().map(f64::to_string).collect(), columns.margins);
    fill(typed(question).iter().skip(1).cloned().collect(), columns.other_answers);
    cells.push(typed(question).first().cloned().unwrap_or_else(|| letters(right_options(question))));
    cells.extend([question.explanation.clone(), question.category.clone()]);
    cells.push(question.difficulty.map(|level| level.name().into()).unwrap_or_default());
    cells.push(question.prize.map(|prize| prize.to_string()).unwrap_or_default());
    cells
}

/// What goes in the columns for options.
fn items(question: &Fields) -> Vec<String> {
    match question.kind {
        KindName::Choice | KindName::Several => question.options.clone(),
        KindName::Typed => Vec::new(),
        KindName::Order => question.answers.clone(),
        KindName::Match => question.pairs.iter().map(|(left, right)| format!("{left} -> {right}")).collect(),
    }
}

fn typed(question: &Fields) -> &[String] {
    if question.kind == KindName::Typed { &question.answers } else { &[] }
}
