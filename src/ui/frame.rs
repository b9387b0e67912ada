//! What surrounds every screen: the top bar, alerts and notices, the dialog, and the drop zone.

use leptos::prelude::*;

use super::app::{Alert, App};
use super::parts::{self, button, dialog::DialogHost, icon, live, problems::problems};
use super::{editor, intake, keys, route::Route};
use crate::browser::{files, sound::Sound, storage};

#[component]
pub fn Frame(screen: fn() -> AnyView) -> impl IntoView {
    let hovering = RwSignal::new(false);
    files::on_drop(move |over| hovering.set(over), intake::open_files);
    let blocked = storage::is_blocked().then(|| {
        parts::text(
            "p",
            "note",
            "This browser blocks storage, so scores, games and episodes won't be remembered after you leave.",
        )
    });
    view! {
        <div id="app">
            <header class="top">
                <a class="brand" href=Route::Home.href()>
                    <span class="logo" aria-hidden="true">"?"</span>
                    "Trivia Challenge"
                </a>
                {live(sound_switch)}
                {parts::icon_button("keys", "Keyboard shortcuts", keys::show_help)}
            </header>
            <main>
                <div class="messages">
                    {blocked}
                    {live(|| App.alerts.get().into_iter().map(alert).collect::<Vec<_>>().into_any())}
                    <div aria-live="polite">
                        {live(|| message("note", App.notice.get()))}
                        {live(|| if App.is_downloading.get() { download() } else { message("waiting", App.busy.get()) })}
                    </div>
                </div>
                {live(screen)}
                <DialogHost />
                {live(move || {
                    let veil = || view! { <div class="veil">{icon("file")} "Drop it to play"</div> };
                    hovering.get().then(veil).into_any()
                })}
            </main>
        </div>
    }
}

fn sound_switch() -> AnyView {
    let on = App.settings.read().sound;
    parts::icon_button(
        if on { "sound" } else { "quiet" },
        if on { "Turn sound off" } else { "Turn sound on" },
        move || {
            App.change_settings(&|settings| settings.sound = !on);
            App.sound(Sound::Right);
            parts::focus_soon("[aria-label^='Turn sound']");
        },
    )
}

fn message(class: &'static str, text: String) -> AnyView {
    (!text.is_empty()).then(|| parts::text("p", class, text)).into_any()
}

/// Only the bar changes, so that a screen reader says the words once.
fn download() -> AnyView {
    let bar = live(|| parts::meter("PDF reader", App.downloaded.get(), 100));
    parts::group("p", "waiting download", vec![parts::text("span", "", "Downloading the PDF reader…"), bar])
}

fn alert(Alert { message, problems: groups, mendable, retry }: Alert) -> AnyView {
    let retry = retry.map(|file| button("small primary", "Try again", move || intake::open_files(vec![file.clone()])));
    let mend =
        mendable.map(|file| button("small primary", "Mend it in the editor", move || editor::mend(file.clone())));
    let dismiss = || {
        App.alerts.set(Vec::new());
        parts::focus_soon("#app h1");
    };
    window().scroll_to_with_x_and_y(0.0, 0.0);
    view! {
        <div class="alert" role="alert">
            {parts::text("p", "lead", message)}
            {problems(&groups, None)}
            <div class="row">{mend.or(retry).into_any()} {button("small", "Dismiss", dismiss)}</div>
        </div>
    }
    .into_any()
}
