//! Raised and lowered text. The game shows plain text, and 10² is not 102, so it is spelled in characters.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Script {
    #[default]
    Level,
    Raised,
    Lowered,
}

/// With Unicode's small characters where it has all that are needed, and otherwise as `^(x+1)` or `_(max)`.
/// `before` is the text that it follows.
pub fn spelled(text: &str, script: Script, before: &str) -> String {
    const PLAIN: &str = "0123456789+-−–=()ni";
    const ORDINALS: [&str; 9] = ["st", "nd", "rd", "th", "e", "er", "re", "ème", "º"];
    let (small, sign) = match script {
        Script::Level => return text.into(),
        Script::Raised => ("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿⁱ", '^'),
        Script::Lowered => ("₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₙᵢ", '_'),
    };
    let core = text.trim();
    let after_number = script == Script::Raised && before.ends_with(|c: char| c.is_ascii_digit());
    let is_small_already = core.chars().all(|c| small.contains(c) || "°®™©′″'’*.,?".contains(c));
    if is_small_already || (after_number && ORDINALS.contains(&core)) {
        return text.into();
    }
    let shrunk = core.chars().map(|c| small.chars().nth(PLAIN.chars().position(|plain| plain == c)?));
    text.replacen(core, &shrunk.collect::<Option<String>>().unwrap_or_else(|| format!("{sign}({core})")), 1)
}
