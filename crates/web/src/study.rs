//! The analysis board. Its page keeps the variations, and asks about one record at a time.

use std::time::Duration;

use hexroutes_game::Record;
use hexroutes_matches::ids::{PlayerId, RequestId};
use hexroutes_service::links::{self, Grant, Pass, Subject};
use hexroutes_service::priority::at_idle_priority;
use hexroutes_service::workers::WorkError;
use hexroutes_words::{message, record};

use crate::Chat;
use crate::protocol::{Answer, Denied, Wanted};
use crate::server::Site;
use crate::views::refusal::over_quota;
use crate::views::study as view;

const THINKING_TIME: Duration = Duration::from_millis(600);
/// The time between such requests that a person can keep up for ever.
const ADVICE_COST: Duration = Duration::from_secs(1);
const LINK_COST: Duration = Duration::from_secs(5);
const POST_COST: Duration = Duration::from_secs(25);

pub struct Asker {
    grant: Grant,
    account: PlayerId,
    request: RequestId,
}

impl Asker {
    pub fn of(pass: &Pass, request: RequestId) -> Self {
        Self {
            grant: pass.grant.clone(),
            account: pass.account(),
            request,
        }
    }
}

pub async fn answer<C: Chat>(
    site: &Site<C>,
    asker: Asker,
    text: &str,
    wanted: Wanted,
) -> Result<Answer, Denied> {
    let record: Record = text
        .parse()
        .map_err(|error| message!("web-bad-record", reason = record::explain(&error)))?;
    match wanted {
        Wanted::Line => Ok(Answer::Line(view::line(&record))),
        Wanted::Position => Ok(Answer::Position(Box::new(view::position(&record)))),
        Wanted::Advice => advise(site, &asker, &record).await,
        Wanted::Link | Wanted::Post => share(site, asker, record, wanted == Wanted::Post).await,
    }
}

async fn advise<C: Chat>(site: &Site<C>, asker: &Asker, record: &Record) -> Result<Answer, Denied> {
    let (player, asker) = (asker.grant.player, asker.account);
    let position = *record.position();
    site.studying
        .spend(asker, ADVICE_COST)
        .map_err(over_quota)?;
    let guarded = site.matches.guarded_from(player).await?;
    let think = move |limit| {
        let analyse = || at_idle_priority(|| hexroutes_engine::analyse(&position, limit));
        (!guarded.covers(&position)).then(analyse)
    };
    match (site
        .workers
        .analyses
        .run_within(asker, THINKING_TIME, think))
    .await
    {
        Ok(Some(analysis)) => Ok(Answer::Advice(view::advice(&analysis))),
        Ok(None) => Err(message!("analysis-live-position").into()),
        Err(WorkError::OverQuota(reason)) => Err(over_quota(reason).into()),
        Err(WorkError::Busy | WorkError::Panicked(_)) => Err(message!("analysis-busy").into()),
    }
}

async fn share<C: Chat>(
    site: &Site<C>,
    asker: Asker,
    record: Record,
    posts: bool,
) -> Result<Answer, Denied> {
    let grant = asker.grant;
    if matches!(grant.subject, Subject::Shared(_)) {
        return Err(message!("web-cannot-share").into());
    }
    if posts && site.clock.now() > grant.posts_until {
        return Err(message!("web-cannot-post").into());
    }
    let cost = if posts { POST_COST } else { LINK_COST };
    site.sharing
        .spend(asker.account, cost)
        .map_err(over_quota)?;
    let shared = Grant {
        subject: Subject::Shared(record.clone()),
        ..grant
    };
    let url = links::address(&site.public_url, None, &site.links.issue(&shared).await?);
    if posts
        && !(site
            .chat
            .post_position(asker.request, &shared, &record, &url))
        .await
    {
        return Err(message!("web-not-posted").into());
    }
    Ok(Answer::Shared { url })
}
