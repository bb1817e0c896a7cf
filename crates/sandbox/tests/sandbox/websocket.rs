//! A bare gateway client, which shows frames and errors as they come.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async,
    tungstenite::{Error, Message},
};

use crate::{client::INTENTS, fixture::Fixture};

pub struct Websocket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    pub session: Value,
    sequence: u64,
}

pub async fn gateway_url(fixture: &Fixture) -> String {
    let reply = fixture.call(Method::GET, "/gateway", Value::Null).await;
    reply.json["url"].as_str().unwrap().to_owned()
}

impl Websocket {
    /// Connects, and reads as far as Hello.
    pub async fn open(fixture: &Fixture) -> Self {
        let (stream, _) = connect_async(gateway_url(fixture).await).await.unwrap();
        let mut socket = Self {
            stream,
            session: Value::Null,
            sequence: 0,
        };
        assert_eq!(socket.payload().await["op"], 10);
        socket
    }

    /// Identifies as the only shard, and returns the first server with the connection.
    pub async fn ready(fixture: &Fixture) -> (Self, Value) {
        let mut socket = Self::open(fixture).await;
        socket.identify(fixture, [0, 1]).await;
        let guild = socket.event("GUILD_CREATE").await;
        (socket, guild)
    }

    /// Returns the gateway's answer.
    pub async fn identify(&mut self, fixture: &Fixture, shard: [u32; 2]) -> Value {
        self.send(
            2,
            json!({ "token": fixture.token, "intents": INTENTS.bits(), "shard": shard }),
        )
        .await;
        let answer = self.payload().await;
        self.session = answer["d"]["session_id"].clone();
        answer
    }

    /// Asks on a new connection to carry on with this one's session.
    pub async fn resume(&self, fixture: &Fixture) -> Self {
        let mut next = Self::open(fixture).await;
        next.send(
            6,
            json!({ "token": fixture.token, "session_id": self.session, "seq": self.sequence }),
        )
        .await;
        next
    }

    pub async fn send(&mut self, op: u8, data: Value) {
        let payload = json!({ "op": op, "d": data }).to_string();
        self.stream.send(Message::text(payload)).await.unwrap();
    }

    pub async fn frame(&mut self) -> Result<Message, Box<Error>> {
        let frame = timeout(Duration::from_secs(20), self.stream.next()).await;
        Ok(frame.unwrap().unwrap()?)
    }

    pub async fn is_silent(&mut self) -> bool {
        timeout(Duration::from_millis(200), self.stream.next())
            .await
            .is_err()
    }

    pub async fn payload(&mut self) -> Value {
        let frame = self.frame().await.unwrap();
        let payload: Value = serde_json::from_str(frame.to_text().unwrap()).unwrap();
        self.sequence = payload["s"].as_u64().unwrap_or(self.sequence);
        payload
    }

    /// The data of the next payload, which must be this event.
    pub async fn event(&mut self, name: &str) -> Value {
        let mut payload = self.payload().await;
        assert_eq!(payload["t"], name, "{payload}");
        payload["d"].take()
    }
}
