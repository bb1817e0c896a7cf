//! Decoding the oddest objects that Discord's OpenAPI description allows.

use serde_json::{Value, json};

use super::*;

/// Makes objects that have every field of their schema.
struct Examples {
    schemas: Value,
    /// Whatever may be null is null, from this many objects down.
    nulls_from: usize,
}

impl Examples {
    /// Messages hold messages, so something has to end them.
    const DEEPEST: usize = 5;

    fn all() -> impl Iterator<Item = Self> {
        let path = std::env::var("DISCORD_OPENAPI").expect("DISCORD_OPENAPI");
        let file: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        (1..=Self::DEEPEST).map(move |nulls_from| Self {
            schemas: file["components"]["schemas"].clone(),
            nulls_from,
        })
    }

    fn of(&self, name: &str) -> Value {
        assert!(self.schemas[name].is_object(), "no schema {name}");
        self.make(&self.schemas[name], 0)
    }

    fn make(&self, schema: &Value, depth: usize) -> Value {
        if let Some(reference) = schema["$ref"].as_str() {
            let name = reference.rsplit('/').next().unwrap();
            return self.make(&self.schemas[name], depth);
        }
        let kinds = match &schema["type"] {
            Value::Array(kinds) => kinds.clone(),
            kind => vec![kind.clone()],
        };
        let choices = schema["oneOf"].as_array().cloned().unwrap_or_default();
        let is_null = |choice: &Value| choice["type"] == "null";
        let may_be_null = kinds.contains(&json!("null")) || choices.iter().any(is_null);
        if may_be_null && depth >= self.nulls_from {
            return Value::Null;
        }
        if let Some(fixed) = schema.get("const").or(schema.pointer("/enum/0")) {
            return fixed.clone();
        }
        if let Some(choice) = choices.iter().find(|choice| !is_null(choice)) {
            return self.make(choice, depth);
        }
        match kinds[0].as_str() {
            Some("object") if depth < Self::DEEPEST => {
                let fields = schema["properties"].as_object().into_iter().flatten();
                fields
                    .map(|(name, field)| (name, self.make(field, depth + 1)))
                    .collect()
            }
            Some("array") if depth < Self::DEEPEST - 1 => {
                json!([self.make(&schema["items"], depth)])
            }
            Some("array") => json!([]),
            Some("string") if schema["format"] == "date-time" => json!("2026-01-01T00:00:00Z"),
            Some("string") => json!("1"),
            Some("integer" | "number") => json!(1),
            Some("boolean") => json!(true),
            _ => Value::Null,
        }
    }

    fn interaction(&self, kind: u8, data: &Value) -> Value {
        json!({
            "id": "1", "application_id": "1", "type": kind, "token": "t", "version": 1,
            "locale": "en-US", "entitlements": [self.of("EntitlementResponse")],
            "attachment_size_limit": 1, "guild_id": "1", "channel_id": "1",
            "channel": self.of("ThreadResponse"),
            "member": self.of("GuildMemberResponse"),
            "message": self.of("MessageResponse"),
            "data": data,
        })
    }
}

#[test]
#[ignore = "needs DISCORD_OPENAPI"]
fn no_field_that_discord_allows_loses_an_event() {
    for examples in Examples::all() {
        let command = json!({ "id": "1", "name": "replay", "type": 1, "resolved": {
            "users": { "1": examples.of("UserResponse") },
            "members": { "1": examples.of("GuildMemberResponse") },
            "channels": { "1": examples.of("GuildChannelResponse") },
            "attachments": { "1": examples.of("MessageAttachmentResponse") },
        } });
        let press = json!({ "custom_id": "x", "component_type": 2 });
        let mut guild = examples.of("GuildResponse");
        guild["channels"] = json!([examples.of("GuildChannelResponse")]);
        let role = json!({ "guild_id": "1", "role": examples.of("GuildRoleResponse") });
        for (name, data) in [
            ("INTERACTION_CREATE", examples.interaction(2, &command)),
            ("INTERACTION_CREATE", examples.interaction(3, &press)),
            ("INTERACTION_CREATE", examples.interaction(4, &command)),
            ("MESSAGE_CREATE", examples.of("MessageResponse")),
            ("MESSAGE_UPDATE", examples.of("MessageResponse")),
            ("GUILD_CREATE", guild.clone()),
            ("GUILD_UPDATE", guild),
            ("GUILD_ROLE_CREATE", role),
            ("CHANNEL_CREATE", examples.of("GuildChannelResponse")),
            ("CHANNEL_DELETE", examples.of("PrivateChannelResponse")),
            ("THREAD_UPDATE", examples.of("ThreadResponse")),
        ] {
            match Event::decode(name, data) {
                Ok(event) => assert!(event.is_some(), "{name} was ignored"),
                Err(error) => panic!("{name}, nulls from {}: {error}", examples.nulls_from),
            }
        }
    }
}
