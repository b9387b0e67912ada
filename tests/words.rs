//! The catalogue says what Fluent would, and holds exactly the messages that the code asks for.
#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use proc_macro2::{TokenStream, TokenTree};
use trivia_challenge::words::{Catalogue, Message, Value, message, t};

const ENGLISH: &str = include_str!("../locales/en.ftl");

/// Each piece of syntax that a catalogue may use.
const SAMPLE: &str = r#"
-game = Trivia Challenge
list-separator = { "; " }
welcome = Welcome to { -game }, { $name }. { "{" }{ "\u00A0" }
again = { welcome } Again!
line = Line { NUMBER($line, useGrouping: "false") }
questions = { $count ->
    [0] No questions
    [one] One question
   *[other] { $count } questions
}
place = { $place }{ NUMBER($place, type: "ordinal") ->
    [one] st
    [two] nd
   *[other] th
    [few] rd
}
side = { $side ->
    [left] On the left: { questions }
   *[right] On the right
}
lines =
    One line,
    and another.
"#;

const NUMBERS: [i64; 20] =
    [-1200, -1, 0, 1, 2, 3, 4, 7, 11, 12, 13, 21, 22, 23, 101, 111, 999, 1000, 100_000, 1_234_567];

/// As the page gets it.
fn catalogue(source: &str) -> Catalogue {
    let parsed = Catalogue::from_fluent("en", source).unwrap();
    serde_json::from_str(&serde_json::to_string(&parsed).unwrap()).unwrap()
}

fn bundle(source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec!["en".parse().unwrap()]);
    bundle.add_resource(FluentResource::try_new(source.into()).unwrap()).unwrap();
    bundle.add_builtins().unwrap();
    bundle.set_use_isolating(false);
    // fluent-bundle leaves the grouping of digits to its caller.
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) if number.options.use_grouping => Some(with_commas(number.value as i64)),
        _ => None,
    }));
    bundle
}

fn with_commas(number: i64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number.abs() % 1000),
    }
}

/// The id and the arguments' names of each use of the two macros under `folder`.
fn uses(folder: &Path, found: &mut BTreeSet<(String, Vec<String>)>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            uses(&path, found);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            uses_among(fs::read_to_string(&path).unwrap().parse().unwrap(), found);
        }
    }
}

fn uses_among(tokens: TokenStream, found: &mut BTreeSet<(String, Vec<String>)>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        uses_among(group.stream(), found);
        let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..index] else { continue };
        if (name == "t" || name == "message") && bang.as_char() == '!' {
            let inside: Vec<_> = group.stream().into_iter().map(|token| token.to_string()).collect();
            let arguments = inside.windows(3).filter(|three| three[0] == "," && three[2] == "=");
            let mut names: Vec<_> = arguments.map(|three| three[1].clone()).collect();
            names.sort();
            found.insert((inside[0].trim_matches('"').into(), names));
        }
    }
}

#[test]
fn every_message_reads_as_fluent_has_it() {
    for source in [ENGLISH, SAMPLE] {
        let (catalogue, bundle) = (catalogue(source), bundle(source));
        for (id, variables) in catalogue.messages() {
            for start in 0..NUMBERS.len() {
                let (mut arguments, mut theirs) = (Vec::new(), FluentArgs::new());
                for (&name, &number) in variables.iter().zip(NUMBERS.iter().cycle().skip(start)) {
                    arguments.push((name.to_owned().into(), Value::from(number)));
                    theirs.set(name, number);
                }
                let (pattern, mut errors) = (bundle.get_message(id).unwrap().value().unwrap(), Vec::new());
                let expected = bundle.format_pattern(pattern, Some(&theirs), &mut errors);
                assert_eq!(errors, [], "{id}");
                assert_eq!(
                    catalogue.sentence(&Message::Named { id: id.to_owned().into(), arguments: arguments.into() }),
                    expected,
                    "{id}"
                );
            }
        }
    }
}

