//! The choice of a mode. Its options stay folded away until they are wanted.

use leptos::prelude::*;

use super::{options, teams};
use crate::episode::{Episode, Mode};
use crate::game::{Setup, crorepati};
use crate::ui::widgets::{Folded, Radios, afresh, paragraph};
use crate::ui::{context::Site, later::later};
use crate::words::t;

#[component]
pub fn SetupForm(id: String, episode: Episode, setup: RwSignal<Setup>) -> impl IntoView {
    let mode = RwSignal::new(setup.read_untracked().mode);
    let choose = move |position: usize| {
        mode.set(Mode::ALL.get(position).copied().unwrap_or_default());
        setup.write().mode = mode.get_untracked();
    };
    let (rungs, episode) = (crorepati::rungs(&episode), StoredValue::new(episode));
    let (id, is_seated) = (StoredValue::new(id), StoredValue::new(false));
    let details = afresh(move || {
        let mode = mode.get();
        view! {
            <p class="hint">{about(mode, rungs.unwrap_or_default())}</p>
            {(mode == Mode::Crorepati).then(|| skipped(&episode.read_value()))}
            {rungs.err().map(|why| view! { <small class="hint">{String::from(why.message())}</small> })}
            {(mode == Mode::Party).then(|| later(move || teams::load(id.get_value(), episode.get_value(), setup, is_seated)))}
        }
        .into_any()
    });
    let options = move || {
        mode.track();
        later(move || options::load(episode.get_value(), setup))
    };
    view! {
        <div class="setup">
            <Radios
                class="modes"
                legend=t!("how-to-play")
                labels=Mode::ALL.map(|mode| mode.name().into()).into()
                chosen=mode.get_untracked() as usize
                disabled=rungs.is_err().then_some(Mode::Crorepati as usize)
                on_choose=Box::new(choose)
            />
            {details}
            <Folded class="options" summary=t!("options")>{afresh(options)}</Folded>
        </div>
    }
}

fn skipped(episode: &Episode) -> AnyView {
    let count = crorepati::skipped(episode);
    paragraph("hint", if count > 0 { t!("crorepati-skips", count = count) } else { String::new() })
}

fn about(mode: Mode, (rungs, full_ladder): (usize, usize)) -> String {
    match mode {
        Mode::Classic => t!("about-classic"),
        Mode::Crorepati if rungs < full_ladder => t!("about-short-ladder", rungs = rungs),
        Mode::Crorepati => t!("about-crorepati", rungs = rungs),
        Mode::Practice => t!("about-practice"),
        Mode::Party => t!("about-party"),
        Mode::Exam if Site::get().is_downloaded() => t!("about-exam"),
        Mode::Exam => [t!("about-exam"), t!("exam-as-homework")].join(" "),
    }
}
