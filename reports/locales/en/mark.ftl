mark-name = { $mark ->
    [problem] Problem
    [warning] Watch
    [unsure] Cannot tell
   *[fine] Fine
  }
