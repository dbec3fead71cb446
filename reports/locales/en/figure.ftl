figure-undefined = no figure
figure-interval = { $low } to { $high }
figure-or-more = { $same ->
    [yes] or more
   *[no] { $low } or more
}
figure-or-less = { $same ->
    [yes] or less
   *[no] { $high } or less
}
figure-with-interval = { $value } ({ $interval })

## A number with its unit. The form is "single" for 1, "signed" for +1 and -1, and otherwise "several".

figure-in-share = { $number }%
figure-in-times = { $number }
figure-in-points = { $form ->
    [single] 1 point
    [signed] { $number } point
   *[several] { $number } points
  }
figure-in-turns = { $form ->
    [single] 1 turn
    [signed] { $number } turn
   *[several] { $number } turns
  }
figure-in-minutes = { $form ->
    [single] 1 minute
    [signed] { $number } minute
   *[several] { $number } minutes
  }
figure-in-seconds = { $form ->
    [single] 1 second
    [signed] { $number } second
   *[several] { $number } seconds
  }
figure-in-cards = { $form ->
    [single] 1 card
    [signed] { $number } card
   *[several] { $number } cards
  }
figure-unit = { $unit ->
    [share] %
    [points] points
    [turns] turns
    [minutes] minutes
    [seconds] seconds
    [cards] cards
    [rounds] rounds
    [score] points
   *[times] times
  }

## Bots. The built-in ones are random, child, casual, skilled and expert.

figure-bot = { $name }
figure-bots = { $name } bots
figure-in-rounds = { $form ->
    [single] 1 round
    [signed] { $number } round
   *[several] { $number } rounds
  }
figure-in-score = { $form ->
    [single] 1 point
    [signed] { $number } point
   *[several] { $number } points
  }
