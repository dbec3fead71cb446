## The keys of a game file, as forms name them: MODEL_KEY. One that is not here goes by its key.

field-name = { $field ->
    [GameFile_label] Name
    [GameFile_about] A line about the game
    [GameFile_changed_since_about] That line is about an earlier version of the rules
    [GameFile_players] Players
    [GameFile_hand_size] Cards dealt to each player
    [GameFile_max_turns] Turn limit
    [GameFile_attributes] Attributes: what cards differ in
    [GameFile_labels] Other names for attributes and values
    [GameFile_rules] Named numbers
    [GameFile_opening] The opening card
    [GameFile_turn] A turn
    [GameFile_end] The end
    [GameFile_triggers] Rules for many cards at once
    [GameFile_with_players] Changes for one number of players
    [GameFile_assumptions] Assumptions
    [GameFile_variants] Variants
    [GameFile_keep] What remedies must leave alone
    [GameFile_pace] Pace
    [GameFile_thresholds] Limits: what counts as a fault
    [Players_min] Fewest
    [Players_max] Most
    [Players_default] Usual
    [Opening_card] A card may open the discards if
    [Opening_others] Cards turned up before it
    [Opening_acts] Its effects fall on the first player
    [Turn_match] A card with no rule of its own may be laid if
    [Turn_must_lay] A player who can lay
    [Turn_draw] Cards drawn by a player who does not lay
    [Turn_draw_until_playable] Go on drawing until a legal card comes
    [Turn_after_drawing] After that draw
    [Turn_must_lay_drawn] Laying after a draw
    [Turn_must_answer] A player who can answer a penalty must
    [Turn_after_penalty] After taking a penalty
    [Turn_top_up] Draw back up to a full hand after each turn
    [Turn_call] Players must call their last card
    [Call_penalty] Cards drawn for a missed call
    [Call_miss_chance] Chance of a missed call
    [End_when] The game ends
    [End_refills] New hands for a player who runs out
    [Pace_seconds_per_turn] Seconds that a turn takes
    [Pace_playtest_minutes] Minutes that one real game took
    [Pace_playtest_turns] Turns in that game
    [Pace_playtest_players] Players in that game
    [Pace_playtests] Log of real games (a file)
    [Pace_child_until] A child is anyone up to the age of
    [Pace_child_bot] The bot that stands for a child
    [Pace_older_bot] The bot that stands for anyone older
    [Pace_child_seconds_per_turn] Seconds that a child's turn takes
    [Pace_doubt] How far off the pace may be
    [Pace_child_doubt] How far off the children's pace may be
    [Pace_playtest_games] Real games that the pace comes from
    [Assumption_text] What was decided
    [Assumption_rests_on] The keys that it rests on
    [Assumption_guess] It is a figure that nobody has confirmed
    [Assumption_written_before] In doubt, since these keys have changed
    [Variant_reading] As another reading of the rulebook
    [Variant_assumed] The reading that is played without it
    [Variant_rests_on] Other keys that this reading rests on
    [Variant_house_rule] As a house rule
    [Variant_written_before] In doubt, since these keys have changed
    [Card_label] Name
    [Card_text] Its printed text
    [Card_picture] Its picture
    [Card_faces] Faces
    [Card_match] It may be laid
    [Card_unless_holding] Unless its player holds another card
    [Card_may_be_last] It may be the last card of a hand
    [Card_answers] It answers the penalty of
    [Card_answers_when] It is an answer only if
    [Card_names] Its player chooses
    [Card_takes_on] From the card beneath, it takes on
    [Card_sets_play] It becomes the card to match
    [Card_leaves_game] Once laid, it leaves the game
    [Card_effects] Effects, in order
    [Card_then] More cards follow it
    [Effect_do] What happens
    [Effect_draw] Cards drawn
    [Effect_penalty] Penalty cards
    [Effect_adds] It adds to a waiting penalty
    [Effect_when] When
    [Then_lay] Which cards
    [Then_who] Who lays them
    [Then_count] How many
    [Then_optional] The player may lay none
    [Then_further] The second and later cards must also meet
    [Then_lowest_first] From the lowest up, by
    [Then_acts] Their own effects
    [Then_otherwise] A player who lays none
    [Then_when] When
    [Trigger_when] For every card laid, if
    [Trigger_effects] Effects, before the card's own
    [Thresholds_change] A change matters if it moves a length or a count by
    [Thresholds_rate_change] A change matters if it moves a rate by
    [GameFile_deal] The deal, and who starts
    [GameFile_score] A match for points
    [Deal_all] Deal every card
    [Deal_hands] A hand size for each seat
    [Deal_first] Who starts
    [Deal_holder] The card whose holder starts
    [Deal_later_first] Who starts each later round
    [Opening_turn_up] A card is turned up
    [Turn_most_draws] The most draws, when drawing until a card can be laid (0 for no limit)
    [Turn_draw_when] A player may draw if
    [Turn_empty_pile] When the pile runs out
    [Turn_hand_limit] Hand limit (0 for none)
    [Turn_at_limit] A player who reaches it
    [Turn_may_quit] A player may quit the round
    [Turn_jump_in] Players may jump in out of turn
    [JumpIn_lay] With a card, if
    [JumpIn_notice_chance] Chance of noticing in time
    [Score_target] Target total (0 for none)
    [Score_rounds] Most rounds in a match (0 for no set number)
    [Score_to] The points left in a hand go to
    [Score_each_face_once] Identical cards in a hand count once
    [Score_take_off] Points taken off for going out
    [Card_names_from] Only these values can be chosen
    [Card_named_by] Who chooses
    [Card_blocks] Out of turn, it blocks
    [Card_challenge] It can be a bluff, and be challenged
    [Card_points] Its points, if left in a hand
    [Challenge_extra] Further cards for a wrong challenge
    [Effect_who] Who
    [Effect_give] Cards given
    [Effect_discard] Cards discarded
    [Effect_lay] Cards laid
    [Effect_to] To
    [Effect_ties] In a tie
    [Effect_cards] Which cards
    [Effect_at_random] Picked blind
    [Effect_until] Again and again
    [Effect_at_most] At most, in all
    [GameFile_plays] Plays of several cards
    [GameFile_places] Cards in front of each player
    [GameFile_after_laying] Rules for when a player has laid all that they will
    [Turn_pick_up] A player who does not lay picks up the discards, and does not draw
    [Turn_tricks] Tricks: when all the others pass, the table is cleared
    [Turn_pass_locks] A player who passes has no more turns in that trick
    [Turn_follow_with] On the last play goes
    [Deal_exchange] Cards exchanged before each later round
    [Deal_exchange_highest] The cards handed up are the highest in
    [Score_by_place] Points for finishing first, second and so on
    [Play_label] Name
    [Play_same] Its cards all have the same
    [Play_run] Its cards are neighbours in
    [Play_each] Cards of each value in such a run
    [Play_least] Fewest cards
    [Play_most] Most cards (0 for no limit)
    [Play_cards] A card can be in it if
    [Play_beats] Whatever the size and the top card, it also goes on
    [Play_beats_when] But only if this holds of its highest card
    [Play_effects] Effects, before those of its highest card
    [Place_label] Name
    [Place_cards] Cards that each player has there
    [Place_seen_by] Who may look at them
    [Place_chosen] Each player picks them from a larger hand
    [Place_order] Its turn among the places, from 1
    [AfterLaying_when] If this holds of the last card, and of the table as it now is
    [AfterLaying_effects] Effects
    [Effect_of] It costs
   *[other] { $key }
  }
