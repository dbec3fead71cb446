## Finding a file, and what it extends

game-no-file = There is no file '{ $name }', and nothing shipped by that name.
game-extends-itself = The file ends up extending itself. Extend another game.
game-long-chain = At most { $most } files can form a chain. Merge some.
game-own-section = Give each its own section, such as { $heading }.
game-not-changes = Give a table of changes, without { $keys }.
game-section-by-count = Name the section by a player count: [with_players.2].

## Settings, variants and player counts

game-settings-not-dict = Give keys and their values as a dict, such as {"{"}"hand_size": 5{"}"}, not { $given }.
game-assignment = Write a name, '=' and a value, with no spaces round the '=', as in { $example }.
game-players-not-setting = The number of players is not a setting. Use --players.
game-variants-contradict = The variants { $first } and { $second } contradict each other: they set { $key } differently. Choose one of them.
game-players-outside = { $game } is for { $min } to { $max } players, not { $given }. The nearest is { $nearest }.
game-players-exactly = { $game } is for exactly { $count }, not { $given }. The nearest is { $count }.
game-timed-unplayable = The game that was timed cannot be played.

## Cards and numbers that do not fit together. Each follows a key's name.

game-no-cards = The game has no cards. Describe one under [cards.NAME].
game-or-add-under = Or add it under { $heading }.
game-or-describe = Or describe it under { $heading }.
game-not-amount = This is a number of cards. Give a whole number, not { $given }.
game-not-chance = This is a chance. Give a number from 0 to 1, not { $given }.
game-not-refills = Give a list of up to { $most } hand sizes above 0, such as { $example }.
game-too-many-guards = Use this on at most { $most } cards.
game-no-match = Nothing says when this card may be laid. Add match = "..." here or under [turn].
game-names-and-takes-on = A card cannot both name and take on an attribute. Keep one.
game-must-stay-on-top = A card that names or takes on a value must stay on top. Let it set the play.
game-leaves-and-stays = A card that leaves the game cannot stay on top. Remove one of the two.
game-too-many-steps = The effects need more than { $most } steps. Use fewer different ones.

## Faces and the deck

game-no-others-left = Other cards take every face, so no "others" are left. List the values.
game-too-many-faces = This takes the game past { $most } faces, which is the limit. Use fewer cards or values.
game-too-many-tops = Faces and the values named for them pass the limit of { $most }. Give this card fewer faces.
game-not-in-deck = The deck does not say how many there are. Add { $line } under [deck].
game-or-did-you-mean = Or did you mean '{ $name }'?
game-no-count = This gives no count for { $face }. Add each = N for the other faces.
game-too-many-cards = The deck would have { $total } cards, and the limit is { $most }. Use fewer copies.

## The deal

game-short-deck = Dealing { $hand } to { $players } and turning one up takes { $needed } cards, but the deck has { $cards }.
game-lower-hand-size = Lower hand_size to { $largest } or less, or add cards.
game-add-cards = Add cards under [deck].
game-no-opening-card = The deck has no opening card: none of its cards meets "{ $condition }". Add copies of one that does, or change opening.card.
game-rare-opening-card = Hardly any deal leaves an opening card in the pile. Add some, or deal fewer.
game-two-assignments = { $together ->
    [yes] Each { $option } is one change. To try several together, put them in a variant or in a file that extends the game, and give its name to { $option }.
   *[no] Each { $option } takes one name and its value. Write { $option } again before the next.
}
game-players-not-number = Give the number of players as a whole number, such as { $example }, not '{ $given }'.
game-not-for-one-count = Only the rules can be set for one player count, as in with_players.2.hand_size. They are under: { $keys }.
game-low-hand-limit = A player would be knocked out at { $limit } cards, and is dealt { $hand }. Raise the limit, or deal fewer.
game-trigger-copies = Only a card can copy. Move "copy" to a card's own effects.
game-all-dealt = When every card is dealt, { $key } can mean nothing. Keep one of the two.
game-nothing-to-challenge = A challenge needs a rule to break and a penalty to dispute. Give the card unless_holding, and an effect such as {"{"} penalty = 4 {"}"} with no until or of.
game-names-nothing = The card names nothing. Add names = "...", or leave this out.
game-not-points = The { $attribute } of { $face } is not a number from 0 to { $most }. Give it points of its own, as in { $line }.
game-too-few-to-deal = The deck's { $cards } cards are not enough for each player to get one.
game-hands-too-large = The deal takes { $needed } cards, but the deck has { $cards }. Deal fewer, or add cards.
game-clash = { $effects ->
    [yes] One of these effects cannot be in a game that has { $other }.
   *[no] This cannot be in a game that has { $other }.
  } Keep one of the two. The manual's page on limits lists the pairs that do not go together.
game-large-play = A play may have at most { $most } cards, and this deck can make a larger one. Give the play a most of { $most } or less.
game-too-many-plays = The deck can make too many different plays: the limits are { $most } in all, and { $rows } rows. Give the play a smaller most, or leave out attributes that play no part, such as suits.
game-needs-a-card = These effects are of no one card, so they can have no when or until, and can only be: { $effects }. Give any other to a card.
game-places-too-large = With { $players } players, the hands and the places take at least { $needed } cards, but the deck has { $cards }. Deal fewer, or add cards.
game-large-exchange = With { $players } players, a hand may have only { $most } cards to hand over. Exchange no more than that.
game-no-play = The deck can make no play at all. Check each play's least, most and cards, and that some card can be laid.
