//! Moving the focus after a screen has changed.

use crate::browser::page;
use crate::ui::tasks::spawn;

/// Moves the focus once the screen has been drawn. Of several selectors, the first that matches wins.
pub fn focus_soon(selectors: &'static str) {
    spawn(async move {
        page::drawn().await;
        selectors.split(", ").find_map(page::element).map(|element| element.focus());
    });
}

/// Moves the focus to where a screen starts: the way on from a verdict, or else its heading.
pub fn focus_screen() {
    focus_soon("#app .verdict .next, #app h1");
}
