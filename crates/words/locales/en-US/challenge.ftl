### Challenges.

## The challenge message

challenge-invitation =
    { $rematch ->
        [yes] ⚓ { $challenger } challenges { $opponent } to a rematch.
       *[no] ⚓ { $challenger } challenges { $opponent } to **HexRoutes**.
    }
challenge-open =
    { $rematch ->
        [yes] ⚓ { $challenger } challenges anyone to a rematch.
       *[no] ⚓ { $challenger } challenges anyone to **HexRoutes**.
    }
challenge-free =
    { $swap ->
        [yes] -# Starting is an advantage. The challenger can deal an even opening, in place of the swap.
       *[no] -# Starting is an advantage. The challenger can deal an even opening instead.
    }
challenge-dealt = -# The game begins a few pieces in, from an even position.
challenge-expires = -# Expires { $countdown }. New to the game? `/help` has a two-minute lesson.
challenge-twin-public = { $player }, this is the game that you are looking for. Press **Accept** to play it.
challenge-role = { $role }, is anyone up for a game?
challenge-closed = -# { $challenger } challenged { $opponent }.
challenge-open-closed = -# { $challenger } challenged anyone.
challenge-accepted = ⚓ { $challenger } against { $opponent }.
challenge-accepted-elsewhere = ⚓ { $challenger } against { $opponent } in { $channel }.
challenge-thread-players = { $first } against { $second }
# For when a player's name is not known, or is refused.
challenge-thread-name = HexRoutes match { $number }

## The terms, as labels that are shown side by side

terms-size = { $size } × { $size }
terms-first = { $player } starts
terms-first-anyone = whoever accepts starts
terms-chance = chance cards
terms-dealt = dealt opening
terms-swap = swap rule
terms-rated = rated

## What the challenger reads in private

challenge-sent = Challenge sent.
challenge-game-on = Game on.
challenge-twin-private =
    Challenge sent. { $player } is already looking for such a game, and you can play them now: { $link }
    -# { $terms }
challenge-not-posted = Your challenge is off, because I couldn't post it in this channel: { $cause }.
challenge-not-posted-yet = Your challenge is saved, but Discord hasn't let me post it yet. I'll keep trying.
challenge-text-boards = Without { $permissions }, boards here are drawn in text.
challenge-no-thread = Without { $permissions }, the match stays in this channel.
challenge-computer-unrated = Games against the computer are unrated.
challenge-no-clock-unrated = A match with no clock is unrated.
challenge-dealt-no-swap = A dealt opening is already even, so there is no swap.
challenge-thread-required = It gets a thread all the same, as this server asks for that or the channel is busy.

## Why a challenge cannot be made

challenge-oneself = You can't play yourself. Name a friend, or name me to play the computer.
challenge-another-bot = That bot doesn't play HexRoutes. Name me to play the computer.
challenge-level-for-person = `level` is for games against the computer. Leave it out, or name me as the opponent.
challenge-person-in-dm = In a DM you can only play the computer. Challenge people in a server.
challenge-not-here = Matches in this server are played in { $channels }.
challenge-cannot-post = I can't post boards here without { $permissions }. Ask a moderator, or try another channel.
challenge-busy = A match is already being played here. Finish it first, or use another channel.
challenge-busy-no-thread = A match is already being played here, and I can't open a thread without { $permissions }. Try another channel.
challenge-unwanted = { $player } isn't taking this challenge.
challenge-too-often = That's too many challenges in a minute. Try again { $countdown }.
challenge-already-offered = Your challenge to { $player } is still open: { $link } To change its terms, withdraw it first.
challenge-already-received = { $player } has already challenged you. Accept or decline that first: { $link }
challenge-just-declined = { $player } has just declined. You can ask again { $countdown }, or they can challenge you now.
challenge-withdrawn-too-often = You have withdrawn several challenges to { $player }. You can ask again { $countdown }.
challenge-too-many = You have { $count } matches and challenges open, which is the most at once. Finish one or `/resign` it first.
challenge-rival-gone = Your rival has left HexRoutes. Use `/challenge` to find another.
challenge-rematch-pending = Your rematch offer is already up.
