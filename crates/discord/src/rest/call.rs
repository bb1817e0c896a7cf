//! A request before it is sent.

use std::fmt;

use hexroutes_matches::ids::ChannelId;
use serde::Serialize;
use serenity::all::CreateAttachment;
use serenity::http::{LightMethod, Multipart, MultipartUpload, RatelimitingBucket, Request, Route};

use crate::content::Payload;
use crate::messages::Posted;

/// What Discord counts a route's requests under.
pub(super) type Bucket = (u8, RatelimitingBucket);

#[derive(Clone, Copy)]
pub struct Call<'a>(pub LightMethod, pub Route<'a>);

impl<'a> Call<'a> {
    pub const fn get(route: Route<'a>) -> Self {
        Self(LightMethod::Get, route)
    }

    pub fn post_in(channel: ChannelId) -> Self {
        Self(
            LightMethod::Post,
            Route::ChannelMessages {
                channel_id: channel.0.into(),
            },
        )
    }

    pub fn on_message(method: LightMethod, posted: Posted) -> Self {
        let (channel_id, message_id) = (posted.channel.0.into(), posted.message.0.into());
        Self(
            method,
            Route::ChannelMessage {
                channel_id,
                message_id,
            },
        )
    }

    pub(super) fn bucket(self) -> Bucket {
        (self.0 as u8, self.1.ratelimiting_bucket())
    }

    pub(super) fn request(self, body: Body) -> Request<'a> {
        let request = Request::new(self.1, self.0).params(body.query);
        match body.upload {
            None => request.body(body.json.map(String::into_bytes)),
            Some(file) => request.multipart(Some(Multipart {
                upload: MultipartUpload::Attachments(vec![file]),
                fields: Vec::new(),
                payload_json: body.json,
            })),
        }
    }
}

/// The method and the path, without an interaction's token.
impl fmt::Display for Call<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let url = self.1.path();
        let path = url.split_once("/v10").map_or(&*url, |(_, path)| path);
        let mut parts: Vec<_> = path.split('/').collect();
        if let [_, "interactions" | "webhooks", _, token, ..] = &mut parts[..] {
            *token = "TOKEN";
        }
        write!(f, "{} {}", self.0.reqwest_method(), parts.join("/"))
    }
}

#[derive(Clone, Default)]
pub struct Body {
    json: Option<String>,
    upload: Option<CreateAttachment>,
    query: Option<Vec<(&'static str, String)>>,
}

impl Body {
    pub fn query(parameters: Vec<(&'static str, String)>) -> Self {
        Self {
            query: Some(parameters),
            ..Self::default()
        }
    }

    pub fn json(value: &impl Serialize) -> Self {
        Self {
            json: serde_json::to_string(value).ok(),
            ..Self::default()
        }
    }

    /// A message inside an interaction response of the given type.
    pub fn callback(kind: u8, mut data: Payload) -> Self {
        #[derive(Serialize)]
        struct Callback {
            r#type: u8,
            data: Payload,
        }
        let upload = data.take_upload();
        Self {
            upload,
            ..Self::json(&Callback { r#type: kind, data })
        }
    }
}

impl From<Payload> for Body {
    fn from(mut payload: Payload) -> Self {
        let upload = payload.take_upload();
        Self {
            upload,
            ..Self::json(&payload)
        }
    }
}
