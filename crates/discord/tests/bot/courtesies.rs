//! Premoves, takebacks, the swap, and sailing home.

use hexroutes_sandbox::{Actor, Interaction, Refused};

use crate::assert_says;
use crate::table::*;

fn premove(actor: &Actor, typed: &str) -> Result<Interaction, Refused> {
    actor.command("premove", &[("move", typed.into())])
}

async fn refused_takeback(actor: &Actor) -> String {
    private(actor.command("takeback", &[])).await
}

#[tokio::test]
async fn a_premove_is_played_only_if_it_is_still_legal() {
    let table = Table::new().await;
    table.begin(&[]).await;
    table.play(&["a4", "d1"]).await;
    assert_says!(
        private(premove(&table.ann, "b4 g7")).await,
        message!("refusal-premove-on-own-turn")
    );
    assert_says!(
        private(premove(&table.bob, "f6 g7")).await,
        message!("illegal-not-adjacent")
    );
    assert_says!(
        private(premove(&table.bob, "d2")).await,
        "Try `/premove fleet d2 blockade"
    );
    answer(premove(&table.bob, "d2 g1")).await;
    let both = table.turn(&table.ann, "b4 g7").await;
    assert_says!(both.content, "**b4**", "**d2**", turn_of(&table.ann));

    answer(premove(&table.bob, "d3 g2")).await;
    assert_says!(
        table.turn(&table.ann, "c4 d3").await.content,
        message!("news-premove-dropped")
    );
    answer(premove(&table.ann, "c5 a1")).await;
    let queued = shown(table.ann.command("premove", &[])).await;
    assert_says!(
        queued.content,
        message!("premove-queued", queued = "fleet c5 blockade a1")
    );
    answer(table.ann.press(&queued, "Cancel premove")).await;
    assert!(!table.turn(&table.bob, "e2 g2").await.content.contains("c5"));
}

#[tokio::test]
async fn a_premove_that_crosses_the_rivals_move_serves_its_own_turn_only() {
    let table = Table::new().await;
    table.begin(&[]).await;
    let [crossing, straggler] =
        ["d1", "d2 g1"].map(|typed| premove(&table.bob.held(), typed).unwrap());
    table.sandbox.advance(SECOND / 10);
    table.turn(&table.ann, "a4").await;
    assert_says!(
        table.next_board(|| crossing.deliver()).await.content,
        message!("turn-set-sail", cell = "d1")
    );
    straggler.deliver();
    assert_says!(
        straggler.message().await.unwrap().content,
        message!("refusal-stale")
    );
}

#[tokio::test]
async fn a_takeback_needs_consent_and_never_undoes_a_card() {
    let table = Table::new().await;
    table.begin(&[]).await;
    assert_says!(
        refused_takeback(&table.ann).await,
        message!("refusal-nothing-to-take-back")
    );
    table.play(&["a3", "e1", "b3 d4", "e2 b4"]).await;
    let request = table.ask_takeback(&table.ann).await;
    assert_says!(
        private(table.ann.press(&request, "Allow")).await,
        message!("refusal-own-takeback")
    );
    assert_says!(
        private(table.spectator.press(&request, "Allow")).await,
        message!("refusal-not-a-player")
    );
    assert_says!(
        table
            .next_board(|| table.bob.press(&request, "Allow"))
            .await
            .content,
        message!("news-took-back")
    );
    assert_eq!(
        table.record().await.to_string(),
        "7 blueberry chance,fleet a3,fleet e1"
    );

    table.play(&["b3 d4", "e2 b4", "c3 d3"]).await;
    for actor in [&table.ann, &table.bob] {
        assert_says!(
            refused_takeback(actor).await,
            message!("refusal-takeback-of-chance")
        );
    }
}

#[tokio::test]
async fn asking_for_takebacks_is_limited_and_does_not_stop_the_clock() {
    let table = Table::new().await;
    table.begin(&[]).await;
    table.play(&["a4", "d1"]).await;
    for _ in 0..3 {
        table.wait(7 * HOUR).await;
        let request = table.ask_takeback(&table.ann).await;
        assert_eq!(request.pinged, [table.bob.user]);
        answer(table.bob.press(&request, "Refuse")).await;
    }
    assert_says!(
        refused_takeback(&table.ann).await,
        message!("refusal-too-many-takebacks")
    );
    assert_says!(
        table.time_out(3 * HOUR).await.content,
        message!("turn-void")
    );
}

#[tokio::test]
async fn the_second_player_may_swap_companies() {
    let table = Table::new().await;
    assert!(
        table
            .begin(&[("swap", true.into())])
            .await
            .button("Swap")
            .is_none()
    );
    let offer = table.turn(&table.ann, "a4").await;
    answer(premove(&table.ann, "b4 g7")).await;
    assert_says!(
        private(table.ann.press(&offer, "Swap")).await,
        message!("refusal-not-your-turn")
    );
    let swapped = table.next_board(|| table.bob.press(&offer, "Swap")).await;
    assert_says!(
        swapped.content,
        message!(
            "news-swapped",
            player = mention(&table.bob),
            course = message!("course-blueberry")
        ),
        message!("news-premove-dropped"),
        turn_of(&table.ann),
        message!("home-redington")
    );
    assert!(swapped.button("Swap").is_none());
    table.play(&["d1", "b4 g7"]).await;
    assert_eq!(
        table.record().await.to_string(),
        "7 blueberry chance,fleet a4,fleet d1,fleet b4,blockade g7"
    );
}

#[tokio::test]
async fn a_player_whose_pieces_span_the_sea_can_sail_home() {
    let table = Table::new().await;
    table.begin(&[("chance", false.into())]).await;
    let offer = table
        .play(&["a7", "a1", "b7 g7", "b1 a2", "c7 f7", "c1 b2", "d7 e7"])
        .await;
    assert_says!(offer.content, message!("prompt-may-claim"));
    assert_says!(
        private(table.bob.press(&offer, "Sail home")).await,
        message!("refusal-no-way-home")
    );
    assert_says!(
        private(table.ann.press(&offer, "Resign")).await,
        message!("refusal-not-the-one-behind")
    );
    assert_says!(
        private(table.ann.press(&offer, "Sail home")).await,
        message!("notice-sailing-home")
    );
    for _ in 0..3 {
        let position = *table.record().await.position();
        let fleet = position.legal_steps()[0];
        let blockade = *position.play(fleet).unwrap().legal_steps().last().unwrap();
        table.turn(&table.bob, &format!("{fleet} {blockade}")).await;
        if table.board().button("Rematch").is_some() {
            break;
        }
        assert_says!(table.board().content, message!("prompt-sailing-home"));
    }
    assert_says!(
        table.board().content,
        message!("ending-route", loser = mention(&table.bob))
    );
    assert_eq!(table.board().pinged, [table.ann.user]);
}
