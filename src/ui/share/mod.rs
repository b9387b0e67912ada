//! The ways to hand an episode on: a link and its QR code, a game in one file, other formats, and paper.

mod homework;
mod link;
mod paper;

use std::{rc::Rc, sync::Arc};

use leptos::prelude::*;

use super::context::{Messages, Navigator, Shared, Site};
use super::later::{Draw, draw};
use super::tasks::spawn;
use super::{files::failure_words, leaving::missing_episode, route::Route};
use crate::app::{Episodes, OpenEpisode};
use crate::browser::{files, page, parts::in_part, words, worker::Workers};
use crate::episode::Episode;
use crate::episode::Target;
use crate::homework::Homework;
use crate::release::{self, EPISODE_ELEMENT, HOMEWORK_ELEMENT, data_block};
use crate::words::t;
use crate::worker::Write;
use homework::{AsHomework, Sharing};

in_part! { authoring, pub async fn load(id: String, episodes: Rc<Episodes>) -> Draw {
    let own = id.strip_suffix(homework::IN_ADDRESS);
    let is_homework = own.is_some();
    let Some(open) = episodes.open(own.unwrap_or(&id)).await else { return missing_episode() };
    draw(move || view! { <ShareScreen open=open.clone() is_homework /> })
} }

#[component]
fn ShareScreen(open: Arc<OpenEpisode>, is_homework: bool) -> impl IntoView {
    let (workers, site, messages) = (Shared::<Workers>::get(), Site::get(), Messages::get());
    let episode = StoredValue::new(open.episode.clone());
    let format = move |(label, target): (String, Target)| {
        let download = move |_| spawn(download_file(episode.get_value(), target, workers, messages));
        view! { <button type="button" on:click=download>{label}</button> }
    };
    let formats = [t!("as-json"), t!("as-text"), t!("as-csv"), t!("as-gift")].into_iter().zip(Target::ALL);
    let sharing = RwSignal::new(Sharing::Episode);
    let is_setting = move || matches!(*sharing.read(), Sharing::Setting);
    let download = move |_| spawn(download_game(episode.get_value(), sharing.get_untracked(), site, messages));
    Navigator::get().arrive(Some(&open.episode.title));
    view! {
        <div class="share">
            <div class="row">
                <h1 dir="auto" tabindex="-1">{t!("share-title", title = &open.episode.title)}</h1>
                <a class="button" href=Route::Episode(open.id.clone()).href()>{t!("back")}</a>
            </div>
            <AsHomework open=open.clone() sharing is_homework />
            <link::LinkPanel open sharing />
            <Way title=t!("share-game") about=t!("share-game-about")>
                <button type="button" class="primary" disabled=is_setting on:click=download>
                    {t!("download-game")}
                </button>
            </Way>
            <Way title=t!("share-file") about=t!("share-file-about")>{formats.map(format).collect_view()}</Way>
            <paper::PaperPanel episode=episode.get_value() />
        </div>
    }
}

#[component]
fn Way(title: String, about: String, children: Children) -> impl IntoView {
    view! {
        <section class="panel">
            <h2>{title}</h2>
            <p class="hint">{about}</p>
            <div class="row">{children()}</div>
        </section>
    }
}

async fn download_game(episode: Episode, sharing: Sharing, site: Site, messages: Messages) {
    let (name, block, has_maths) = match sharing {
        Sharing::Episode => {
            (episode.title.clone(), data_block(EPISODE_ELEMENT, &episode.to_json()), episode.has_maths())
        }
        Sharing::Setting => return,
        Sharing::Homework(homework) => {
            let homework = Homework { site: page::address(), ..Homework::clone(&homework) };
            let name = t!("homework-file-name", title = &homework.title);
            (name, data_block(HOMEWORK_ELEMENT, &homework.to_json()), homework.has_maths())
        }
    };
    let translation = Some(words::catalogue()).filter(|json| !json.is_empty());
    let block = block
        + &translation.map(|json| data_block(&release::language_path(&words::language()), &json)).unwrap_or_default();
    match site.fetch(release::GAME_FILE).await {
        Some(template) => files::download(&name, "html", &release::game_with(&template, &block, has_maths)),
        None => messages.alert(t!("game-not-downloaded").into()),
    }
}

async fn download_file(episode: Episode, target: Target, workers: Shared<Workers>, messages: Messages) {
    let title = episode.title.clone();
    match workers.rc().ask(Write { episode, target }).await {
        Ok(written) => {
            files::download(&title, target.extension(), &written.text);
            messages.tell(written.notes.into_iter().map(String::from).collect::<Vec<_>>().join(" "));
        }
        Err(failure) => messages.tell(failure_words(failure)),
    }
}
