## A person has asked for more than their share

limit-at-once = I'm still working on your earlier requests. Try again when they are done.
limit-too-often =
    { $seconds ->
        [one] You're asking faster than I allow. Try again in a second.
       *[other] You're asking faster than I allow. Try again in { $seconds } seconds.
    }
limit-pictures = -# This board is in text, because too many pictures were asked for just now.
limit-blocked = You can refuse { $count } people by name at most. Unblock someone, or use `challenges:False`. Nothing was changed.

## Failures of the bot's own

failure-query = That was not saved: my database failed, so try again in a moment.
failure-database-away = I can't reach my database. Clocks are stopped meanwhile, so try again in a moment.
failure-settings = Only part of that was saved before my database failed. Check `/settings`, then try again.
failure-forgetting = My database failed before I had finished forgetting you. Some of your matches may already be resigned. Press the button again in a moment.
failure-upload = I couldn't send the picture or file for that. Try again, or see the board in words with `/board text:True`.

## The server has the commands but not the bot

install-bot-missing = This server has my commands, but I'm not a member, so I can't post boards here. Someone with **Manage Server** can add me with this link: <{ $link }>

## Shown for a moment in place of "thinking…", when the answer has to be another message

response-follows = My answer follows separately.

## The pad's own keys

keypad-clear = Clear
keypad-letter = Letter
keypad-number = Number
keypad-cells = { $first } to { $last }
