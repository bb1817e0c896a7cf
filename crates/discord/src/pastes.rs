//! Pasted records, kept for a while because they would not fit in a button's id.

use std::sync::Arc;

use hexroutes_game::Record;
use hexroutes_matches::ids::{PlayerId, RequestId};
use hexroutes_matches::time::{DAY, HOUR};
use moka::sync::Cache;

use crate::expiring;

const CAPACITY: u64 = 2000;
const PER_PERSON: usize = 10;

pub struct Pastes {
    records: Cache<RequestId, Arc<Record>>,
    /// Each person's pastes, newest first.
    by_person: Cache<PlayerId, Vec<RequestId>>,
}

impl Pastes {
    pub fn new() -> Self {
        Self {
            records: expiring(HOUR, CAPACITY),
            by_person: expiring(DAY, CAPACITY),
        }
    }

    pub fn get(&self, id: RequestId) -> Option<Record> {
        self.records.get(&id).map(Arc::unwrap_or_clone)
    }

    /// Past their share, a person's paste pushes out their own oldest and nobody else's.
    pub fn insert(&self, player: PlayerId, id: RequestId, record: Record) {
        self.records.insert(id, Arc::new(record));
        self.by_person.entry(player).and_upsert_with(|entry| {
            let mut own = entry.map(moka::Entry::into_value).unwrap_or_default();
            own.insert(0, id);
            if own.len() > PER_PERSON
                && let Some(oldest) = own.pop()
            {
                self.records.invalidate(&oldest);
            }
            own
        });
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU64;

    use super::*;

    #[test]
    fn one_person_cannot_push_out_the_paste_of_another() {
        let (pastes, number) = (Pastes::new(), |n| NonZeroU64::new(n).unwrap());
        let record: Record = "7 blueberry plain".parse().unwrap();
        for id in 1..=2 * CAPACITY {
            let player = PlayerId(number(id.min(2)));
            pastes.insert(player, RequestId(number(id)), record.clone());
        }
        pastes.records.run_pending_tasks();
        assert_eq!(pastes.get(RequestId(number(1))), Some(record));
        assert_eq!(pastes.records.entry_count(), 1 + PER_PERSON as u64);
    }
}
