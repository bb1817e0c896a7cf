//! Null cosmetic fields, against Discord's OpenAPI description.

use hexroutes_sandbox::Options;
use serde_json::Value;

use crate::{fixture::Fixture, openapi, websocket::Websocket};

/// Nullable fields that say something about the game's messages or where they are.
const NOT_COSMETIC: [&str; 2] = ["last_message_id", "referenced_message"];

/// Lists the fields under `object` that may be null, but are missing or hold a plain value.
fn find_not_null(schemas: &Value, name: &str, object: &Value, found: &mut Vec<String>) {
    for (field, schema) in schemas[name]["properties"]
        .as_object()
        .into_iter()
        .flatten()
    {
        let text = schema.to_string();
        let value = object.get(field);
        let is_nullable = text.contains("\"null\"") && !NOT_COSMETIC.contains(&field.as_str());
        if is_nullable && !matches!(value, Some(Value::Null | Value::Object(_))) {
            found.push(format!("{name}.{field}"));
        }
        let children = match value {
            Some(Value::Array(items)) => items.iter().collect(),
            Some(child @ Value::Object(_)) => vec![child],
            _ => continue,
        };
        if let Some((_, rest)) = text.split_once("#/components/schemas/") {
            for child in children {
                find_not_null(schemas, rest.split('"').next().unwrap(), child, found);
            }
        }
    }
}

#[tokio::test]
#[ignore = "needs DISCORD_OPENAPI"]
async fn every_field_that_may_be_null_is_null() {
    let fixture = Fixture::with(Options {
        null_cosmetics: true,
        ..Options::default()
    })
    .await;
    fixture.sandbox.add_forum(fixture.guild, "ideas");
    let (mut socket, guild) = Websocket::ready(&fixture).await;
    let mention = fixture.sandbox.bot_id().mention();
    fixture
        .ada
        .post(&mention, None, Some(("a.txt", b"a")))
        .unwrap();
    let message = socket.event("MESSAGE_CREATE").await;

    let schemas =
        &openapi::document().expect("DISCORD_OPENAPI should be set")["components"]["schemas"];
    let mut found = Vec::new();
    for (name, object) in [
        ("GuildResponse", &guild),
        ("GuildChannelResponse", &guild["channels"][1]),
        ("GuildMemberResponse", &message["member"]),
        ("MessageResponse", &message),
    ] {
        find_not_null(schemas, name, object, &mut found);
    }
    // In these, null means yes and absence means no.
    found.retain(|field| !field.starts_with("GuildRoleTagsResponse"));
    assert_eq!(found, [""; 0]);
}
