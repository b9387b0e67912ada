//! The parts that screens share.
//!
//! Every distinct `view!` compiles to code of its own, and every visitor downloads it. So plain text, groups and
//! buttons go through the few functions here, whose types are the same wherever they are used.

pub mod dialog;
pub mod fields;
pub mod preview;
pub mod problems;
pub mod prose;

use leptos::{either::Either, html, prelude::*};

use super::app::{App, spawn};
use super::route::Route;
use crate::browser::page;

/// A part of the screen that is drawn again whenever a signal that it reads changes.
pub fn live(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    fn boxed(draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        // Left to itself, Leptos would patch the old elements in place, keeping their tags, focus and typed values.
        // Taking turns between the two sides of an `Either` makes it build new ones.
        let mut left = false;
        let afresh = move || {
            left = !left;
            if left { Either::Left(draw()) } else { Either::Right(draw()) }
        };
        afresh.into_any()
    }
    boxed(Box::new(draw))
}

/// An element that holds only text, which runs in its own script's direction.
pub fn text(tag: &'static str, class: &'static str, text: impl Into<String>) -> AnyView {
    fn element(tag: &'static str, class: &'static str, text: String) -> AnyView {
        html::custom(tag).class(class).dir("auto").child(text).into_any()
    }
    element(tag, class, text.into())
}

pub fn group(tag: &'static str, class: &'static str, children: Vec<AnyView>) -> AnyView {
    html::custom(tag).class(class).child(children).into_any()
}

/// A screen's heading, which takes the focus on arrival.
pub fn heading(class: &'static str, text: impl Into<String>) -> AnyView {
    let text: String = text.into();
    view! { <h1 class=class dir="auto" tabindex="-1">{text}</h1> }.into_any()
}

pub fn icon(name: &str) -> AnyView {
    view! { <svg class="icon" aria-hidden="true"><use_ href=format!("#icon-{name}") /></svg> }.into_any()
}

pub fn link(class: &'static str, to: &Route, children: Vec<AnyView>) -> AnyView {
    let route = to.clone();
    // The browser would get there too, but a frame later. A new tab or window is left to it.
    let follow = move |event: web_sys::MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key()) {
            event.prevent_default();
            App.go(route.clone());
        }
    };
    view! { <a class=class href=to.href() on:click=follow>{children}</a> }.into_any()
}

pub fn button(class: &'static str, label: impl Into<String>, press: impl Fn() + 'static) -> AnyView {
    pressable(class, None, label.into().into_any(), Some(Box::new(press)))
}

pub fn icon_button(name: &str, label: impl Into<String>, press: impl Fn() + 'static) -> AnyView {
    pressable("round", Some(label.into()), icon(name), Some(Box::new(press)))
}

/// A button with any content. Without `press`, it is disabled.
pub fn pressable(class: &'static str, name: Option<String>, content: AnyView, press: Option<Box<dyn Fn()>>) -> AnyView {
    let disabled = press.is_none();
    let click = move |event| {
        if let Some(press) = press.as_ref().filter(|_| !is_second_click(&event)) {
            press();
        }
    };
    view! { <button type="button" class=class aria-label=name.clone() title=name disabled=disabled on:click=click>{content}</button> }.into_any()
}

/// The second half of a double click lands on whatever the first half put under the pointer.
pub fn is_second_click(event: &web_sys::MouseEvent) -> bool {
    event.detail() > 1
}

/// One stretch of a bar chart's row.
pub fn bar(class: &'static str, part: usize, whole: usize) -> AnyView {
    view! { <span class=class style=("width", format!("{}%", (part * 100).div_ceil(whole.max(1)))) /> }.into_any()
}

pub fn meter(label: &'static str, done: usize, total: usize) -> AnyView {
    view! { <progress aria-label=label value=done.to_string() max=total.to_string() /> }.into_any()
}

/// A section that stays folded until it is wanted.
pub fn folded(class: &'static str, summary: impl Into<String>, open: bool, children: Vec<AnyView>) -> AnyView {
    let summary: String = summary.into();
    view! { <details class=class open=open><summary>{summary}</summary>{children}</details> }.into_any()
}

/// A folded section whose content waits for `is_wanted`, which its first click sets.
pub fn folded_until(is_wanted: RwSignal<bool>, section: AnyView) -> AnyView {
    let want = move |_| {
        if !is_wanted.get_untracked() {
            is_wanted.set(true);
        }
    };
    view! { <div on:click=want>{section}</div> }.into_any()
}

/// Moves the focus once the screen has been drawn. Of several selectors, the first that matches wins.
pub fn focus_soon(selectors: impl Into<String>) {
    focus_first_of(selectors.into());
}

/// Moves the focus to where a screen starts: the way on from a verdict, or else its heading.
pub fn focus_screen() {
    focus_soon("#app .verdict .next, #app h1");
}

fn focus_first_of(selectors: String) {
    spawn(async move {
        page::drawn().await;
        if let Some(selector) = selectors.split(", ").find(|selector| page::element(selector).is_some()) {
            page::focus(selector);
        }
    });
}

/// "1 question", "1,200 questions".
pub fn counted(count: usize, noun: &str) -> String {
    let number = crate::episode::Currency(String::new()).format(count as u64);
    format!("{number} {noun}{}", if count == 1 { "" } else { "s" })
}