field-hint = { $field ->
    [GameFile_label] Give it in as many languages as you like.
    [Card_label] To rename it, type over its name. Add its name in other languages, or as your card list has it.
    [GameFile_max_turns] A game still going after this many turns counts as unfinished.
    [GameFile_attributes] List each one's values from low to high, with commas between. For a run of numbers, write 1..9
    [GameFile_labels] Each language shows the name that is in its own alphabet.
    [GameFile_rules] Several rules can share a named number, and remedies can change it.
    [GameFile_with_players] To add one, choose that number of players at the top of this screen, and change what you like.
    [GameFile_assumptions] What was decided where the rulebook is silent. Every report prints these.
    [GameFile_variants] Each is either a house rule or another reading, and is turned on under Balance.
    [GameFile_keep] Keys as the text view has them, such as hand_size, deck.* or hand_size=6..8
    [GameFile_pace] How turns become minutes. Give the seconds, or time a real game. A new figure for either takes the place of all that was here.
    [Players_default] If empty: the nearest to 4.
    [Turn_top_up] Until the pile first runs out.
    [End_refills] Their sizes, with commas between, such as 5, 3
    [Pace_doubt] Two factors, such as 0.8, 1.25: the true pace is from 0.8 to 1.25 times this one.
    [Pace_playtest_turns] Leave it empty if nobody counted.
    [Assumption_written_before] Empty this once you have checked that the text still holds.
    [Card_faces] It is printed once for each combination.
    [Deal_hands] As a handicap, from seat 1 on, with commas between. Other seats get the usual hand.
    [Deal_holder] If several cards fit, the first in the deck's order decides.
    [Turn_most_draws] 0 is no limit.
    [Turn_hand_limit] 0 is no limit.
    [GameFile_score] Give a target or a number of rounds. With 0 for both, one round is played. Each card has its own points.
    [Score_take_off] The first of these that the total covers, such as 10, 1
    [Card_names_from] With commas between. Leave it empty for all.
    [GameFile_plays] With any, each turn is one whole play. Cards that fit several count as the last.
    [GameFile_places] They are played once the hand is empty.
    [Deal_exchange] Between the last and the winner, then the last but one and the second, such as 2, 1
    [Score_by_place] With commas between. They take the place of the points for cards, and the highest total wins.
    [Card_challenge] It needs a limit on what else its player holds, and a penalty.
   *[other] { "" }
  }
