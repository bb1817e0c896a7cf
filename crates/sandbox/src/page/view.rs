//! What the page shows. `assets/demo/types.d.ts` describes the same shapes.

use std::{collections::BTreeMap, sync::Arc};

use axum::{
    Json,
    extract::{
        Path, State, WebSocketUpgrade,
        ws::{Message as Frame, WebSocket},
    },
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{Page, Seat};
use crate::{AttachmentId, ChannelId, MessageId, UserId, model::Channel};

/// How far back a channel can be scrolled.
const HISTORY: usize = 200;

pub async fn setup(State(page): State<Arc<Page>>) -> Json<Value> {
    let Page { sandbox, setup } = &*page;
    let person =
        |user, role: &str| json!({ "id": user, "name": sandbox.user_name(user), "role": role });
    let names = sandbox.world.read(|world| {
        let users = world.users.iter();
        BTreeMap::from_iter(users.map(|(id, user)| (id.to_string(), user.name.clone())))
    });
    Json(json!({
        "title": setup.title,
        "bot": person(sandbox.bot_id(), "bot"),
        "personas": Value::from_iter(setup.personas.iter().map(|persona| person(persona.user, &persona.role))),
        "names": names,
        "channel": setup.channel,
        "languages": setup.languages,
        "shortcuts": Value::from_iter(setup.shortcuts.iter().map(|shortcut| shortcut.label.as_str())),
    }))
}

pub async fn live(State(page): State<Arc<Page>>, request: WebSocketUpgrade) -> Response {
    request.on_upgrade(|socket| follow(page, socket))
}

/// The page names its seat, and gets the view from there whenever that changes.
async fn follow(page: Arc<Page>, mut socket: WebSocket) {
    let mut changes = page.sandbox.world.changes();
    let (mut seat, mut shown) = (None, Value::Null);
    loop {
        tokio::select! {
            frame = socket.recv() => match frame {
                Some(Ok(Frame::Text(text))) => {
                    seat = serde_json::from_str(&text).ok().filter(|&seat| page.actor(seat).is_some());
                    shown = Value::Null;
                }
                Some(Ok(_)) => continue,
                Some(Err(_)) | None => return,
            },
            Ok(()) = changes.changed() => {}
        }
        if let Some(view) = seat
            .map(|seat| page.view(seat))
            .filter(|view| *view != shown)
        {
            let update = json!({ "now": page.sandbox.now(), "view": view });
            if socket.send(Frame::text(update.to_string())).await.is_err() {
                return;
            }
            shown = view;
        }
    }
}

impl Page {
    fn view(&self, seat: Seat) -> Value {
        let Seat { user, channel } = seat;
        let moderates = self.moderates(seat);
        let messages = self.sandbox.messages(channel, user);
        let recent = &messages[messages.len().saturating_sub(HISTORY)..];
        self.sandbox.world.read(|world| {
            let mut channels: Vec<&Channel> = world.channels.values().filter(|listed| world.can_view(listed, user)).collect();
            channels.sort_by_key(|listed| listed.id);
            let here = world.channels.get(&channel);
            let commands = world.commands.iter().filter(|command| here.is_some_and(|here| world.offers(command, here, user)));
            let locale = world.users.get(&user).map_or("", |user| &user.locale);
            json!({
                "user": user,
                "channel": channel,
                "moderates": moderates,
                "locale": locale,
                "channels": Value::from_iter(channels.into_iter().map(|listed| listing(listed, user))),
                "commands": Vec::from_iter(commands.map(|command| command.localized(locale))),
                "messages": recent,
            })
        })
    }
}

/// A channel with what the page needs to mark it as unread.
fn listing(channel: &Channel, user: UserId) -> Value {
    let mut visible = channel
        .messages
        .values()
        .filter(|message| message.is_visible_to(user));
    let mut json = json!(channel.info());
    json["latest_ping"] = json!(
        visible
            .clone()
            .rfind(|message| message.pinged.contains(&user))
            .map(|message| message.id)
    );
    json["latest"] = json!(visible.next_back().map(|message| message.id));
    json
}

pub async fn file(
    State(page): State<Arc<Page>>,
    Path((channel, message, id)): Path<(u64, u64, u64)>,
) -> Response {
    let file = page.sandbox.world.read(|world| {
        let message = world.message(ChannelId(channel), MessageId(message)).ok()?;
        message
            .files
            .iter()
            .find(|file| file.id == AttachmentId(id))
            .cloned()
    });
    let Some(file) = file else {
        return StatusCode::NOT_FOUND.into_response();
    };
    // An edit brings a new id, so what one id names never changes.
    let headers = [
        (header::CONTENT_TYPE, file.content_type()),
        (header::CACHE_CONTROL, "private, max-age=3600, immutable"),
    ];
    (headers, file.bytes).into_response()
}
