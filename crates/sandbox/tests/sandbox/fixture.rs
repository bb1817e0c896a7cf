//! A server with two members, and a bot that is played by hand.

use hexroutes_sandbox::{Actor, ChannelId, GuildId, Interaction, Message, Options, Sandbox};
use reqwest::{Method, header::HeaderMap};
use serde_json::{Value, json};

pub struct Fixture {
    pub sandbox: Sandbox,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub ada: Actor,
    pub ben: Actor,
    pub token: &'static str,
    http: reqwest::Client,
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub json: Value,
}

impl Reply {
    /// Discord's error code, or `None` on success.
    pub fn code(&self) -> Option<u64> {
        (self.status >= 400).then(|| self.json["code"].as_u64().unwrap())
    }
}

impl Fixture {
    /// With no limit on a channel, so that a test can post as much as it needs to.
    pub async fn new() -> Self {
        Self::with(Options {
            channel_limit: None,
            ..Options::default()
        })
        .await
    }

    pub async fn with(options: Options) -> Self {
        let sandbox = Sandbox::start(options).await.unwrap();
        let guild = sandbox.add_guild("Harbour");
        let channel = sandbox.add_channel(guild, "general");
        let [ada, ben] =
            ["Ada", "Ben"].map(|name| sandbox.actor(sandbox.add_member(guild, name), channel));
        Self {
            token: sandbox.token(),
            sandbox,
            guild,
            channel,
            ada,
            ben,
            http: http_client(),
        }
    }

    pub async fn try_call(
        &self,
        method: Method,
        path: &str,
        body: Value,
    ) -> reqwest::Result<Reply> {
        let mut request = self
            .http
            .request(method, format!("{}/api/v10{path}", self.sandbox.url()))
            .header("authorization", format!("Bot {}", self.token));
        if !body.is_null() {
            request = request
                .header("content-type", "application/json")
                .body(body.to_string());
        }
        let response = request.send().await?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let json = serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
        Ok(Reply {
            status,
            headers,
            json,
        })
    }

    pub async fn call(&self, method: Method, path: &str, body: Value) -> Reply {
        self.try_call(method, path, body).await.unwrap()
    }

    pub async fn post_in(&self, channel: ChannelId, body: Value) -> Reply {
        self.call(Method::POST, &format!("/channels/{channel}/messages"), body)
            .await
    }

    pub async fn post(&self, body: Value) -> Reply {
        self.post_in(self.channel, body).await
    }

    pub async fn edit(&self, message: &Message, body: Value) -> Reply {
        let path = format!("/channels/{}/messages/{}", message.channel, message.id);
        self.call(Method::PATCH, &path, body).await
    }

    pub fn last(&self) -> Message {
        self.ada.messages().pop().unwrap()
    }

    /// Registers `/roll [sides]` and, for managers, `/admin check`.
    pub async fn register(&self) {
        let sides =
            json!({ "type": 4, "name": "sides", "description": "How many", "min_value": 2 });
        let check = json!({ "type": 1, "name": "check", "description": "Look around" });
        let commands = json!([
            { "name": "roll", "description": "Roll a die", "options": [sides] },
            { "name": "admin", "description": "Manage", "options": [check], "default_member_permissions": "32" },
        ]);
        let path = format!("/applications/{}/commands", self.sandbox.bot_id());
        assert_eq!(self.call(Method::PUT, &path, commands).await.code(), None);
    }

    pub async fn respond(&self, to: &Interaction, body: Value) -> Reply {
        let path = format!("/interactions/{0}/interaction-token-{0}/callback", to.id);
        self.call(Method::POST, &path, body).await
    }

    pub async fn original(&self, method: Method, of: &Interaction, body: Value) -> Reply {
        let path = format!(
            "/webhooks/{}/interaction-token-{}/messages/@original",
            self.sandbox.bot_id(),
            of.id
        );
        self.call(method, &path, body).await
    }
}

pub fn http_client() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().build().unwrap()
}

pub fn text(content: &str) -> Value {
    json!({ "content": content })
}

pub fn row(ids: &[&str]) -> Value {
    let buttons = ids
        .iter()
        .map(|id| json!({ "type": 2, "style": 1, "label": "Go", "custom_id": id }));
    json!({ "type": 1, "components": Value::from_iter(buttons) })
}
