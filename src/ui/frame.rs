//! What surrounds every screen: the top bar, alerts and notices, the dialog, and the drop zone.

use leptos::prelude::*;

use super::context::{Action, Alert, BusyHost, DialogHost, Keys, Messages, Preferences};
use super::widgets::{self, Icon, afresh, when};
use super::{language::LanguageChoice, route::Route, tasks::spawn};
use crate::browser::{parts::in_part, sound::Sound, storage};
use crate::saved::Trouble;
use crate::words::t;

/// `hovering` is whether a file is being dragged over the page.
#[component]
pub fn Frame(hovering: ReadSignal<bool>, language: Trigger, children: Children) -> impl IntoView {
    let keys = Keys::get();
    view! {
        <div id="app">
            <header class="top">
                <a class="brand" href=Route::Home.href()>
                    <span class="logo" aria-hidden="true">"?"</span>
                    {t!("product")}
                </a>
                <LanguageChoice changed=language />
                <SoundSwitch />
                <widgets::IconButton icon="keys" label=t!("keyboard-shortcuts") on_press=Box::new(move || keys.show_help()) />
            </header>
            <main>
                <MessageList />
                {children()}
                <DialogHost />
                {when(move || hovering.get(), || view! { <div class="veil"><Icon name="file" />{t!("drop-it")}</div> })}
            </main>
        </div>
    }
}

#[component]
fn SoundSwitch() -> impl IntoView {
    let preferences = Preferences::get();
    move || {
        let is_on = preferences.settings().sound;
        let (icon, label) = if is_on { ("sound", t!("sound-turn-off")) } else { ("quiet", t!("sound-turn-on")) };
        let switch = move || {
            preferences.change(|settings| settings.sound = !is_on);
            spawn(async move { sample_sound(preferences).await.unwrap_or_default() });
        };
        view! { <widgets::IconButton icon label on_press=Box::new(switch) /> }
    }
}

in_part! { game, fn sample_sound(preferences: Preferences) {
    preferences.sound(Sound::Right);
} }

#[component]
fn MessageList() -> impl IntoView {
    let messages = Messages::get();
    let note = |words: String| (!words.is_empty()).then(|| view! { <p class="note" dir="auto">{words}</p> }).into_any();
    let is_blocked = storage::is_blocked();
    let trouble = move || match messages.trouble.get() {
        Some(Trouble::Unreadable) => t!("trouble-unreadable"),
        Some(Trouble::Unavailable) if !is_blocked => t!("trouble-unavailable"),
        Some(Trouble::Full) => t!("trouble-full"),
        _ => String::new(),
    };
    let alerts = afresh(move || {
        let alerts = messages.alerts.get().into_iter().enumerate();
        alerts.map(|(position, alert)| view! { <AlertBox alert position /> }).collect_view().into_any()
    });
    view! {
        <div class="messages">
            {note(if is_blocked { t!("storage-blocked") } else { String::new() })}
            {alerts}
            <div aria-live="polite">
                {afresh(move || note(trouble()))}
                {afresh(move || note(messages.notice.get()))}
                {afresh(move || messages.offers.read().last().map(untrack).into_any())}
                <BusyHost />
            </div>
        </div>
    }
}

#[component]
fn AlertBox(alert: Alert, position: usize) -> impl IntoView {
    let (alerts, Alert { message, details, action }) = (Messages::get().alerts, alert);
    let dismiss = move || {
        let mut others = (0..).map(|index| index != position);
        alerts.write().retain(|_| others.next() == Some(true));
        widgets::focus_soon("#app h1");
    };
    let action = action.map(|Action { label, run }| {
        let press = move |_| {
            dismiss();
            run();
        };
        view! { <button type="button" class="small primary" on:click=press>{label}</button> }
    });
    view! {
        <div class="alert" role="alert">
            <p class="lead" dir="auto">{message}</p>
            {details.map(|details| details())}
            <div class="row">
                {action}
                <button type="button" class="small" on:click=move |_| dismiss()>{t!("dismiss")}</button>
            </div>
        </div>
    }
}
