//! The websocket through which the bot receives events.

mod connections;
mod event;
mod protocol;
mod sessions;

use axum::{
    extract::{
        ConnectInfo, State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket},
    },
    response::Response,
};
use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc;

use self::connections::Frame;
pub use self::{
    connections::Disconnect,
    event::{Event, Intents},
    protocol::{AUTHENTICATION_FAILED, GOING_AWAY, SESSION_TIMED_OUT, UNKNOWN_ERROR},
    sessions::Gateway,
};
use crate::{network::Socket, world::SharedWorld};

pub async fn upgrade(
    State(world): State<SharedWorld>,
    ConnectInfo(socket): ConnectInfo<Socket>,
    request: WebSocketUpgrade,
) -> Response {
    request.on_upgrade(|websocket| serve(world, socket, websocket))
}

async fn serve(world: SharedWorld, socket: Socket, websocket: WebSocket) {
    let (mut sink, mut stream) = websocket.split();
    let (queue, mut queued) = mpsc::unbounded_channel();
    let connection = world.change(|world| world.open_connection(socket, queue));
    let write = async {
        while let Some((sent_at, frame)) = queued.recv().await {
            world
                .sleep_until(|world| sent_at + world.gateway.delay)
                .await;
            let message = match frame {
                Frame::Text(text) => Message::text(text),
                Frame::Close(code) => Message::Close(code.map(|code| CloseFrame {
                    code,
                    reason: "".into(),
                })),
            };
            if sink.send(message).await.is_err() {
                break;
            }
        }
    };
    let read = async {
        while let Some(Ok(message)) = stream.next().await {
            match message {
                Message::Text(text) => world.change(|world| world.receive(connection, &text)),
                Message::Close(frame) => return frame.map(|frame| frame.code),
                _ => {}
            }
        }
        None
    };
    let bots_code = tokio::select! {
        () = write => None,
        code = read => code,
    };
    // 1000 and 1001 are how a bot says that it will not resume.
    let ends_session = matches!(bots_code, Some(1000 | 1001));
    world.change(|world| world.remove_connection(connection, ends_session));
}
