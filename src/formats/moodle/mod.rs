//! What Moodle makes of a question, whether GIFT or its XML holds it. Those two readers only parse.

pub mod credit;
pub mod slip;

use super::text::trim;

/// A slash steps into a subcategory, and two are a slash in a name. Every export's path starts at "$course$/top".
pub fn category(path: &str) -> String {
    let path = trim(path).replace("//", "\n");
    let name = if path.ends_with("$/top") { "" } else { path.rsplit('/').next().unwrap_or_default() };
    trim(&name.replace('\n', "/")).into()
}
