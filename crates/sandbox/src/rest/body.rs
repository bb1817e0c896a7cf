//! Reading a request's body, whether JSON or multipart.

use axum::{
    body::Bytes,
    extract::{FromRequest, Multipart, Request},
    http::{StatusCode, header},
};
use serde::Deserialize;
use serde_json::Value;

use crate::{AttachmentId, world::ApiError};

pub const REQUEST_BYTES: usize = 25 << 20;
const FILE_BYTES: usize = 10 << 20;

pub struct Upload {
    /// The `n` of `files[n]`, by which `attachments` refers to it.
    pub placeholder: AttachmentId,
    pub name: String,
    pub bytes: Bytes,
}

#[derive(Default)]
pub struct Body {
    pub json: Option<Value>,
    pub uploads: Vec<Upload>,
}

/// The body broke off, as when the bot is killed during an upload.
const INCOMPLETE: ApiError = ApiError::new(400, 0, "400: Bad Request");

fn unreadable(status: StatusCode) -> ApiError {
    if status == StatusCode::PAYLOAD_TOO_LARGE {
        ApiError::TOO_LARGE
    } else {
        INCOMPLETE
    }
}

fn parse_json(bytes: &[u8]) -> Result<Option<Value>, ApiError> {
    (!bytes.is_empty())
        .then(|| serde_json::from_slice(bytes).map_err(ApiError::invalid))
        .transpose()
}

impl Body {
    pub async fn read(request: Request) -> Result<Self, ApiError> {
        let content_type = request.headers().get(header::CONTENT_TYPE);
        let is = |kind: &str| {
            content_type.is_some_and(|value| value.as_bytes().starts_with(kind.as_bytes()))
        };
        let is_json = is("application/json");
        if is("multipart/form-data") {
            let form = Multipart::from_request(request, &())
                .await
                .map_err(ApiError::invalid)?;
            return Self::read_form(form).await;
        }
        let bytes = Bytes::from_request(request, &())
            .await
            .map_err(|why| unreadable(why.status()))?;
        if !is_json && !bytes.is_empty() {
            return Err(ApiError::invalid(
                "the content type must be JSON or multipart",
            ));
        }
        Ok(Self {
            json: parse_json(&bytes)?,
            uploads: Vec::new(),
        })
    }

    async fn read_form(mut form: Multipart) -> Result<Self, ApiError> {
        let mut body = Self::default();
        while let Some(field) = form
            .next_field()
            .await
            .map_err(|why| unreadable(why.status()))?
        {
            let part = field.name().unwrap_or_default().to_owned();
            let file_name = field.file_name().map(str::to_owned);
            let bytes = field
                .bytes()
                .await
                .map_err(|why| unreadable(why.status()))?;
            let index = part
                .strip_prefix("files[")
                .and_then(|rest| rest.strip_suffix(']')?.parse().ok());
            match (index, file_name) {
                _ if bytes.len() > FILE_BYTES => return Err(ApiError::TOO_LARGE),
                (Some(placeholder), Some(name)) => body.uploads.push(Upload {
                    placeholder,
                    name,
                    bytes,
                }),
                _ if part == "payload_json" => body.json = parse_json(&bytes)?,
                _ => return Err(ApiError::invalid(format!("unexpected form part `{part}`"))),
            }
        }
        Ok(body)
    }

    pub fn uploaded_bytes(&self) -> u64 {
        self.uploads
            .iter()
            .map(|file| file.bytes.len() as u64)
            .sum()
    }

    pub fn parse<'a, T: Deserialize<'a>>(&'a self) -> Result<T, ApiError> {
        let json = self
            .json
            .as_ref()
            .ok_or_else(|| ApiError::invalid("the body is missing"))?;
        T::deserialize(json).map_err(ApiError::invalid)
    }
}
