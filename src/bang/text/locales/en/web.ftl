### The browser's pages around the game: the first page, the lobby, chat and the table's menu.

home-play-now = Play now
storage-refused = This browser will not save your seat. Keep the page open until the game ends.
