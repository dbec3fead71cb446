report-title = { $game }: balance report
report-playing = Playing { $bots }
report-settling = Settling
report-skill = Weighing skill
report-luck = Weighing luck
report-readings = Trying other readings
report-removals = Taking cards out
report-familiar = Playing familiar games
report-count-problem = { $count ->
    [1] 1 problem
   *[other] { $count } problems
}
report-count-warning = { $count ->
    [1] 1 thing to watch
   *[other] { $count } things to watch
}
report-count-unsure = { $count ->
    [1] 1 open question
   *[other] { $count } open questions
}
report-found = This game has { $found }.
report-gravest = Main finding: { $fault }
report-no-fault = { $open ->
    [yes] No fault was found, but the games leave { $found }.
   *[no] No fault was found.
}
report-faults = Faults
report-unsure = Open questions
report-table = Set-up
report-axis = players
report-series = { $slips ->
    [yes] { $bot }, rare slips
   *[no] { $bot }
}
report-about = { $question ->
    [ends] A game is unfinished if it does not end within { $turns }.
    [length] In minutes, an unfinished game counts as if it ended at the turn limit.
    [waiting] The wait runs from the end of a player's turn until they next get to play. A turn lost to a skip or a penalty is part of the wait.
    [choices] A turn offers no choice if the player can do only one thing. A player with nothing to lay may still have a choice, such as whether to lay the card just drawn. A turn lost to a skip or a penalty is not counted here.
    [hand] The largest hand is the most cards that anyone holds during a game; one game in 20 reaches the figure shown. Penalty cards are for a whole game.
    [fair] Seats are numbered clockwise, and seat 1 plays first unless the rules say otherwise. The gap is how much more often the best seat wins than the worst. Luck alone puts some seat ahead, and the interval allows for that.
   *[skill] Skill is measured against bots that lay whenever they can, but pick their cards at random: 0% is an even share of wins, and 100% is always winning. Where laying is optional, a child bot sometimes holds back when it could lay, which lowers its wins.
}
report-mixed = Different bots sat in the seats, so only tables of one kind show fairness.
report-seats = Every seat, at each player count
report-lengths = Lengths at the other player counts
report-courses = Typical games with { $players }, from shorter to longer. Each line is a seat's cards still to shed, new hands included.
report-course = Typical game { $number }
report-replays = How to replay these games
report-bot-skill = { $bot }, { $figure }
report-ladder = The skill of each bot with { $players }: { $shares }.
report-no-skill = Too few games had a winner to measure skill.
report-habits = What the skilled bot learned
report-more-skill = For the whole ladder of bots, and the cards that hold a decision:
report-other-figures = Every other figure
report-figures = The figures
report-leader = { $in_match ->
    [yes] The leader has the best total after a round, and a comeback is a win by a player who was last after half the rounds.
   *[no] The leader has the fewest cards still to shed, and a comeback is a win by a player who was last at halfway.
  }
report-all-ended = Every game that was played here ended.
report-gravest-among = Main finding, among { $bots }: { $fault }
report-original = Playing the original
report-also = { $topic ->
    [match] A game here is a whole match of rounds. The spread is from the best total to the worst. If the player who leads after the first round nearly always wins, the later rounds decide little. Matches of one round, and those with a shared lead after the first, are left out of that figure.
    [nobody_out] A round of this game can end before anyone is rid of their cards, and the hands are then counted. That is not judged, since some games are meant to end so.
    [knock_outs] A knock-out is timed from the start of its round. A player who is knocked out sits idle until that round ends.
   *[attacks] An attack is a card that a player must pick up, or a turn that they lose, because of another player's card. The leader has the fewest cards to shed as that card is laid, and the weakest player the most; ties count. If attacks fall mostly on the weakest, the game piles on. If they fall on the leader, it keeps the race close.
  }
report-place = Place { $place }
report-places = Where each seat finishes with { $players }, as shares of the finished games.
report-again = { $figure ->
    [wins_again_rate] The chance that a round's winner also wins the next is { $share }.
   *[last_again_rate] The chance that its last player is last again is { $share }.
  }
report-even-chance = That is with { $players }, where an even chance would be { $share }.