# MODEL_KEY_VALUE. "none" is a key that is left out.
field-choice = { $choice ->
    [Opening_others_shuffle_back] are shuffled back into the pile
    [Opening_others_set_aside] stay out of the game
    [Turn_match_none] every card has its own rule
    [Turn_match_own] this holds:
    [Turn_must_lay_true] must lay
    [Turn_must_lay_false] may choose not to
    [Turn_must_lay_some] must lay only if it is one of these:
    [Turn_after_drawing_pass] the turn is over
    [Turn_after_drawing_lay_drawn] the drawn card can be laid
    [Turn_after_drawing_lay_any] any legal card can be laid
    [Turn_must_lay_drawn_none] is as forced as in a usual turn
    [Turn_must_lay_drawn_true] is forced
    [Turn_must_lay_drawn_false] is optional
    [Turn_after_penalty_pass] the turn is over
    [Turn_after_penalty_usual_turn] the player takes a usual turn
    [End_when_first_out] when the first player goes out
    [End_when_last_left] when one player is left
    [Card_match_none] by the game's usual rule
    [Card_match_own] by a rule of its own:
    [Card_unless_holding_none] no such limit
    [Card_unless_holding_own] for which this holds:
    [Card_names_none] nothing
    [Card_takes_on_none] nothing
    [Card_sets_play_none] if it has, chooses or takes on an attribute
    [Card_sets_play_true] always
    [Card_sets_play_false] never
    [Effect_do_draw] somebody draws at once, with no chance to answer
    [Effect_do_penalty] the next player faces a penalty
    [Effect_who_self] its own player
    [Effect_who_next] the next player
    [Effect_who_previous] the previous player
    [Effect_who_others] every other player
    [Then_who_self] its own player, at once
    [Then_who_next] the next player, as their turn
    [Then_count_any] as many as the player likes
    [Then_count_all] every one that the player can
    [Then_lowest_first_none] in any order
    [Then_acts_true] only the last card has them
    [Then_acts_false] none of them acts
    [Then_acts_each] every card has them
    [Then_otherwise_none] passes; or, if it is the next player, takes a usual turn
    [Then_otherwise_pass] passes
    [Then_otherwise_draw] draws
    [Then_otherwise_usual_turn] takes a usual turn
    [Deal_first_seat_1] seat 1
    [Deal_first_random] a player picked by lot
    [Deal_first_youngest] the youngest
    [Deal_first_holder] the holder of a card
    [Deal_later_first_same_rule] by the same rule
    [Deal_later_first_next_seat] the next seat round
    [Deal_later_first_winner] the last round's winner
    [Deal_later_first_loser] the last round's loser
    [Deal_later_first_last_to_lay] whoever laid the last card
    [Turn_empty_pile_reshuffle] the discards become a new pile
    [Turn_empty_pile_play_on] play goes on without it
    [Turn_empty_pile_end] the round ends
    [Turn_at_limit_stop_drawing] draws no further
    [Turn_at_limit_knocked_out] is knocked out
    [Score_to_holder] its holder: the lowest total wins
    [Score_to_winner] the round's winner: the highest total wins
    [Card_named_by_self] its own player
    [Card_named_by_next] the next player
    [Card_blocks_true] any card that has effects
    [Card_blocks_false] nothing
    [Card_blocks_some] these cards:
    [Effect_do_give] somebody gives cards away
    [Effect_do_discard] somebody discards cards
    [Effect_do_lay] somebody lays more cards, with no effect
    [Effect_who_none] as this effect usually has it
    [Effect_who_left] the player on the left
    [Effect_who_right] the player on the right
    [Effect_who_everyone] every player
    [Effect_who_chosen] a chosen player
    [Effect_who_leader] the player with the fewest cards
    [Effect_who_furthest_behind] the player with the most cards
    [Effect_who_attacker] the player whose penalty it answers
    [Effect_ties_nearest] the first of them in the order of play
    [Effect_ties_nobody] nobody
    [Effect_ties_all] each of them
    [Effect_ties_chosen] the card's player chooses
    [Effect_cards_none] any; or if they are laid, any that is legal
    [Effect_cards_own] only if this holds:
    [Effect_until_none] no, only once
    [Effect_until_own] until this holds of a drawn card:
    [Effect_of_cards] cards
    [Effect_of_turns] turns
    [Turn_follow_with_same_size] a play of the same kind and size
    [Turn_follow_with_same_size_or_larger] a play of the same kind, at least as large
    [Turn_follow_with_any_play] any play
    [Deal_exchange_highest_none] nothing: the giver chooses
    [Play_same_none] nothing in particular
    [Play_run_none] nothing: it is not a run
    [Play_beats_true] every play, but for this one and later ones that say the same
    [Play_beats_false] nothing
    [Play_beats_some] these plays:
    [Place_seen_by_everyone] everyone
    [Place_seen_by_owner] only their owner
    [Place_seen_by_nobody] nobody: they are turned over one at a time
    [Then_who_others] each other player in turn
    [Then_who_everyone] each player in turn, its own player last
   *[other] { $key }
  }
