//! Opening files, pasted text and links. Someone who has gone on to other things meanwhile is left to them.

use std::rc::Rc;

use leptos::prelude::*;
use web_sys::File;

use super::{Intake, Unread, settle};
use crate::app::{Placed, Refusal, Saving};
use crate::browser::{files, page, parts::in_part, pictures};
use crate::episode::Choices;
use crate::homework::ResultLink;
use crate::saved::BACKUP_MARK;
use crate::ui::context::{Action, Alert};
use crate::ui::later::{Draw, draw};
use crate::ui::tasks::spawn;
use crate::ui::{class, library, route::Route};
use crate::worker::Failure;
use crate::{link, words::t};

/// A folder with more is hardly one of quizzes.
const MOST_FILES: usize = 50;
/// A larger file isn't read on the page's own thread.
const MOST_CHAT_BYTES: f64 = 4e6;

in_part! { files, pub async fn open_files(intake: Intake, files: Vec<File>, visit: u32) {
    intake.messages.download_is_over();
    if intake.may_leave_game().await {
        intake.open(&files, visit, true).await;
    }
} }

in_part! { files, pub async fn paste(intake: Intake, visit: u32) {
    intake.messages.download_is_over();
    if intake.navigator.visits() != visit {
        return;
    }
    let pasted = ArcRwSignal::new(String::new());
    let typed = pasted.clone();
    let body = draw(move || {
        let typed = typed.clone();
        view! {
            <label class="field">
                <span>{t!("quiz-text")}</span>
                <textarea dir="auto" rows="10" on:input=move |event| typed.set(event_target_value(&event)) />
            </label>
        }
    });
    if intake.dialogs.show(t!("paste-title"), Rc::from(body), vec![t!("open"), t!("cancel")]).await == Some(0) {
        let file = files::from_text(&t!("pasted-quiz"), &pasted.get_untracked());
        intake.open(file.as_slice(), intake.navigator.visits(), false).await;
    }
} }

in_part! { files, pub async fn open_link(intake: Intake, packed: String) -> Draw {
    draw(move || spawn(intake.follow_link(packed.clone())))
} }

/// What came of some files.
#[derive(Default)]
struct Opened {
    /// With their titles.
    episodes: Vec<(String, Placed)>,
    alerts: Vec<Alert>,
    restored: Option<String>,
    /// The id of the last file's draft whose answers are to be marked.
    draft: Option<String>,
}

impl Intake {
    async fn may_leave_game(self) -> bool {
        let is_playing = match untrack(|| self.navigator.route()) {
            Route::Play(episode) => self.games.rc().list().iter().any(|game| game.episode == episode),
            Route::Sit(homework) => self.episodes.rc().pupil().work(&homework).sitting.is_some(),
            _ => false,
        };
        if !is_playing {
            return true;
        }
        let choices = vec![(t!("open-the-file"), true), (t!("keep-playing"), false)];
        self.dialogs.choose(t!("leave-game-title"), t!("leave-game-detail"), choices).await == Some(true)
    }

    /// `visit` is the one in which they were handed over. Pasted text has no name that could tell versions apart.
    async fn open(self, files: &[File], visit: u32, are_named: bool) {
        if let [only] = files
            && let Some(chat) = text_with_results(only, are_named).await
        {
            let Self { episodes, navigator, messages, .. } = self;
            return messages.attempt(move || class::collect(chat.clone(), episodes.rc(), navigator, messages));
        }
        let (mut opened, offers) = (Opened::default(), self.messages.offer_count());
        let handed = files.len();
        let (mut files, mut clips) = self.sort(files).await;
        let mut news = None;
        if files.is_empty() {
            match self.mend(&mut clips).await {
                Some(None) => return self.show_alerts(clips.alerts),
                Some(mended) => {
                    opened.episodes.extend(mended);
                    news = Some(t!("clips-added"));
                }
                // It is refused as any other file is that isn't a quiz.
                None => files.extend(clips.first_file()),
            }
            opened
                .alerts
                .extend((files.is_empty() && news.is_none() && handed > 0).then(|| t!("no-quiz-among").into()));
        }
        if files.len() > MOST_FILES.max(handed) {
            return self.show_alerts(vec![t!("folder-too-full", count = files.len()).into()]);
        }
        for file in &files {
            if is_backup(file).await {
                match library::restore(file, &self.library.rc()).await {
                    Ok(news) => opened.restored = Some(news),
                    Err(why) => opened.alerts.push(why.into()),
                }
                continue;
            }
            let name = if are_named { file.name() } else { String::new() };
            match self.read(file, &name, Choices::default(), &mut clips, visit).await {
                Ok(new) => {
                    let beside: Vec<String> = opened.episodes.iter().map(|(_, placed)| placed.id.clone()).collect();
                    let (title, saving) = (new.episode.title.clone(), self.episodes.rc().add(new, &beside).await);
                    if matches!(saving, Saving::Ask(_)) {
                        self.wait_for_a_break(visit).await;
                    }
                    if let Some(placed) = settle(saving, &self.episodes.rc(), self.dialogs).await {
                        self.remember_file(&placed.id, Some(file.clone()));
                        opened.episodes.push((title, placed));
                    }
                }
                Err(Unread::Cancelled) => break,
                Err(Unread::Failed(failure)) => opened.alerts.push(self.failed(file, failure)),
                Err(Unread::Refused(refusal)) => opened.alerts.push(self.refused(file, refusal)),
                Err(Unread::ToMark(refusal)) => opened.draft = Some(self.drafts.rc().mend(refusal).await),
            }
        }
        let unused = clips.unused();
        if let Some(name) = unused.first().filter(|_| !opened.episodes.is_empty()) {
            news = Some(t!("clips-unused", name = name, more = unused.len() - 1));
        }
        opened.alerts.append(&mut clips.alerts);
        // Going to another screen would close a dialog, and take away an Undo that has been offered meanwhile.
        let has_stayed =
            self.navigator.visits() == visit && !self.dialogs.is_open() && self.messages.offer_count() <= offers;
        self.show(opened, files.len().max(1), visit, has_stayed).await;
        news.into_iter().for_each(|news| self.messages.tell(news));
    }

