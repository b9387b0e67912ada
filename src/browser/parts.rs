//! Code that is downloaded when it is needed, rather than before the first screen.
//! The finishing step cuts a release into the parts named here, and `public/parts.js` loads them.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

/// A part couldn't be downloaded. Calling its function again tries again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotLoaded;

impl From<wasm_split_helpers::SplitLoaderError> for NotLoaded {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self
    }
}

/// Moves a function, with all that only it uses, into the named part. Several functions may name one part.
///
/// ```text
/// in_part! { authoring, pub fn editor_screen(id: String) -> AnyView { … } }
/// // gives: pub async fn editor_screen(id: String) -> Result<AnyView, NotLoaded>
/// ```
///
/// The function may be `async` if it owns its arguments. It can't be generic or take `impl Trait`.
/// Its body runs after an `await`, so a caller that needs a reactive owner has to bring one.
macro_rules! in_part {
    ($part:ident, $(#[$meta:meta])* $vis:vis fn $name:ident($($arg:ident: $type:ty),* $(,)?) $(-> $output:ty)? $body:block) => {
        $(#[$meta])*
        $vis async fn $name($($arg: $type),*) -> Result<in_part!(@output $($output)?), $crate::browser::parts::NotLoaded> {
            fn body($($arg: $type),*) $(-> $output)? $body
            in_part!(@call $part, $name($($arg: $type),*) -> in_part!(@output $($output)?), body($($arg),*))
        }
    };
    ($part:ident, $(#[$meta:meta])* $vis:vis async fn $name:ident($($arg:ident: $type:ty),* $(,)?) $(-> $output:ty)? $body:block) => {
        $(#[$meta])*
        $vis async fn $name($($arg: $type),*) -> Result<in_part!(@output $($output)?), $crate::browser::parts::NotLoaded> {
            async fn body($($arg: $type),*) $(-> $output)? $body
            // Behind `dyn`, the code that polls the future stays in the part.
            type Task = ::std::pin::Pin<Box<dyn Future<Output = in_part!(@output $($output)?)>>>;
            Ok(in_part!(@call $part, $name($($arg: $type),*) -> Task, Box::pin(body($($arg),*)))?.await)
        }
    };
    (@output) => { () };
    (@output $output:ty) => { $output };
    // A build for development stays in one piece. Clippy is shown what a release compiles.
    (@call $part:ident, $name:ident($($arg:ident: $type:ty),*) -> $output:ty, $call:expr) => {{
        #[cfg(any(clippy, not(debug_assertions)))]
        #[::wasm_split_helpers::wasm_split($part, fallible)]
        fn $name($($arg: $type),*) -> Result<$output, $crate::browser::parts::NotLoaded> {
            Ok($call)
        }
        #[cfg(not(any(clippy, not(debug_assertions))))]
        async fn $name($($arg: $type),*) -> Result<$output, $crate::browser::parts::NotLoaded> {
            Ok($call)
        }
        $name($($arg),*).await
    }};
}
pub(crate) use in_part;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = gameParts, js_name = loadAllWhenIdle)]
    fn load_all() -> Promise;
    /// Whether `game`, which every other part needs, can be had with no download.
    #[wasm_bindgen(js_namespace = gameParts, js_name = areAtHand)]
    pub fn are_at_hand() -> bool;
}

/// Loads every part once a first question no longer waits, so that no click waits for one. A part that fails is left for its first use.
pub async fn load_all_when_idle() {
    JsFuture::from(load_all()).await.ok();
}
