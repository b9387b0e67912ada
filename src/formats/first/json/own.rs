//! Our own JSON, marked by `"trivia": 1`. It is read exactly as it stands, with no repairs or guesses.

use super::parser::broken;
use crate::episode::{Currency, Difficulty, JSON_VERSION, Mode, OwnLadder, Problem};
use crate::formats::first::draft::{Draft, Key, Manuscript};
use crate::formats::first::records::value::{Data, Value};
use crate::formats::first::text::quoted;

const SHAPE: &str = r#"A question is {"question": "…", "options": ["…", "…"], "answer": "…"}, all text in quotes."#;

pub fn read(root: &Value, version: &Value) -> Manuscript {
    if version.text().and_then(|text| text.parse().ok()) != Some(JSON_VERSION) {
        let message = "This episode is in a version of the format that this release doesn't know.";
        return Manuscript::refused(crate::formats::first::error(
            version.line,
            message,
            "Open it in the newest release.",
        ));
    }
    let questions = root.get("questions").and_then(Value::list).unwrap_or_default();
    let mut manuscript = Manuscript {
        title: root.get("title").and_then(Value::text).map(Into::into),
        drafts: questions.iter().map(|value| question(value).unwrap_or_else(Draft::left_out)).collect(),
        exact: true,
        ..Manuscript::default()
    };
    read_staging(root, &mut manuscript);
    manuscript
}

fn question(value: &Value) -> Result<Draft, Problem> {
    if let Data::Broken(why) = value.data {
        return Err(broken(value.line, why));
    }
    let string = |name: &str, value: &Value| match &value.data {
        Data::Text(text) => Ok(text.to_string()),
        _ => Err(crate::formats::first::error(value.line, format!("\"{name}\" has to hold text."), SHAPE)),
    };
    let given = |name: &str| value.get(name).filter(|value| value.data != Data::Null);
    let required = |name: &str| {
        given(name).ok_or_else(|| crate::formats::first::error(value.line, format!("\"{name}\" is missing."), SHAPE))
    };
    let optional = |name: &str| given(name).map_or(Ok(String::new()), |value| string(name, value));
    let prompt = string("question", required("question")?)?;
    let listed = required("options")?.list().unwrap_or_default();
    let options: Vec<String> = listed.iter().map(|option| string("options", option)).collect::<Result<_, _>>()?;
    let (answer, answer_line) = (string("answer", required("answer")?)?, required("answer")?.line);
    let right = options.iter().position(|option| *option == answer).ok_or_else(|| {
        let message = format!("The answer {} matches none of the options.", quoted(&answer));
        crate::formats::first::error(answer_line, message, "Write the right option's exact text.")
    })?;
    let wrong_value =
        |value: &Value, message: &str| crate::formats::first::error(value.line, message, "Correct it or leave it out.");
    let difficulty = given("difficulty").map(|value| {
        let level = Difficulty::ALL.into_iter().find(|level| Some(level.name()) == value.text());
        level.ok_or_else(|| wrong_value(value, r#""difficulty" is "easy", "medium" or "hard"."#))
    });
    let prize =
        given("prize").map(|value| whole(value).ok_or_else(|| wrong_value(value, r#""prize" is a whole number."#)));
    Ok(Draft {
        category: optional("category")?,
        prompt,
        options,
        key: Key::Option(right),
        explanation: optional("explanation")?,
        difficulty: difficulty.transpose()?,
        prize: prize.transpose()?,
        ..Draft::at(value.line)
    })
}

fn whole<T: std::str::FromStr>(value: &Value) -> Option<T> {
    value.text()?.parse().ok()
}

/// The mode, shuffling and ladder, which JSON without a version may give too.
pub fn read_staging(root: &Value, manuscript: &mut Manuscript) {
    manuscript.staging.shuffle |= root.get("shuffle").is_some_and(|value| value.data == Data::Bool(true));
    if let Some(value) = root.get("mode") {
        let name = value.text().unwrap_or_default();
        manuscript.staging.mode = Mode::ALL.into_iter().find(|mode| mode.name().eq_ignore_ascii_case(name));
        if manuscript.staging.mode.is_none() {
            let hint = "The modes are classic, crorepati, practice and party.";
            manuscript.warn(value.line, format!("The mode {} is unknown, and was ignored.", quoted(name)), hint);
        }
    }
    if let Some(value) = root.get("ladder") {
        match ladder(value) {
            Ok(ladder) => manuscript.staging.ladder = Some(ladder),
            Err(why) => {
                let hint = r#"Write it as {"currency": "points", "prizes": [10, 20, 50, 100, 200], "safe": [2]}."#;
                manuscript.problems.push(crate::formats::first::error(
                    value.line,
                    format!("The ladder was left out. {why}"),
                    hint,
                ));
            }
        }
    }
}

fn ladder(value: &Value) -> Result<OwnLadder, &'static str> {
    fn numbers<T: std::str::FromStr>(value: &Value) -> Result<Vec<T>, &'static str> {
        let list = value.list().and_then(|items| items.iter().map(whole).collect());
        list.ok_or("Prizes and safe levels are lists of whole numbers.")
    }
    let entries = value.entries().ok_or("A ladder is an object.")?;
    if entries.iter().any(|(key, _)| !["currency", "prizes", "safe"].contains(&key.as_ref())) {
        return Err("A ladder has only a currency, prizes and safe levels.");
    }
    let ladder = OwnLadder {
        currency: value.get("currency").and_then(Value::text).map(|text| Currency(text.into())),
        prizes: value.get("prizes").map(numbers).transpose()?,
        safe: value.get("safe").map(numbers).transpose()?,
    };
    ladder.flaw().map_or(Ok(ladder), Err)
}