#[test]
fn the_code_and_the_catalogue_name_the_same_messages_and_variables() {
    let mut used = BTreeSet::new();
    uses(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut used);
    let script = include_str!("../public/start.js").split("say(\"").skip(1);
    used.extend(script.map(|rest| (rest.split('"').next().unwrap().into(), Vec::new())));
    let home = include_str!("../public/home.html").split("data-say=\"").skip(1);
    used.extend(home.map(|rest| (rest.split('"').next().unwrap().into(), Vec::new())));
    let catalogue = catalogue(ENGLISH);
    let defined: BTreeMap<_, _> = catalogue.messages().collect();
    let mut mistakes = Vec::new();
    for (id, names) in &used {
        match defined.get(id.as_str()) {
            None => mistakes.push(format!("{id} is missing from en.ftl")),
            Some(variables) if variables != names => mistakes.push(format!("{id} takes {variables:?}, not {names:?}")),
            Some(_) => {}
        }
    }
    let (_, retired) = ENGLISH.split_once("## Only in saved reports").unwrap();
    let is_retired = |id| retired.contains(&format!("\n{id} ="));
    let unused = defined.keys().filter(|&id| !used.iter().any(|(used, _)| used == id) && !is_retired(id));
    mistakes.extend(unused.map(|id| format!("{id} is never used")));
    assert!(mistakes.is_empty(), "{}", mistakes.join("\n"));
}

#[test]
fn each_translation_has_the_same_messages_and_variables_as_english() {
    let english = catalogue(ENGLISH);
    let wanted: BTreeSet<_> = english.messages().collect();
    for path in
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("locales")).unwrap().map(|it| it.unwrap().path())
    {
        let translation = catalogue(&fs::read_to_string(&path).unwrap());
        let own: BTreeSet<_> = translation.messages().collect();
        let (missing, unused): (Vec<_>, Vec<_>) =
            (wanted.difference(&own).collect(), own.difference(&wanted).collect());
        assert!(missing.is_empty() && unused.is_empty(), "{} lacks {missing:?}, and has {unused:?}", path.display());
        assert!(
            ["ltr", "rtl"].contains(&&*translation.sentence(&message!("language-direction"))),
            "{}",
            path.display()
        );
    }
}

#[test]
fn arguments_are_numbers_texts_messages_and_lists() {
    let sample = catalogue(SAMPLE);
    let say = |message| sample.sentence(&message);
    assert_eq!(say(message!("questions", count = 1200_usize)), "1,200 questions");
    assert_eq!(say(message!("line", line = vec![7_u32, 1200])), "Line 7; 1200");
    assert_eq!(say(message!("side", side = "left", count = 1)), "On the left: One question");
    assert_eq!(say(message!("side", side = String::from("up"), count = 1)), "On the right");
    assert_eq!(say(message!("line", line = message!("place", place = 22))), "Line 22nd");
    assert_eq!(t!("list-separator"), ", ");
}

#[test]
fn what_the_catalogue_lacks_shows_by_its_name() {
    assert_eq!(t!("from-a-later-release", count = 2), "from-a-later-release");
    assert_eq!(catalogue(SAMPLE).sentence(&message!("questions")), "{$count} questions");
}

#[test]
fn a_message_comes_back_from_json_and_so_does_a_ready_sentence() {
    let message = message!("outer", text = "x", count = -3, items = vec![message!("inner")]);
    let json = r#"{"@":"outer","count":-3,"items":[{"@":"inner"}],"text":"x"}"#;
    assert_eq!(serde_json::to_string(&message).unwrap(), json);
    assert_eq!(serde_json::from_str::<Message>(json).unwrap(), message);
    assert_eq!(serde_json::from_str::<Message>(r#""As it was saved.""#).unwrap().to_string(), "As it was saved.");
    for wrong in ["3", "[]", r#"{"count":3}"#] {
        assert!(serde_json::from_str::<Message>(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn a_mistake_in_a_catalogue_is_refused_with_its_place() {
    for (source, error) in [
        ("a = A\nb B\n", "line 2: "),
        ("a = A\na = B\n", "a: it is defined twice"),
        ("a = { b }\n", "a: b isn't defined"),
        ("a = { a }\n", "a: a refers to itself"),
        ("a = A\n    .title = B\n", "a: attributes aren't supported"),
        ("a = { DATETIME($day) }\n", "a: only variables"),
        ("a = { NUMBER($n, style: \"percent\") }\n", "a: this use of style"),
    ] {
        let refusal = Catalogue::from_fluent("en", source).unwrap_err();
        assert!(refusal.starts_with(error), "{refusal}");
    }
}
