//! A backup file: `{"trivia-backup":2,"items":[…]}`. It is checked whole before anything is done with it.

use serde::{Deserialize, Serialize};

use super::{Item, VERSION, first_release};

/// The first key of every backup, whose value is its version.
pub const BACKUP_MARK: &str = "\"trivia-backup\"";

#[derive(Serialize, Deserialize)]
struct Backup {
    #[serde(rename = "trivia-backup")]
    version: u32,
    items: Vec<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadBackup {
    NotABackup,
    LaterVersion,
    Damaged,
}

pub fn write_backup(items: Vec<Item>) -> String {
    serde_json::to_string(&Backup { version: VERSION, items }).unwrap_or_default()
}

pub fn read_backup(text: &str) -> Result<Vec<Item>, BadBackup> {
    let (_, rest) = text.split_once(BACKUP_MARK).ok_or(BadBackup::NotABackup)?;
    let digits = rest.trim_start_matches([':', ' ']).split(|sign: char| !sign.is_ascii_digit()).next();
    let items = match digits.and_then(|digits| digits.parse().ok()) {
        Some(first_release::VERSION) => first_release::read_backup(text),
        Some(VERSION) => serde_json::from_str(text).ok().map(|backup: Backup| backup.items),
        Some(later) if later > VERSION => return Err(BadBackup::LaterVersion),
        _ => None,
    };
    items.filter(|items| items.iter().all(is_sound)).ok_or(BadBackup::Damaged)
}

/// Ids go into keys and addresses as they are.
fn is_sound(item: &Item) -> bool {
    let is_id = |id: &&str| !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    item.ids().iter().all(is_id) && !matches!(item, Item::Game(game) if game.replay().is_none())
}
