//! Our own JSON, marked by its version: `"trivia": 1`. It is read exactly as it stands, with no repairs or guesses.

use std::collections::HashMap;

use crate::episode::{Difficulty, JSON_VERSION, KindName, MOST_QUESTIONS, Problem};
use crate::formats::document::Picture;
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
    Misshapen(&'static str),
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
            Self::Misshapen(field) => ("wrong-value", message!("problem-field-shape", field = field)),
        };
        Problem::error(code, message, message!("hint-own-json"))
    }
}

/// `None` if it names no version.
pub fn read(root: &Value) -> Option<Manuscript> {
    let version = root.get("trivia")?;
    let number = version.text()?.parse::<f64>().ok()?;
    if (1..=JSON_VERSION).all(|known| f64::from(known) != number) {
        return Some(Manuscript::refused(Misfit::UnknownVersion.at(version.line)));
    }
    let draft = |value: &Value| question(value).unwrap_or_else(|problem| left_out(value, problem));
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
    manuscript.media = media(root);
    staging::read(root, &mut manuscript);
    Some(manuscript).filter(|manuscript| !manuscript.drafts.is_empty())
}

/// Each id with its data URI or its file's name, and its text alternative.
fn media(root: &Value) -> Vec<(String, Picture)> {
    let texts = |name| {
        let entries = root.get(name).and_then(Value::entries).unwrap_or_default().iter();
        entries.filter_map(|(id, value)| Some((id.to_string(), value.text()?.to_owned())))
    };
    let mut media: HashMap<String, Picture> = HashMap::new();
    texts("media").for_each(|(id, address)| media.entry(id).or_default().address = address);
    texts("alt").for_each(|(id, alt)| media.entry(id).or_default().description = alt);
    media.into_iter().collect()
}

/// Its pictures are still gathered, for its card in the editor.
fn left_out(value: &Value, problem: Problem) -> Draft {
    let ids = ["media", "option_media"].into_iter().filter_map(|name| value.get(name)?.list()).flatten();
    let pictures = ids.filter_map(Value::text).map(Picture::at).collect();
    Draft { key: Key::LeftOut(problem.into()), pictures, ..Draft::at(value.line) }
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
    let strings = |name, value: &Value| -> Result<Vec<String>, Problem> {
        value.list().unwrap_or_default().iter().map(|item| string(name, item)).collect()
    };
    let listed = |name| strings(name, required(name)?);
    let misshapen = |name| Misfit::Misshapen(name).at(given(name).unwrap_or(value).line);
    let option_named = |options: &[String], answer: String, field| {
        let line = required(field)?.line;
        options.iter().position(|option| *option == answer).ok_or_else(|| LeftOut::AnswerIsNoOption(answer).at(line))
    };
    let kind = given("kind").map_or(Some(KindName::Choice), |kind| {
        KindName::ALL.into_iter().find(|known| Some(known.code()) == kind.text())
    });
    let (options, key) = match kind.ok_or_else(|| misshapen("kind"))? {
        KindName::Choice => {
            let options = listed("options")?;
            let right = option_named(&options, string("answer", required("answer")?)?, "answer")?;
            (options, Key::Option(right))
        }
        KindName::Several => {
            let options = listed("options")?;
            let right = listed("answers")?.into_iter().map(|answer| option_named(&options, answer, "answers"));
            let right = right.collect::<Result<_, _>>()?;
            (options, Key::Several(right))
        }
        KindName::Typed => (Vec::new(), Key::Typed(listed("answers")?)),
        KindName::Order => (listed("answers")?, Key::Order),
        KindName::Match => {
            let pair = |pair| <[String; 2]>::try_from(strings("pairs", pair)?).map_err(|_| misshapen("pairs"));
            let pairs = required("pairs")?.list().unwrap_or_default().iter().map(|own| pair(own).map(Into::into));
            (Vec::new(), Key::Match(pairs.collect::<Result<_, _>>()?))
        }
    };
    let within =
        given("within").map(|value| value.text().and_then(|text| text.parse().ok()).ok_or_else(|| misshapen("within")));
    let difficulty = given("difficulty").map(|value| {
        let level = Difficulty::ALL.into_iter().find(|level| Some(level.name()) == value.text());
        level.ok_or_else(|| Misfit::NotADifficulty.at(value.line))
    });
    let prize = given("prize")
        .map(|value| value.text().and_then(|text| text.parse().ok()).ok_or_else(|| Misfit::NotAPrize.at(value.line)));
    let pictures = |name| -> Result<Vec<Option<Picture>>, Problem> {
        let ids = given(name).map_or(Some([].as_slice()), Value::list).ok_or_else(|| misshapen(name))?.iter();
        let picture = |id: &Value| string(name, id).map(Picture::at);
        ids.map(|id| (id.data != Data::Null).then(|| picture(id)).transpose()).collect()
    };
    let mut option_pictures = pictures("option_media")?.into_iter();
    let option =
        |text| Choice { pictures: option_pictures.next().into_iter().flatten().collect(), ..Choice::new(text) };
    Ok(Draft {
        pictures: pictures("media")?.into_iter().flatten().collect(),
        category: optional("category")?,
        prompt,
        options: options.into_iter().map(option).collect(),
        key,
        within: within.transpose()?,
        explanation: optional("explanation")?,
        difficulty: difficulty.transpose()?,
        prize: prize.transpose()?,
        ..Draft::at(value.line)
    })
}
