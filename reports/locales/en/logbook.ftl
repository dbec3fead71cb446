# The studio's Playtests screen.

logbook-enter = Enter a real game
logbook-enter-hint = Only the players and the minutes are needed. Seat 1 plays first, and ages go in seat order, such as 38 7 10.
logbook-field = { $field ->
        [players] Players
        [minutes] Minutes
        [winner] Who won
        [finished] How it ended
        [ages] Ages
        [turns] Turns, if counted
        [edition] Rules played
       *[notes] Notes
    }
logbook-seat = Seat { $seat }
logbook-ending = { $finished ->
        [yes] Played to the end
       *[no] Stopped early
    }
logbook-on-screen = The rules on screen
logbook-as-logged = As in the log: { $name }
logbook-add = Add this game
logbook-needs-minutes = Write how long the game took, such as 14 or 14:30.
logbook-which-rules = Choose the rules that were played.
logbook-added = { $count ->
        [one] The game is in the log.
       *[other] { $count } games were added to the log.
    }
logbook-drop = Drop a log here, or choose one
logbook-drop-hint = A CSV or XLSX file with a row for each game. The Print screen has a blank one.
logbook-found = Games in this file: { $found }. Not yet in the log: { $new }.
logbook-mend-it = Nothing was added. Mend the file in your spreadsheet, and drop it in again.
logbook-many-editions = The studio takes up to { $most } editions from one file. Split the file.
logbook-rules-of = Rules of the games marked '{ $name }'
logbook-rules-of-unnamed = Rules of the games that name no edition
logbook-add-these = { $count ->
        [one] Add the game
       *[other] Add the { $count } games
    }
logbook-copied = { $old } was left as it is. Its games were copied to { $new }, which is the log from now on.
logbook-games = The log
logbook-none = No real games yet. Time a few, and every figure in minutes will rest on them.
logbook-older = Earlier games, in the file but not shown here: { $count }.
logbook-remove = Remove the game in row { $row }
logbook-remove-column = Remove
logbook-removed = The game was removed (players: { $players }, minutes: { $minutes }). To have it back, enter it again.
logbook-linked = This game uses the log { $file }.
logbook-unlink = Stop using it
logbook-unlinked = These games are in { $file }, which this game does not use now.
logbook-link = Use it
logbook-ages = Which bot stands for whom
logbook-verdicts = What the real games say
logbook-checking = Playing the same tables with bots…
