//! Every kind of event and response, as decoded by a real serenity client.

use hexroutes_sandbox::{Arg, Permissions};
use serenity::all::{
    ChannelId, Command, CommandOptionType, CreateActionRow, CreateAttachment,
    CreateAutocompleteResponse, CreateButton, CreateCommand, CreateCommandOption,
    CreateInteractionResponse, CreateInteractionResponseFollowup, CreateMessage, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, CreateThread, EditAttachments,
    EditInteractionResponse, EditMessage, GuildId, UserId,
};

use crate::{
    client::{Listener, next},
    fixture::{Fixture, http_client},
    openapi,
};

#[tokio::test]
async fn serenity_reads_server_and_channel_events() {
    let Fixture {
        sandbox,
        guild,
        channel,
        ada,
        ..
    } = Fixture::new().await;
    let mut bot = Listener::connect(&sandbox).await;
    assert_eq!(next!(bot, Ready).ready.user.id.get(), sandbox.bot_id().0);
    assert_eq!(next!(bot, GuildCreate).guild.channels.len(), 1);
    assert_eq!(
        bot.http
            .get_bot_gateway()
            .await
            .unwrap()
            .session_start_limit
            .remaining,
        999
    );
    assert_eq!(
        bot.http.get_current_application_info().await.unwrap().name,
        "Bot"
    );

    let (guild_id, ada_id) = (GuildId::new(guild.0), UserId::new(ada.user.0));
    assert_eq!(
        bot.http
            .get_member(guild_id, ada_id)
            .await
            .unwrap()
            .user
            .name,
        "Ada"
    );
    assert_eq!(
        ada_id
            .create_dm_channel(&bot.http)
            .await
            .unwrap()
            .recipient
            .id,
        ada_id
    );

    let role = sandbox.grant(guild, sandbox.bot_id(), Permissions::NONE);
    assert_eq!(next!(bot, GuildRoleCreate).role.id.get(), role.0);
    assert_eq!(next!(bot, GuildMemberUpdate).roles.len(), 2);
    sandbox.set_role_permissions(guild, role, Permissions::MANAGE_GUILD);
    assert!(next!(bot, GuildRoleUpdate).role.permissions.manage_guild());
    sandbox.delete_role(guild, role);
    assert_eq!(next!(bot, GuildRoleDelete).role_id.get(), role.0);

    let other = sandbox.add_channel(guild, "other");
    assert_eq!(next!(bot, ChannelCreate).channel.name, "other");
    sandbox.deny(other, ada.user, Permissions::VIEW_CHANNEL);
    assert_eq!(
        next!(bot, ChannelUpdate)
            .channel
            .permission_overwrites
            .len(),
        1
    );
    sandbox.delete_channel(other);
    assert_eq!(next!(bot, ChannelDelete).channel.id.get(), other.0);
    let thread = sandbox.add_thread(channel, "side");
    assert_eq!(next!(bot, ThreadCreate).thread.name, "side");
    sandbox.lock(thread);
    assert!(
        next!(bot, ThreadUpdate)
            .thread
            .thread_metadata
            .unwrap()
            .locked
    );

    sandbox.begin_outage(guild);
    assert!(next!(bot, GuildDelete).guild.unavailable);
    sandbox.end_outage(guild);
    assert_eq!(next!(bot, GuildCreate).guild.threads.len(), 1);
    sandbox.delete_channel(thread);
    assert_eq!(next!(bot, ThreadDelete).thread.id.get(), thread.0);
    sandbox.remove_bot(guild);
    assert!(!next!(bot, GuildDelete).guild.unavailable);
    assert_eq!(sandbox.violations(), []);
}

