//! The mode, shuffling and ladder, which any JSON or YAML may give beside its questions.

use std::str::FromStr;

use super::fault::Slip;
use super::value::{Data, Value};
use crate::episode::{Currency, Mode, OwnLadder};
use crate::formats::draft::Manuscript;

pub fn read(root: &Value, manuscript: &mut Manuscript) {
    manuscript.staging.shuffle |= root.get("shuffle").is_some_and(|value| value.data == Data::Bool(true));
    if let Some(value) = root.get("mode") {
        let name = value.text().unwrap_or_default();
        manuscript.staging.mode = Mode::ALL.into_iter().find(|mode| mode.name().eq_ignore_ascii_case(name));
        if manuscript.staging.mode.is_none() {
            manuscript.warn(value.line, &Slip::UnknownMode(name.into()));
        }
    }
    if let Some(value) = root.get("ladder") {
        match ladder(value) {
            Ok(ladder) => manuscript.staging.ladder = Some(ladder),
            Err(why) => manuscript.warn(value.line, &Slip::BadLadder(why)),
        }
    }
}

fn ladder(value: &Value) -> Result<OwnLadder, &'static str> {
    fn numbers<T: FromStr>(value: &Value) -> Result<Vec<T>, &'static str> {
        let list = value.list().and_then(|items| items.iter().map(|item| item.text()?.parse().ok()).collect());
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
