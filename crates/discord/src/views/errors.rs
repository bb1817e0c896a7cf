//! What a player reads when something of ours has failed.

pub const NOT_SAVED: &str = "That was not saved: I can't reach my database. Clocks are stopped meanwhile, so try again in a moment.";
pub const UNREADABLE: &str = "I can't read what I saved for this. If it is a match, a moderator can clear it with `/admin end`.";
pub const WENT_WRONG: &str = "Something went wrong on my side. Check `/board`, then try again.";
pub const OUTDATED: &str = "That no longer works. `/help` lists what does.";
