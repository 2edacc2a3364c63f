### The ways to a replay and to My games. Those pages' own words are in web-lazy-replay.ftl.

games-link = My games
replay-offer = Watch the replay
page-unfetched = This page did not arrive
page-retry = Try again
