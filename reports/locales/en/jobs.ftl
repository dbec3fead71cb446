jobs-start = Ask a longer question
jobs-hint = Each plays the game as it is now, with the variants and players chosen under Balance. You can go on working meanwhile.
jobs-name = { $study ->
    [report] Balance report
    [fix] Fix
    [audit] Rulebook audit
    [skill] Skill and luck
   *[compare] Ranking of editions
  }
jobs-about = { $study ->
    [report] The whole verdict, with remedies and charts, to keep or to send to a publisher.
    [fix] Looks for the smallest edition that has no fault at all. It takes some minutes.
    [audit] Which open readings of the rulebook matter, at the usual number of players.
   *[skill] How much better play pays. All five bots play, at the usual number of players.
  }
jobs-begin = { $study ->
    [report] Write the report
    [fix] Find a fix
    [audit] Run the audit
   *[skill] Measure skill
  }
jobs-too-many = { $most } jobs are running already. Wait for one, or cancel it.
jobs-under-way = Jobs under way
jobs-starting = Starting…
jobs-cancel = Cancel
jobs-stopping = { $study ->
    [fix] Stopping. If it has found something, it checks that first. Cancel again to stop at once.
   *[other] Stopping…
  }
jobs-cancelled = It was cancelled.
jobs-ready = The result is ready.
jobs-open = Open it
jobs-dismiss = Hide the jobs that have ended
jobs-earlier = All { $count } results
jobs-when = { $state ->
    [current] { $time }, for the game as it is now.
    [earlier] { $time }, for earlier settings. The game or its players have changed since.
   *[other] { $time }, for the game and editions as they were then.
  }
jobs-cut-short = It was cancelled, and shows the best that it had found.
jobs-page = Download the page
jobs-table = Download the figures (CSV)
jobs-zip = Download everything (ZIP)
jobs-alone = Open the page alone, to print
jobs-proposal = Proposal { $number }.
jobs-not-clearing = It is not shown to clear every fault.
jobs-proposal-hint = Apply gives the game as this job played it, with the proposal. The page below has each one's side effects.
jobs-gone = That result is no longer in fairdeck-out/studio. Run the job again.
jobs-of-game = { $job } ({ $game })
