//! What people call the parts of a question. JSON keys, table headers and labels such as "Answer:" share these words.

mod fields;

use std::collections::HashMap;
use std::sync::LazyLock;

pub use fields::{Kind, field_role, kind, sides};

use crate::episode::Difficulty;
use crate::formats::label::{self, Alphabet, Label};
use crate::formats::text::{is_in, trim};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Prompt,
    /// "title", "text": the prompt if nothing else is.
    Name,
    Options,
    /// "answer", "answers": the right one, unless they are a list and something else says which is right.
    Answer,
    /// "correct": says which is right.
    Right,
    Wrong,
    Option(Label),
    /// "option0": numbered from 0.
    OptionZero,
    Feedback(Label),
    Explanation,
    Category,
    Difficulty,
    Prize,
    /// Or a sound.
    Picture,
    OptionPicture(Label),
    /// Other answers that may be typed.
    Also,
    Code,
    Id,
    /// Known, and of no use to the game.
    Aside,
}

impl Role {
    /// Whether it gives the right answer, under either name.
    pub fn is_answer(self) -> bool {
        matches!(self, Self::Answer | Self::Right)
    }
}

const MOST_REMEMBERED: usize = 4096;

/// Remembers what each name means, because a file uses the same few over and over.
#[derive(Default)]
pub struct Roles {
    in_prose: Remembered,
    in_records: Remembered,
}

type Remembered = HashMap<String, Option<Role>>;

impl Roles {
    pub fn of(&mut self, name: &str) -> Option<Role> {
        remembered(&mut self.in_prose, name, role)
    }

    /// For a key or a column's header.
    pub fn of_field(&mut self, name: &str) -> Option<Role> {
        remembered(&mut self.in_records, name, field_role)
    }
}

fn remembered(known: &mut Remembered, name: &str, find: fn(&str) -> Option<Role>) -> Option<Role> {
    if let Some(role) = known.get(name) {
        return *role;
    }
    // Prose is asked about too, and never repeats.
    if known.len() >= MOST_REMEMBERED {
        known.clear();
    }
    *known.entry(name.into()).or_insert_with(|| find(name))
}

// Spelled as `normalise` leaves them: small letters, no spaces, no accents on Latin letters.
const PROMPTS: &str = "question questions quizquestion triviaquestion q ques quest qn qs mcq prompt stem statement \
    pregunta preguntas enunciado pergunta perguntas questao questoes frage fragen domanda domande pytania вопросы \
    vraag pytanie otazka intrebare kerdes fraga sporsmal kysymys soru savol сұрақ soal pertanyaan cauhoi enonce intitule вопрос \
    текствопроса питання запитання ερώτηση 问题 問題 题目 題目 题干 質問 문제 질문 प्रश्न सवाल প্রশ্ন سؤال السؤال سوال שאלה";
const NAMES: &str = "title text name content body label caption value description query quiz titulo titre titel texto \
    texte testo tekst txt libelle текст название 标题 標題";
const OPTIONS: &str = "options option opts opt op choices choice alternatives alternative variants variant \
    propositions proposition possibleanswers answeroptions answerchoices answeroption answerchoice allanswers opciones \
    opcion opcoes opcao alternativas alternativa choix optionen auswahl opzioni opzione scelte opties optie opcje \
    secenekler secenek siklar sik pilihan opsi luachon варианты вариант вариантыответов варіанти варіант 选项 選項 \
    選択肢 보기 선택지 विकल्प خيارات الخيارات خيار";
const ANSWERS: &str = "answer answers ans answersheet respuesta respuestas resposta respostas reponse reponses antwort \
    antworten risposta risposte antwoord antwoorden odpowiedz odpowiedzi odpoved raspuns valasz svar vastaus cevap \
    cevaplar yanit javob жауап jawaban dapan response responses ответ ответы відповідь відповіді απάντηση 答案 答え 回答 解答 답 \
    उत्तर जवाब উত্তর جواب الجواب إجابة الإجابة الاجابة תשובה odp rta เฉลย คำตอบ";
const RIGHTS: &str = "key solution solutions sol cop isanswer kuncijawaban istrue isright iscorrect true answerkey \
    losung loesung solucion soluzione gabarito kunci 正解 정답";
/// A key that holds one of these says which option is right: "correctOptionIndex", "bonne_reponse".
const RIGHT_PARTS: &str = "correct right good trueanswer corret correta certa bonne richtig korrekt giusta esatta juist \
    poprawn spravn corect helyes dogru togrijavob дұрыс benar dapandung правильн верн вірн 正确 正確 सही صحيح";
