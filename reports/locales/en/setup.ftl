setup-basics = The basics
setup-rulebook = The rules as they are played
setup-changes = It changes: { $keys }.
setup-changes-nothing = It changes nothing yet.
setup-change = { $screen ->
    [cards] Change its cards
   *[rules] Change its rules
  }
setup-unused = No rule of the game itself uses it. For a list, put commas between the numbers.
setup-firm = It holds whatever else changes
