### Playing on a public server: open tables, quick match, muting, and waiting for the server.

open-tables = Open tables
open-seats = { $taken } of { $seats } seated
open-no-sets = No expansions
open-no-clock = no clock
open-more = More tables
open-fewer = Fewer tables
open-missed = That table has just filled up or started. Try another.

public = Who can find this table
public-off = Private
public-on = Public
public-off-hint = Only people with the link.
public-on-hint = This table is listed on the first page. Anyone can sit down, watch and read the chat.

quick = Quick match
quick-note = with whoever is in town
quick-help = You join others who are looking for a game. After a short wait, bots take any seats that are left.
quick-find = Find a game
quick-waiting = Waiting for players
quick-countdown =
    { $seconds ->
        [0] Dealing the cards…
        [one] The game starts in 1 second, with bots in any open seats.
       *[other] The game starts in { $seconds } seconds, with bots in any open seats.
    }
quick-seat-note = for a player or a bot
quick-deserted = Everyone has left

mute = Choose whom to mute
mute-done = Back to the chat
mute-person = Mute { $name }
mute-hidden = Hidden from you
mute-all = Mute all chat
mute-help = Nobody is told of a mute.
mute-all-on = You have muted all chat.
mute-some-on = Some lines are muted.
mute-only-muted = Only people you have muted have spoken.

move-waiting = Waiting for the server.
move-waiting-help = Your move will be made as soon as it is back.
