//! Who gets a link, how long it lasts, and the limits on its use.

use hexroutes_sandbox::Permissions;

use super::*;

async fn refusal(harbour: &Harbour, secret: &str) -> String {
    let closing = Page::connect(&harbour.address, secret).await.next().await;
    assert_eq!(closing["isFinal"], true, "{closing}");
    closing["text"].as_str().unwrap().to_owned()
}

#[tokio::test]
async fn without_both_settings_there_is_no_button_and_an_old_one_says_so() {
    let mut harbour = Harbour::new("1h").await;
    let old = harbour.duel.board().unwrap();
    harbour.bot.kill().await;
    let bot = start(harbour.site.hexroutes().env("WEB_ADDR", "127.0.0.1:0")).await;
    bot.logs("PUBLIC_URL is not set").await;
    let answer = harbour.duel.players[0].press(&old, "Open board").unwrap();
    assert_says(&answer.message().await.unwrap().content, "switched off");
    assert_eq!(harbour.duel.play().await.button("Open board"), None);
    assert!(!bot.log().contains("listens"));
}

#[tokio::test]
async fn a_newer_link_or_being_forgotten_ends_a_link_and_nobody_elses() {
    let harbour = Harbour::new("1h").await;
    let ann = &harbour.duel.players[0];
    let mut watcher = harbour.page(&harbour.spectator()).await;
    let first = harbour.link(ann).await;
    let mut page = Page::open(&harbour.address, &first).await;
    let second = harbour.link(ann).await;
    assert_eq!(page.closing().await["isFinal"], true);
    assert_says(&refusal(&harbour, &first).await, "newer one");
    let stored = format!("links WHERE digest LIKE '%{second}%'");
    assert_eq!(harbour.site.count(&stored).await, 0);
    assert!(!harbour.bot.log().contains(&second));

    let mut page = Page::open(&harbour.address, &second).await;
    let question = answer_to(ann, "forgetme", &[]).await;
    ann.press(&question, "Forget me")
        .unwrap()
        .answer()
        .await
        .unwrap();
    assert_eq!(page.closing().await["isFinal"], true);
    refusal(&harbour, &second).await;
    assert_eq!(harbour.site.count("links").await, 1);
    watcher.until(|screen| screen["record"].is_string()).await;
}

#[tokio::test]
async fn a_link_lapses_after_an_hour_unless_it_is_used() {
    let harbour = Harbour::new("1d").await;
    let [ann, bob] = &harbour.duel.players;
    let (used, unused) = (harbour.link(ann).await, harbour.link(bob).await);
    for _ in 0..2 {
        harbour.site.sandbox.advance(HOUR * 2 / 3);
        harbour.site.settle().await;
        Page::open(&harbour.address, &used).await;
    }
    assert_says(&refusal(&harbour, &unused).await, "lapsed");
    for wrong in ["", "' OR 1=1 --", &used[1..]] {
        refusal(&harbour, wrong).await;
    }
}

#[tokio::test]
async fn a_spectator_cannot_follow_a_match_into_another_channel() {
    let harbour = Harbour::new("1h").await;
    let (sandbox, spectator) = (&harbour.site.sandbox, harbour.spectator());
    let secret = harbour.link(&spectator).await;
    let mut watcher = Page::open(&harbour.address, &secret).await;
    let [mut ann, _] = harbour.pages().await;
    let hidden = sandbox.add_channel(harbour.site.guild, "hidden");
    sandbox.deny(hidden, spectator.user, Permissions::VIEW_CHANNEL);
    sandbox.delete_channel(harbour.duel.channel);
    ann.until(|screen| screen["prompt"].as_str().unwrap().contains("paused"))
        .await;
    answer_to(&harbour.duel.players[0].in_channel(hidden), "resume", &[]).await;
    assert_says(watcher.closing().await["text"].as_str().unwrap(), "moved");
    assert_says(&refusal(&harbour, &secret).await, "moved");
    ann.until(|screen| !screen["prompt"].as_str().unwrap().contains("paused"))
        .await;
    ann.play("a5").await.unwrap();
}

#[tokio::test]
async fn each_limit_is_named_when_it_is_passed() {
    let harbour = Harbour::new("1h").await;
    let secret = harbour.link(&harbour.duel.players[0]).await;
    let mut pages = Vec::new();
    for _ in 0..10 {
        pages.push(Page::open(&harbour.address, &secret).await);
    }
    let one_more = Page::connect(&harbour.address, &secret).await.next().await;
    assert_says(one_more["text"].as_str().unwrap(), "10 boards open");
    let long = "void,".repeat(4000);
    assert_says(&pages[0].study("line", &long).await.unwrap_err(), "16 KiB");
    assert_says(
        &pages[1].ask(json!({ "type": "other" })).await.unwrap_err(),
        "can't read",
    );
    for _ in 0..500 {
        pages[2].ping(true).await;
    }
    assert_says(pages[2].closing().await["text"].as_str().unwrap(), "faster");
    assert_says(&pages[3].play("z99").await.unwrap_err(), "can't read");
    pages[3].play("a5").await.unwrap();
    Page::open(&harbour.address, &secret).await;
}

#[tokio::test]
async fn the_page_comes_with_a_strict_policy_and_can_be_cached() {
    let harbour = Harbour::new("1h").await;
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let get = |path: &str| client.get(format!("{}{path}", harbour.address));
    let page = get("/").send().await.unwrap();
    let policy = page.headers()["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"));
    let again = get("/").header("if-none-match", &page.headers()["etag"]);
    assert_eq!(again.send().await.unwrap().status(), 304);
    assert_eq!(
        get("/art/%2e%2e%2fCargo.toml")
            .send()
            .await
            .unwrap()
            .status(),
        404
    );
}
