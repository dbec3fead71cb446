stall-cause = { $cause ->
    [blocked] Nobody can move
    [endless] Goes round for ever
    [runaway] A turn does not end
    [circling] Seems endless
    [repeating] Bots repeat themselves
    [targetless] Nobody reaches the target
   *[going] Still going at the limit
}
stall-studied = { $count ->
    [1] 1 unfinished game was studied.
   *[other] { $count } unfinished games were studied.
}
stall-of-them = { $count } of the { $studied }
stall-told = { $cause ->
    [blocked] In { $games }, nobody can move: no card can be laid or drawn.
    [endless] { $games } can provably never end, because too many hands hold a card that can never be laid.
    [runaway] In { $games }, one turn would not end: its cards keep setting each other off.
    [circling] { $games } did not end when given { $turns } more turns, nor soon with rare slips.
    [repeating] In { $games }, the bots only repeat themselves, and rare slips end the game.
    [long] { $games } may only be very long.
    [targetless] In { $games }, round after round was played, and no total reached the target.
    [round] In { $games }, the round that was stopped ended when given more turns.
   *[going] { $games } ended when given more turns.
}
stall-looping = In { $games }, players were still laying { $cards } by then.
stall-idle = In { $games }, no card was being laid by then.
stall-stranded = In { $games }, such cards include { $card }.
stall-rescuers = In { $games } of the { $endless }, every { $cards } that might have helped had left the game.
stall-burners = { $cards } burns the discards.
stall-quoted = "{ $cause }"
stall-caption = Why they did not end, as shares of the unfinished games.
stall-proved = Each game under { $causes } is proved endless.
stall-seems = "{ $cause }" means that { $turns } more turns did not end it.
stall-top = On top: { $card }
stall-top-nothing = nothing
stall-gone = Every { $card } had left the game
stall-looked = How the table looked
stall-share = { $proved ->
    [yes] Share of the games proved endless
   *[no] Share of the unfinished games
}
stall-example = An example of "{ $cause }":
stall-fold = What stalls it, at each player count
stall-of-those = { $count } of those
stall-with = With { $players }
