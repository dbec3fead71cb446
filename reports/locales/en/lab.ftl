lab-playing = Playing
lab-slips = Trying rare slips
lab-trained = { $learned ->
    [yes] The skilled and expert bots were trained once, on the base rules with { $players }.
   *[no] With { $players }, training found nothing that beats the casual bot, so the skilled bot plays as that.
  }
lab-few-winners = Too few of { $games } games had a winner to reach the precision asked for.
lab-playtest-endless = No simulated game finishes. Give pace.playtest_turns too.
lab-reused = Played { $played } games, and reused { $reused } stored ones.
