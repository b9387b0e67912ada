//! Taking results in: from one link that was opened, or from a text that has many.

use std::rc::Rc;

use leptos::prelude::*;

use crate::app::{Collected, Episodes};
use crate::browser::{page, parts::in_part};
use crate::homework::{Found, ResultLink};
use crate::link::BadLink;
use crate::ui::context::{Messages, Navigator, Shared};
use crate::ui::later::{Draw, draw};
use crate::ui::{route::Route, tasks::spawn};
use crate::words::t;

/// More would only be a wall of numbers.
const MOST_LINES_NAMED: usize = 10;

in_part! { authoring, pub fn open_link(packed: String) -> Draw {
    draw(move || {
        let (episodes, navigator, messages) = (Shared::<Episodes>::get().rc(), Navigator::get(), Messages::get());
        let link = ResultLink::unpack(&packed);
        spawn(async move {
            match link {
                Ok(link) => take_in(Found { whole: vec![link], bad: Vec::new() }, episodes, navigator, messages).await,
                Err(BadLink::LaterVersion) => navigator.fall_back(BadLink::LaterVersion.message().into()),
                Err(_) => navigator.fall_back(t!("result-cut-short")),
            }
        });
    })
} }

in_part! { authoring, pub async fn collect(text: String, episodes: Rc<Episodes>, navigator: Navigator, messages: Messages) {
    take_in(ResultLink::find_all(&text), episodes, navigator, messages).await;
} }

/// It goes to their class, or home if they are of several.
async fn take_in(Found { whole, bad }: Found, episodes: Rc<Episodes>, navigator: Navigator, messages: Messages) {
    let (visit, from) = (navigator.visits(), untrack(|| navigator.route()));
    let Collected { classes, new, repeated, foreign } = episodes.teacher().collect(whole).await;
    let to = match classes.as_slice() {
        [only] => Route::Class(only.clone()),
        [] if !matches!(from, Route::Result(_)) => from.clone(),
        _ => Route::Home,
    };
    match from {
        _ if navigator.visits() != visit || from == to => messages.clear(),
        Route::Result(_) => navigator.redirect(to),
        _ => navigator.go(to),
    }
    let news = [
        (new > 0).then(|| t!("results-added", count = new)),
        (repeated > 0).then(|| t!("results-repeated", count = repeated)),
        (classes.len() > 1).then(|| t!("results-of-several", count = classes.len())),
    ];
    messages.tell(news.into_iter().flatten().collect::<Vec<_>>().join(" "));
    let (later, cut): (Vec<_>, Vec<_>) = bad.into_iter().partition(|(_, why)| *why == BadLink::LaterVersion);
    let lines: Vec<usize> = cut.iter().map(|(line, _)| *line).take(MOST_LINES_NAMED).collect();
    let alerts = [
        (!cut.is_empty()).then(|| t!("results-cut-short", count = cut.len(), lines = lines)),
        (!later.is_empty()).then(|| BadLink::LaterVersion.message().into()),
        (foreign > 0).then(|| t!("results-foreign", count = foreign)),
        (new + repeated + foreign + cut.len() + later.len() == 0).then(|| t!("no-result-links")),
    ];
    alerts.into_iter().flatten().for_each(|alert| messages.alert(alert.into()));
    page::scroll_to_top();
}

#[component]
pub fn PasteBox() -> impl IntoView {
    let (episodes, navigator, messages) = (Shared::<Episodes>::get(), Navigator::get(), Messages::get());
    let text = RwSignal::new(String::new());
    let add = move |_| {
        let found = ResultLink::find_all(&text.read_untracked());
        // What couldn't be read stays, so that its lines can be found.
        if found.bad.is_empty() && !found.whole.is_empty() {
            text.set(String::new());
        }
        spawn(take_in(found, episodes.rc(), navigator, messages));
    };
    view! {
        <section class="panel">
            <label class="field">
                <span>{t!("paste-results")}</span>
                <textarea dir="auto" rows="2" placeholder=t!("paste-results-about") prop:value=text on:input=move |event| text.set(event_target_value(&event)) />
            </label>
            <div class="row"><button type="button" class="primary" on:click=add>{t!("add-results")}</button></div>
        </section>
    }
}
