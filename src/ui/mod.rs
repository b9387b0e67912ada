//! The Leptos component tree: one screen a file, and in `parts` what screens share.
//! Users' text reaches the page as text nodes only.

mod app;
mod backup;
mod doubt;
mod editor;
mod episode;
mod frame;
mod home;
mod intake;
mod keys;
mod paper;
mod parts;
mod play;
mod progress;
mod reading;
mod route;
mod setup;
mod share;
mod teams;

use std::rc::Rc;

use leptos::prelude::*;

use crate::browser::parts::{NotLoaded, in_part, load_all_when_idle};
use crate::browser::{files, page, site};
use crate::worker::Rehearse;
use app::{App, Opened, spawn};
use route::Route;

pub fn mount() {
    crate::browser::words::install();
    leptos::mount::mount_to_body(|| {
        start();
        view! { <frame::Frame screen /> }
    });
    page::element("#splash").inspect(|splash| splash.set_hidden(true));
}

fn start() {
    let fragment = page::fragment();
    match App.games_in_progress().into_iter().find(|(id, _)| App.only.as_ref().is_none_or(|only| only == id)) {
        Some((id, _)) if fragment.is_empty() => App.redirect(Route::Play(id)),
        _ => App.show(Route::parse(&fragment)),
    }
    page::listen("hashchange", Box::new(|_| App.show(Route::parse(&page::fragment()))));
    keys::listen();
    intake::open_files(files::dropped_early());
    if App.only.is_some() {
        return;
    }
    spawn(fetch_the_rest());
}

/// Starts the worker, and then keeps the site for use offline.
async fn fetch_the_rest() {
    // The first episode that a visitor opens shouldn't have to share the network with these.
    page::pause(600).await;
    load_all_when_idle().await;
    // If it fails to start, so will the first real request, which says so.
    App.workers.ask(Rehearse).await.ok();
    App.ready_offline.set(App.release.works_offline && site::keep_offline().await.is_some());
}

fn screen() -> AnyView {
    // A downloaded game only plays.
    let route = match (App.route.get(), &App.only) {
        (Route::Play(id), Some(only)) if id == *only => Route::Play(id),
        (_, Some(only)) => Route::Episode(only.clone()),
        (route, None) => route,
    };
    keys::clear();
    untrack(|| match route {
        Route::Home => arrive(view! { <home::HomeScreen /> }.into_any(), ""),
        Route::Episode(id) => with_episode(id, |opened| view! { <episode::EpisodeScreen opened /> }.into_any()),
        Route::Edit(id) if !App.knows(&id) => {
            arrive(view! { <editor::EditorScreen id opened=None /> }.into_any(), "Editor")
        }
        Route::Edit(id) => with_episode(id, |opened| {
            view! { <editor::EditorScreen id=opened.kept.entry.id.clone() opened=Some(opened) /> }.into_any()
        }),
        Route::Share(id) => with_episode(id, |opened| later(move || share_screen(opened.clone()))),
        Route::Link(packed) => {
            spawn(intake::open_link(packed));
            ().into_any()
        }
        Route::Unknown => {
            spawn(async {
                App.fall_back("There is nothing at that address. If it was a link, it may have been cut short.")
            });
            ().into_any()
        }
        Route::Play(id) if App.resume(&id) => arrive(view! { <play::PlayScreen /> }.into_any(), ""),
        Route::Play(id) => {
            spawn(async { App.redirect(Route::Episode(id)) });
            ().into_any()
        }
    })
}

in_part! { share, fn share_screen(opened: Rc<Opened>) -> Draw {
    Box::new(move || view! { <share::ShareScreen opened=opened.clone() /> }.into_any())
} }

type Draw = Box<dyn Fn() -> AnyView>;

/// Shows a screen once its part has come.
fn later<Loading: Future<Output = Result<Draw, NotLoaded>> + 'static>(load: impl Fn() -> Loading + 'static) -> AnyView {
    let (loaded, load) = (RwSignal::new_local(None), StoredValue::new_local(load));
    let start = move || {
        let loading = load.with_value(|load| load());
        spawn(async move {
            loaded.try_set(Some(loading.await));
            parts::focus_screen();
        });
    };
    start();
    parts::live(move || match &*loaded.read() {
        None => parts::text("p", "waiting", "Loading…"),
        Some(Ok(draw)) => untrack(draw),
        Some(Err(NotLoaded)) => {
            let retry = parts::button("small primary", "Try again", start);
            view! { <div class="alert" role="alert"><p>"This screen couldn't be downloaded."</p>{retry}</div> }
                .into_any()
        }
    })
}

/// Does what a browser does for a new page: sets the title, scrolls to the top, and starts reading at the heading.
fn arrive(screen: AnyView, title: &str) -> AnyView {
    document().set_title(&[title, if title.is_empty() { "" } else { " · " }, "Trivia Challenge"].concat());
    window().scroll_to_with_x_and_y(0.0, 0.0);
    // A page that has just loaded is read from its top as it is.
    if App.has_arrived.replace(true) {
        parts::focus_screen();
    }
    App.tell_trouble();
    screen
}

/// Shows a screen once its episode has been opened.
fn with_episode(id: String, screen: fn(Rc<Opened>) -> AnyView) -> AnyView {
    let loaded = RwSignal::new(false);
    let wanted = id.clone();
    spawn(async move {
        let found = App.open(&wanted).await.is_some();
        // The player may have gone elsewhere meanwhile.
        if loaded.try_set(found).is_none() && !found {
            App.fall_back(
                "That episode couldn't be opened. It isn't saved in this browser, or it couldn't be downloaded.",
            );
        }
    });
    let show = move || match loaded.get().then(|| App.held(&id)).flatten() {
        Some(opened) => untrack(|| arrive(screen(opened.clone()), &opened.kept.episode.title)),
        None => view! { <p class="waiting">"Loading…"</p> }.into_any(),
    };
    parts::live(show)
}
