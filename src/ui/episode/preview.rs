//! An episode's questions, a page at a time, to search and to filter. The answers are hidden until they are asked for.

use leptos::prelude::*;

use crate::app::{Filter, Progress, Query, Search, Wanted};
use crate::browser::{clock, parts::in_part};
use crate::episode::Episode;
use crate::ui::context::{Changes, Shared};
use crate::ui::later::{Draw, draw, later};
use crate::ui::widgets::{Checkbox, Found, Radios, SearchBox, Showing, WholeQuestion, afresh, when};
use crate::words::t;

const PAGE: usize = 25;

pub fn show(episode: Episode) -> AnyView {
    later(move || load(episode.clone()))
}

in_part! { library, fn load(episode: Episode) -> Draw {
    draw(move || view! { <Preview episode=episode.clone() /> })
} }

#[component]
fn Preview(episode: Episode) -> impl IntoView {
    Showing::provide(&episode);
    let (progress, changes) = (Shared::<Progress>::get(), Changes::get());
    let (wanted, shown) = (RwSignal::new(Wanted::default()), RwSignal::new(PAGE));
    let (search, total) = (Search::new(episode.clone()), episode.count());
    let memory = Memo::new(move |_| {
        changes.track();
        progress.rc().memory()
    });
    let found = Memo::new(move |_| search.find(&wanted.read(), &memory.read(), clock::now()));
    let shows_answers = Memo::new(move |_| wanted.read().shows_answers);

    let narrow = move |change: &dyn Fn(&mut Wanted)| {
        shown.set(PAGE);
        wanted.update(change);
    };
    let search_for = Box::new(move |typed: String| narrow(&|wanted| wanted.query = Query::new(&typed)));
    let filter = Box::new(move |chosen: usize| {
        narrow(&|wanted| wanted.filter = Filter::ALL.get(chosen).copied().unwrap_or_default());
    });
    let labels = vec![t!("filter-all"), t!("filter-missed"), t!("filter-due"), t!("filter-new")];
    let count = move || match &*wanted.read() {
        Wanted { query, filter: Filter::All, .. } if query.is_empty() => String::new(),
        _ => t!("questions-found", count = found.with(Vec::len), total = total),
    };
    let list = afresh(move || {
        let (page, shows_answer): (Vec<usize>, _) =
            (found.read().iter().copied().take(shown.get()).collect(), shows_answers.get());
        let item = |position: usize| {
            let question = episode.questions().get(position)?.clone();
            Some(view! { <WholeQuestion label={(position + 1).to_string()} question shows_answer /> })
        };
        view! { <ol class="preview">{page.into_iter().filter_map(item).collect_view()}</ol> }.into_any()
    });
    let more = move || view! { <button type="button" class="small" on:click=move |_| *shown.write() += PAGE>{t!("show-more")}</button> };
    view! {
        <div class="seeking sifting" role="search">
            <SearchBox label=t!("search-questions") on_input=search_for />
            <Radios class="filters" legend=t!("filter") labels chosen=0 on_choose=filter />
            <Checkbox label=t!("show-answers") checked=false on_change=Box::new(move |on| wanted.write().shows_answers = on) />
            <Found words=Box::new(count) />
        </div>
        {list}
        {when(move || shown.get() < found.with(Vec::len), more)}
    }
}
