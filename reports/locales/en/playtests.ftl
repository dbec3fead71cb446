playtests-no-log = Give the log of real games after the game, such as: fairdeck playtests { $game } playtests.csv. "fairdeck print" writes a blank one.
playtests-two-logs = Give one log: either after the game, or with --playtests.
playtests-none-of-count = It has no game with that many players. Leave out --players.
playtests-never-ends = No simulated game of these rules finishes, so a real one cannot be held against them. Check the row's edition, or run "fairdeck check" on it.

## The answer

playtests-title = { $game }: people against bots
playtests-subtitle = { $real }, { $each } simulated at each table
playtests-differ = People and bots differ on { $topics }.
playtests-suspicious = No difference is sure yet, but people and bots may differ on { $topic }.
playtests-agree = People and bots agree on { $topics }.
playtests-still-open = The log cannot yet tell about { $topics }.
playtests-cannot-say = { $few ->
    [yes] No difference shows between people and bots, but the games are too few to say that they agree.
   *[no] No difference shows between people and bots, but the log does not hold enough to say that they agree.
  }
playtests-question = { $question ->
    [minutes] how long a game takes
    [table] how length changes with the edition or the player count
    [turns] the number of turns
    [spread] how much games vary
    [seat] which seats win
   *[children] how often children win
  }

## The pace

playtests-pace-heading = The pace
playtests-pace = People take { $pace }, going by { $real } in { $log }.
playtests-stopped = { $count ->
    [1] One game was stopped, and counts as lasting at least that long.
   *[other] { $count } games were stopped, and count as lasting at least that long.
  }
playtests-children = The log does not show that children have a pace of their own, so this is an average over all ages. If they are slower, a table of adults is quicker than this.
playtests-narrowing = { $count ->
    [1] One more game like these
   *[other] About { $count } more games like these
  } would give the pace to within { $within }.{ $counted ->
    [yes] {""}
   *[no] {" "}Fewer will do if their turns are counted.
  }
playtests-use-it = This gives the balance report with its minutes from the log. To keep that, set pace.playtests in the game file.
playtests-name-the-edition = Before you use this log in a report, name the edition in each row. Other commands take a row with none to be of the game file without these changes.

## The checks

playtests-checks = Do people and bots agree?
playtests-topic = { $question ->
    [minutes] Length in minutes
    [table] Length of { $edition } with { $players }
    [turns] Turns
    [spread] How much games vary
    [seat] Wins from seat { $seat }
   *[children] Children against older players
  }
playtests-headline = { $verdict ->
    [differs] { $topic }: people and bots differ.
    [agrees] { $topic }: people and bots agree.
    [suspicious] { $topic }: suspicious, but not yet sure.
    [too_few] { $topic }: too few games to tell.
   *[needs_turns] { $topic }: minutes alone cannot tell.
  }
playtests-verdict = { $verdict ->
    [differs] they differ
    [agrees] they agree
    [too_few] too few games
   *[needs_turns] count the turns
  }
playtests-seen-minutes = Over { $games }, people averaged { $observed }. At the pace of the counted turns, bots would average { $expected }, or { $usual } by luck.
playtests-seen-uncounted = Over { $games }, people averaged { $observed }.
playtests-any-pace = At any pace from { $least } to { $most } seconds a turn, bots would average { $usual }.
playtests-seen-table = Over { $games }, people averaged { $observed }. At the pace of the log's other games, bots would average { $expected }, or { $usual } by luck.
playtests-seen-turns = Over { $games }, people averaged { $observed }. Bots would average { $expected }, or { $usual } by luck.
playtests-seen-spread = { $counted ->
    [yes] In turns
   *[no] In minutes
  }, a real game was { $observed } longer or shorter than usual, on average. For bots that is { $expected }, or { $usual } by luck.
playtests-played-on = Here a stopped game counts as long as it would likely have run.
playtests-seen-seat = Seat { $seat } won { $wins } of { $games } ({ $observed }). Among bots it wins { $expected }.
playtests-seen-children = At tables of children and older players, a child won { $wins } of { $games } ({ $observed }). Their bots win { $expected }.
playtests-luck-gives = In a log of this size, luck alone gives { $usual }.
playtests-by-luck = { $rare ->
    [yes] Luck alone goes this far in under { $chance } of such logs.
   *[no] Luck alone goes this far in { $chance } of such logs.
  }
