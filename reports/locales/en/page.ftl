page-figure = Figure
page-value = Value
page-seat = Seat
page-card = Card
page-wins = Wins
page-comes-last = Comes last
page-copies = { $card } ×{ $copies }
page-seed = seed { $seed }
page-deck-from = deck from { $file }
page-games-each = { $count ->
    [1] 1 game each
   *[other] { $count } games each
  }
page-games-range-each = { $least } to { $most } games each
page-games-by = { $games } by { $bots }
page-unfinished-count = In minutes and percentiles, an unfinished game counts as if it ended at the turn limit.
page-judged-with-slips = This is judged with bots that slip on { $share } of their choices.
page-without-slips = Without slips they repeat themselves, and { $unfinished } of games are unfinished.
page-pace-guess = Minutes assume { $pace }, which is a guess, and their ranges leave out how wrong it may be. Time some real games, and give their log with --playtests.
page-pace-set = Minutes assume { $pace }, as set under pace.
page-pace-counted = Minutes assume { $pace }, from one playtest of { $minutes } and { $counted }.
page-pace-simulated = Minutes assume { $pace }, from one playtest of { $minutes }, taken to be a game of { $game } with { $players }.
page-pace-log = Minutes assume { $pace }, from { $real } in { $game }.
page-pace-kept = Minutes assume { $pace }, which the game file keeps from { $real }.
page-pace-turns-differ =
    { $more ->
        [yes] But people took about { $gap } more turns there than bots do, so these minutes may be too low.
       *[no] But people took about { $gap } fewer turns there than bots do, so these minutes may be too high.
    }
page-pace-bots = That playtest's players are taken to have played like { $bots }.
page-pace-log-bots = The log's players up to the age of { $age } are taken to have played like { $child }, and all others like { $older }.
page-pace-doubted = Every range in minutes allows for that doubt.
page-keep-pace = { $sure ->
    [yes] Before you change the rules in that file, set pace.playtest_turns = { $turns } to keep this pace.
   *[no] Before you change the rules in that file, set pace.playtest_turns = { $turns } and pace.doubt = { $doubt } to keep this pace.
  }
page-other-pace = For some set-ups: { $pace }
page-other-paces = Other set-ups here have { $count } other paces.
page-intervals = Each range is a 95% interval: it shows the luck of the simulation, not how far people differ from bots. A figure with no range came out the same at both its ends.
page-real-games = { $count ->
    [1] 1 real game
   *[other] { $count } real games
  }
page-pace = { $who ->
    [children] { $seconds } for a child's turn
    [older] { $seconds } for an older player's turn
    [mixed] { $seconds } a turn at a table of children and older players
   *[all] { $seconds } a turn
  }
page-what-was-played = What was played
page-repeat = How to get these figures again
page-version = fairdeck { $version }, seed { $seed }. This command repeats it:
page-deck = The deck: { $cards }
page-rules = The rules in force
page-question = Question
page-commands = Commands to look further
