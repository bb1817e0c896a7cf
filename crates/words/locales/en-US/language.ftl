### The language itself, and the words that people type in it.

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
# Words that stand alone: for the swap rule, to cancel a premove, to clear a time zone, and to
# ask the bot how to play or to resign.
typing-swap = swap
typing-cancel = cancel
typing-none = none
typing-help = help
typing-resign = resign

## Words for a tournament's start, which are understood from an organiser who uses the language.
## The weekdays and months are in order, with one word for each. The other lists may hold phrases
## of up to three words.

date-weekdays = monday, tuesday, wednesday, thursday, friday, saturday, sunday
# The first three letters or more of a name are understood without being listed.
date-short-weekdays = mon, tue, wed, thu, fri, sat, sun
date-months = january, february, march, april, may, june, july, august, september, october, november, december
# What comes first in a date such as 8/1. Write "day", untranslated, or "either" to refuse such dates.
date-first = either
date-today = today
date-tonight = tonight
date-tomorrow = tomorrow
date-after-tomorrow = day after tomorrow
date-next = next
date-every = every
# What comes before a time of day, and what may follow it.
date-at = at
date-o-clock = o'clock
date-morning = morning
date-afternoon = afternoon
date-evening = evening
date-noon = noon
date-midnight = midnight
date-now = now
# As in "in an hour".
date-in = in
date-one = a, an
date-minutes = minutes
date-hours = hours
date-days = days
date-weeks = weeks
# Words that mean nothing.
date-fillers = on, this, the, of, and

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
