//! Sending the messages that a match's or a tournament's view needs, and reporting what became of each.

mod alerts;
mod board;
pub mod daily;
mod followers;
mod inspection;
mod invitation;
mod questions;
mod relocation;
mod send;
mod threads;
mod tournament;

use hexroutes_service::scheduler::FrontEnd;
use hexroutes_service::store::StoreError;

pub use alerts::{Preference, pause, preference};
pub use board::{extras as board_extras, remove_message};
pub use inspection::sweep;
pub use questions::remove_buttons;
pub use send::{Destination, Outcome, open_dm, post_board};

use crate::messages::{Job, Messages, Report};
use crate::{Bot, Error, MatchView};

impl FrontEnd for Bot {
    type State = Messages;

    async fn update(&self, game: &MatchView) -> Result<(), StoreError> {
        let Some(job) = game.view().job(game, self.clock.now()) else {
            return Ok(());
        };
        let work = async {
            match job {
                Job::Relocate(to) => relocation::relocate(self, game, to).await,
                Job::NameThread => relocation::name_thread(self, game).await,
                Job::Invitation => invitation::deliver(self, game).await,
                Job::Thread => invitation::open_thread(self, game).await,
                Job::Board => board::deliver(self, game).await,
                Job::Takeback(request) => questions::ask_takeback(self, game, request).await,
                Job::Alert(alert) => alerts::deliver(self, game, alert).await,
                Job::Settle(posted, settlement) => {
                    questions::settle(self, game, posted, settlement).await
                }
                Job::Followers => followers::deliver(self, game).await,
            }
        };
        match game.view().language().scope(work).await {
            Ok(()) => Ok(()),
            Err(Error::Store(error)) => Err(error),
            Err(error) => {
                tracing::warn!(match_id = %game.id(), ?job, %error, "will try again");
                self.matches.report(game, &Report::Failed).await?;
                Ok(())
            }
        }
    }

    async fn is_board_usable(&self, game: &MatchView) -> Result<bool, StoreError> {
        match inspection::before_deadline(self, game).await {
            Ok(is_usable) => Ok(is_usable),
            Err(Error::Store(error)) => Err(error),
            Err(error) => {
                tracing::warn!(match_id = %game.id(), %error, "a deadline waits for its board to be checked");
                self.matches.report(game, &Report::Failed).await?;
                Ok(false)
            }
        }
    }

    async fn request_echo(&self, game: &MatchView) {
        if let Err(error) = game
            .view()
            .language()
            .scope(board::rewrite(self, game))
            .await
        {
            tracing::warn!(match_id = %game.id(), %error, "a board could not be edited before a forfeit");
        }
    }
}
