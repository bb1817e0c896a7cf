//! The labels that the web board's scripts show by themselves.

use crate::{Message, catalog};

/// Each with its id. A test checks the scripts against them.
pub fn labels() -> impl Iterator<Item = (&'static str, Message)> {
    catalog::ids_in("page.ftl").map(|id| (id, Message::new(id)))
}