const WRONG_PARTS: &str = "incorrect wrong distract fake falseanswer badanswer otheranswer otheroption incorret errad \
    errat mauvais fausse falsch sbagliat yanlis notogri muqobil qoshimcha неправильн неверн 错误 錯誤 गलत";
const EXPLANATIONS: &str = "explanation explanations explain exp expl feedback rationale reason reasoning why comment \
    note notes info fact funfact details justification answerexplanation generalfeedback explicacion explicacao \
    explication erklarung spiegazione uitleg wyjasnienie aciklama penjelasan pembahasan giaithich объяснение пояснение \
    пояснення комментарий 解析 解释 解釋 解説 해설 व्याख्या شرح";
const CATEGORIES: &str = "category categories cat topic subject theme section chapter round categoria tema materia categorie \
    kategorie thema kategoria kategori konu категория категорія тема 分类 类别 分類 カテゴリ 카테고리 श्रेणी विषय فئة";
const DIFFICULTIES: &str = "difficulty level difficultylevel dificultad dificuldade difficulte nivel niveau \
    schwierigkeit difficolta zorluk сложность уровень 难度 難易度 난이도";
const PRIZES: &str =
    "prize money price amount prizemoney reward winnings valor premio gain gewinn odul приз сумма 奖金";
const PICTURES: &str = "image img picture photo imageurl imagelink imgurl imgsrc imagen imagem bild картинка изображение 图片 圖片 圖片網址 \
    images pictures imagefile imagepath questionimage media audio sound audiourl audiofile soundfile";
const CODES: &str = "code snippet codesnippet";
const IDS: &str = "id no nr num numb number index idx letter sno slno srno serial qid qno questionid questionno \
    questionnumber numero номер 序号";
const ASIDES: &str = "type kind qtype questiontype points point score marks time timelimit timer timeinseconds seconds tags hint \
    language lang source author";

fn has_part(parts: &str, word: &str) -> bool {
    parts.split(' ').any(|part| word.contains(part))
}

fn without_accent(c: char) -> char {
    const FAMILIES: [&str; 14] = [
        "aàáâãäåąăả",
        "cçćč",
        "dđ",
        "eèéêëęě",
        "gğ",
        "iìíîïı",
        "lł",
        "nñń",
        "oòóôõöøőỏọ",
        "rř",
        "sşśšș",
        "uùúûüůự",
        "yý",
        "zźżž",
    ];
    if c.is_ascii() {
        return c;
    }
    FAMILIES.iter().find(|family| family.contains(c)).and_then(|family| family.chars().next()).unwrap_or(c)
}

/// "Answer 3 (Optional)" and "answer_3" both become "answer3".
fn normalise(name: &str) -> String {
    let name = trim(name).replace("(s)", "");
    let name = [" - ", "\n", "   "].iter().fold(name.as_str(), |name, aside| name.split(aside).next().unwrap_or(name));
    let name = name.split_once('(').filter(|(_, aside)| aside.len() > 2).map_or(name, |(name, _)| name);
    let letters = name.replace('#', "number").to_lowercase();
    // Marks such as Devanagari's virama are part of a word, though they are not letters.
    letters
        .chars()
        .filter(|&c| c.is_alphanumeric() || ('\u{900}'..='\u{9ff}').contains(&c))
        .map(without_accent)
        .collect()
}

pub fn role(name: &str) -> Option<Role> {
    if name.len() > 200 {
        return None;
    }
    let word = normalise(name);
    plain_role(&word).or_else(|| numbered_role(&word)).or_else(|| compound_role(&word))
}

fn plain_role(word: &str) -> Option<Role> {
    static ROLES: LazyLock<HashMap<&str, Role>> = LazyLock::new(|| {
        let lists = [
            (PROMPTS, Role::Prompt),
            (NAMES, Role::Name),
            (OPTIONS, Role::Options),
            (ANSWERS, Role::Answer),
            (RIGHTS, Role::Right),
            (EXPLANATIONS, Role::Explanation),
            (CATEGORIES, Role::Category),
            (DIFFICULTIES, Role::Difficulty),
            (PRIZES, Role::Prize),
            (PICTURES, Role::Picture),
            (CODES, Role::Code),
            (IDS, Role::Id),
            (ASIDES, Role::Aside),
        ];
        // Reversed, so that the first list with a word has it.
        lists.into_iter().rev().flat_map(|(words, role)| words.split(' ').map(move |word| (word, role))).collect()
    });
    ROLES.get(word).copied()
}

