//! Names that mean something as a key or a column's header, but are everyday words at the start of a line of prose.

use super::{Role, normalise, numbered_role, role};
use crate::formats::text::is_in;

const OTHER_ANSWERS: &str = "also accept accepts accepted acceptable alsoaccept alsoaccepted alias aliases alternates \
    spellings 多组答案 多組答案";
/// Before "answer" or "answers".
const OTHER_ANSWER_STARTS: &str = "accept accepted acceptable alternate alt valid allowed expected model best";
const ASIDES: &str = "within tolerance typinganswer answertype tipo typ тип 题型 題型";
const MEDIA: &str = "image images img picture pictures pic photo media audio sound mp3 imagen imagem bild";
const MEDIA_ENDINGS: [&str; 8] = ["url", "uri", "link", "src", "path", "file", "filename", ""];

/// The two sides of a card. A name alone says little: a glossary has terms, and a shirt a front.
const SIDES: [(&[&str], &[&str]); 3] = [
    (&["front", "recto", "frente", "anverso", "vorderseite"], &["back", "verso", "reverso", "rückseite"]),
    (&["term", "word", "concept", "phrase"], &["definition", "meaning", "translation", "answer"]),
    (&["clue", "riddle"], &["answer", "response", "solution", "word"]),
];

pub fn field_role(name: &str) -> Option<Role> {
    let word = if name.len() <= 200 { normalise(without_step(name)) } else { return None };
    let start = word.strip_suffix("answers").or_else(|| word.strip_suffix("answer"));
    if is_in(OTHER_ANSWERS, &word) || start.is_some_and(|start| is_in(OTHER_ANSWER_STARTS, start)) {
        Some(Role::Also)
    } else if is_in(ASIDES, &word) {
        Some(Role::Aside)
    } else {
        media_role(&word).or_else(|| role(without_step(name)))
    }
}

/// A template may number its columns as steps: "3. Question:".
fn without_step(name: &str) -> &str {
    let rest = name.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(". ");
    rest.filter(|rest| rest.trim_end().ends_with(':')).unwrap_or(name)
}

/// "audioUrl", "question_image", "Option B image".
fn media_role(word: &str) -> Option<Role> {
    let stems = MEDIA_ENDINGS.iter().filter_map(|ending| word.strip_suffix(ending));
    let mut owners = stems.flat_map(|stem| MEDIA.split(' ').filter_map(|kind| stem.strip_suffix(kind)));
    owners.find_map(|owner| match numbered_role(owner) {
        _ if ["", "q", "question", "prompt", "front"].contains(&owner) => Some(Role::Picture),
        Some(Role::Option(label)) => Some(Role::OptionPicture(label)),
        _ => None,
    })
}

/// Which of these names are the front and the back of a card.
pub fn sides<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Option<(usize, usize)> {
    let place = |side: &[&str]| {
        side.iter().find_map(|known| names.clone().position(|name| name.trim().eq_ignore_ascii_case(known)))
    };
    SIDES.iter().find_map(|(front, back)| Some((place(front)?, place(back)?)))
}

/// What a question's "type" can say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// One right option or several, as its answer shows.
    Options,
    /// Our own word, which holds even where only one option is right.
    Several,
    Typed,
    /// "text" or "number" may be how it is answered, or only how it is asked.
    PerhapsTyped,
    Order,
    Match,
    Essay,
    /// A slide or a poll.
    Unmarked,
}

pub fn kind(name: &str) -> Option<Kind> {
    const KINDS: [(&str, Kind); 8] = [
        ("choice multiplechoice singlechoice multichoice mc mcq checkbox multiselect multipleselect", Kind::Options),
        ("several", Kind::Several),
        (
            "typed typing typeanswer typein textinput open openended short shortanswer fill fillin fillintheblank \
             fillintheblanks fillinblank fillinblanks fillblank fillblanks blank gapfill fib fitb input identification \
             numeric numerical flashcard 填空 填空题 填空題",
            Kind::Typed,
        ),
        ("text freetext number integer string", Kind::PerhapsTyped),
        ("order ordering reorder sort sorting sequence sequencing jumble arrange 排序题", Kind::Order),
        ("match matching pairs pairing matchpairs matchthefollowing 匹配题 连线题", Kind::Match),
        ("essay longanswer", Kind::Essay),
        ("content slide survey poll wordcloud brainstorming scale draw", Kind::Unmarked),
    ];
    let word = if name.len() < 32 { normalise(name) } else { return None };
    let word = word.strip_suffix("question").unwrap_or(&word);
    KINDS.into_iter().find(|(words, _)| is_in(words, word)).map(|(_, kind)| kind)
}
