### A player's settings, and being forgotten.

settings-title = **Your settings**
settings-alerts-ping = Alerts: a ping in the channel
settings-alerts-dm = Alerts: a DM, or a ping if your DMs are closed
settings-alerts-none = Alerts: none
settings-language = Language: { $language }
settings-language-auto = Language: the same as your Discord
settings-zone = Time zone: `{ $zone }`
settings-zone-none = Time zone: not set
settings-quiet-none = Quiet hours: none
settings-quiet =
    Quiet hours: { $start } to { $end } in `{ $zone }`
    -# In new matches of 1 hour a turn or more, alerts wait for their end, and 1-hour and 8-hour clocks stand still.
settings-challenges-nobody = Challenges: from nobody
settings-challenges-anyone = Challenges: from anyone
settings-challenges-blocked = Challenges: from anyone but { $blocked }
settings-strangers-blocked = Rivals from other servers whom you have blocked: { $count }. To undo one, press **Block rival** on that match again.
settings-footer = -# To change one, add its option, as in `/settings alerts:dm`.

settings-zone-choice = { $zone } (now { $time })
settings-quiet-incomplete = Quiet hours need `quiet_from`, `quiet_until` and `timezone`. Nothing was changed.
settings-unknown-zone = I don't know that time zone. From the list that appears as you type, pick one that shows your time. Nothing was changed.
settings-unsure-zone = Did you mean { $zones }? Pick your time zone from the list that appears as you type. Nothing was changed.
settings-quiet-too-long = That is { $hours } quiet hours, and the most is { $most }. Use the 24-hour clock, where 11 pm is 23. Nothing was changed.

forget-confirm = This resigns your live matches, withdraws you from tournaments, deletes your name, settings, history and ratings in every server, and makes you anonymous in your rivals' past games. It can't be undone.
forget-done = Done. I have forgotten you.
