## What a game file says of itself

rules-assumptions = Assumptions, where the rulebook is silent:
rules-in-doubt = { $more ->
    [yes] { $text } (This may not hold: it was written before a change to { $keys } and more.)
   *[no] { $text } (This may not hold: it was written before a change to { $keys }.)
  }
rules-not-this = Not this: { $text }
rules-changed-from = Changed from this game: { $about }
rules-house-rule = House rule: { $text }
rules-as-in-variant = { $text } (As in the variant { $name }.)
rules-other-reading = { $text } (The other reading: { $option }.)
