//! Finding out who a socket is for. Nothing else knows how that was shown, so another way, such as
//! a Discord Activity's token, needs only another kind of credentials here and in `sign-in.js`.

use std::time::Duration;

use hexroutes_service::links::{Links, Pass};
use hexroutes_words::message;
use serde::Deserialize;
use tokio::time::timeout;

use crate::socket::{Close, Socket};

const TIME_TO_SIGN_IN: Duration = Duration::from_secs(5);

/// A socket's first message. It is not in the address, which proxies log.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Credentials {
    Link { secret: String },
}

pub async fn sign_in(links: &Links, socket: &mut Socket) -> Result<Pass, Close> {
    let first = timeout(TIME_TO_SIGN_IN, socket.receive()).await;
    let Credentials::Link { secret } = first.map_err(|_| Close::Lost)??;
    (links.open(&secret).await?).ok_or(Close::Final(message!("web-link-unknown")))
}
