//! Starting the page: joins the app to the browser, provides the contexts, and mounts the frame.

use std::rc::Rc;

use leptos::prelude::*;

use super::context::{Busy, Changes, Dialogs, Keys, Messages, Navigator, Preferences, Shared, Site};
use super::{files::Intake, frame::Frame, home, screens::Screen, tasks::spawn, widgets};
use crate::app::{App, Library};
use crate::browser::parts::{self, in_part};
use crate::browser::{self, database::OnDemand, page, site, storage, tabs::Tabs, worker::Workers};
use crate::saved::{self, Event, Saved};
use crate::worker::Rehearse;

pub fn mount() {
    browser::words::install();
    leptos::mount::mount_to_body(|| {
        let (library, is_ready) = (provide_contexts(), RwSignal::new(false));
        let (messages, changes) = (Messages::get(), Changes::get());
        spawn(async move {
            if library.may_need_import() && import(library.clone()).await.is_err() {
                messages.offer_retry(move || {
                    let library = library.clone();
                    messages.attempt(move || import_now(library.clone(), changes));
                });
            }
            page::released().await;
            is_ready.set(true);
        });
        widgets::when(move || is_ready.get(), page_root)
    });
}

in_part! { library, async fn import(library: Rc<Library>) {
    if library.needs_import().await {
        library.import().await;
    }
} }

async fn import_now(library: Rc<Library>, changes: Changes) -> Result<(), parts::NotLoaded> {
    import(library).await.map(|()| changes.notify())
}

fn page_root() -> impl IntoView {
    browser::home::hand_over();
    Navigator::get().follow_the_address();
    Keys::get().listen();
    home::listen();
    widgets::ignore_second_clicks();
    Intake::get().open_files(browser::files::dropped_early());
    spawn(fetch_the_rest(Site::get(), Shared::<Workers>::get().rc()));
    let (intake, (hovering, set_hovering), language) = (Intake::get(), signal(false), Trigger::new());
    browser::files::on_drop(move |over| set_hovering.set(over), move |files| intake.open_files(files));
    // It is drawn anew rather than reloaded, which would lose what isn't saved.
    let is_first = StoredValue::new(true);
    widgets::afresh(move || {
        language.track();
        if !std::mem::replace(&mut *is_first.write_value(), false) {
            Navigator::get().stay();
            widgets::focus_soon(".language select");
        }
        untrack(|| view! { <Frame hovering language><Screen /></Frame> }.into_any())
    })
}

/// Returns the one part of the app that is needed before any screen.
fn provide_contexts() -> Rc<Library> {
    let (messages, changes, dialogs) = (Messages::new(), Changes::new(), Dialogs::new());
    let site = Rc::new(site::Site::read());
    let App { episodes, drafts, games, progress, library } =
        App::new(open_saved(&site.name(), messages, changes), site.clone(), site.release.episodes.clone());
    let preferences = Preferences::new(Shared::provide(progress), changes);
    Shared::provide(episodes);
    Shared::provide(drafts);
    Shared::provide(games);
    Shared::provide(library.clone());
    Shared::provide(Rc::new(Workers::new(&site.release.folder)));
    provide_context(Site::new(site));
    provide_context(messages);
    provide_context(changes);
    provide_context(dialogs);
    provide_context(preferences);
    provide_context(Busy::new());
    provide_context(Navigator::new(messages, dialogs));
    provide_context(Keys::new(dialogs, preferences, messages));
    provide_context(Intake::new());
    library
}

fn open_saved(site: &str, messages: Messages, changes: Changes) -> Rc<Saved> {
    let namespace = saved::namespace(site);
    let (tabs, persistence) = (Tabs::join(&namespace, move || changes.notify()), storage::Persistence::default());
    let listener = move |event| match event {
        Event::Changed => {
            changes.notify();
            tabs.announce_change();
        }
        Event::WorthKeeping => persistence.ask(),
        Event::Trouble(trouble) => messages.report(trouble),
    };
    Rc::new(Saved::new(site, storage::open(), Box::new(OnDemand::new(namespace)), Box::new(listener)))
}

/// Loads the other screens, starts the worker, and then keeps the site for use offline.
async fn fetch_the_rest(site: Site, workers: Rc<Workers>) {
    if site.is_downloaded() {
        return;
    }
    parts::load_all_when_idle().await;
    start_worker(workers).await.ok();
    site.keep_offline().await;
}

in_part! { files, async fn start_worker(workers: Rc<Workers>) {
    // If it fails to start, so will the first real request, which says so.
    workers.ask(Rehearse).await.ok();
} }
