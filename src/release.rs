//! What the finishing step tells the page about the release it belongs to. It is written into the page itself.

use serde::{Deserialize, Serialize};

use crate::episode::{Episode, Mode, is_same_language};
use crate::words::ENGLISH;

/// The id of the element that holds it.
pub const ELEMENT: &str = "release";

pub const LANGUAGES: &str = "languages";

/// A page with the whole game in it, and an empty place for an episode.
pub const GAME_FILE: &str = "game.html";
pub const EPISODE_ELEMENT: &str = "episode";
/// Takes that place in a game that is homework.
pub const HOMEWORK_ELEMENT: &str = "homework";

/// JSON in a page. With every `<` escaped, nothing in it can end the element.
pub fn data_block(id: &str, json: &str) -> String {
    format!(r#"<script id="{id}" type="application/json">{}</script>"#, json.replace('<', "\\u003c"))
}

/// The very JSON that `data_block` was given.
pub fn unescaped(block: &str) -> String {
    block.split(r"\\").map(|piece| piece.replace("\\u003c", "<")).collect::<Vec<_>>().join(r"\\")
}

/// The part that sets maths, which is large and which few episodes need.
const MATHS_ELEMENT: &str = r#"<script id="split_maths.wasm""#;

/// `block` holds an episode or a homework.
pub fn game_with(template: &str, block: &str, has_maths: bool) -> String {
    let around_maths =
        template.split_once(MATHS_ELEMENT).and_then(|(before, rest)| Some([before, rest.split_once("</script>")?.1]));
    let template = around_maths.filter(|_| !has_maths).map_or_else(|| template.into(), |parts| parts.concat());
    template.replacen(&data_block(EPISODE_ELEMENT, ""), block, 1)
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Release {
    /// Holds every file of the release, and is named for their content. So no page is ever paired with another's files.
    pub folder: String,
    pub works_offline: bool,
    pub episodes: Vec<Bundled>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bundled {
    pub id: String,
    pub title: String,
    pub questions: usize,
    pub mode: Mode,
    /// `None` for one that doesn't say, which counts as English.
    pub language: Option<String>,
}

impl Bundled {
    pub fn new(id: String, episode: &Episode) -> Self {
        let (title, mode) = (episode.title.clone(), episode.staging.mode.unwrap_or_default());
        Self { id, title, questions: episode.count(), mode, language: episode.staging.language.clone() }
    }

    pub fn is_in(&self, language: &str) -> bool {
        is_same_language(self.language.as_deref().unwrap_or(ENGLISH), language)
    }
}

/// A translated catalogue, within the release's folder or as the id of a downloaded game's element.
pub fn language_path(tag: &str) -> String {
    format!("{LANGUAGES}/{tag}.json")
}

/// A bundled episode's JSON, within the release's folder.
pub fn episode_path(id: &str) -> String {
    format!("episodes/{id}.json")
}

/// The text that its author wrote, for the editor. It is empty where the file wasn't text.
pub fn source_path(id: &str) -> String {
    format!("episodes/{id}.txt")
}
