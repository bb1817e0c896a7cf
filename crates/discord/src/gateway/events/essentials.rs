//! Cutting an interaction or a message down to the fields that the bot reads.
//!
//! Each function lists what it keeps, so a field that Discord adds later cannot lose an event.

use serde_json::{Value, json};

/// Keeps the named fields, and sets those in `placeholders`, which serenity requires.
fn keep(object: &mut Value, names: &str, placeholders: Value) {
    if let Value::Object(fields) = object {
        fields.retain(|name, value| !value.is_null() && names.split(' ').any(|kept| kept == name));
        if let Value::Object(placeholders) = placeholders {
            fields.extend(placeholders);
        }
    }
}

fn one(parent: &mut Value, pointer: &str, strip: fn(&mut Value)) {
    if let Some(child) = parent.pointer_mut(pointer) {
        strip(child);
    }
}

/// For a list, or a map by id.
fn each(parent: &mut Value, pointer: &str, strip: fn(&mut Value)) {
    match parent.pointer_mut(pointer) {
        Some(Value::Array(items)) => items.iter_mut().for_each(strip),
        Some(Value::Object(items)) => items.values_mut().for_each(strip),
        _ => {}
    }
}

pub fn interaction(value: &mut Value) {
    keep(
        value,
        "id application_id type data guild_id channel channel_id member user token version \
         message app_permissions locale guild_locale authorizing_integration_owners context",
        json!({ "entitlements": [], "attachment_size_limit": 0 }),
    );
    one(value, "/user", user);
    one(value, "/member", member);
    one(value, "/channel", channel);
    one(value, "/message", message);
    one(value, "/data/resolved", |resolved| {
        keep(resolved, "users members channels attachments", Value::Null);
        each(resolved, "/users", user);
        each(resolved, "/members", member);
        each(resolved, "/channels", channel);
        each(resolved, "/attachments", attachment);
    });
}

pub fn message(value: &mut Value) {
    keep(
        value,
        "id channel_id guild_id type flags author content timestamp edited_timestamp mentions \
         mention_roles attachments components sticker_items referenced_message webhook_id",
        json!({ "embeds": [], "mention_everyone": false, "pinned": false, "tts": false }),
    );
    one(value, "/author", user);
    one(value, "/referenced_message", message);
    each(value, "/mentions", user);
    each(value, "/attachments", attachment);
    // A button's id may name a match.
    each(value, "/components", |row| {
        let controls = row["components"].as_array().into_iter().flatten();
        let ids = controls.filter_map(|control| control["custom_id"].as_str());
        let buttons = ids.map(|id| json!({ "type": 2, "style": 2, "custom_id": id }));
        *row = json!({ "type": 1, "components": Value::from_iter(buttons) });
    });
    // Of these, the bot asks only whether there are any.
    each(value, "/sticker_items", |sticker| {
        keep(sticker, "id", json!({ "name": "", "format_type": 1 }));
    });
}

fn user(value: &mut Value) {
    keep(value, "id username global_name bot system", Value::Null);
}

fn member(value: &mut Value) {
    keep(
        value,
        "user nick roles permissions",
        json!({ "deaf": false, "mute": false, "flags": 0 }),
    );
    one(value, "/user", user);
}

fn channel(value: &mut Value) {
    keep(value, "id type name parent_id permissions", Value::Null);
}

fn attachment(value: &mut Value) {
    let names = "id filename size url proxy_url content_type";
    keep(value, names, Value::Null);
}
