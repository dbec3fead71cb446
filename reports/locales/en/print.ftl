## On the cards

# Nine colours, in this order. A value with one of these names tints its cards.
print-inks = red orange yellow green blue purple pink brown black
# Ten shapes, in this order. A value with one of these names has that symbol.
print-shapes = circle/circles triangle/triangles square/squares star/stars diamond cross/crosses flower/flowers pentagon/pentagons flag/flags heart
print-with-players = With { $players }: { $rule }
print-many-changes = { $count ->
    [1] 1 change ({ $code })
   *[other] { $count } changes ({ $code })
  }
print-draft = draft { $code }
print-caption = Sheet { $sheet } of { $sheets }. Print at 100%: a card is 63 by 88 mm.

## What cannot be printed

print-no-paper = There is no paper '{ $name }'.
print-empty-deck = The deck has no cards, so there is nothing to print. Give a card some copies under [deck].
print-picture-missing = The picture { $path } cannot be read ({ $reason }). Check the path, which starts at the game file's folder, or remove this key.
print-picture-unreadable = { $path } is damaged, or is not a picture that can be printed. Save the picture as PNG or JPEG, and name that file.
print-picture-large = The picture { $path } is over the limit of { $megabytes } MB or { $megapixels } million pixels. Save a smaller copy: 1,000 pixels across is plenty.
print-no-font = { $count ->
    [1] No font on this computer has the character { $characters }, so the cards show a question mark for it. Install a font that has it, such as one of the Noto fonts, and print again.
   *[other] No font on this computer has { $count } of the characters, among them { $characters }, so the cards show a question mark for each. Install a font that has them, such as one of the Noto fonts, and print again.
  }
print-long-rule = The text of { $card } does not fit even at { $points } points, so it is cut short. Write a shorter one in { $key }.
print-long-name = The name or values of { $card } do not fit even at { $points } points, so they are cut short. Shorten { $key }, or the labels of its values.
print-long-edition = The edition's name is too long for the cards, so it is cut short. Shorten label or edition.name.

## The page

print-title = { $edition }: a prototype to print
print-whole = { $cards }, on { $sheets }.
print-sheets = { $count ->
    [1] 1 sheet of { $paper }
   *[other] { $count } sheets of { $paper }
  }
print-only-changes = Only what changed since "{ $old }": { $cards }, on { $sheets }.
print-nothing-new = No card needs printing: the deck of "{ $old }" has all that this edition uses.
print-full-size = Print at 100% (actual size), on one side of the paper, and not "fit to page". A card should measure 63 by 88 mm.
print-files = The files
print-file = { $file }: { $about }
print-about = { $kind ->
    [cards] the cards, to print and cut out
    [new-cards] only the cards to add or replace
    [rulebook] the rules, to read at the table
    [deck] the whole deck as a list, for nanDECK, Squib, Dextrous or a print shop
    [changes] what changed, for the editor
    [kept-log] this was here already, and is left as it is, so no blank log was written
   *[log] a blank log, with a row to fill in for each game that you play
  }
print-folder = The files are in: { $path }
print-swap = In the deck that you have
print-add = Add: { $cards }.
print-replace = Replace with the new ones: { $cards }.
print-remove = Take out: { $cards }.
print-copies = { $card } ({ $count ->
    [1] 1 copy
   *[other] { $count } copies
  })
print-every-copy = { $card } (all { $count })
print-by-count = Cards that stay in the box
print-leave-out = With { $players }, leave out: { $cards }.
print-trade = At a print shop
print-trade-total = The whole deck has { $cards }. Print shops usually fit 18, 54 or 55 cards on a sheet.
print-fit-exact = { $sheets ->
    [1] { $size } to a sheet: exactly 1 sheet.
   *[other] { $size } to a sheet: exactly { $sheets } sheets.
  }
print-fit-spare = { $sheets ->
    [1] { $size } to a sheet: 1 sheet, with room for { $spare } besides.
   *[other] { $size } to a sheet: { $sheets } sheets, with room for { $spare } besides. Dropping { $over } would save a sheet.
  }

## The list of changes

print-changes-title = { $edition }: changes for the editor
print-changes-since = Since "{ $old }".
print-no-changes = No card count, card text or rule has changed.
print-before = Before
print-after = Now
print-card = Card
print-key = Key
print-counts = Card counts
print-total = The whole deck
print-texts = On the cards
print-picture = Picture: { $file }
print-other-look = Its symbols, values or picture have changed.
print-sentences = In the rules
print-where = Section
print-only-with = { $heading }, with { $players }
print-keys = In the game file

## In the studio

print-heading = Print this edition
print-hint = The cards and rules are as they are on screen, with any unsaved changes.
print-paper = Paper
print-players = Players
print-any-players = Any number
print-which = Which cards
print-all-cards = The whole deck
print-since = Only what changed since: { $edition }
print-start = The starting point
print-no-earlier = Once you change the game or save an edition, you can print only what changed.
print-get = { $kind ->
    [cards] Download the cards (PDF)
    [new-cards] Download the new cards (PDF)
    [rulebook] Open the rulebook
    [deck] Download the card list
    [changes] Open the list of changes
    [log] Download a blank playtest log
   *[all] Download everything (ZIP)
  }
print-preview = Preview
print-sheet = Sheet { $sheet } of { $sheets }
print-gone = That is no longer part of this printing. Go back to the Print screen, and choose again.
