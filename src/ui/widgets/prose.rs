//! An author's text, with its line breaks kept and anything between backticks set as code.

use leptos::prelude::*;

#[component]
pub fn Prose(text: String) -> impl IntoView {
    let code = |class, code: &str| view! { <code class=class dir="auto">{code.to_owned()}</code> }.into_any();
    let mut parts = Vec::new();
    for (is_block, part) in between(&text, "```") {
        if is_block {
            // The first line may name the language.
            let lines = part.split_once('\n').filter(|(first, _)| !first.contains(' ')).map_or(part, |(_, rest)| rest);
            parts.push(code("block", lines.trim_end()));
            continue;
        }
        for (is_code, span) in between(part.trim_matches('\n'), "`") {
            parts.push(if is_code { code("", span) } else { span.to_owned().into_any() });
        }
    }
    parts
}

/// Splits at `mark`, and says of each part whether it lies between two. Marks that don't pair up are just text.
fn between<'a>(written: &'a str, mark: &str) -> Vec<(bool, &'a str)> {
    let parts: Vec<(bool, &str)> = [false, true].into_iter().cycle().zip(written.split(mark)).collect();
    let paired = parts.len() % 2 == 1 && !parts.contains(&(true, ""));
    if paired { parts } else { vec![(false, written)] }
}