#[tokio::test]
async fn serenity_posts_files_and_receives_controls() {
    let fixture = Fixture::new().await;
    let mut bot = Listener::connect(&fixture.sandbox).await;
    let http = bot.http.clone();
    let options = vec![CreateSelectMenuOption::new("North", "n")];
    let rows = vec![
        CreateActionRow::Buttons(vec![CreateButton::new("go").label("Go").emoji('⛵')]),
        CreateActionRow::SelectMenu(CreateSelectMenu::new(
            "way",
            CreateSelectMenuKind::String { options },
        )),
    ];
    let post = CreateMessage::new()
        .components(rows)
        .add_file(CreateAttachment::bytes("one", "a.txt"));
    let channel = ChannelId::new(fixture.channel.0);
    let posted = channel.send_message(&http, post).await.unwrap();
    assert_eq!(next!(bot, MessageCreate).message.components.len(), 2);

    let file = CreateAttachment::bytes("two", "b.txt").description("Second");
    let edit = EditMessage::new().attachments(EditAttachments::new().add(file));
    channel.edit_message(&http, posted.id, edit).await.unwrap();
    assert!(next!(bot, MessageUpdate).edited_timestamp.is_some());
    let seen = fixture.last();
    assert_eq!(seen.files.len(), 1);
    assert_eq!(
        (&*seen.files[0].text(), seen.files[0].alt.as_deref()),
        ("two", Some("Second"))
    );
    channel
        .create_thread_from_message(&http, posted.id, CreateThread::new("side"))
        .await
        .unwrap();

    let pick = fixture.ada.pick(&seen, "way", &["North"]).unwrap();
    let received = next!(bot, InteractionCreate)
        .interaction
        .message_component()
        .unwrap();
    received.defer(&http).await.unwrap();
    let aside = CreateInteractionResponseFollowup::new()
        .content("Aye")
        .ephemeral(true)
        .button(CreateButton::new("ok").label("OK"));
    received.create_followup(&http, aside).await.unwrap();
    fixture
        .ada
        .press(&pick.message().await.unwrap(), "OK")
        .unwrap();
    let received = next!(bot, InteractionCreate)
        .interaction
        .message_component()
        .unwrap();
    assert_eq!(
        (&*received.data.custom_id, &*received.message.content),
        ("ok", "Aye")
    );

    fixture.sandbox.delete_message(&seen);
    assert_eq!(next!(bot, MessageDelete).message_id, posted.id);
    assert_eq!(openapi::departures(&fixture.sandbox.requests()), [""; 0]);
}

#[tokio::test]
async fn serenity_registers_and_answers_commands() {
    let fixture = Fixture::new().await;
    let mut bot = Listener::connect(&fixture.sandbox).await;
    next!(bot, Ready);
    let http = bot.http.clone();
    let option = |kind, name| CreateCommandOption::new(kind, name, "An option");
    let send = option(CommandOptionType::SubCommand, "send")
        .add_sub_option(option(CommandOptionType::User, "to"))
        .add_sub_option(option(CommandOptionType::Channel, "via"))
        .add_sub_option(option(CommandOptionType::Attachment, "file"))
        .add_sub_option(option(CommandOptionType::Integer, "speed").add_int_choice("fast", 0))
        .add_sub_option(option(CommandOptionType::String, "zone").set_autocomplete(true));
    let mail = CreateCommand::new("mail")
        .description("Mail")
        .add_option(send)
        .default_member_permissions(serenity::all::Permissions::SEND_MESSAGES);
    Command::set_global_commands(&http, vec![mail])
        .await
        .unwrap();

    let file = Arg::File {
        name: "letter.txt".into(),
        bytes: b"Dear Ben".to_vec(),
    };
    let args = [
        ("to", fixture.ben.user.into()),
        ("via", fixture.channel.into()),
        ("file", file),
        ("speed", "fast".into()),
    ];
    let sent = fixture.ada.command("mail send", &args).unwrap();
    let received = next!(bot, InteractionCreate).interaction.command().unwrap();
    let resolved = &received.data.resolved;
    assert_eq!(
        (
            resolved.users.len(),
            resolved.members.len(),
            resolved.channels.len()
        ),
        (1, 1, 1)
    );
    assert!(received.app_permissions.unwrap().attach_files() && received.user.name == "Ada");
    let url = &resolved.attachments.values().next().unwrap().url;
    received.defer(&http).await.unwrap();
    assert_eq!(
        http_client()
            .get(url)
            .send()
            .await
            .unwrap()
            .text()
            .await
            .unwrap(),
        "Dear Ben"
    );
    received
        .edit_response(&http, EditInteractionResponse::new().content("Sent"))
        .await
        .unwrap();
    assert_eq!(sent.answer().await.unwrap().content(), "Sent");

    let in_dm = fixture.ada.in_channel(fixture.sandbox.dm(fixture.ada.user));
    let typing = in_dm.autocomplete("mail send", "zone", "Os", &[]).unwrap();
    let received = next!(bot, InteractionCreate)
        .interaction
        .autocomplete()
        .unwrap();
    assert_eq!(
        (
            received.data.autocomplete().unwrap().value,
            received.guild_id
        ),
        ("Os", None)
    );
    let choices = CreateAutocompleteResponse::new().add_string_choice("Oslo", "oslo");
    received
        .create_response(&http, CreateInteractionResponse::Autocomplete(choices))
        .await
        .unwrap();
    assert_eq!(typing.answer().await.unwrap().choices[0].name, "Oslo");
    assert_eq!(openapi::departures(&fixture.sandbox.requests()), [""; 0]);
}
