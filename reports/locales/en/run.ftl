run-none-ended = No game ended within { $turns }.
run-seats = { $seats ->
    [alone] There is only one seat.
    [mixed] With different bots in the seats, the wins do not show whether the seats are fair.
    [within] The seats are fair.
    [over] The seats are unfair.
   *[unsure] Cannot tell yet whether the seats are fair.
  }
run-endings = { $endings ->
    [all] Every game played ended.
    [within] Few enough games are unfinished.
    [over] Too many games do not end.
   *[unsure] It takes more games to tell whether enough of them end.
  }
run-length = { $open ->
    [yes] A game averages about { $minutes } or more.
   *[no] A game averages about { $minutes }.
  }
run-length-finished = A finished game averages about { $minutes }.
run-limit = Ranges are 95% intervals. A game is unfinished after { $turns }.
run-rules = The rules as read:
