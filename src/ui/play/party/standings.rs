//! A finished party's standings, which stay until they are discarded.

use leptos::prelude::*;

use crate::app::{Games, Library};
use crate::browser::{clock, files, parts::in_part};
use crate::game::party::Tally;
use crate::spreadsheet::csv;
use crate::ui::context::{Messages, Navigator, Shared};
use crate::ui::later::{Draw, draw};
use crate::ui::{leaving::leave, library::offer_undo, route::Route};
use crate::words::t;

in_part! { modes, pub fn load(game: String) -> Draw {
    draw(move || {
        let navigator = Navigator::get();
        match Shared::<Games>::get().rc().standings().into_iter().find(|tally| tally.game == game) {
            Some(tally) => view! { <Kept tally /> }.into_any(),
            None => leave(move || navigator.fall_back(t!("standings-missing"))),
        }
    })
} }

pub fn export(tally: &Tally) {
    files::download(&t!("scores-file-name", title = &tally.title), "csv", &csv(tally.table().into_iter()));
}

#[component]
fn Kept(tally: Tally) -> impl IntoView {
    let (games, library, navigator, messages) =
        (Shared::<Games>::get(), Shared::<Library>::get(), Navigator::get(), Messages::get());
    let mut rows = tally.table().into_iter();
    let headings =
        rows.next().into_iter().flatten().map(|words| view! { <th scope="col" dir="auto">{words}</th> }).collect_view();
    let row = |cells: Vec<String>| view! { <tr>{cells.into_iter().map(|words| view! { <td dir="auto">{words}</td> }).collect_view()}</tr> };
    let kept = StoredValue::new(tally.clone());
    let discard = move |_| {
        let Tally { game, title, .. } = kept.get_value();
        let undo = games.rc().discard_standings(&game);
        navigator.redirect(Route::Home);
        undo.into_iter()
            .for_each(|undo| offer_undo(t!("standings-discarded", title = &title), undo, library, messages));
    };
    navigator.arrive(Some(&tally.title));
    view! {
        <div class="class">
            <div class="billing">
                <p class="welcome">{t!("final-standings")}</p>
                <h1 dir="auto" tabindex="-1">{tally.title.clone()}</h1>
                <p class="facts"><span dir="auto">{tally.teams.winners()}</span><span>{clock::describe(tally.began)}</span></p>
            </div>
            <section class="panel">
                <div class="scrolls" tabindex="0" role="group" aria-label=t!("scores-by-round")>
                    <table class="grid kept" aria-label=t!("final-standings")><thead><tr>{headings}</tr></thead><tbody>{rows.map(row).collect_view()}</tbody></table>
                </div>
                <div class="row">
                    <button type="button" on:click=move |_| export(&kept.read_value())>{t!("export-csv")}</button>
                    <button type="button" on:click=discard>{t!("discard")}</button>
                </div>
            </section>
        </div>
    }
}
