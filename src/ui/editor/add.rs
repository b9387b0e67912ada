//! "Add a question": a small form for people who would rather not learn a format.

use leptos::prelude::*;

use super::writing::{Writing, go_to};
use crate::episode::{Fields, Flaw, Question};
use crate::ui::widgets::{Select, TextField};
use crate::ui::{context::Dialogs, later::draw};
use crate::words::t;
use crate::worker::Add;

const LETTERS: [&str; 4] = ["A", "B", "C", "D"];

#[derive(Clone, Default)]
struct Form {
    prompt: String,
    options: [String; 4],
    right: usize,
    category: String,
    explanation: String,
    complaint: String,
}

impl Form {
    fn question(&self) -> Result<Question, Flaw> {
        let trimmed = |text: &String| text.trim().to_owned();
        let fields = Fields {
            category: trimmed(&self.category),
            prompt: trimmed(&self.prompt),
            options: self.options.iter().map(trimmed).filter(|option| !option.is_empty()).collect(),
            answer: self.options.get(self.right).map(trimmed).unwrap_or_default(),
            explanation: trimmed(&self.explanation),
            ..Fields::default()
        };
        fields.try_into()
    }
}

pub async fn ask(writing: Writing, dialogs: Dialogs) {
    let form = ArcRwSignal::new(Form::default());
    loop {
        let shown = form.clone();
        let body = draw(move || view! { <QuestionForm form=shown.clone().into() /> });
        if dialogs.show(t!("add-question"), body.into(), vec![t!("add"), t!("cancel")]).await != Some(0) {
            return;
        }
        let question = form.read_untracked().question();
        let complaint = match question {
            Err(flaw) => flaw.message().into(),
            Ok(question) => match writing.edit(|text| Add { text, question }).await.and_then(|()| writing.text()) {
                Some(added) => return go_to(u32::try_from(added.text.lines().count()).unwrap_or(1)),
                None if writing.editing().is_none() => return,
                None => t!("cannot-add"),
            },
        };
        form.write().complaint = complaint;
    }
}

#[component]
fn QuestionForm(form: RwSignal<Form>) -> impl IntoView {
    let Form { prompt, options, right, category, explanation, complaint } = form.get_untracked();
    let option = move |(position, (letter, value)): (usize, (&str, String))| {
        let on_input = Box::new(move |text| {
            if let Some(option) = form.write().options.get_mut(position) {
                *option = text;
            }
        });
        view! { <TextField label=t!("form-option", letter = letter) value on_input /> }
    };
    view! {
        {(!complaint.is_empty()).then(|| view! { <p class="note">{complaint}</p> })}
        <div class="form question-form">
            <TextField label=t!("form-question") value=prompt on_input=Box::new(move |text| form.write().prompt = text) />
            {LETTERS.into_iter().zip(options).enumerate().map(option).collect_view()}
            <Select
                label=t!("form-right") choices=LETTERS.map(String::from).into() chosen=right
                on_choose=Box::new(move |right| form.write().right = right)
            />
            <TextField label=t!("form-category") value=category on_input=Box::new(move |text| form.write().category = text) />
            <TextField
                label=t!("form-explanation") value=explanation
                on_input=Box::new(move |text| form.write().explanation = text)
            />
        </div>
    }
}
