//! The question on the screen, in every mode: its prompt, the way to answer it, and the verdict.

use leptos::prelude::*;

use super::choice::{Choosing, OptionButtons, plain_faces};
use super::{Current, kinds};
use crate::app::keys::Key;
use crate::browser::{page, speech, words};
use crate::episode::{Fields, KindName};
use crate::game::{Move, Play, Turn, streak};
use crate::ui::widgets::{Icon, IconButton, Prose, afresh, authored, focus_screen, focus_soon, lang, paragraph, when};
use crate::ui::{later::later, tasks::spawn};
use crate::words::t;

/// The prompt and its options. They are drawn once for each turn, so the focus stays put while one is being chosen.
#[component]
pub fn Asked(current: Current, choosing: Choosing) -> impl IntoView {
    let asked = Memo::new(move |_| current.turn.read().as_ref().map(|turn| (turn.position, turn.question.clone())));
    afresh(move || {
        asked.get();
        let Some(Turn { question, position, .. }) = current.turn.get_untracked() else { return ().into_any() };
        let answers = if question.is_plain() {
            view! { <OptionButtons current choosing faces=plain_faces(&question) /> }.into_any()
        } else {
            let question = question.clone();
            later(move || kinds::load(current, question.clone(), choosing))
        };
        let Fields { category, prompt, options, answers: items, pairs, kind, .. } = question.fields();
        let mut rows = if kind == KindName::Order { items } else { options };
        rows.extend(pairs.into_iter().map(|(left, right)| left + &right));
        // The first may be on the screen already, from `opening`.
        view! { <Prompt category prompt rows is_still=position == 0>{answers}</Prompt> }.into_any()
    })
}

/// A new question, above its children. `rows` has the words of each of their rows.
#[component]
pub fn Prompt(
    category: String,
    prompt: String,
    rows: Vec<String>,
    #[prop(optional)] is_still: bool,
    children: Children,
) -> impl IntoView {
    page::scroll_to_top();
    focus_screen();
    let class = size(&prompt, &rows);
    view! {
        <div class=class>
            <div class=if is_still { "prompt still" } else { "prompt" }>
                {(!category.is_empty()).then(|| view! { <p class="category" dir="auto" lang=lang()>{category}</p> })}
                <h1 id="prompt" dir="auto" tabindex="-1" lang=lang()><Prose text=prompt /></h1>
                <ReadAloud />
            </div>
            {children()}
        </div>
    }
    .into_any()
}

/// It shows once the device is known to have a voice. An episode that names no language is taken to be in the page's.
#[component]
fn ReadAloud() -> impl IntoView {
    let (language, has_voice) = (lang().unwrap_or_else(words::language), RwSignal::new(false));
    let wanted = language.clone();
    spawn(async move {
        speech::await_voice(wanted).await;
        has_voice.try_set(true);
    });
    on_cleanup(speech::hush);
    when(
        move || has_voice.get(),
        move || {
            let language = language.clone();
            view! { <IconButton icon="sound" label=t!("read-aloud") on_press=Box::new(move || speech::read(&language)) /> }
        },
    )
}

/// The more there is to read, the smaller it is set, so that it all stays on one screen.
fn size(prompt: &str, rows: &[String]) -> &'static str {
    let length = |text: &str| text.chars().count() + 50 * text.matches('\n').count();
    let longest_row = rows.iter().map(|row| length(row)).max().unwrap_or(0);
    match length(prompt) + rows.len().div_ceil(2) * longest_row.max(30) {
        ..=170 => "asked",
        171..=320 => "asked long",
        _ => "asked long longest",
    }
}

