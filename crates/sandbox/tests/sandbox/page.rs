//! The demo page's server: whom it answers, and what it lets them do.

use hexroutes_sandbox::{
    UserId,
    page::{self, CommandShortcut, PageSetup, Persona, Shortcut},
};
use include_dir::{Dir, include_dir};
use serde_json::{Value, json};

use crate::{
    client::{Listener, next},
    fixture::{Fixture, http_client, row},
};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/demo");

async fn serve(fixture: &Fixture) -> String {
    let setup = PageSetup {
        port: 0,
        title: "Test".to_owned(),
        files: &FILES,
        personas: vec![Persona {
            user: fixture.ada.user,
            role: "player".to_owned(),
        }],
        channel: fixture.channel,
        languages: Vec::new(),
        shortcuts: vec![Shortcut::command(
            "Roll and go",
            CommandShortcut::new("roll")
                .arg("sides", 6)
                .then_press("Go"),
        )],
    };
    let address = page::serve(fixture.sandbox.clone(), setup).await.unwrap();
    assert!(address.ip().is_loopback());
    format!("http://{address}")
}

fn act(url: &str, fixture: &Fixture, user: UserId, act: Value) -> reqwest::RequestBuilder {
    let body = json!({ "seat": { "user": user, "channel": fixture.channel }, "act": act });
    http_client()
        .post(format!("{url}/api/act"))
        .header("content-type", "application/json")
        .body(body.to_string())
}

#[tokio::test]
async fn only_its_own_page_may_act_and_only_as_a_persona() {
    let fixture = Fixture::new().await;
    let url = serve(&fixture).await;
    let say = |user| {
        act(
            &url,
            &fixture,
            user,
            json!({ "kind": "say", "text": "hi", "ping": true }),
        )
    };
    let ada = fixture.ada.user;
    for (request, status) in [
        (say(ada).header("origin", "http://elsewhere.example"), 403),
        (say(ada).header("host", "elsewhere.example"), 403),
        (say(fixture.sandbox.bot_id()), 409),
        (say(ada).header("origin", &url), 200),
    ] {
        assert_eq!(request.send().await.unwrap().status(), status);
    }
    assert_eq!(fixture.ada.messages().len(), 1);

    let index = http_client().get(&url).send().await.unwrap();
    assert!(
        index.headers()["content-security-policy"]
            .to_str()
            .unwrap()
            .starts_with("default-src 'none'")
    );
    let gateway = http_client()
        .get(fixture.sandbox.url())
        .header("origin", &url);
    assert_eq!(gateway.send().await.unwrap().status(), 403);
}

#[tokio::test]
async fn a_shortcut_runs_its_command_and_presses_its_button() {
    let fixture = Fixture::new().await;
    fixture.register().await;
    let mut bot = Listener::connect(&fixture.sandbox).await;
    let url = serve(&fixture).await;
    let click = tokio::spawn(
        act(
            &url,
            &fixture,
            fixture.ada.user,
            json!({ "kind": "shortcut", "index": 0 }),
        )
        .send(),
    );

    let roll = next!(bot, InteractionCreate).interaction.command().unwrap();
    assert_eq!(roll.data.options[0].value.as_i64(), Some(6));
    let answer = json!({ "type": 4, "data": { "components": [row(&["go"])] } });
    bot.http
        .create_interaction_response(roll.id, &roll.token, &answer, Vec::new())
        .await
        .unwrap();
    let press = next!(bot, InteractionCreate)
        .interaction
        .message_component()
        .unwrap();
    assert_eq!(press.data.custom_id, "go");
    press.defer(&bot.http).await.unwrap();
    assert_eq!(click.await.unwrap().unwrap().status(), 200);
}

#[tokio::test]
async fn only_a_moderator_deletes_a_message() {
    let fixture = Fixture::new().await;
    let url = serve(&fixture).await;
    let ada = fixture.ada.user;
    fixture.ada.say("hi").unwrap();
    let delete = json!({ "kind": "delete", "message": fixture.ada.messages()[0].id });

    let refused = act(&url, &fixture, ada, delete.clone()).send().await;
    assert_eq!(refused.unwrap().status(), 409);
    assert_eq!(fixture.ada.messages().len(), 1);

    fixture.sandbox.make_admin(fixture.guild, ada);
    act(&url, &fixture, ada, delete).send().await.unwrap();
    assert!(fixture.ada.messages().is_empty());

    let not_a_thread = act(&url, &fixture, ada, json!({ "kind": "delete_thread" }));
    assert_eq!(not_a_thread.send().await.unwrap().status(), 409);
}
