fault-title = Check of { $game }
fault-trying = Trying the game
fault-cannot-play = It cannot be played with { $players }.
fault-dead = { $what } can never be laid with { $players }.
fault-dead-why = It goes on no card that can come to be on top. Look at { $key }.
fault-twins = The deck has { $face } both as { $first } and as { $second }.
fault-twins-fix = If one replaces the other, use "others".
fault-idle-variant = The variant { $name } changes no rule.
fault-bad-variant = The variant { $name } cannot be played.
fault-endless = { $seldom ->
    [yes] Games seldom end with { $players }.
   *[no] Some games do not end with { $players }.
}
fault-redeals = Some deals fail with { $players }.
fault-none = { $endings ->
    [fine] The file is valid, no card was found that can never be laid, and games end often enough.
   *[unsure] The file is valid, no card was found that can never be laid, and it takes more games to tell whether enough of them end.
}
