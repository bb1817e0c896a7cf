//! One match shown in two places, to people in different servers.

use hexroutes_sandbox::{Actor, Arg, Effect, Fault, GuildId, Message};

use crate::assert_says;
use crate::club::{play_any, resign};
use crate::seeking::seek;
use crate::table::*;

/// Ann's server allows strangers, and Zed's does not. Ann starts.
struct Strangers {
    table: Table,
    far_guild: GuildId,
    /// Each where their board is.
    ann: Actor,
    zed: Actor,
}

impl Strangers {
    async fn seeking() -> Self {
        let table = Table::new().await;
        let sandbox = &table.sandbox;
        sandbox.make_admin(table.guild, table.spectator.user);
        answer(
            table
                .spectator
                .command("admin settings", &[("strangers", true.into())]),
        )
        .await;
        let far_guild = sandbox.add_guild("Far shore");
        let zed = sandbox.add_member(far_guild, "Zed https://x.gg/`a` <@1>");
        let zed = sandbox.actor(zed, sandbox.add_channel(far_guild, "lobby"));
        let ann = table.ann.clone();
        Self {
            table,
            far_guild,
            ann,
            zed,
        }
    }

    async fn paired(pace: &str) -> Self {
        let mut pair = Self::seeking().await;
        seek(&pair.ann, &anywhere(pace)).await;
        assert_says!(
            seek(&pair.zed, &anywhere(pace)).await.content,
            message!("seek-found")
        );
        pair.table.settle().await;
        let sandbox = &pair.table.sandbox;
        pair.ann = pair.ann.in_channel(sandbox.threads(pair.ann.channel)[0].id);
        pair.zed = pair.in_dm(&pair.zed);
        pair
    }

    fn in_dm(&self, actor: &Actor) -> Actor {
        actor.in_channel(self.table.sandbox.dm(actor.user))
    }

    async fn play(&self, turns: usize) {
        for player in [&self.ann, &self.zed].into_iter().cycle().take(turns) {
            play_any(player).await;
            self.table.settle().await;
        }
    }

    /// Nothing that either can read names the other's account, server or channels.
    fn assert_nothing_crossed(&self) {
        let sandbox = &self.table.sandbox;
        for (reader, other, guild) in [
            (&self.ann, &self.zed, self.far_guild),
            (&self.zed, &self.ann, self.table.guild),
        ] {
            let mut secrets = vec![other.user.to_string(), guild.to_string(), "x.gg".into()];
            secrets.extend(
                sandbox
                    .channels(other.user)
                    .iter()
                    .map(|channel| channel.id.to_string()),
            );
            for channel in sandbox.channels(reader.user) {
                let seen = format!(
                    "{} {:?}",
                    channel.name,
                    sandbox.messages(channel.id, reader.user)
                );
                for secret in &secrets {
                    assert!(!seen.contains(secret), "{secret} is in {seen}");
                }
            }
        }
    }
}

