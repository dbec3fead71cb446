batch-title = Studies: { $name }
batch-study = Study { $number } of { $count }: { $name }
batch-column = { $column ->
    [study] Study
    [command] Command
    [setups] Set-ups
    [games] Games, roughly
   *[time] Time
  }
batch-valid = The file is valid. A rough guess is { $time } here, without compiling, a cluster or stored games.
batch-in-study = study '{ $name }': { $problem }
batch-idle-option = None of these studies has this option. Remove it.
batch-bad-name = { $name } cannot name a folder. Use up to 60 letters, digits, spaces and hyphens.
batch-same-name = Two studies are named '{ $name }'. Rename one.
batch-name-of-a-file = The study '{ $name }' has the name of one of the batch's files. Rename it.
batch-no-game = This key is missing. Add game = "NAME".
