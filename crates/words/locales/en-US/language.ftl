### The language itself, and how a move is typed in it.

# In that language, as it appears in a list of languages.
language-name = English

## Words for a move, separated by commas. Every language's are understood from anyone, with or
## without accents, so none may mean something else in another. Each is a single word,
## and the first is the one that the bot writes.

typing-fleet = fleet, ship
typing-blockade = blockade, block
typing-sink = sink
# Words that may stand between the cells, and mean nothing.
typing-fillers = and, then, at, on, to
# Words of greeting and thanks that may go with a move.
typing-courtesies = please, thanks

## The choices of commands' options. An English client shows their values instead.

choice-auto = automatic
choice-none = no clock
choice-ping = ping
choice-dm = direct message
choice-silence = silence
choice-free = free
choice-dealt = dealt
choice-me = me
choice-rival = my rival
choice-random = at random
choice-swiss = Swiss
choice-league = league
choice-knockout = knockout
choice-weekly = weekly
choice-monthly = monthly
choice-ratings = ratings
choice-wins = wins
choice-month = this month
