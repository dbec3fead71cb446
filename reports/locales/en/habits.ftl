habits-untrained = Training found nothing that beats the casual bot, so the skilled bot plays the same way.
habits-none = These games show no clear difference from the casual bot in the kinds of card that it picks.
habits-way = { $way ->
    [back] Keeps { $card } back.
    [sooner] Lays { $card } sooner than the casual bot.
    [later] Lays { $card } later than the casual bot.
   *[readily] Usually lays { $card } when it has the choice.
  }
habits-moment = { $moment ->
    [threat] It scores the card higher when the next player is nearly out.
    [nearly_out] It scores the card higher when its own hand is nearly empty.
    [hand_gap] It scores the card higher when it is behind.
   *[topping_up] It scores the card higher while hands are still being topped up.
  }
habits-picks = Given a choice of cards it picks this one { $own } of the time; the casual bot, { $usual }.
