//! A message as a plain value, and its form on the wire.

use hexroutes_game::scene::Scene;
use hexroutes_matches::ids::{MessageId, PlayerId, RoleId};
use hexroutes_render::{RenderError, Renderer};
use hexroutes_service::workers::WorkError;
use hexroutes_words::board::{alt_text, caption, text_board};
use hexroutes_words::{Language, message};
use serde::Serialize;
use serenity::all::{
    CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton, MessageFlags,
};

use crate::control::BUTTONS_PER_ROW;
use crate::interaction::InteractionContext;
use crate::{Bot, Error};

pub const MAX_CONTENT_CHARS: usize = 2000;

/// What a message says and shows. It pings only whom it lists.
#[derive(Clone, Debug, Default)]
pub struct MessageContent {
    pub text: String,
    /// `None` leaves an edited message's controls as they are.
    pub rows: Option<Vec<CreateActionRow>>,
    pub file: File,
    pub pings: Vec<PlayerId>,
    pub pinged_role: Option<RoleId>,
    /// That of its text, which its picture follows.
    pub language: Language,
}

#[derive(Clone, Debug, Default)]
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
            language: Language::current(),
            ..Self::default()
        }
    }

    pub fn rows(self, rows: Vec<CreateActionRow>) -> Self {
        Self {
            rows: Some(rows),
            ..self
        }
    }

    /// With one more button, in the last row if that has room.
    pub fn and_button(mut self, button: CreateButton) -> Self {
        let rows = self.rows.get_or_insert_default();
        match rows.last_mut() {
            Some(CreateActionRow::Buttons(last)) if last.len() < BUTTONS_PER_ROW => {
                last.push(button)
            }
            _ => rows.push(CreateActionRow::Buttons(vec![button])),
        }
        self
    }

    pub fn board(self, scene: Scene) -> Self {
        Self {
            file: File::Board(Box::new(scene)),
            ..self
        }
    }

    pub fn file(self, name: &str, bytes: Vec<u8>, alt_text: impl Into<String>) -> Self {
        let file = CreateAttachment::bytes(bytes, name).description(alt_text);
        Self {
            file: File::Ready(file),
            ..self
        }
    }

    /// With a picture that the message can do without, where files are not allowed.
    pub fn illustrated(
        self,
        name: &str,
        png: Option<Vec<u8>>,
        alt_text: impl Into<String>,
    ) -> Self {
        match png {
            Some(png) => self.file(name, png, alt_text),
            None => self,
        }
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

    /// The same message with its board as text, for where files are not allowed.
    pub fn with_text_board(self) -> Self {
        let File::Board(scene) = &self.file else {
            return self;
        };
        let diagram = self.language.within(|| text_board(scene));
        let room = MAX_CONTENT_CHARS.saturating_sub(diagram.chars().count() + 1);
        let text = format!("{}\n{diagram}", last_lines(&self.text, room));
        Self {
            text,
            file: File::None,
            ..self
        }
    }

    pub const fn has_file(&self) -> bool {
        matches!(self.file, File::Board(_) | File::Ready(_))
    }

    /// For a message in a match's channel. Its board is drawn in the pool kept for live boards.
    pub async fn into_payload(mut self, bot: &Bot) -> Result<Payload, Error> {
        if let File::Board(scene) = self.file {
            let renderer = bot.renderer;
            self.file = bot
                .workers
                .renders
                .run(self.language.carried(move || draw(renderer, &scene)))
                .await??;
        }
        Ok(self.into_drawn_payload())
    }

    /// For a response, whose board is drawn within the person's quota. Past that it is sent as
    /// text rather than refused, because it may be confirming something that has been done.
    pub async fn into_response(
        mut self,
        bot: &Bot,
        interaction: &InteractionContext,
    ) -> Result<Payload, Error> {
        if interaction.bot_can_attach()
            && let File::Board(scene) = &self.file
        {
            let (pictures, renderer, scene) = (&bot.workers.pictures, bot.renderer, scene.clone());
            match pictures
                .run(
                    interaction.player,
                    self.language.carried(move || draw(renderer, &scene)),
                )
                .await
            {
                Ok(file) => self.file = file?,
                Err(WorkError::Panicked(panic)) => return Err(panic.into()),
                Err(WorkError::Busy | WorkError::OverQuota(_)) => {
                    self.text = format!("{}\n{}", self.text, message!("limit-pictures"));
                }
            }
        }
        Ok(self.with_text_board().into_drawn_payload())
    }

    fn into_drawn_payload(self) -> Payload {
        let attachments = match self.file {
            File::Kept => None,
            File::None | File::Board(_) => Some(Vec::new()),
            File::Ready(file) => Some(vec![file]),
        };
        Payload {
            content: last_lines(&self.text, MAX_CONTENT_CHARS).to_owned(),
            components: self.rows,
            attachments,
            allowed_mentions: CreateAllowedMentions::new()
                .users(self.pings.iter().map(|id| id.0))
                .roles(self.pinged_role.map(|id| id.0)),
            ..Payload::default()
        }
    }
}

pub fn draw(renderer: &Renderer, scene: &Scene) -> Result<File, RenderError> {
    let file = CreateAttachment::bytes(renderer.png(scene, &caption(scene))?, "board.png");
    Ok(File::Ready(file.description(alt_text(scene))))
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

    pub fn upload_bytes(&self) -> usize {
        let files = self.attachments.iter().flatten();
        files.map(|file| file.data.len()).sum()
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
