//! "Change how it was read": the next-best readings of the file, and its encoding.

use std::sync::Arc;

use leptos::prelude::*;
use web_sys::File;

use crate::app::{Episodes, OpenEpisode};
use crate::browser::{files, page, parts::in_part};
use crate::episode::{Choices, WayToRead};
use crate::ui::context::{Alert, Dialogs, Messages, Navigator, Shared};
use crate::ui::files::{Clips, Intake, settle};
use crate::ui::later::{Draw, draw};
use crate::ui::route::Route;
use crate::ui::tasks::spawn;
use crate::ui::widgets::{Folded, Lettered, ListedQuestion, Select};
use crate::words::t;

#[rustfmt::skip]
const ENCODINGS: [&str; 18] = [
    "UTF-8", "windows-1252", "windows-1250", "windows-1251", "windows-1253", "windows-1254", "windows-1255",
    "windows-1256", "windows-1257", "windows-1258", "windows-874", "KOI8-U", "macintosh", "GBK", "Big5", "Shift_JIS",
    "EUC-JP", "EUC-KR",
];

/// A change draws the screen anew. This is the control that the person was at.
pub type ReturnTo = StoredValue<Option<&'static str>>;

in_part! { files, pub fn load(open: Arc<OpenEpisode>, return_to: ReturnTo) -> Draw {
    draw(move || view! { <Changer open=open.clone() return_to /> })
} }

#[component]
fn Changer(open: Arc<OpenEpisode>, return_to: ReturnTo) -> impl IntoView {
    let rereader = Rereader::get(open.clone(), return_to);
    // Only the file's own bytes can be decoded in another way.
    let encoding = rereader.intake.file_of(&open.id).and(open.report.guessed_encoding.clone());
    let returning = return_to.write_value().take().inspect(|&control| {
        spawn(async move {
            // By then the new screen has put the focus on its heading.
            page::pause(0).await;
            page::focus(control);
        });
    });
    // A guess stays in sight, unless that would give away an answer.
    let (ways, has_choice) = (open.report.ways_to_read.len(), encoding.is_some());
    (has_choice || ways > 0).then(|| {
        view! {
            <Folded class="changer" summary=t!("change-reading") open={returning.is_some() || (has_choice && ways < 2)}>
                <div class="panel">
                    {encoding.clone().map(|guess| view! { <Encoding guess rereader /> })}
                    <Ways rereader />
                </div>
            </Folded>
        }
    })
}

#[component]
fn Ways(rereader: Rereader) -> impl IntoView {
    let ways = rereader.open.read_value().report.ways_to_read.clone();
    let (about, shown) = match ways.len() {
        ..2 => (t!("no-other-reading"), 0),
        _ if rereader.file().is_none() => (t!("file-not-kept"), 0),
        all => (t!("readings-about"), all),
    };
    let card = |(rank, way)| view! { <Way way is_taken={rank == 0} rereader /> };
    view! {
        <p class="hint">{about}</p>
        {(shown > 0).then(|| view! { <div class="readings">{ways.into_iter().enumerate().map(card).collect_view()}</div> })}
    }
}

#[component]
fn Way(way: WayToRead, is_taken: bool, rereader: Rereader) -> impl IntoView {
    let WayToRead { format, description, prompt, options, right } = way;
    let choose = move |_| rereader.change(".changer summary", &|choices| choices.format = Some(format.clone()));
    let foot = if is_taken {
        view! { <p class="taken">{t!("now-read-as", format = description)}</p> }.into_any()
    } else {
        view! { <button type="button" on:click=choose>{t!("read-as", format = description)}</button> }.into_any()
    };
    view! {
        <div class="reading">
            <ul><ListedQuestion prompt><Lettered options right /></ListedQuestion></ul>
            {foot}
        </div>
    }
}

#[component]
fn Encoding(guess: String, rereader: Rereader) -> impl IntoView {
    let others = ENCODINGS.into_iter().filter(|name| *name != guess).map(String::from);
    let names: Vec<String> = [guess.clone()].into_iter().chain(others).collect();
    let (choices, open) = (names.clone(), rereader.open.get_value());
    let choose =
        move |choice: usize| rereader.change(".changer select", &|it| it.encoding = names.get(choice).cloned());
    // Each other reading shows it anyway.
    let sample = open.episode.questions().first().filter(|_| open.report.ways_to_read.len() < 2);
    let sample = sample.map(|first| t!("first-question-reads", prompt = &first.prompt));
    view! {
        <div class="setup">
            <Select label=t!("encoding") choices chosen=0 on_choose=Box::new(choose) />
            {sample.map(|sample| view! { <p class="hint" dir="auto">{sample}</p> })}
        </div>
    }
}

/// Reads the episode on the screen again. A failure changes nothing.
#[derive(Clone, Copy)]
struct Rereader {
    open: StoredValue<Arc<OpenEpisode>>,
    return_to: ReturnTo,
    /// How many readings have been asked for, so that only the latest is kept.
    asked: StoredValue<u32>,
    intake: Intake,
    episodes: Shared<Episodes>,
    dialogs: Dialogs,
    messages: Messages,
    navigator: Navigator,
}

impl Rereader {
    fn get(open: Arc<OpenEpisode>, return_to: ReturnTo) -> Self {
        let (open, asked) = (StoredValue::new(open), StoredValue::new(0));
        let (dialogs, messages, navigator) = (Dialogs::get(), Messages::get(), Navigator::get());
        Self { open, return_to, asked, intake: Intake::get(), episodes: Shared::get(), dialogs, messages, navigator }
    }

    /// The file while it is what the episode was read from, or else the text that is kept.
    fn file(self) -> Option<(File, bool)> {
        let open = self.open.get_value();
        let from_text = || files::from_text(&format!("{}.txt", open.episode.title), open.source.as_ref()?);
        let own = self.intake.file_of(&open.id).filter(|file| !open.edited && file.name() == open.file);
        own.map(|file| (file, true)).or_else(|| from_text().map(|file| (file, false)))
    }

    fn change(self, control: &'static str, change: &dyn Fn(&mut Choices)) {
        let (open, Some((file, is_own))) = (self.open.get_value(), self.file()) else { return };
        let mut choices = open.choices.clone();
        change(&mut choices);
        // Text that is kept is already decoded.
        choices.encoding.take_if(|_| !is_own);
        *self.asked.write_value() += 1;
        let (asked, Self { intake, messages, navigator, .. }) = (self.asked.get_value(), self);
        spawn(async move {
            let read = intake.read(&file, &open.file, choices, &mut Clips::of(open.media()), navigator.visits()).await;
            if self.asked.try_get_value() != Some(asked) {
                return;
            }
            let new = match read.map_err(|unread| unread.problems()) {
                Ok(new) => new,
                Err(Some(problems)) => {
                    return messages.alert(Alert::with_problems(t!("cannot-read-that-way"), problems));
                }
                Err(None) => return,
            };
            let (count, episodes) = (new.episode.count(), self.episodes.rc());
            self.return_to.set_value(Some(control));
            let Some(placed) = settle(episodes.add_rereading(&open, new).await, &episodes, self.dialogs).await else {
                return;
            };
            if placed.id != open.id {
                intake.remember_file(&placed.id, is_own.then_some(file));
                navigator.go(Route::Episode(placed.id));
            }
            messages.tell(t!("read-again", count = count));
        });
    }
}