fn anywhere(pace: &str) -> [(&'static str, Arg); 3] {
    [
        ("anywhere", true.into()),
        ("pace", pace.into()),
        ("size", 9.into()),
    ]
}

fn board_of(actor: &Actor) -> Message {
    let mut messages = actor.messages().into_iter();
    messages
        .rfind(|message| !message.is_ephemeral() && !message.files.is_empty())
        .unwrap()
}

#[tokio::test]
async fn strangers_play_a_rated_match_and_learn_only_each_others_names() {
    let pair = Strangers::paired("1d").await;
    let (ann, zed) = (&pair.ann, &pair.zed);
    assert_says!(board_of(ann).content, "`Zed https x gg 'a' 1`");
    assert_says!(board_of(zed).content, "`**Ann**`");
    assert_eq!(
        (board_of(ann).pinged, board_of(zed).pinged),
        (vec![ann.user], vec![])
    );
    let old = board_of(zed);
    pair.play(8).await;
    assert_says!(
        private(zed.press(&old, "Move")).await,
        message!("refusal-stale")
    );
    for reader in [ann, zed, &pair.in_dm(ann), &pair.table.bob] {
        for command in ["games", "board", "record"] {
            answer(reader.command(command, &[])).await;
        }
    }
    resign(zed).await;
    pair.table.settle().await;
    assert_says!(
        board_of(ann).content,
        message!("rating-changed-provisional", rating = 1662)
    );
    assert!(!board_of(ann).content.contains("1338"));
    assert_says!(
        private(ann.command("profile", &[])).await,
        message!("profile-anywhere-rating", games = 1)
    );
    assert_says!(
        private(ann.command("leaderboard", &[])).await,
        message!("leaderboard-empty")
    );
    for reader in [zed, &pair.in_dm(ann)] {
        let history = shown(reader.command("history", &[])).await;
        assert_says!(
            history.content,
            message!("history-line", how = "resignation")
        );
        answer(reader.command("replay", &[("steps", true.into())])).await;
        answer(reader.command("profile", &[])).await;
    }
    answer(zed.press(&board_of(zed), "Block rival")).await;
    answer(zed.command("settings", &[])).await;
    pair.assert_nothing_crossed();
}

#[tokio::test]
async fn a_blocked_stranger_is_not_met_again_until_unblocked() {
    let pair = Strangers::paired("1d").await;
    let blocked = shown(pair.zed.press(&board_of(&pair.zed), "Block rival")).await;
    assert_says!(
        private(
            pair.table
                .bob
                .in_channel(pair.ann.channel)
                .press(&board_of(&pair.ann), "Block rival")
        )
        .await,
        message!("refusal-not-a-player")
    );
    resign(&pair.zed).await;
    seek(&pair.table.ann, &anywhere("1d")).await;
    assert_says!(
        seek(&pair.zed, &anywhere("1d")).await.content,
        message!("seek-waiting", in_dm = true)
    );
    answer(pair.zed.press(&blocked, "Unblock")).await;
    pair.table.until_count("seeks", 0).await;
}

#[tokio::test]
async fn a_clock_starts_only_with_its_own_players_board() {
    let pair = Strangers::paired("30s").await;
    let (ann, zed, table) = (&pair.ann, &pair.zed, &pair.table);
    for player in [ann, zed] {
        assert_eq!(board_of(player).pinged, [player.user]);
        answer(player.press(&board_of(player), "Ready")).await;
    }
    table.settle().await;
    table.sandbox.inject(
        Fault::new(Effect::ServerError)
            .in_channel(zed.channel)
            .forever(),
    );
    let old = board_of(ann);
    play_any(ann).await;
    ann.sees(|board| board.id == old.id && board.edits > old.edits)
        .await
        .unwrap();
    table.wait(2 * MINUTE).await;
    let stale = board_of(zed).content;
    table.sandbox.clear_faults();
    // In short steps, since Zed's clock starts whenever the board is tried again.
    for _ in 0..12 {
        if board_of(zed).content == stale {
            table.wait(MINUTE / 12).await;
        }
    }
    play_any(zed).await;
    table
        .until_count("matches WHERE record LIKE '%void%'", 0)
        .await;
}

#[tokio::test]
async fn a_server_can_only_send_its_own_view_to_the_dm() {
    for mishap in ["admin end", "no strangers", "thread deleted", "bot removed"] {
        let mut pair = Strangers::paired("1d").await;
        pair.play(2).await;
        let (sandbox, admin) = (
            &pair.table.sandbox,
            pair.table.spectator.in_channel(pair.ann.channel),
        );
        match mishap {
            "admin end" => assert_says!(
                private(admin.command("admin end", &[])).await,
                message!("admin-stranger-moved")
            ),
            "no strangers" => {
                drop(answer(admin.command("admin settings", &[("strangers", false.into())])).await)
            }
            "thread deleted" => sandbox.delete_channel(admin.channel),
            _ => sandbox.remove_bot(pair.table.guild),
        }
        pair.ann = pair.in_dm(&pair.ann);
        pair.ann.sees(is_board).await.unwrap();
        pair.table.settle().await;
        pair.play(2).await;
        pair.assert_nothing_crossed();
    }
}

#[tokio::test]
async fn someone_who_closes_their_dms_holds_nobody_up_for_good() {
    let pair = Strangers::paired("1d").await;
    pair.play(2).await;
    pair.table.sandbox.close_dms(pair.zed.user);
    play_any(&pair.ann).await;
    pair.ann
        .sees(|message| message.content.says(message!("alert-rival-unreachable")))
        .await
        .unwrap();
    pair.table.wait(7 * DAY + MINUTE).await;
    assert_says!(board_of(&pair.ann).content, message!("ending-stayed-away"));
    let again = private(
        pair.zed
            .in_channel(pair.table.sandbox.channels(pair.zed.user)[0].id)
            .command("seek", &anywhere("1d")),
    )
    .await;
    assert_says!(again, message!("seek-dms-closed"));
}

#[tokio::test]
async fn a_game_to_pass_the_time_gives_way_to_the_rival() {
    let pair = Strangers::seeking().await;
    let zed = pair.in_dm(&pair.zed);
    let waiting = seek(&zed, &anywhere("1d")[1..]).await;
    answer(zed.press(&waiting, "Play the computer")).await;
    zed.sees(is_board).await.unwrap();
    assert_says!(
        seek(&pair.ann, &anywhere("1d")).await.content,
        message!("seek-found")
    );
    pair.table.settle().await;
    assert_says!(zed.transcript(), "set aside");
    play_any(&zed).await;
    assert_says!(seek(&zed, &[]).await.content, message!("seek-dm-busy"));
}

#[tokio::test]
async fn erasure_reaches_one_side_only() {
    let pair = Strangers::paired("1d").await;
    let table = &pair.table;
    pair.play(2).await;
    resign(&pair.ann).await;
    table.settle().await;
    table.sandbox.remove_bot(table.guild);
    table
        .until_count("servers WHERE removed_at IS NOT NULL", 1)
        .await;
    table.wait(31 * DAY).await;
    let thread = pair.ann.channel;
    table
        .until_count(
            &format!(
                "views WHERE server_id <> 0 OR channel_id = {thread} OR state LIKE '%{thread}%'"
            ),
            0,
        )
        .await;
    assert_says!(private(pair.zed.command("history", &[])).await, "`**Ann**`");

    let ann = pair.in_dm(&pair.ann);
    assert_says!(private(ann.command("history", &[])).await, "`Zed");
    let question = shown(ann.command("forgetme", &[])).await;
    answer(ann.press(&question, "Forget me")).await;
    assert_says!(
        private(pair.zed.command("history", &[])).await,
        message!("player-former")
    );
    table.until_count("views WHERE name IS NOT NULL", 1).await;
    assert_eq!(crate::privacy::traces_of(table, ann.user).await, 0);
}

#[tokio::test]
async fn a_player_with_nowhere_to_play_is_warned_and_can_resume() {
    let pair = Strangers::paired("1d").await;
    let (table, in_dm) = (&pair.table, pair.in_dm(&pair.ann));
    pair.play(1).await;
    answer(in_dm.command("challenge", &[])).await;
    table.sandbox.delete_channel(pair.ann.channel);
    let is_warning = |message: &Message| message.content.says(message!("alert-unreachable"));
    assert_eq!(
        table.ann.sees(is_warning).await.unwrap().pinged,
        [table.ann.user]
    );
    play_any(&pair.zed).await;
    table.settle().await;
    assert_says!(
        private(pair.zed.command("games", &[])).await,
        message!("pause-rival-unreachable")
    );

    resign(&in_dm).await;
    answer(in_dm.command("resume", &[])).await;
    table.settle().await;
    play_any(&in_dm).await;
    pair.assert_nothing_crossed();
}