    fn show_alerts(self, alerts: Vec<Alert>) {
        self.messages.alerts.write().clear();
        alerts.into_iter().for_each(|alert| self.messages.alert(alert));
    }

    async fn show(
        self,
        Opened { episodes, alerts, restored, draft }: Opened,
        files: usize,
        visit: u32,
        has_stayed: bool,
    ) {
        let (Self { navigator, messages, .. }, has_draft) = (self, draft.is_some());
        match episodes.as_slice() {
            _ if let Some(draft) = draft.filter(|_| files == 1) => navigator.go(Route::Edit(draft)),
            _ if !has_stayed => {}
            [] if restored.is_none() && !has_draft => messages.alerts.write().clear(),
            [(_, only)] if files == 1 => navigator.go(Route::Episode(only.id.clone())),
            _ => navigator.go(Route::Home),
        }
        let not_saved = episodes.iter().filter(|(_, placed)| !placed.is_saved).count();
        let not_saved = (files > 1 && not_saved > 0).then(|| t!("files-not-saved", count = not_saved));
        if let Some(news) = not_saved.or(restored) {
            messages.tell(news);
        }
        for (title, placed) in episodes {
            let episode = Route::Episode(placed.id.clone());
            if !has_stayed {
                let open = Action::new(t!("open"), move || navigator.go(episode.clone()));
                messages.offer(t!("ready-to-open", title = &title), open);
            }
            self.offer_undo(&title, placed);
        }
        if !alerts.is_empty() {
            self.wait_for_a_break(visit).await;
            alerts.into_iter().for_each(|alert| messages.alert(alert));
        }
    }

    async fn follow_link(self, packed: String) {
        let visit = self.navigator.visits();
        let mut episode = match link::unpack(&packed) {
            Ok(episode) => episode,
            Err(bad) => return self.navigator.fall_back(bad.message().into()),
        };
        if let Err(why) = pictures::scale_episode(&mut episode).await {
            return self.navigator.fall_back(why.message().into());
        }
        let (title, episodes) = (episode.title.clone(), self.episodes.rc());
        let placed = settle(episodes.add_from_link(episode).await, &episodes, self.dialogs).await;
        // Back may have been what cancelled it.
        if self.navigator.visits() == visit {
            self.navigator.redirect(placed.as_ref().map_or(Route::Home, |placed| Route::Episode(placed.id.clone())));
            placed.into_iter().for_each(|placed| self.offer_undo(&title, placed));
        }
    }

    fn offer_undo(self, title: &str, placed: Placed) {
        if let Some(undo) = placed.undo {
            library::offer_undo(t!("replaced", title = title), undo, self.library, self.messages);
        }
    }

    /// Finishes when a question or an alert would interrupt neither a dialog, nor a game or a text begun since `visit`.
    pub(super) async fn wait_for_a_break(self, visit: u32) {
        let is_absorbed =
            || matches!(untrack(|| self.navigator.route()), Route::Play(_) | Route::Edit(_) | Route::Sit(_));
        while self.dialogs.is_open() || (self.navigator.visits() != visit && is_absorbed()) {
            page::pause(200).await;
        }
    }

    fn refused(self, file: &File, refusal: Refusal) -> Alert {
        let (mut message, cards) = (t!("file-not-opened", name = file.name()), refusal.leftovers.cards.len());
        if cards > 0 {
            message = [message, t!("file-has-cards", count = cards)].join(" ");
        }
        let alert = Alert::with_problems(message, refusal.problems.clone());
        let mend = move |refusal: Refusal| {
            spawn(async move { self.navigator.go(Route::Edit(self.drafts.rc().mend(refusal).await)) });
        };
        let action = refusal.can_be_mended().then(|| Action::new(t!("mend-in-editor"), move || mend(refusal.clone())));
        Alert { action, ..alert }
    }

    fn failed(self, file: &File, failure: Failure) -> Alert {
        let (message, file) = (t!("file-not-opened", name = file.name()), file.clone());
        let may_pass =
            matches!(failure, Failure::NotStarted | Failure::PdfNotStarted | Failure::Stopped | Failure::Hung);
        let action = may_pass.then(|| Action::new(t!("try-again"), move || self.open_files(vec![file.clone()])));
        Alert { action, ..Alert::with_problems(message, super::reading::failure_problems(failure)) }
    }
}

/// A chat that has result links can be pasted, or dropped as the text file that its app exports.
async fn text_with_results(file: &File, is_named: bool) -> Option<String> {
    let may_be_chat = !is_named || (file.name().ends_with(".txt") && file.size() <= MOST_CHAT_BYTES);
    Some(files::text(may_be_chat.then_some(file)?).await).filter(|text| ResultLink::is_in(text))
}

/// A backup can be dropped like any other file.
async fn is_backup(file: &File) -> bool {
    let Ok(start) = file.slice_with_i32_and_i32(0, 64) else { return false };
    files::text(&start).await.contains(BACKUP_MARK)
}
