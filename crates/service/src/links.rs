//! Links to the web board: making them, opening them, and ending them.

use std::collections::HashMap;
use std::num::NonZeroU64;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use hexroutes_game::Record;
use hexroutes_matches::ids::{self, PlayerId, RequestId, TournamentId};
use hexroutes_matches::time::{HOUR, MINUTE, SECOND, Timestamp};
use sha2::{Digest, Sha256};
use tokio_util::sync::CancellationToken;

use crate::clock::DiscordClock;
use crate::queries::links as queries;
use crate::store::{DB_TIMEOUT, Store, StoreError, within};
use crate::{MatchKey, Place, lock};

/// How long a private link lasts after its last use.
pub const LIFE: Duration = HOUR;
/// The same for a position that was shared.
pub const SHARED_LIFE: Duration = Duration::from_hours(30 * 24);
/// How long after it was asked for a link may post. Its person may since have been muted or banned.
pub const POSTING_LIFE: Duration = Duration::from_hours(6);
/// A person's oldest shared position gives way to the next.
pub const MAX_SHARED: usize = 100;
/// Renewing is a write, so it is done no more often than this.
const RENEWAL_SPACING: Duration = Duration::from_mins(5);

/// What a link shows.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Match(MatchKey),
    Tournament(TournamentId),
    Record(Record),
    /// The person's own.
    Puzzles,
    /// For anyone who has the link. It acts for nobody.
    Shared(Record),
}

/// What a link allows, and to whom.
#[derive(Clone, Debug, PartialEq)]
pub struct Grant {
    pub player: PlayerId,
    pub subject: Subject,
    /// Where it was asked for.
    pub place: Place,
    /// Until when it may post there.
    pub posts_until: Timestamp,
}

/// An open link.
pub struct Pass {
    pub grant: Grant,
    digest: String,
    expires_at: Timestamp,
    ended: Arc<CancellationToken>,
}

pub struct Links {
    store: Store,
    clock: Arc<DiscordClock>,
    /// What ends the passes of each link that is open here, by its digest.
    open: Mutex<HashMap<String, Weak<CancellationToken>>>,
}

impl Subject {
    const fn life(&self) -> Duration {
        match self {
            Self::Shared(_) => SHARED_LIFE,
            _ => LIFE,
        }
    }
}

impl Pass {
    /// Completes when the link has been replaced or erased.
    pub async fn ended(&self) {
        self.ended.cancelled().await;
    }

    pub fn has_lapsed(&self, now: Timestamp) -> bool {
        self.expires_at <= now
    }

    /// The same for a repeat of this link's numbered request, and for no other link's.
    pub fn request_id(&self, number: u64) -> RequestId {
        RequestId(derived_id(&format!("{} {number}", self.digest)))
    }

    /// Whose limits its use counts against. All who visit what one person has shared have one
    /// account, which is not that person's own.
    pub fn account(&self) -> PlayerId {
        match self.grant.subject {
            Subject::Shared(_) => PlayerId(derived_id(&self.grant.player.to_string())),
            _ => self.grant.player,
        }
    }
}

fn derived_id(text: &str) -> NonZeroU64 {
    let start = Sha256::digest(text).first_chunk().copied();
    NonZeroU64::MIN | u64::from_be_bytes(start.unwrap_or_default())
}

/// The secret is in the fragment, which a browser sends to no server and so into no log.
/// Without a locale, the page is in its browser's language.
pub fn address(root: &str, locale: Option<&str>, secret: &str) -> String {
    let query = locale.map(|code| format!("?lang={code}"));
    format!("{root}/{}#{secret}", query.unwrap_or_default())
}

fn digest(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}

impl Links {
    pub fn new(store: Store, clock: Arc<DiscordClock>) -> Self {
        Self {
            store,
            clock,
            open: Mutex::default(),
        }
    }

    /// Makes a link and returns its secret. It ends the person's earlier link to the same subject.
    pub async fn issue(&self, grant: &Grant) -> Result<String, StoreError> {
        let (secret, now) = (hex::encode(rand::random::<[u8; 20]>()), self.clock.now());
        let subject_id = match grant.subject {
            Subject::Match(key) => key.id.0.get(),
            Subject::Tournament(id) => id.0.get(),
            Subject::Record(_) => 0,
            Subject::Puzzles => 1,
            Subject::Shared(_) => ids::generate(now).get(),
        };
        let (digest, expires_at) = (digest(&secret), now + grant.subject.life());
        let insert = queries::replace(&self.store, &digest, subject_id, grant, expires_at);
        self.end(&within(DB_TIMEOUT, insert).await?);
        Ok(secret)
    }

    /// `None` if there is no such link, or it has lapsed.
    pub async fn open(&self, secret: &str) -> Result<Option<Pass>, StoreError> {
        let digest = digest(secret);
        // Before the row is read, so that a link which ends meanwhile ends this pass too.
        let ended = self.register(&digest);
        let found = within(DB_TIMEOUT, queries::find(&self.store, &digest)).await?;
        let Some((grant, expires_at)) = found.filter(|&(_, at)| self.clock.now() < at) else {
            return Ok(None);
        };
        let mut pass = Pass {
            grant,
            digest,
            expires_at,
            ended,
        };
        self.renew(&mut pass).await?;
        Ok(Some(pass))
    }

    /// Counts as a use of the link.
    pub async fn renew(&self, pass: &mut Pass) -> Result<(), StoreError> {
        let until = self.clock.now() + pass.grant.subject.life();
        if until.since(pass.expires_at) >= RENEWAL_SPACING {
            if !within(DB_TIMEOUT, queries::renew(&self.store, &pass.digest, until)).await? {
                pass.ended.cancel();
            }
            pass.expires_at = until;
        }
        Ok(())
    }

    /// Ends all of a person's links, the shared ones too.
    pub async fn forget(&self, player: PlayerId) -> Result<(), StoreError> {
        self.end(&queries::delete_all(&self.store, player).await?);
        Ok(())
    }

    /// Deletes the links that have lapsed.
    pub async fn prune(&self) -> Result<(), StoreError> {
        queries::delete_expired(&self.store, self.clock.now() - MINUTE).await
    }

    /// Ends the passes of links that another process has ended. It never returns.
    pub async fn follow_other_processes(&self) {
        loop {
            tokio::time::sleep(SECOND).await;
            let mut digests = self.open_digests();
            if self.store.is_sqlite() {
                continue;
            }
            match within(DB_TIMEOUT, queries::existing(&self.store, &digests)).await {
                Ok(existing) => {
                    digests.retain(|digest| !existing.contains(digest));
                    self.end(&digests);
                }
                Err(error) => tracing::debug!(%error, "open links were not checked"),
            }
        }
    }

    fn open_digests(&self) -> Vec<String> {
        let mut open = lock(&self.open);
        open.retain(|_, ended| ended.strong_count() > 0);
        open.keys().cloned().collect()
    }

    fn register(&self, digest: &str) -> Arc<CancellationToken> {
        let mut open = lock(&self.open);
        let ended = open.get(digest).and_then(Weak::upgrade).unwrap_or_default();
        open.insert(digest.to_owned(), Arc::downgrade(&ended));
        ended
    }

    fn end(&self, digests: &[String]) {
        let open = lock(&self.open);
        for ended in digests
            .iter()
            .filter_map(|digest| open.get(digest)?.upgrade())
        {
            ended.cancel();
        }
    }
}
