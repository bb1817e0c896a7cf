### What a player reads when the bot itself has failed.

error-not-saved = That was not saved: I can't reach my database. Clocks are stopped meanwhile, so try again in a moment.
error-unreadable = I can't read what I saved for this. If it is a match, a moderator can clear it with `/admin end`.
error-went-wrong = Something went wrong on my side. Check `/board`, then try again.
error-outdated = That no longer works. `/help` lists what does.
