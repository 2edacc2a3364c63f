### The terminal: changing language, starting the server, and the words that a player may type.

term-help-language = Change the language.
# $languages is a list such as "English (en), Español (es) and Italiano (it)".
term-languages = The languages are { $languages }. To change, type for example: language { $example }

term-host-open = The table is open at { $url }
term-host-already-open = The table is already open at { $url }
term-host-local-only = Only this machine can reach it. For friends, start with --host 0.0.0.0
term-host-friends = Friends reach it at { $url }
term-host-stop = Ctrl-C stops the server. Games are kept.

## What a player may type instead of the English word, which always works too. Each is a list of
## single words with commas between: give the infinitive and the imperative. Case and accents do not
## matter. No word may stand in two lists, or be the whole name of a card.

term-typed-play = play
term-typed-use = use
# The verb, and the discard pile.
term-typed-discard = discard
# To choose one of the cards on offer.
term-typed-pick = pick
term-typed-take = take
term-typed-give = give
# To draw cards.
term-typed-draw = draw
term-typed-pass = pass
# To end the turn.
term-typed-end = end
term-typed-ability = ability
term-typed-event = event
term-typed-hand = hand
term-typed-deck = deck
term-typed-me = me
term-typed-yes = yes
term-typed-no = no
term-typed-back = back
# The whole replay at once.
term-typed-all = all
term-typed-help = help
term-typed-rules = rules
term-typed-log = log
term-typed-quit = quit
term-typed-language = language
# Prepositions and articles, which are skipped in a move such as "bang at the sheriff".
term-fillers = at, on, with, from, to, a, the
