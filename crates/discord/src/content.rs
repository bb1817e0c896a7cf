//! A message as a plain value, and its form on the wire.

use serde::Serialize;
use serenity::all::{CreateActionRow, CreateAllowedMentions, CreateAttachment, MessageFlags};

use super::{Bot, Error};
use hexroutes_game::scene::Scene;
use hexroutes_matches::ids::{MessageId, PlayerId};
use hexroutes_words::board::{alt_text, caption, text_board};

pub const MAX_CONTENT_CHARS: usize = 2000;

/// What a message says and shows. It pings only those in `pings`.
#[derive(Clone, Default)]
pub struct MessageContent {
    pub text: String,
    /// `None` leaves an edited message's controls as they are.
    pub rows: Option<Vec<CreateActionRow>>,
    pub file: File,
    pub pings: Vec<PlayerId>,
}

#[derive(Clone, Default)]
pub enum File {
    #[default]
    None,
    /// An edited message keeps the file that it has.
    Kept,
    /// Drawn only when it is about to be sent.
    Board(Box<Scene>),
    Ready(CreateAttachment),
}

impl MessageContent {
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            rows: Some(Vec::new()),
            ..Self::default()
        }
    }

    pub fn rows(self, rows: Vec<CreateActionRow>) -> Self {
        Self {
            rows: Some(rows),
            ..self
        }
    }

    pub fn board(self, scene: Scene) -> Self {
        Self {
            file: File::Board(Box::new(scene)),
            ..self
        }
    }

    pub fn file(self, name: &str, bytes: Vec<u8>, alt_text: &str) -> Self {
        let file = CreateAttachment::bytes(bytes, name).description(alt_text);
        Self {
            file: File::Ready(file),
            ..self
        }
    }

    /// With a picture that the page can do without, where files are barred.
    pub fn illustrated(self, name: &str, png: Option<Vec<u8>>, alt_text: &str) -> Self {
        png.into_iter()
            .fold(self, |page, png| page.file(name, png, alt_text))
    }

    pub fn pinging(self, pings: Vec<PlayerId>) -> Self {
        Self { pings, ..self }
    }

    /// For an edit that leaves the picture alone.
    pub fn keeping_file(self) -> Self {
        Self {
            file: File::Kept,
            ..self
        }
    }

    /// The same page for a channel that bars files: its board becomes text.
    pub fn with_text_board(self) -> Self {
        let File::Board(scene) = &self.file else {
            return self;
        };
        let diagram = text_board(scene);
        let room = MAX_CONTENT_CHARS.saturating_sub(diagram.chars().count() + 1);
        let text = format!("{}\n{diagram}", last_lines(&self.text, room));
        Self {
            text,
            file: File::None,
            ..self
        }
    }

    pub async fn into_payload(self, bot: &Bot) -> Result<Payload, Error> {
        let keeps_file = matches!(self.file, File::Kept);
        let file = match self.file {
            File::None | File::Kept => None,
            File::Ready(file) => Some(file),
            File::Board(scene) => {
                let (renderer, alt_text) = (bot.renderer, alt_text(&scene));
                let draw = move || renderer.png(&scene, &caption(&scene));
                let png = bot.workers.renders.run(draw).await??;
                Some(CreateAttachment::bytes(png, "board.png").description(alt_text))
            }
        };
        Ok(Payload {
            content: last_lines(&self.text, MAX_CONTENT_CHARS).to_owned(),
            components: self.rows,
            attachments: (!keeps_file).then(|| file.into_iter().collect()),
            allowed_mentions: CreateAllowedMentions::new().users(self.pings.iter().map(|id| id.0)),
            ..Payload::default()
        })
    }
}

/// As many whole lines as fit. The last ones are kept, since they say what to do next.
fn last_lines(mut text: &str, max_chars: usize) -> &str {
    while text.chars().count() > max_chars {
        text = text.split_once('\n').map_or("", |(_, rest)| rest);
    }
    text
}

/// One shape for posts, edits and interaction answers. serenity's own builders always send
/// `attachments`, which would drop the picture from a pad's update.
#[derive(Clone, Default, Serialize)]
pub struct Payload {
    content: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    components: Option<Vec<CreateActionRow>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attachments: Option<Vec<CreateAttachment>>,
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(flatten)]
    nonce: Option<Nonce>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message_reference: Option<Reference>,
}

#[derive(Clone, Serialize)]
struct Nonce {
    nonce: String,
    enforce_nonce: bool,
}

#[derive(Clone, Serialize)]
struct Reference {
    message_id: String,
    fail_if_not_exists: bool,
}

impl Payload {
    pub fn private(self) -> Self {
        Self {
            flags: Some(MessageFlags::EPHEMERAL),
            ..self
        }
    }

    /// Makes a retry return the first message instead of posting a second.
    pub fn once(self, nonce: String) -> Self {
        Self {
            nonce: Some(Nonce {
                nonce,
                enforce_nonce: true,
            }),
            ..self
        }
    }

    pub fn replying_to(self, message: MessageId) -> Self {
        let reference = Reference {
            message_id: message.to_string(),
            fail_if_not_exists: false,
        };
        Self {
            message_reference: Some(reference),
            ..self
        }
    }

    /// Moves the file's bytes out for the upload. Its name and alt text stay for the JSON.
    pub fn take_upload(&mut self) -> Option<CreateAttachment> {
        let file = self.attachments.as_mut()?.first_mut()?;
        Some(CreateAttachment::bytes(
            std::mem::take(&mut file.data),
            &file.filename,
        ))
    }
}