playtests-many-questions = That is not yet rare enough to trust, since a log can be odd in many ways.
playtests-gap = Any gap between them is at most { $gap }.
playtests-to-differ = { $count ->
    [1] If this gap is real, one more such game could show it.
   *[other] If this gap is real, about { $count } more such games would show it.
  }
playtests-to-agree = { $count ->
    [1] If people play as the bots do, one more such game could show that.
   *[other] If people play as the bots do, about { $count } more such games would show that.
  }
playtests-needs-turns = Slow players and long games look the same on a clock. Count the turns of a few games.
playtests-why = { $question ->
    [minutes] { $counted ->
        [yes] Check that the table played these rules. If it did, the report's minutes are in doubt.
       *[no] Check that the log is in minutes, and of these rules.
      }
    [table] Either people kept another pace there, or its games do not run as the bots' do. Check the edition of each row, and count some turns.
    [turns] Check that the table played these rules, and that every player's turn was counted. If so, trust the table over the bots on length.
    [spread] Check for a mistyped row, and that every game had the edition that the log gives it.
    [seat] Check that the log counts seats from the player who went first. If the same person always sat there, change seats between games.
   *[children] Check that the ages are in seat order. If they are, try another bot for children or for older players.
  }
playtests-unasked = The log could answer more if it had: { $missing }.
playtests-missing = { $question ->
    [turns] the turns of some games
    [seat] the winning seat
   *[children] the ages and the winner at tables of both children and older players
  }
playtests-every-check = Every check
playtests-checks-caption = The range under the bots' figure is how far luck takes a log of this size. The ranges are wide enough that a log of these rules falls outside any of them about { $risk } of the time or less.

## The bots that fit

playtests-fits = Which bots play most like these people?
playtests-no-turns = That takes games whose turns were counted. Count one each time a player lays, draws or picks up a penalty, and none for a player who is skipped.
playtests-seated-bots = the bots that stand for your players
playtests-best-fit = { $alone ->
    [yes] Going by the turns, { $best } fit best, and the others are ruled out.
   *[no] Going by the turns, { $best } fit best, but these games cannot tell them from { $rivals }.
  }
playtests-none-fit = No bots play games of this length; { $best } come nearest. The table may have played other rules.
playtests-fit = { $best ->
    [yes] the nearest
   *[no] { $out ->
        [yes] ruled out
       *[no] possible
      }
  }
playtests-fits-caption = Bots are ruled out where the real games are at least { $times } times likelier with the nearest ones.

## Each game

playtests-games = Each real game
playtests-age-rule = A player up to the age of { $age } is played by the { $child } bot. Anyone older, or of unknown age, is played by the { $older } bot. To change that, set pace.child_until, pace.child_bot and pace.older_bot.
playtests-bots-given = Every table is played by { $bots }, whatever its ages.
playtests-default-edition = A row that names no edition is taken to be of { $edition }.
playtests-chart = { $turns ->
    [yes] Turns: { $edition }, { $players }
   *[no] Minutes: { $edition }, { $players }
  }
playtests-chart-spoken = Among the simulated games, the real ones are at: { $lengths }.
playtests-dots-finished = a real game
playtests-dots-stopped = stopped early
playtests-charts-note = The bars in minutes are at the likeliest pace, which was fitted to these same games.
playtests-more-tables = Only the tables with the most games are drawn.
playtests-stopped-after = stopped after { $minutes }
playtests-at-least = at least { $share }
playtests-games-caption = "Most bots' games" is the middle { $most } of them, at the likeliest pace. "Longer than" is the share of bots' games that were shorter: in turns, where those were counted.
playtests-tables = The simulated games at each table
playtests-column = { $column ->
    [row] Row
    [date] Date
    [edition] Edition
    [players] Players
    [bots] Bots
    [minutes] Took
    [usual] Most bots' games
    [turns] Turns
    [shorter] Longer than
    [winner] Winning seat
    [ages] Ages
    [notes] Notes
    [question] Question
    [games] Real games
    [people] People
    [real_turns] People's average
    [simulated] Bots' figure
   *[verdict] Verdict
  }
