# A blank log is headed with these, so each must be a heading that sim/rules/logs/headings.py knows.
log-heading = { $column ->
    [date] date
    [players] players
    [minutes] minutes
    [turns] turns
    [winner] winning seat
    [finished] finished
    [ages] ages (in seat order)
    [edition] edition
   *[notes] notes
  }
log-finished = { $finished ->
        [yes] yes
       *[no] no
    }

## A log that cannot be read

log-no-column = { $column ->
    [players] No column gives the number of players. Put a row of headings above the games, with "players" and "minutes" among them.
   *[minutes] No column gives how long each game took. Head that column "minutes".
  }
log-several-sheets = More than one sheet holds games: { $names }. Put them all on one sheet, or hide the others.
log-twin-column = Column { $column }, '{ $heading }', says the same as another column. Remove or rename one of them.
log-too-many = A log may hold up to { $most } games. Keep the latest.
log-more-faults = More rows have faults: { $rows }.
log-open-quote = A quote (") opens here and is never closed. Close it or remove it.
log-too-many-cells = This row has more cells than there are headings. Look for a stray "{ $separator }", and put spaces between ages.
log-no-minutes = The minutes are missing. Fill them in, or remove the row.
log-no-players = The number of players is missing. Fill it in, or remove the row.
log-bad-duration = '{ $cell }' is not a length of time that fairdeck can read. Write one number of minutes, such as 14 or 14.5.
log-duration-outside = '{ $cell }' is not from { $least } to { $most } minutes. Write the minutes as a plain number, such as 14.
log-two-durations = '{ $cell }' could be { $short } minutes or { $long }. Write the minutes as a plain number.
log-parts-of-a-day = Every game is under a minute, such as '{ $cell }'. A spreadsheet saves a time in that way, as a part of a day. Write the minutes as plain numbers.
log-bad-players = '{ $cell }' is not a number of players from 1 to { $most }.
log-bad-turns = '{ $cell }' is not a number of turns. Write a whole number above 0, or leave it empty if nobody counted.
log-bad-winner = '{ $cell }' is not a seat from 1 to { $most }. Write 1 if the player who went first won, 2 if the next player did, and so on; or leave it empty.
log-bad-finished = '{ $cell }' does not say whether the game was played to its end. Write "yes" or "no".
log-bad-ages = '{ $cell }' is not a list of ages. Write one for each player with spaces between, such as 6 9 41.
log-ages-differ = '{ $cell }' is not one age for each of { $players } players. Write an age for every seat, with spaces between, or leave it empty.
log-no-edition = There is no edition '{ $name }'. Name a game file beside the log, an edition or a variant; or leave it empty for { $game }.
log-several-editions = More than one file is called '{ $name }': { $files }. Write the name of the file.
log-never-ends = No simulated game of these rules finishes, so a real one cannot be held against them. Check the edition, or give this game's turns.

## How it was read

log-unread = These columns were not read: { $headings }.
log-left-out = { $why ->
    [struck] These rows are struck out, so they were left out: { $rows }.
    [sum] These rows look like totals or averages, so they were left out: { $rows }.
   *[remark] These rows hold only a remark, so they were left out: { $rows }.
  }
log-hidden = These rows are hidden, and were counted all the same: { $rows }.
log-some-unnamed = Some rows name their edition and some do not. Those that do not were taken as games of { $game }; if they were played by other rules, name those. Rows: { $rows }.
log-taken-as-finished = Where "finished" is empty, the game was taken to have finished. Rows: { $rows }.
log-no-pace = It gives no pace yet, since it has no game that finished or had its turns counted.
