evidence-seat_gap = The best seat (seat { $best }) is ahead of the worst (seat { $worst }) by { $figure } in wins.
evidence-unfinished_rate = { $figure } of games do not end within { $turns }.
evidence-redeal_rate = { $figure } of deals leave no opening card and are dealt again.
evidence-mean_minutes = A game averages { $figure }.
evidence-p95_minutes = One game in 20 takes at least { $figure }.
evidence-mean_gap_seconds = A player waits { $figure } on average between their turns.
evidence-mean_wait_minutes = The first player out sits idle for { $figure } on average.
evidence-no_choice_rate = { $figure } of turns offer no choice.
evidence-stuck_rate = In { $figure } of turns the player has no legal card.
evidence-p95_longest_drought = One game in 20 has someone lay nothing for at least { $figure } running.
evidence-p95_largest_hand = One game in 20 sees a hand of at least { $figure }.
evidence-worth = { $in_match ->
    [yes] Being dealt one { $card } changes the chance of winning that round by { $figure }.
   *[no] Being dealt one { $card } changes the chance of winning by { $figure }.
  }
evidence-laid_rate = { $figure } of the copies of { $card } that are picked up in a game are laid.
evidence-skill = { $bot ->
    [skilled] A skilled bot's skill is { $figure }, where 0% is winning no more than bots that lay at random and 100% is always winning.
   *[casual] A casual bot's skill is { $figure }, where 0% is winning no more than bots that lay at random and 100% is always winning.
}
evidence-bite_kept = It keeps { $figure } of the original's bite, which is how often players attack each other and how hard.
evidence-early_lead_rate = Whoever leads after the first round goes on to win { $figure } of matches.
evidence-mean_idle_minutes = A player who is knocked out waits { $figure } on average for the round to end.
