//! Our own JSON, marked by `"trivia": 1`. It is read exactly as it stands, with no repairs or guesses.

use crate::episode::{Difficulty, JSON_VERSION, MOST_QUESTIONS, Problem};
use crate::formats::draft::{Choice, Draft, Grammar, Key, Manuscript};
use crate::formats::fault::{Fault, LeftOut};
use crate::formats::records::fault::first_broken;
use crate::formats::records::staging;
use crate::formats::records::value::{Data, Value};
use crate::words::message;

enum Misfit {
    UnknownVersion,
    Missing(&'static str),
    NotText(&'static str),
    NotADifficulty,
    NotAPrize,
}

impl Fault for Misfit {
    fn problem(&self) -> Problem {
        let (code, message) = match self {
            Self::UnknownVersion => {
                return Problem::error("unknown-version", message!("problem-version"), message!("hint-version"));
            }
            Self::Missing(field) => ("field-missing", message!("problem-field-missing", field = field)),
            Self::NotText(field) => ("wrong-value", message!("problem-field-text", field = field)),
            Self::NotADifficulty => ("wrong-value", message!("problem-difficulty")),
            Self::NotAPrize => ("wrong-value", message!("problem-prize")),
        };
        Problem::error(code, message, message!("hint-own-json"))
    }
}

/// `None` if it names no version.
pub fn read(root: &Value) -> Option<Manuscript> {
    let version = root.get("trivia")?;
    if version.text()?.parse::<f64>().ok()? != f64::from(JSON_VERSION) {
        return Some(Manuscript::refused(Misfit::UnknownVersion.at(version.line)));
    }
    let left_out = |line, problem: Problem| Draft { key: Key::LeftOut(problem.into()), ..Draft::at(line) };
    let draft = |value: &Value| question(value).unwrap_or_else(|problem| left_out(value.line, problem));
    let mut manuscript = Manuscript::of(Grammar::Exact);
    manuscript.title = root.get("title").and_then(Value::text).map(Into::into);
    manuscript.drafts = root
        .get("questions")
        .and_then(Value::list)
        .unwrap_or_default()
        .iter()
        .take(MOST_QUESTIONS + 1)
        .map(draft)
        .collect();
    manuscript.problems.extend(root.children().filter(|value| value.list().is_none()).find_map(first_broken));
    staging::read(root, &mut manuscript);
    Some(manuscript).filter(|manuscript| !manuscript.drafts.is_empty())
}

fn question(value: &Value) -> Result<Draft, Problem> {
    first_broken(value).map_or(Ok(()), Err)?;
    let string = |name, value: &Value| match &value.data {
        Data::Text(text) => Ok(text.to_string()),
        _ => Err(Misfit::NotText(name).at(value.line)),
    };
    let given = |name: &str| value.get(name).filter(|value| value.data != Data::Null);
    let required = |name| given(name).ok_or_else(|| Misfit::Missing(name).at(value.line));
    let optional = |name| given(name).map_or(Ok(String::new()), |value| string(name, value));
    let prompt = string("question", required("question")?)?;
    let listed = required("options")?.list().unwrap_or_default().iter();
    let options: Vec<Choice> =
        listed.map(|option| string("options", option).map(Choice::new)).collect::<Result<_, _>>()?;
    let (answer, answer_line) = (string("answer", required("answer")?)?, required("answer")?.line);
    let right = options.iter().position(|option| option.text == answer);
    let difficulty = given("difficulty").map(|value| {
        let level = Difficulty::ALL.into_iter().find(|level| Some(level.name()) == value.text());
        level.ok_or_else(|| Misfit::NotADifficulty.at(value.line))
    });
    let prize = given("prize")
        .map(|value| value.text().and_then(|text| text.parse().ok()).ok_or_else(|| Misfit::NotAPrize.at(value.line)));
    Ok(Draft {
        category: optional("category")?,
        prompt,
        options,
        key: Key::Option(right.ok_or_else(|| LeftOut::AnswerIsNoOption(answer).at(answer_line))?),
        explanation: optional("explanation")?,
        difficulty: difficulty.transpose()?,
        prize: prize.transpose()?,
        ..Draft::at(value.line)
    })
}
