targets-none = Name at least one target, as in --target mean_minutes=..15.
targets-nobody-last = { $name } has no value here, as nobody comes last. Choose another target.
targets-form = Write the target as LOW..HIGH, such as { $closed }. Either end may be left out, as in { $upper } or { $lower } alone.
targets-no-room = No interval fits inside this. Leave some room, from low to high.
targets-share = This metric is a share from 0 to 1. Write 5% or 0.05 for five in a hundred, or for five points.
targets-one-seat = With one player there is no seat_gap. Choose another target or more players.
targets-not-dict = Give the targets as a dict, such as { $example }.
targets-no-card = Only a figure of cards takes a card's key after a colon, such as worth.
targets-no-limit = A report has no limit for this figure, so give bounds of your own as LOW..HIGH.
