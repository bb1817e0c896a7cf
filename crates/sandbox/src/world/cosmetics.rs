//! Fields that mean nothing to a game, as null as Discord's OpenAPI description allows.
//!
//! An object that has nullable fields of its own is sent with those null, because a client that
//! copes with a missing object may still fail on its contents.

use serde_json::{Value, json};

use super::World;
use crate::model::GuildId;

impl World {
    /// Adds `fields` to `object` if the options ask for null cosmetics.
    pub(super) fn with_cosmetics(
        &self,
        mut object: Value,
        fields: impl FnOnce() -> Value,
    ) -> Value {
        if self.options.null_cosmetics
            && let (Some(object), Value::Object(fields)) = (object.as_object_mut(), fields())
        {
            object.extend(fields);
        }
        object
    }
}

fn avatar_decoration() -> Value {
    json!({ "asset": "a_0123456789abcdef0123456789abcdef", "sku_id": null })
}

fn collectibles() -> Value {
    json!({ "nameplate": { "sku_id": null, "asset": "nameplates/sea/", "label": "", "palette": "sky" } })
}

pub fn user() -> Value {
    json!({
        "global_name": null,
        "banner": null,
        "accent_color": null,
        "avatar_decoration_data": avatar_decoration(),
        "collectibles": collectibles(),
        "primary_guild": { "identity_guild_id": null, "identity_enabled": null, "tag": null, "badge": null },
    })
}

pub fn member() -> Value {
    json!({
        "avatar": null,
        "banner": null,
        "nick": null,
        "premium_since": null,
        "communication_disabled_until": null,
        "avatar_decoration_data": avatar_decoration(),
        "collectibles": collectibles(),
    })
}

pub fn channel() -> Value {
    json!({
        "last_pin_timestamp": null,
        "parent_id": null,
        "rtc_region": null,
        "topic": null,
        "default_sort_order": null,
        "default_tag_setting": null,
    })
}

pub fn forum() -> Value {
    json!({
        "default_reaction_emoji": { "emoji_id": null, "emoji_name": null },
        "available_tags": [{ "id": "1", "name": "Games", "moderated": false, "emoji_id": null, "emoji_name": null }],
    })
}

pub fn guild(id: GuildId) -> Value {
    let mut json = json!({
        "incidents_data": { "invites_disabled_until": null, "dms_disabled_until": null },
        "stickers": [{
            "id": "1", "guild_id": id, "name": "Ahoy", "tags": "ship", "type": 2, "available": true,
            "format_type": null, "description": null,
        }],
    });
    for field in [
        "afk_channel_id",
        "application_id",
        "banner",
        "description",
        "discovery_splash",
        "home_header",
        "icon",
        "max_presences",
        "premium_progress_bar_enabled_user_updated_at",
        "public_updates_channel_id",
        "rules_channel_id",
        "safety_alerts_channel_id",
        "splash",
        "system_channel_id",
        "vanity_url_code",
        "widget_channel_id",
    ] {
        json[field] = Value::Null;
    }
    json
}

pub fn attachment() -> Value {
    json!({ "title": null })
}

pub fn message() -> Value {
    json!({ "reactions": [{
        "emoji": { "id": null, "name": null },
        "count": 1,
        "count_details": { "burst": 0, "normal": 1 },
        "burst_colors": [],
        "me": false,
        "me_burst": false,
    }] })
}
