//! What people do with a tournament, by command or by button.

use hexroutes_matches::ids::{PlayerId, TournamentId};
use hexroutes_matches::tournament::{Command, Format, Game, Presence, Stage};
use hexroutes_service::players::settings;
use hexroutes_service::tournaments::Verdict;
use hexroutes_words::Language;
use hexroutes_words::message;

use crate::content::MessageContent;
use crate::control::TournamentPress;
use crate::interaction::{InteractionContext, InteractionError, Response};
use crate::names::{self, Names};
use crate::views::tournament::standings::{self, MAX_GAMES_SHOWN, Page};
use crate::views::tournament::{answers, chart};
use crate::{Bot, Error, Tournament, web_board};

pub async fn press(
    bot: &Bot,
    interaction: &InteractionContext,
    id: TournamentId,
    press: TournamentPress,
) -> Result<Response, InteractionError> {
    // Each press reads the whole tournament.
    bot.limits.spend_list(interaction.player)?;
    let tournament = match bot.tournaments.get(id).await? {
        Some(found) if Some(found.server) == interaction.server => found,
        _ => return Err(InteractionError::refused(message!("tournament-gone"))),
    };
    let player = interaction.player;
    Ok(match press {
        TournamentPress::CheckIn
            if tournament.seed_of(player).is_none() && !tournament.takes_new_players() =>
        {
            Response::private(message!("tournament-check-in-closed"))
        }
        TournamentPress::Join | TournamentPress::CheckIn => {
            join(bot, interaction, &tournament).await?
        }
        TournamentPress::Leave => ask_to_leave(bot, interaction, &tournament).await?,
        TournamentPress::ConfirmLeave => {
            let after = apply(bot, interaction, id, &Command::Leave(player)).await?;
            Response::update(answers::left(&after))
        }
        TournamentPress::Start
            if tournament.stage() == Stage::SignUp
                && tournament.is_before_its_time(bot.clock.now()) =>
        {
            require_organiser(interaction)?;
            Response::Private(answers::confirm_start(&tournament))
        }
        TournamentPress::ConfirmStart => {
            require_organiser(interaction)?;
            let after = apply(bot, interaction, id, &Command::Start).await?;
            Response::update(answers::started(&after))
        }
        TournamentPress::GoBack => Response::update(message!("tournament-unchanged")),
        TournamentPress::Start => {
            require_organiser(interaction)?;
            let after = apply(bot, interaction, id, &Command::Start).await?;
            Response::private(answers::started(&after))
        }
        TournamentPress::ConfirmCancel => {
            require_organiser(interaction)?;
            let after = apply(bot, interaction, id, &Command::Cancel { by: player }).await?;
            Response::update(answers::announced(&after))
        }
        TournamentPress::Standings => {
            Response::Private(private_standings(bot, interaction, &tournament, 0).await?)
        }
        TournamentPress::LiveBoards => {
            web_board::open_tournament(bot, interaction, &tournament).await?
        }
        TournamentPress::Page(page) => {
            Response::Update(private_standings(bot, interaction, &tournament, page).await?)
        }
    })
}

pub fn require_organiser(interaction: &InteractionContext) -> Result<(), InteractionError> {
    if interaction.organises {
        Ok(())
    } else {
        Err(InteractionError::refused(message!(
            "tournament-needs-permission"
        )))
    }
}

/// Returns the tournament after the command, or words why it was refused.
pub async fn apply(
    bot: &Bot,
    interaction: &InteractionContext,
    id: TournamentId,
    command: &Command,
) -> Result<Tournament, InteractionError> {
    match bot.tournaments.apply(id, command).await? {
        Verdict::Done(tournament) => Ok(tournament),
        Verdict::Refused(refusal, tournament) => {
            let reason = answers::refusal(refusal, &tournament, interaction.player);
            Err(InteractionError::refused(reason))
        }
        Verdict::NoSuchTournament => Err(InteractionError::refused(message!("tournament-gone"))),
    }
}

