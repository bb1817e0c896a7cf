### What moderators read, and the bot's permissions.

admin-needs-manage-server = That needs the **Manage Server** permission.
admin-no-such-match = I can't find that match in this server. Use this in its channel, or pick one from the list.
admin-ended = The match was ended with no result.
admin-resigned-instead = That was your own match, so you resigned it.
admin-stranger-moved = That match is against someone in another server, so I can't end it for you. It is leaving this server, and goes on in your member's DM.
admin-role-is-everyone = I never ping everyone. Pick a role that members can choose to have. Nothing was changed.
admin-set-aside = That match could not be read. It was set aside, and the channel is free.
admin-too-many-channels = I can keep 25 allowed channels at most. Nothing was changed.
admin-last-channel = { $channel } is the only allowed channel, and an empty list allows them all. Nothing was changed. Name its replacement with `allow`, or open every channel with `allow_all`.
admin-would-stay-allowed = With no list of allowed channels, { $channel } would stay open like every other. Nothing was changed. Name the channels that you do want with `allow`.

admin-settings-title = **This server's settings**
admin-settings-any-channel = Channels for matches: any
admin-settings-channels = Channels for matches: { $channels }
admin-settings-pace = Default pace: { $pace }
admin-settings-size = Default size: { $size } × { $size }
admin-settings-rated =
    { $rated ->
        [yes] Rated: unless the challenge says otherwise
       *[no] Rated: when asked for
    }
admin-settings-opening =
    { $dealt ->
        [yes] Default opening: dealt, from a list of even positions
       *[no] Default opening: free, on an empty board
    }
admin-settings-threads-always = Threads: every match gets one
admin-settings-threads-if-needed = Threads: when asked for, when the channel is busy, or for a slow game against the computer
admin-settings-strangers =
    { $allowed ->
        [yes] Matches against people in other servers: here
       *[no] Matches against people in other servers: in members' DMs only
    }
admin-settings-role = Role to ping when someone looks for a rival: { $role }, at most once in { $time }. It has to be one that I may mention.
admin-settings-no-role = Role to ping when someone looks for a rival: none
admin-settings-language = Language of public messages: { $language }
admin-settings-language-auto = Language of public messages: that of whoever starts the match or tournament
admin-settings-footer = -# To change one, add its option, as in `/admin settings pace:8h`.

## Permissions, as Discord's settings spell them.

permission-view = View Channel
permission-send = Send Messages
permission-attach = Attach Files
permission-history = Read Message History
permission-create-threads = Create Public Threads
permission-send-in-threads = Send Messages in Threads
permission-in-list = **{ $name }**

## The answer to /admin check.

check-complete = I have every permission that I need in this channel.
check-lacking = In this channel I lack:
check-view = - **{ permission-view }**: without it, no match can be played.
check-send = - **{ permission-send }**: without it, no board can be posted.
check-attach = - **{ permission-attach }**: without it, boards are drawn in text.
check-history = - **{ permission-history }**: without it, a board deleted while I am offline is not noticed.
check-create-threads = - **{ permission-create-threads }**: without it, the channel holds one match at a time, and no tournament.
check-send-in-threads = - **{ permission-send-in-threads }**: without it, no match can be played in a thread.
