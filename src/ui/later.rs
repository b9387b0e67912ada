//! Views whose code or data has yet to come.

use std::rc::Rc;

use leptos::prelude::*;

use super::{tasks::spawn, widgets::afresh};
use crate::browser::parts::NotLoaded;
use crate::saved::Pending;
use crate::words::t;

/// Makes a view. It is called where the view's components can find their contexts.
pub type Draw = Box<dyn Fn() -> AnyView>;

pub fn draw<View: IntoView + 'static>(view: impl Fn() -> View + 'static) -> Draw {
    Box::new(move || view().into_any())
}

/// Shows what `load` finishes with. If a part of the page couldn't be downloaded, it says so and can try again.
pub fn later<Loading>(load: impl Fn() -> Loading + 'static) -> AnyView
where
    Loading: Future<Output = Result<Draw, NotLoaded>> + 'static,
{
    show_when_loaded(Rc::new(move || Box::pin(load())))
}

/// It shows only if the wait is long enough to notice.
pub fn loading() -> AnyView {
    view! { <p class="waiting soon">{t!("loading")}</p> }.into_any()
}

fn show_when_loaded(load: Rc<dyn Fn() -> Pending<'static, Result<Draw, NotLoaded>>>) -> AnyView {
    let (loaded, load) = (RwSignal::new_local(None), StoredValue::new_local(load));
    let start = move || {
        let loading = untrack(|| load.get_value()());
        spawn(async move {
            loaded.try_set(Some(loading.await));
        });
    };
    let retry = move |_| {
        loaded.set(None);
        start();
    };
    start();
    afresh(move || {
        match &*loaded.read() {
        None => loading(),
        Some(Ok(draw)) => untrack(draw),
        Some(Err(NotLoaded)) => view! {
            <div class="alert" role="alert">
                <p class="lead">{t!("part-not-loaded")}</p>
                <div class="row"><button type="button" class="small primary" on:click=retry>{t!("try-again")}</button></div>
            </div>
        }
        .into_any(),
    }
    })
}
