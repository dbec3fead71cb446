audit-title = { $game }: which readings of the rulebook matter
audit-no-readings = The game file marks no variant as a reading, so there is nothing to play.
audit-matter = These readings change the game, so the rulebook must settle them: { $readings }.
audit-none-matter = No open reading is shown to change the game.
audit-untested = Assumptions with no variant to test
audit-moves = How far each reading moves the game
