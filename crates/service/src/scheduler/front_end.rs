//! What the scheduler asks of whoever shows the matches.

use crate::MatchView;
use crate::store::StoreError;
use crate::view::ViewState;

/// Only a failure of the database is returned. A front end reports its own failures to the view,
/// which then backs off.
pub trait FrontEnd: Send + Sync + 'static {
    type State: ViewState;

    /// Does the most pressing work that is due for a view, and reports the outcome to it.
    fn update(
        &self,
        game: &MatchView<Self::State>,
    ) -> impl Future<Output = Result<(), StoreError>> + Send;

    /// Whether players could see this view's board and answer it. If not, a report says why.
    fn is_board_usable(
        &self,
        game: &MatchView<Self::State>,
    ) -> impl Future<Output = Result<bool, StoreError>> + Send;

    /// Causes an event that comes back by the same way as players' actions.
    fn request_echo(&self, game: &MatchView<Self::State>) -> impl Future<Output = ()> + Send;
}
