//! A web board without its browser: the socket that its page would open.

use futures_util::{SinkExt, StreamExt};
use hexroutes_sandbox::{Actor, Message};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::process::Command;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::process::{Process, TIMEOUT};

/// Only links are made with it. Nothing connects there.
pub const PUBLIC_URL: &str = "https://boards.invalid/hex";

pub fn with_web_board(command: &mut Command) -> &mut Command {
    command
        .env("WEB_ADDR", "127.0.0.1:0")
        .env("PUBLIC_URL", PUBLIC_URL)
}

pub async fn web_address(bot: &Process) -> String {
    bot.logs("The web board listens at ").await
}

pub fn secret_in(url: &str) -> String {
    let (page, secret) = url.split_once('#').expect("a secret in the fragment");
    assert_eq!(
        page.trim_end_matches("?lang=en-US"),
        format!("{PUBLIC_URL}/")
    );
    secret.to_owned()
}

/// Presses a button that answers with a link, and returns that link's secret.
pub async fn ask_for_link(person: &Actor, message: &Message, button: &str) -> String {
    let answer = person
        .press(message, button)
        .unwrap()
        .message()
        .await
        .unwrap();
    assert!(answer.is_ephemeral());
    let url = answer.buttons().find_map(|button| button.url.clone());
    secret_in(&url.unwrap_or_else(|| panic!("no link in: {}", answer.content)))
}

pub struct Page {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// The latest that has been read.
    pub screen: Value,
}

impl Page {
    /// Signs in, and reads nothing yet.
    pub async fn connect(address: &str, secret: &str) -> Self {
        let url = format!("{}/socket", address.replace("http", "ws"));
        let (socket, _) = connect_async_with_config(url, None, true).await.unwrap();
        let screen = Value::Null;
        let mut page = Self { socket, screen };
        page.send(&json!({ "type": "link", "secret": secret }))
            .await;
        page
    }

    pub async fn open(address: &str, secret: &str) -> Self {
        let mut page = Self::connect(address, secret).await;
        page.until(|screen| !screen.is_null()).await;
        page
    }

    pub async fn send(&mut self, message: &Value) {
        // What the server made of it is read afterwards, even if that was to close the socket.
        self.socket
            .send(Frame::text(message.to_string()))
            .await
            .ok();
    }

    pub async fn ping(&mut self, is_visible: bool) {
        self.send(&json!({ "type": "ping", "isVisible": is_visible }))
            .await;
    }

    pub async fn next(&mut self) -> Value {
        loop {
            let frame = timeout(TIMEOUT, self.socket.next()).await;
            let frame = frame.unwrap_or_else(|_| panic!("nothing came after {}", self.screen));
            if let Frame::Text(text) = frame.expect("an open socket").unwrap() {
                let message: Value = serde_json::from_str(&text).unwrap();
                if message["type"] == "screen" {
                    self.screen = message["screen"].clone();
                }
                return message;
            }
        }
    }

    pub async fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) {
        while !is_wanted(&self.screen) {
            let message = self.next().await;
            assert_ne!(message["type"], "closed", "{message}");
        }
    }

    /// Waits to be told why the socket closes.
    pub async fn closing(&mut self) -> Value {
        loop {
            let message = self.next().await;
            if message["type"] == "closed" {
                return message;
            }
        }
    }

    /// Returns the answer, or why it was refused.
    pub async fn ask_as(&mut self, id: u32, request: Value) -> Result<Value, String> {
        self.send(&json!({ "type": "ask", "id": id, "request": request }))
            .await;
        loop {
            let message = self.next().await;
            match message["type"].as_str() {
                Some("answer") if message["id"] == id => return Ok(message["answer"].clone()),
                Some("refused" | "closed") => return Err(message["text"].as_str().unwrap().into()),
                _ => {}
            }
        }
    }

    pub async fn ask(&mut self, request: Value) -> Result<Value, String> {
        self.ask_as(rand::random(), request).await
    }

    /// The request for an action on the turn that is shown.
    pub fn acting(&self, action: Value) -> Value {
        json!({ "type": "act", "turn": self.screen["turn"], "action": action })
    }
}
