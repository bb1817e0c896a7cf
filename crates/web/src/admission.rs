//! How many sockets may be open: in all, before signing in, and for one person.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use hexroutes_matches::ids::PlayerId;
use hexroutes_service::links::{Pass, Subject};
use hexroutes_service::lock;
use hexroutes_words::message;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::socket::Close;

const MAX_SOCKETS: usize = 5000;
/// These are apart from the rest, so that people with no link cannot displace anyone.
const MAX_UNKNOWN: usize = 500;
const MAX_PER_PERSON: usize = 10;
const MAX_PER_SHARER: usize = 100;
/// Shared links are public, so their visitors must leave most of the room to players.
const MAX_WITH_SHARED_LINKS: usize = 1000;

pub struct Admission {
    unknown: Arc<Semaphore>,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    all: usize,
    shared: usize,
    by_account: HashMap<PlayerId, usize>,
}

/// Counts as an open socket until it is dropped.
pub struct Place<'a> {
    admission: &'a Admission,
    account: PlayerId,
    is_shared: bool,
}

impl Admission {
    pub fn new() -> Self {
        Self {
            unknown: Arc::new(Semaphore::new(MAX_UNKNOWN)),
            counts: Mutex::default(),
        }
    }

    pub fn admit_unknown(&self) -> Option<OwnedSemaphorePermit> {
        Arc::clone(&self.unknown).try_acquire_owned().ok()
    }

    pub fn admit(&self, pass: &Pass) -> Result<Place<'_>, Close> {
        let is_shared = matches!(pass.grant.subject, Subject::Shared(_));
        let (account, mut counts) = (pass.account(), lock(&self.counts));
        let own = counts.by_account.get(&account).copied().unwrap_or(0);
        if !is_shared && own >= MAX_PER_PERSON {
            let reason = message!("web-too-many-pages", count = MAX_PER_PERSON);
            return Err(Close::Retry(reason));
        }
        if counts.all >= MAX_SOCKETS
            || is_shared && (own >= MAX_PER_SHARER || counts.shared >= MAX_WITH_SHARED_LINKS)
        {
            return Err(Close::Retry(message!("web-crowded")));
        }
        counts.all += 1;
        counts.shared += usize::from(is_shared);
        counts.by_account.insert(account, own + 1);
        Ok(Place {
            admission: self,
            account,
            is_shared,
        })
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        let mut counts = lock(&self.admission.counts);
        counts.all -= 1;
        counts.shared -= usize::from(self.is_shared);
        if let Some(own @ 2..) = counts.by_account.remove(&self.account) {
            counts.by_account.insert(self.account, own - 1);
        }
    }
}
