//! The websocket through which the bot hears events.

mod protocol;
mod sessions;

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket},
    },
    http::StatusCode,
    response::{IntoResponse, Response},
};
use tokio::sync::mpsc;

use self::sessions::Frame;
pub use self::{
    protocol::{AUTHENTICATION_FAILED, GOING_AWAY, SESSION_TIMED_OUT, UNKNOWN_ERROR},
    sessions::{Event, Gateway, Intents},
};
use super::world::SharedWorld;

pub async fn upgrade(State(world): State<SharedWorld>, request: WebSocketUpgrade) -> Response {
    if world.read(|world| world.clock.now() < world.gateway.refusing_until) {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    request.on_upgrade(|socket| converse(world, socket))
}

async fn converse(world: SharedWorld, mut socket: WebSocket) {
    let (outbox, mut outgoing) = mpsc::unbounded_channel();
    let connection = world.change(|world| world.greet(outbox));
    let close_code = loop {
        tokio::select! {
            frame = outgoing.recv() => match frame {
                Some(Frame::Text(text)) => {
                    if socket.send(Message::text(text)).await.is_err() {
                        break None;
                    }
                }
                Some(Frame::Close(code)) => {
                    let frame = CloseFrame { code, reason: "".into() };
                    // The bot may have gone already, which comes to the same.
                    socket.send(Message::Close(Some(frame))).await.ok();
                    break None;
                }
                None => break None,
            },
            message = socket.recv() => match message {
                Some(Ok(Message::Text(text))) => world.change(|world| world.hear(connection, &text)),
                Some(Ok(Message::Close(frame))) => break frame.map(|frame| frame.code),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => break None,
            },
        }
    };
    world.change(|world| world.hang_up(connection, close_code));
}
