//! What a player reads when the bot itself has failed.

use hexroutes_words::{Message, message};

pub const NOT_SAVED: Message = message!("error-not-saved");
pub const UNREADABLE: Message = message!("error-unreadable");
pub const WENT_WRONG: Message = message!("error-went-wrong");
pub const OUTDATED: Message = message!("error-outdated");
