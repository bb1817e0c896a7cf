### Seeking a rival.

seek-heading =
    { $anywhere ->
        [yes] ⚓ { $player } is looking for a rival, in any server.
       *[no] ⚓ { $player } is looking for a rival.
    }
seek-closed = -# { $challenger } has found a rival.
seek-withdrawn = -# { $challenger } is no longer looking for this game.
seek-lapsed = -# { $challenger } found no rival in time. `/seek` tries again.
seek-was-paired = -# { $challenger } was paired with { $opponent }.

## What the seeker reads in private

seek-waiting =
    { $in_dm ->
        [yes] You're waiting for a rival, and the match will be in our DM: { $link }
       *[no] You're waiting for a rival: { $link }
    }
    -# It starts by itself when someone seeks the same game. The wait ends { $countdown }.
seek-nobody-else = Nobody else is waiting just now.
# $queues is a list of seek-queue.
seek-queues = Waiting for a rival from any server: { $queues }.
seek-queue = { $count } at `{ $pace }` on { $size }×{ $size }
seek-found = You're playing { $rival }: { $link }
seek-cancelled = You're no longer looking for a rival.
seek-dm-needs-anywhere = In a DM, a rival can only come from elsewhere. Leave `anywhere` out, or use `/seek` in a server.
seek-dms-closed = That match would be played in our DM, and I can't send you one. Allow direct messages from a server that we share, and try again.
seek-dm-busy = A match against someone from another server is played in our DM, which holds one at a time. Finish or `/resign` this one first: { $link }

## Blocking a stranger

block-done =
    { $is_over ->
        [yes] You won't be paired with { $rival } again. They are not told.
       *[no] You won't be paired with { $rival } again. They are not told. This match goes on, unless you `/resign`.
    }
block-lifted = You can be paired with them again.
block-rival-gone = Your rival has left HexRoutes, so there is nobody to block.
