balance-deck = The deck
balance-was = (was { $count })
balance-each = × { $faces } faces: { $cards } in all
balance-elsewhere = With { $players }: { $value }, set under Rules.
balance-drop = Take the counts from a card list
balance-numbers = Numbers in the rules
balance-variants = Variants
balance-variants-hint = House rules, and other ways to read the rulebook.
balance-adopt = { $count ->
    [1] Make this variant the rule
   *[other] Make these variants the rules
  }
balance-adopted = That is now part of the game's own rules.
balance-who = Who plays
balance-players = Players
balance-needs-count = Keep at least one number of players.
balance-bots = Played by
balance-mixed = different bots in each seat
balance-by-seat = A different bot in each seat
balance-one-count = With one number of players chosen, each seat can have its own bot.
balance-games = At each table
