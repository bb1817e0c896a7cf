//! A tournament's page. It is read once a second at most, however many people have it open.

use std::sync::Arc;
use std::time::Duration;

use hexroutes_matches::ids::TournamentId;
use hexroutes_matches::time::MINUTE;
use hexroutes_service::players::names;
use hexroutes_service::store::{DB_TIMEOUT, StoreError, within};
use hexroutes_words::Language;
use hexroutes_words::message;
use moka::sync::Cache;
use tokio::sync::Mutex;
use tokio::time::Instant;

use crate::Chat;
use crate::server::Site;
use crate::socket::Close;
use crate::views::tournament::{self as view, TournamentScreen};

const BOARDS_A_PAGE: usize = 12;
/// For the largest round there can be.
const LAST_PAGE: usize = 128 / BOARDS_A_PAGE;
/// A little under the second between a page's looks, so that none gets the same twice.
const FRESH_FOR: Duration = Duration::from_millis(900);

type Latest = Arc<Mutex<Option<(Instant, TournamentScreen)>>>;

pub struct Pages(Cache<(TournamentId, usize, Language), Latest>);

impl Pages {
    pub fn new() -> Self {
        Self(Cache::builder().time_to_idle(MINUTE).build())
    }

    pub async fn get<C: Chat>(
        &self,
        site: &Site<C>,
        id: TournamentId,
        page: usize,
    ) -> Result<TournamentScreen, Close> {
        let latest = self
            .0
            .get_with((id, page.min(LAST_PAGE), Language::current()), Arc::default);
        let mut latest = latest.lock().await;
        if let Some((read_at, screen)) = &*latest
            && read_at.elapsed() < FRESH_FOR
        {
            return Ok(screen.clone());
        }
        let screen = within(DB_TIMEOUT, read(site, id, page)).await?;
        let screen = screen.ok_or(Close::Final(message!("tournament-gone")))?;
        *latest = Some((Instant::now(), screen.clone()));
        Ok(screen)
    }
}

async fn read<C: Chat>(
    site: &Site<C>,
    id: TournamentId,
    page: usize,
) -> Result<Option<TournamentScreen>, StoreError> {
    let Some(tournament) = site.tournaments.get(id).await? else {
        return Ok(None);
    };
    let live: Vec<_> = tournament.live_games().map(|(id, _)| id).collect();
    let pages = live.len().div_ceil(BOARDS_A_PAGE).max(1);
    let page = page.min(pages - 1);
    let shown = live.chunks(BOARDS_A_PAGE).nth(page).unwrap_or_default();
    let mut games = site.matches.lists().by_ids(shown).await?;
    // Its players may have resumed a game where the tournament's audience cannot follow.
    games.retain(|game| C::is_seen_from(game, tournament.channel));
    let entrants = tournament.entrants().iter();
    let members = entrants.filter_map(|entrant| Some((tournament.server, entrant.player?)));
    let names = names::load(&site.store, members.collect::<Vec<_>>()).await?;
    let name = |player| names.get(&(tournament.server, player));
    Ok(Some(view::screen(&tournament, &games, name, (page, pages))))
}