async fn join(
    bot: &Bot,
    interaction: &InteractionContext,
    tournament: &Tournament,
) -> Result<Response, InteractionError> {
    let player = interaction.player;
    let blocked = settings::blocked_by(&bot.store, player).await?;
    let after = apply(bot, interaction, tournament.id(), &Command::Join(player)).await?;
    names::keep_member(bot, (after.server, player));
    let has_blocked_one = blocked.iter().any(|&other| after.seed_of(other).is_some());
    Ok(Response::private(answers::joined(&after, has_blocked_one)))
}

/// It asks first if leaving cannot be undone by joining again.
pub async fn ask_to_leave(
    bot: &Bot,
    interaction: &InteractionContext,
    tournament: &Tournament,
) -> Result<Response, InteractionError> {
    let player = interaction.player;
    if let Some(seed) = tournament.seed_of(player)
        && tournament.is_running()
        && matches!(
            tournament.entrant(seed).presence,
            Presence::Present | Presence::Absent
        )
        && !tournament.is_knocked_out(seed)
    {
        let has_game = (tournament.games())
            .any(|(_, game)| game.result.is_none() && game.seat_of(seed).is_some());
        if has_game || tournament.plan().format == Format::Knockout {
            return Ok(Response::Private(answers::confirm_leave(tournament)));
        }
    }
    let after = apply(bot, interaction, tournament.id(), &Command::Leave(player)).await?;
    Ok(Response::private(answers::left(&after)))
}

pub async fn private_standings(
    bot: &Bot,
    interaction: &InteractionContext,
    tournament: &Tournament,
    page: usize,
) -> Result<MessageContent, InteractionError> {
    let player = interaction.player;
    let _permit = bot.limits.admit_list(player).await?;
    let content = standings::private(
        tournament,
        &load_page(bot, tournament, page, Some(player)).await?,
    );
    let content = web_board::offered_for(bot, content, tournament);
    if tournament.rounds().is_empty() || !interaction.bot_can_attach() {
        return Ok(content);
    }
    let (names, renderer) = (names_of_all(bot, tournament).await?, bot.renderer);
    let picture = chart::Chart::of(tournament, &names, renderer);
    let png = bot
        .workers
        .pictures
        .run(
            player,
            Language::current().carried(move || picture.draw(renderer)),
        )
        .await??;
    Ok(chart::attach(content, tournament, png))
}

/// A reader who plays is shown their own games, and anyone else the first few.
pub async fn load_page(
    bot: &Bot,
    tournament: &Tournament,
    number: usize,
    reader: Option<PlayerId>,
) -> Result<Page, Error> {
    let own_seed = reader.and_then(|reader| tournament.seed_of(reader));
    let mut live: Vec<_> = tournament.live_games().collect();
    let is_own = |game: &Game| own_seed.is_some_and(|seed| game.seat_of(seed).is_some());
    let are_own_games = live.iter().any(|(_, game)| is_own(game));
    live.retain(|(_, game)| !are_own_games || is_own(game));
    let ids: Vec<_> = live
        .iter()
        .take(MAX_GAMES_SHOWN)
        .map(|&(id, _)| id)
        .collect();
    let games = bot.matches.lists().by_ids(&ids).await?;

    let mut page = Page::of(tournament, number, own_seed);
    page.threads = games.iter().map(|game| game.channel()).collect();
    (page.live_games, page.are_own_games) = (live.len(), are_own_games);
    let shown = page.rows.iter().chain(&page.own);
    let players = shown
        .filter_map(|row| tournament.entrant(row.seed).player)
        .collect();
    page.names = Names::in_server(bot, Some(tournament.server), players).await?;
    Ok(page)
}

pub async fn names_of_all(bot: &Bot, tournament: &Tournament) -> Result<Names, Error> {
    let players = tournament
        .entrants()
        .iter()
        .filter_map(|entrant| entrant.player);
    Names::in_server(bot, Some(tournament.server), players.collect()).await
}
