//! "Add a question": a small form for people who would rather not learn a format.

use leptos::prelude::*;

use super::writing::{Writing, go_to};
use crate::episode::{Fields, Question};
use crate::ui::parts::{dialog, fields, group, text};
use crate::worker::Add;

const LABELS: [&str; 7] =
    ["Question", "Option A", "Option B", "Option C", "Option D", "Category (optional)", "Explanation (optional)"];

#[derive(Clone, Default)]
struct Form {
    /// In the order of `LABELS`.
    texts: [String; 7],
    right: usize,
    complaint: String,
}

impl Form {
    fn question(&self) -> Result<Question, String> {
        let [prompt, a, b, c, d, category, explanation] = self.texts.clone().map(|text| text.trim().to_owned());
        let mut options = vec![a, b, c, d];
        let answer = options.get(self.right).cloned().unwrap_or_default();
        options.retain(|option| !option.is_empty());
        Fields { category, prompt, options, answer, explanation, ..Fields::default() }
            .try_into()
            .map_err(|flaw| format!("{flaw}"))
    }
}

pub async fn ask(writing: Writing) {
    let form = ArcRwSignal::new(Form::default());
    loop {
        let shown = form.clone();
        if dialog::show("Add a question", move || body(&shown), &["Add", "Cancel"]).await != Some(0) {
            return;
        }
        match add(form.get_untracked(), writing).await {
            Ok(()) => return go_to(u32::try_from(writing.text().lines().count()).unwrap_or(1)),
            Err(complaint) => form.write().complaint = complaint,
        }
    }
}

async fn add(form: Form, writing: Writing) -> Result<(), String> {
    let added = writing.edit(Add { text: writing.editable(), question: form.question()? }).await;
    if added { Ok(()) } else { Err("It can't be written into this text until the text's errors are mended.".into()) }
}

fn body(form: &ArcRwSignal<Form>) -> AnyView {
    let Form { texts, right, complaint } = form.get_untracked();
    let field = |(position, (label, value)): (usize, (&str, String))| {
        let form = form.clone();
        fields::textbox(
            label,
            value,
            "",
            Box::new(move |text| {
                form.write().texts.get_mut(position).into_iter().for_each(|own| own.clone_from(&text))
            }),
        )
    };
    let mut parts: Vec<AnyView> = LABELS.into_iter().zip(texts).enumerate().map(field).collect();
    let form = form.clone();
    parts.insert(
        5,
        fields::select(
            "Right answer",
            ["A", "B", "C", "D"].map(Into::into).into(),
            right,
            Box::new(move |right| form.write().right = right),
        ),
    );
    vec![
        (!complaint.is_empty()).then(|| text("p", "note", complaint)).into_any(),
        group("div", "form question-form", parts),
    ]
    .into_any()
}
