## A name for each metric, as it heads a column or a chart

metric-seat_gap = Gap between best and worst seat
metric-unfinished_rate = Unfinished games
metric-mean_turns = Turns in a finished game
metric-median_turns = Turns in a typical game
metric-p95_turns = Turns in a long game (1 in 20)
metric-mean_wait_turns = Turns that the winner waits
metric-mean_minutes = Average length
metric-mean_finished_minutes = Average length of a finished game
metric-median_minutes = Typical length
metric-p95_minutes = Length of a long game (1 in 20)
metric-mean_wait_minutes = Winner's wait for the end
metric-mean_cards_laid = Cards laid
metric-redeal_rate = Deals with no opening card
metric-win_rate = Seat { $seat } wins
metric-last_rate = Seat { $seat } comes last
metric-no_choice_rate = Turns with no choice
metric-stuck_rate = Turns with nothing to lay
metric-p95_longest_drought = Longest run without laying, worst 5%
metric-p95_largest_hand = Largest hand, worst 5%
metric-mean_penalty_cards = Penalty cards drawn
metric-mean_lead_changes = Lead changes
metric-comeback_rate = Comebacks

metric-skill = Skill of a casual bot
metric-child_wins = A child's wins against casual bots

## Of a card

metric-worth = Worth of being dealt one
metric-laid_per_game = Laid in a game
metric-laid_rate = Copies laid, of those that reach a hand
metric-mean_turns_held = Wait in a hand
metric-left_per_game = Left with the losers
metric-chosen_rate = Chosen over other cards
metric-mean_gap_seconds = Wait between a player's turns
metric-p95_gap_seconds = Longest wait for a turn, worst 5%
metric-mean_progress = How far into the race it is laid
metric-cost_next = The next player picks up
metric-cost_others = The rest pick up, in all
metric-cost_self = Its own player picks up
metric-turns_taken = Other players lose
metric-lead_rate = Its player then takes the lead
metric-attack_rate = Turns that attack another player
metric-attack_cards_per_100 = Cards picked up for attacks, in 100 turns
metric-lead_changes_per_100 = Lead changes in 100 turns
metric-bite_kept = Bite kept
metric-mean_rounds = Rounds in a match
metric-mean_score_spread = Spread of final totals
metric-nobody_out_rate = Rounds that end with nobody out
metric-tie_rate = Wins settled by lot
metric-early_lead_rate = Matches won by the first round's leader
metric-knock_out_rate = Rounds with a knock-out
metric-mean_knock_out_minutes = Time to the first knock-out
metric-mean_idle_minutes = Idle time after a knock-out
metric-leader_hit_rate = Attacks that fall on the leader
metric-weakest_hit_rate = Attacks that fall on the weakest
metric-mean_largest_penalty = Largest penalty built up in a game
metric-mean_stuck_cards = Cards taken for not laying
metric-mean_top_up_cards = Cards drawn as top-ups and new hands
metric-mean_fine_cards = Penalty cards for missed calls
metric-mean_calls_made = Last-card calls made
metric-mean_calls_missed = Last-card calls missed
metric-hits_leader = Its attacks that fall on the leader
metric-wins_again_rate = Winner wins the next round
metric-last_again_rate = Last stays last in the next round
metric-mean_round_wait_minutes = A round's winner waits for its end
