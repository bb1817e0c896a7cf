//! Turning what the bot sent into a new or changed message.

use axum::body::Bytes;
use serde::Deserialize;
use serde_json::Value;

use super::{body::Upload, caps};
use crate::{
    model::{AttachmentId, Component, File, Message, MessageId, UserId},
    world::{AllowedMentions, ApiError, EPHEMERAL, SILENT, World},
};

/// The fields of a post or an edit. Whatever is absent stays as it was.
#[derive(Default, Deserialize)]
pub struct Draft {
    content: Option<String>,
    embeds: Option<Vec<Value>>,
    components: Option<Vec<Row>>,
    attachments: Option<Vec<Listed>>,
    allowed_mentions: Option<AllowedMentions>,
    flags: Option<u64>,
    pub message_reference: Option<Reference>,
    pub nonce: Option<Value>,
    pub enforce_nonce: Option<bool>,
}

#[derive(Deserialize)]
struct Row {
    components: Vec<Component>,
}

#[derive(Deserialize)]
struct Listed {
    id: AttachmentId,
    filename: Option<String>,
    description: Option<String>,
}

#[derive(Deserialize)]
pub struct Reference {
    pub message_id: MessageId,
    pub fail_if_not_exists: Option<bool>,
}

impl Draft {
    pub fn is_ephemeral(&self) -> bool {
        self.has_flag(EPHEMERAL)
    }

    pub fn has_embeds(&self) -> bool {
        self.embeds
            .as_ref()
            .is_some_and(|embeds| !embeds.is_empty())
    }

    fn has_flag(&self, flag: u64) -> bool {
        self.flags.is_some_and(|flags| flags & flag != 0)
    }
}

impl World {
    /// Fills in a blank message, which is not stored yet.
    pub(super) fn compose(
        &mut self,
        mut message: Message,
        draft: Draft,
        uploads: &[Upload],
    ) -> Result<Message, ApiError> {
        message.silent = draft.has_flag(SILENT);
        message.pinged = self.write(&mut message, draft, uploads)?;
        Ok(message)
    }

    /// The message after an edit, which is not stored yet.
    pub(super) fn revise(
        &mut self,
        mut message: Message,
        draft: Draft,
        uploads: &[Upload],
    ) -> Result<Message, ApiError> {
        self.write(&mut message, draft, uploads)?;
        // Filling in a placeholder does not mark it as edited.
        if !std::mem::take(&mut message.loading) {
            message.edited = Some(self.clock.now());
            message.edits += 1;
        }
        Ok(message)
    }

    /// Returns whom the text would ping.
    fn write(
        &mut self,
        message: &mut Message,
        draft: Draft,
        uploads: &[Upload],
    ) -> Result<Vec<UserId>, ApiError> {
        let allowed = draft
            .allowed_mentions
            .unwrap_or_else(|| match message.origin {
                Some(_) => AllowedMentions::users_only(),
                None => AllowedMentions::everything(true),
            });
        caps::ensure(
            allowed.is_valid(),
            "allowed_mentions both parses and lists a kind, or lists too many",
        )?;
        if let Some(embeds) = draft.embeds {
            message.embeds = embeds;
        }
        if let Some(rows) = draft.components {
            message.rows = rows.into_iter().map(|row| row.components).collect();
        }
        self.attach(&mut message.files, draft.attachments, uploads)?;
        let mut pinged = Vec::new();
        if let Some(content) = draft.content {
            message.content = content;
            pinged = self.resolve_mentions(message, &allowed);
        }
        caps::check_message(message)?;
        Ok(pinged)
    }

    /// With a list, the files that it leaves out are dropped. Without one, uploads are added.
    fn attach(
        &mut self,
        files: &mut Vec<File>,
        listed: Option<Vec<Listed>>,
        uploads: &[Upload],
    ) -> Result<(), ApiError> {
        if let Some(listed) = &listed {
            let is_known = |id| {
                files.iter().any(|file| file.id == id)
                    || uploads.iter().any(|upload| upload.placeholder == id)
            };
            caps::ensure(
                listed.iter().all(|entry| is_known(entry.id)),
                "attachments names a file that is not there",
            )?;
            files.retain(|file| listed.iter().any(|entry| entry.id == file.id));
        }
        for upload in uploads {
            let entry = listed
                .iter()
                .flatten()
                .find(|entry| entry.id == upload.placeholder);
            let name = entry
                .and_then(|entry| entry.filename.as_ref())
                .unwrap_or(&upload.name);
            let mut file = File::new(
                AttachmentId(self.clock.snowflake()),
                name.clone(),
                upload.bytes.clone(),
            );
            file.alt = entry.and_then(|entry| entry.description.clone());
            if self.options.lean {
                file.bytes = Bytes::new();
            }
            files.push(file);
        }
        Ok(())
    }
}