/// The verdict and the way on. Its live region is there from the start, or screen readers would miss the first one.
/// `remark` adds the mode's own words, and the children show until there is a verdict.
#[component]
pub fn Verdict(
    current: Current,
    on_next: fn(Current),
    remark: fn(Current, &Turn) -> Option<String>,
    #[prop(optional)] children: Option<ChildrenFn>,
) -> impl IntoView {
    let is_revealed = Memo::new(move |_| current.turn.read().as_ref().is_some_and(Turn::is_revealed));
    let said = move || {
        let turn = current.turn.get().filter(Turn::is_revealed)?;
        let streak = current.peek(|it| {
            streak(it.game.attempts()).filter(|_| turn.verdict() == Some(true) && it.game.deal().ladder.is_none())
        });
        Some(view! { <Said remark=remark(current, &turn) streak=streak.flatten() turn /> })
    };
    let way_on = afresh(move || {
        if !is_revealed.get() {
            return untrack(|| children.as_ref().map(|children| children()).into_any());
        }
        focus_soon("#app .verdict .next");
        view! { <button type="button" class="primary large next" on:click=move |_| on_next(current)>{t!("next")}</button> }
            .into_any()
    });
    let can_overrule = move || current.turn.read().as_ref().is_some_and(|turn| turn.stage.can_be_overruled());
    let overrule = when(can_overrule, move || {
        let is_party = current.peek(|game| matches!(game.game.play(), Play::Party(_))) == Some(true);
        let overrule = move |_| {
            current.play(Move::Overrule);
            focus_screen();
        };
        view! { <button type="button" class="overrule" on:click=overrule>{if is_party { t!("they-were-right") } else { t!("i-was-right") }}</button> }
    });
    view! { <div class="verdict"><div role="status">{said}</div>{overrule}{way_on}</div> }
}

#[component]
fn Said(remark: Option<String>, streak: Option<usize>, turn: Turn) -> impl IntoView {
    let (class, icon, word) = match turn.verdict() {
        Some(true) => ("said right", "right", t!("right")),
        Some(false) => ("said wrong", "wrong", t!("wrong")),
        None => ("said", "star", t!("answer")),
    };
    let explanation = authored("explanation", turn.question.explanation.clone());
    let answer = match turn.question.choice().filter(|_| turn.question.is_plain()) {
        Some(choice) if turn.verdict() == Some(false) => {
            paragraph("answer", t!("the-answer-is", answer = choice.answer()))
        }
        Some(choice) => paragraph("answer", choice.answer().into()),
        None => later(move || kinds::load_answer(turn.clone())),
    };
    view! {
        <div class=class>
            <p class="word"><Icon name=icon /><span>{word}</span></p>
            <div class="why">{answer}{explanation}{paragraph("remark", remark.unwrap_or_default())}{paragraph("badge streak", streak.map(|count| t!("streak", count = count)).unwrap_or_default())}</div>
        </div>
    }
}

/// How far the game has come, in words and as a bar.
#[component]
pub fn Meter(words: String, done: usize, total: usize) -> impl IntoView {
    view! {
        <div class="progress">
            <span>{words}</span>
            <progress aria-label=t!("progress") max=total.to_string() value=done.to_string() />
        </div>
    }
}

/// The keys of every mode: a number or a letter chooses, and Enter checks or goes on. Returns whether it used the key.
pub fn usual_key(key: Key, current: Current, choose: fn(Current, usize), next: fn(Current)) -> bool {
    let Some(turn) = current.turn.get_untracked() else { return false };
    let (is_enter, press) = (key == Key::Enter { on_control: false }, |selector: &str| {
        page::element(selector).map(|it| it.click()).is_some()
    });
    // An Enter that follows a choice is about that, not about a button that had the focus before.
    let forget_focus = || page::focus("#app h1");
    match key.option() {
        Some(option) if turn.question.choice().is_none() && !turn.is_revealed() => {
            forget_focus();
            return press(&format!("#app [data-key='{option}']"));
        }
        Some(option) if turn.can_choose(option) => {
            forget_focus();
            choose(current, option);
        }
        _ if is_enter && turn.is_revealed() => next(current),
        _ => return is_enter && press("#app .check"),
    }
    true
}
