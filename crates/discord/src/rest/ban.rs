//! Finding out whether Cloudflare's 403 is for one request or for the whole address.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serenity::http::Route;
use tokio::sync::Notify;

use super::{Body, Call, Lane, RestClient, SendError};

const PROBE_PAUSE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Ban {
    suspected: Notify,
    is_confirmed: AtomicBool,
}

impl Ban {
    pub fn suspect(&self) {
        self.suspected.notify_one();
    }

    pub fn is_confirmed(&self) -> bool {
        self.is_confirmed.load(Ordering::Relaxed)
    }
}

impl RestClient {
    /// Never returns. The probe holds no player's text, so nobody can stop the clocks by sending
    /// something that Cloudflare dislikes.
    pub async fn probe_bans(&self) {
        loop {
            if !self.ban.is_confirmed() {
                self.ban.suspected.notified().await;
            }
            let probe = self.send(Lane::Speed, Call::get(Route::UserMe), Body::default());
            let has_failed = matches!(probe.await, Err(SendError::Transient(_)));
            let was_banned = self.ban.is_confirmed.swap(has_failed, Ordering::Relaxed);
            match (was_banned, has_failed) {
                (false, true) => {
                    tracing::warn!("Cloudflare refuses this address, so clocks are stopped");
                }
                (true, false) => tracing::info!("Cloudflare lets this address through again"),
                _ => {}
            }
            tokio::time::sleep(PROBE_PAUSE).await;
        }
    }
}
