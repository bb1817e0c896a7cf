//! Keeping a database with the Discord application that it was made for.
//!
//! Another application's bot is in other servers. If it ran on this data, it would take all of
//! these servers for ones that had removed it, end their matches, and later erase them.

use std::collections::HashSet;

use hexroutes_matches::ids::ServerId;
use hexroutes_service::queries::servers;
use hexroutes_service::store::{DB_TIMEOUT, Lease, Location, Store, within};
use serde::Deserialize;
use serenity::all::{ApplicationId, GuildId};
use serenity::http::Route;

use crate::rest::{Body, Call, Lane};
use crate::setup::Identity;
use crate::{Options, RestClient, RunError, SendError};

/// The most servers that Discord lists in one reply.
const PAGE: usize = 200;

/// Opens the database for the token's application, and records that if this is the first start.
/// Nothing is migrated for a token that is refused, since an older version may still need the data.
pub async fn open_database(
    location: &Location,
    rest: &RestClient,
) -> Result<(Store, Identity), RunError> {
    let unmigrated = Store::check(location).await?;
    let identity = Identity::fetch(rest).await?;
    verify(&unmigrated, rest, identity).await?;
    unmigrated.close().await;

    let store = Store::open(location).await?;
    let save = store.set_application(identity.application.into());
    within(DB_TIMEOUT, save).await?;
    Ok((store, identity))
}

/// A database that names no application yet is judged by its servers: the bot must be in at least
/// half of them.
pub async fn verify(store: &Store, rest: &RestClient, identity: Identity) -> Result<(), RunError> {
    let given = identity.application;
    if let Some(stored) = within(DB_TIMEOUT, store.application()).await? {
        let stored = ApplicationId::from(stored);
        if stored != given {
            return Err(RunError::OtherApplication { stored, given });
        }
        return Ok(());
    }
    if !within(DB_TIMEOUT, store.has_table("servers")).await? {
        return Ok(());
    }
    let known = within(DB_TIMEOUT, servers::present(store)).await?;
    if known.is_empty() {
        return Ok(());
    }
    let joined = joined_servers(rest).await?;
    let missing = known.iter().filter(|id| !joined.contains(id)).count();
    let known = known.len();
    if 2 * missing > known {
        return Err(RunError::OtherServers { missing, known });
    }
    Ok(())
}

/// Gives the database to the token's application, and returns that application's id.
pub async fn change_application(options: &Options) -> Result<u64, RunError> {
    let _no_bot_meanwhile = Lease::new(&options.database)?;
    let identity = Identity::fetch(&RestClient::new(options)?).await?;
    let store = Store::open(&options.database).await?;
    store.set_application(identity.application.into()).await?;
    store.close().await;
    Ok(identity.application.get())
}

async fn joined_servers(rest: &RestClient) -> Result<HashSet<ServerId>, SendError> {
    #[derive(Deserialize)]
    struct Listed {
        id: GuildId,
    }
    let mut joined = HashSet::new();
    loop {
        let mut query = vec![("limit", PAGE.to_string())];
        let last = joined.iter().max();
        query.extend(last.map(|last: &ServerId| ("after", last.to_string())));
        let call = Call::get(Route::UserMeGuilds);
        let reply = rest.persist(Lane::Speed, call, Body::query(query)).await?;
        let page: Vec<Listed> = reply.json()?;
        joined.extend(page.iter().map(|server| ServerId(server.id.into())));
        if page.len() < PAGE {
            return Ok(joined);
        }
    }
}
