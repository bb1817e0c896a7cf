### The private board of /explore and Retry.

explore-heading = **Exploring.** You move both sides, and only you see it.
explore-no-such-turn =
    { $count ->
        [one] That game has only 1 turn.
       *[other] That game has only { $count } turns.
    }
explore-gone = That board is no longer open. Open it again with `/explore` or from the review.
explore-hint = I would play **{ $typed }**, and give { $company } { $chance }%.
retry-heading = **Retry.** You are { $emblem } { $company }, and the computer answers.
retry-task = Find a better turn than **{ $played }**, or play on as you like.
retry-found = ✅ That is as good as my own choice: it gives you { $chance }%.
retry-missed = ❌ That gives you { $chance }%, and the best gives { $best }%. Take it back to try again, or play on.

## Why a turn failed. $reply is the rival's best answer, as typed.

flaw-missed-win = It passed up a turn that decides the game.
flaw-gamble = It drew a card, when the odds were better without one.
flaw-allowed-win = It let the rival decide the game with `{ $reply }`.
flaw-cut-off = It let the rival cut off every way across with `{ $reply }`.
flaw-missed-card = It passed up a chance spot that was worth a card.
flaw-key-cell = It left { $cell } to the rival, who can take it with `{ $reply }`.
flaw-detour =
    { $count ->
        [one] After `{ $reply }`, its way across is a cell longer than it need be.
       *[other] After `{ $reply }`, its way across is { $count } cells longer than it need be.
    }
flaw-left-open =
    { $count ->
        [one] After `{ $reply }`, the rival's way is a cell shorter than it need be.
       *[other] After `{ $reply }`, the rival's way is { $count } cells shorter than it need be.
    }
flaw-position = It gives the rival a strong answer in `{ $reply }`.
flaw-unclear = It leaves less to gain from the card.
