//! The episode screen: what was read, what needs mending, and the way into a game.

use std::rc::Rc;

use leptos::prelude::*;

use super::app::{App, Home, Opened};
use super::parts::{button, counted, fields, group, heading, link, live, preview::preview, problems::problems, text};
use super::{progress, reading, route::Route, setup::SetupForm};
use crate::game::Setup;

#[component]
pub fn EpisodeScreen(opened: Rc<Opened>) -> impl IntoView {
    let (id, episode) = (opened.kept.entry.id.clone(), opened.kept.episode.clone());
    let report = &opened.kept.entry.report;
    let setup = RwSignal::new(Setup::for_episode(&episode));

    let mut facts = vec![text("span", "", counted(episode.questions().len(), "question"))];
    facts.extend((report.left_out > 0).then(|| text("span", "left-out", format!("{} left out", report.left_out))));
    facts.extend((!report.format.is_empty()).then(|| text("span", "", format!("Read as {}", report.format))));
    facts.extend(App.saved.scores(&id).headline().map(|best| text("span", "", format!("Best: {}", best.describe()))));
    let unkept = (opened.home == Home::Page).then(|| {
        text("p", "note", "There is no room for this episode in this browser's storage. It plays, but it won't be kept after you leave.")
    });
    let unfinished = App.games_in_progress().iter().any(|(game, _)| *game == id).then(|| {
        let resume = link("button small primary", &Route::Play(id.clone()), vec![text("span", "", "Continue")]);
        group("p", "note row", vec![text("span", "", "You have a game in progress."), resume])
    });

    let name = App.settings.with_untracked(|settings| settings.name.clone());
    let rename = |name: String| App.change_settings(&|settings| settings.name.clone_from(&name));
    let welcome = live(|| match App.settings.read().name.trim() {
        "" => text("p", "welcome", "Welcome!"),
        name => text("p", "welcome", format!("Welcome, {name}!")),
    });
    let form = view! { <SetupForm episode=episode.clone() setup /> }.into_any();
    let title = heading("", episode.title.clone());
    let others = [("Edit", Route::Edit(id.clone())), ("Share", Route::Share(id.clone()))]
        .into_iter()
        .filter(|_| App.only.is_none());
    let others = others.map(|(label, route)| button("large", label, move || App.go(route.clone())));
    let progress = progress::picture(&id, &episode);
    let start = move || match App.deal(&id, &episode, setup.get_untracked()) {
        Ok(deal) => App.begin(deal),
        Err(why) => {
            App.tell(&why);
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    };

    group(
        "div",
        "episode",
        vec![
            group("div", "billing", vec![welcome, title, group("p", "facts", facts)]),
            unkept.into_any(),
            unfinished.into_any(),
            group(
                "div",
                "panel",
                vec![
                    fields::textbox("Your name", name, "Optional", Box::new(rename)),
                    form,
                    group(
                        "div",
                        "row actions",
                        [button("primary large", "Start", start)].into_iter().chain(others).collect(),
                    ),
                ],
            ),
            problems(&report.problems, None),
            reading::changer(&opened).into_any(),
            progress.into_any(),
            preview(opened.kept.episode.clone()),
        ],
    )
}