/// "option2", "answer_c", "B", "exp_a", "choiceThree".
fn numbered_role(word: &str) -> Option<Role> {
    let counted = |place: usize| Label { alphabet: Alphabet::Digits, value: place.saturating_add(1) };
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
    if stem.len() < word.len() {
        return match word.get(stem.len()..)?.parse::<usize>().ok()?.checked_sub(1) {
            Some(place) => labelled_role(stem, counted(place)),
            None => is_option_stem(stem).then_some(Role::OptionZero),
        };
    }
    let spelled = [("one", "first"), ("two", "second"), ("three", "third"), ("four", "fourth"), ("five", "fifth")];
    let by_word = spelled.into_iter().enumerate().find_map(|(place, (number, ordinal))| {
        let stem = word.strip_suffix(number).or_else(|| word.strip_prefix(ordinal).filter(|stem| stem.len() > 1))?;
        labelled_role(stem, counted(place))
    });
    // "Option E" ends in "one" too.
    by_word.or_else(|| {
        let mut chars = word.chars();
        let label = label::letter(chars.next_back()?).filter(|label| label.value <= 12)?;
        labelled_role(chars.as_str(), label)
    })
}

fn labelled_role(stem: &str, label: Label) -> Option<Role> {
    if label.value > 26 {
        None
    } else if is_option_stem(stem) && (stem.len() != 1 || label.alphabet == Alphabet::Digits) {
        Some(Role::Option(label))
    } else {
        (plain_role(stem) == Some(Role::Explanation)).then_some(Role::Feedback(label))
    }
}

fn is_option_stem(stem: &str) -> bool {
    ["", "a", "o", "c", "r"].contains(&stem) || matches!(plain_role(stem), Some(Role::Options | Role::Answer))
}

/// "questionText", "question_options", "incorrect_answers", "respuesta_correcta".
fn compound_role(word: &str) -> Option<Role> {
    const ENDINGS: [&str; 15] = [
        "内容",
        "內容",
        "文",
        "description",
        "statement",
        "body",
        "txt",
        "text",
        "title",
        "name",
        "list",
        "array",
        "content",
        "string",
        "en",
    ];
    const POINTERS: [&str; 8] = ["index", "idx", "id", "number", "num", "no", "nr", "letter"];
    let stem_role = |endings: &[&str]| endings.iter().find_map(|ending| plain_role(word.strip_suffix(ending)?));
    let is_part = |role: &Role| matches!(role, Role::Options | Role::Answer | Role::Category | Role::Difficulty);
    if word.contains("feedback") || word.contains("expla") || word.contains("message") {
        (!has_part(WRONG_PARTS, word)).then_some(Role::Explanation)
    } else if has_part(WRONG_PARTS, word) {
        Some(Role::Wrong)
    } else if (has_part(RIGHT_PARTS, word) && !has_part("multiple copyright", word))
        || stem_role(&POINTERS) == Some(Role::Answer)
    {
        Some(Role::Right)
    } else {
        stem_role(&ENDINGS)
            .or_else(|| plain_role(word.strip_prefix("the")?).filter(|_| word.len() > 6))
            .or_else(|| plain_role(word.strip_prefix("question")?).filter(is_part))
            .or_else(|| word.ends_with("id").then_some(Role::Id))
    }
}

pub fn difficulty(word: &str) -> Option<Difficulty> {
    let levels = [
        ("easy beginner simple facil facile leicht kolay легкий легко 简单", Difficulty::Easy),
        ("medium intermediate moderate normal medio media moyen mittel orta средний 中等", Difficulty::Medium),
        ("hard difficult advanced expert dificil difficile schwer zor сложный сложно 困难", Difficulty::Hard),
    ];
    let word = normalise(word);
    levels.into_iter().find(|(words, _)| is_in(words, &word)).map(|(_, level)| level)
}

/// A yes or a no, as it is written in a flag or a true-or-false answer.
pub fn truth(word: &str) -> Option<bool> {
    if let Some(yes) = [("√", true), ("×", false)].iter().find(|(sign, _)| *sign == word).map(|(_, yes)| *yes) {
        return Some(yes);
    }
    let word = if word.len() < 16 { normalise(word) } else { return None };
    let yes = is_in("true t vrai verdadero verdadeiro wahr vero верно benar सत्य 对 對 正确 صح", &word);
    (yes || is_in("false f faux falso falsch неверно salah असत्य 错 錯 错误 خطأ", &word)).then_some(yes)
}
