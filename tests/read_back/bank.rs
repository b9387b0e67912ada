//! Awkward but ordinary questions, model-written. `bank.txt` has one a line, in signs that none of them uses:
//!
//! ```text
//! prompt ¦ option ¦ ►right option ‖ category ‖ explanation, with ⏎ for a line break
//! ```

use trivia_challenge::episode::Fields;

pub fn questions() -> Vec<Fields> {
    include_str!("bank.txt").lines().map(|line| question(&line.replace('⏎', "\n"))).collect()
}

pub fn question(line: &str) -> Fields {
    let mut parts = line.split(" ‖ ");
    let texts: Vec<&str> = parts.next().unwrap().split(" ¦ ").collect();
    Fields {
        prompt: texts[0].into(),
        options: texts[1..].iter().map(|text| text.replace('►', "")).collect(),
        answer: texts.iter().find_map(|text| text.strip_prefix('►')).unwrap().into(),
        category: parts.next().unwrap_or_default().into(),
        explanation: parts.next().unwrap_or_default().into(),
        ..Fields::default()
    }
}
