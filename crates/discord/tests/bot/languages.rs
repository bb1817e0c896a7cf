//! Who reads which language.

use hexroutes_sandbox::{Actor, Message};
use hexroutes_words::{Language, Message as Words};

use crate::table::*;

fn said(locale: &str, words: &Words) -> String {
    Language::of(locale).text(words)
}

async fn with_button(actor: &Actor, locale: &str, label: Words) -> Message {
    let label = said(locale, &label);
    let has_it = |message: &Message| message.button(&label).is_some();
    actor.sees(has_it).await.unwrap()
}

/// Ann challenges Bob, and both messages are in the language. Returns the first board.
async fn begin_in(table: &Table, locale: &str) -> Message {
    let options = [("opponent", table.bob.user.into()), ("size", 7.into())];
    answer(table.ann.command("challenge", &options)).await;
    let invitation = with_button(&table.bob, locale, message!("button-accept")).await;
    let accept = said(locale, &message!("button-accept"));
    answer(table.bob.press(&invitation, &accept)).await;
    with_button(&table.ann, locale, message!("button-move")).await
}

async fn help_is_in(actor: &Actor, locale: &str) -> bool {
    let help = shown(actor.command("help", &[])).await;
    let label = said(locale, &message!("button-lesson"));
    help.button(&label).is_some()
}

#[tokio::test]
async fn a_private_answer_follows_the_setting_or_else_the_client() {
    let table = Table::new().await;
    let ann = &table.ann;
    for (client, language) in [("es-419", "es-ES"), ("ja", "en-US"), ("pt-BR", "pt-BR")] {
        table.sandbox.set_locale(ann.user, client);
        assert!(help_is_in(ann, language).await, "{client}");
    }
    assert!(help_is_in(&table.bob, "en-US").await);
    answer(ann.command("settings", &[("language", "de".into())])).await;
    assert!(help_is_in(ann, "de").await);
    answer(ann.command("settings", &[("language", "auto".into())])).await;
    assert!(help_is_in(ann, "pt-BR").await);
}

#[tokio::test]
async fn a_match_keeps_its_challengers_language_whoever_moves_and_through_a_restart() {
    let mut table = Table::new().await;
    table.sandbox.set_locale(table.ann.user, "pt-BR");
    table.sandbox.set_locale(table.bob.user, "de");
    let first = begin_in(&table, "pt-BR").await;
    assert!(
        first.content.contains("`/move frota a"),
        "{}",
        first.content
    );
    answer(type_move(&table.ann, "frota a4")).await;
    table.settle().await;
    table.stop_bot().await;
    table.start_bot().await;
    answer(type_move(&table.bob, "Flotte d1")).await;
    let label = said("pt-BR", &message!("button-move"));
    let is_newest = |board: &Message| board.content.contains("d1") && !board.is_ephemeral();
    let board = table.ann.sees(is_newest).await.unwrap();
    assert!(board.button(&label).is_some(), "{}", board.content);
    let refusal = private(type_move(&table.bob, "d2 g7")).await;
    let wait = message!(
        "refusal-not-your-turn-premove",
        player = mention(&table.ann)
    );
    assert!(refusal.contains(&said("de", &wait)), "{refusal}");
    let early = format!("<@{}> d2 g7", table.sandbox.bot_id());
    table.bob.say(&early).unwrap();
    let in_public = |reply: &Message| reply.content.contains(&said("pt-BR", &wait));
    table.ann.sees(in_public).await.unwrap();
}

#[tokio::test]
async fn a_servers_language_rules_its_public_messages_and_not_the_private_ones() {
    let table = Table::new().await;
    table.sandbox.make_admin(table.guild, table.ann.user);
    table.sandbox.set_locale(table.ann.user, "pt-BR");
    let french = [("language", "fr".into())];
    answer(table.ann.command("admin settings", &french)).await;
    begin_in(&table, "fr").await;
    assert!(help_is_in(&table.ann, "pt-BR").await);
}

#[tokio::test]
async fn an_alert_is_in_the_language_last_seen() {
    let table = Table::new().await;
    table.begin(&[]).await;
    table.sandbox.set_locale(table.bob.user, "es-ES");
    answer(table.bob.command("settings", &[("alerts", "dm".into())])).await;
    table.settle().await;
    table.turn(&table.ann, "a4").await;
    let inbox = table.bob.in_channel(table.sandbox.dm(table.bob.user));
    let alert = with_button(&inbox, "es-ES", message!("button-move")).await;
    assert!(alert.content.contains("a4"), "{}", alert.content);
    assert!(table.board().button("Move").is_some());
}

#[tokio::test]
async fn every_languages_words_for_a_move_are_understood_from_anyone() {
    let table = Table::new().await;
    table.begin(&[]).await;
    let typed = [
        "frota a4",
        "Flotte d1",
        "bloqueio g7 e frota b4, por favor",
        "flota d2 y bloqueo g6",
        "flotte c4 puis blocus g5, merci",
    ];
    table.play(&typed).await;
    let record = table.record().await.to_string();
    for step in ["fleet b4", "blockade g7", "blockade g6", "blockade g5"] {
        assert!(record.contains(step), "{record}");
    }
}

#[tokio::test]
async fn an_organiser_picks_a_format_and_types_a_date_in_their_language() {
    let table = Table::new().await;
    table.sandbox.make_admin(table.guild, table.ann.user);
    table.sandbox.set_locale(table.ann.user, "pt-BR");
    let options = [
        ("name", "Taça".into()),
        ("format", "mata-mata".into()),
        ("starts", "amanhã às 20h Lisboa".into()),
    ];
    answer(table.ann.command("tournament create", &options)).await;
    let sign_up = with_button(&table.bob, "pt-BR", message!("button-join")).await;
    assert!(sign_up.content.contains("<t:"), "{}", sign_up.content);
}

#[tokio::test]
async fn every_languages_words_for_cancelling_and_swapping_are_understood() {
    let table = Table::new().await;
    table.begin(&[("swap", true.into())]).await;
    table.play(&["a4"]).await;
    let premove = |typed: &str| table.ann.command("premove", &[("move", typed.into())]);
    answer(premove("b4 g7")).await;
    let cancelled = private(premove("Cancelar")).await;
    assert_eq!(cancelled, message!("premove-cancelled").to_string());
    table.turn(&table.bob, "échanger").await;
    table.turn(&table.ann, "d1").await;
    assert!(table.record().await.to_string().ends_with("fleet d1"));
}

#[tokio::test]
async fn a_pictures_description_suggests_a_move_in_the_readers_words() {
    let table = Table::new().await;
    table.sandbox.set_locale(table.ann.user, "es-ES");
    let help = shown(table.ann.command("help", &[])).await;
    let start = said("es-ES", &message!("button-lesson"));
    let description = alt(&shown(table.ann.press(&help, &start)).await);
    assert!(description.contains("flota a4"), "{description}");
}
