//! Files whose names show that their owner has set them aside: backups, drafts and the deleted.

use super::DocumentFault;
use super::formats::{self, Format};

/// What editors and merge tools add to the name of a file's earlier version.
const BACKUP_ENDINGS: [&str; 12] =
    ["bak", "backup", "bkp", "old", "orig", "rej", "save", "swp", "swo", "tmp", "wbk", "asd"];
const DRAFT_FOLDERS: [&str; 2] = ["_drafts", "drafts"];
const TRASH_FOLDERS: [&str; 4] = ["trash", "deleted items", "deleted messages", "$recycle.bin"];

/// Why the file at this path is not published, if its name or a folder's gives a reason. The first
/// folder does not count, since the owner chose it.
pub fn reason(path: &str) -> Option<DocumentFault> {
    let mut parts = path.split('/');
    let mut outer = formats::stem(parts.next()?);
    for part in parts {
        // A mailbox is a folder too, and an archive's top folder only repeats its name.
        let name = part.strip_suffix(".mbox").or(part.strip_suffix(".sbd")).unwrap_or(part);
        let is_among =
            |names: &[&str]| name != outer && names.iter().any(|it| it.eq_ignore_ascii_case(name));
        if is_among(&DRAFT_FOLDERS) {
            return Some(DocumentFault::Draft);
        } else if is_among(&TRASH_FOLDERS) {
            return Some(DocumentFault::Deleted);
        } else if part.ends_with('~') {
            return Some(DocumentFault::Backup);
        }
        outer = formats::stem(part);
    }
    let file = path.rsplit('/').next()?;
    // A maildir keeps a message's flags at the end of its name.
    match file.rsplit_once([':', '!', ';']).and_then(|it| it.1.strip_prefix("2,")) {
        Some(flags) if flags.contains('T') => Some(DocumentFault::Deleted),
        Some(flags) if flags.contains('D') => Some(DocumentFault::Draft),
        _ => is_backup(file).then_some(DocumentFault::Backup),
    }
}

fn is_backup(file: &str) -> bool {
    let has_ending = |name: &str| {
        name.rsplit_once('.')
            .is_some_and(|it| BACKUP_ENDINGS.iter().any(|ending| ending.eq_ignore_ascii_case(it.1)))
    };
    let is_numbered = |(name, number): (&str, &str)| {
        number.parse::<u8>().is_ok() && (has_ending(name) || Format::named(name).is_some())
    };
    file.ends_with('~')
        || file.starts_with('#') && file.ends_with('#')
        || has_ending(file)
        || has_ending(formats::stem(file)) && !Format::named(file).is_some_and(Format::holds_tables)
        || file.rsplit_once('.').is_some_and(is_numbered)
}
