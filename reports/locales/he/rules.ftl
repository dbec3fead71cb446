## What a game file says of itself

rules-assumptions = הנחות, במקומות שבהם חוברת החוקים לא מפרטת:
rules-in-doubt = { $more ->
    [yes] { $text } (ייתכן שזה כבר לא נכון: המשפט נכתב לפני שינוי ב־{ $keys } ועוד.)
   *[no] { $text } (ייתכן שזה כבר לא נכון: המשפט נכתב לפני שינוי ב־{ $keys }.)
  }
rules-not-this = לא משחקים כך: { $text }
rules-changed-from = מבוסס, בשינויים, על המשחק הזה: { $about }
rules-house-rule = חוק בית: { $text }
rules-as-in-variant = { $text } (כמו בווריאציה { $name }.)
rules-other-reading = { $text } (הפירוש האחר: { $option }.)
rules-variant = { $reading ->
    [yes] { $name } (פירוש): { $text }
   *[no] { $name } (חוק בית): { $text }
  }

## Names. An attribute that the game file gives no name in this language can be given one here.

rules-attribute = { $name ->
    [card] סוג הקלף
    [color] צבע
    [colour] צבע
    [number] מספר
    [rank] דרגה
    [suit] סדרה
   *[other] { $name }
  }
rules-face = { $card } { $values }
rules-card-rules = { $card }: { $rules }

## The page of the rules

rules-title = { $game }: חוקי המשחק
rules-set-up = הכנה למשחק
rules-a-turn = מהלך התור
rules-the-cards = הקלפים
rules-the-end = סוף המשחק
rules-variants = וריאציות
rules-keys = מפתחות שאפשר לשנות בעזרת { $option }
rules-key = מפתח
rules-value = ערך
rules-other-keys = אפשר לשנות כך גם כל מפתח אחר של קובץ המשחק.

## The deck, and the shipped games

rules-deck-title = { $game }: { $cards }
rules-card = קלף
rules-copies = עותקים
rules-faces = גרסאות הקלף
rules-each-face = { $count ->
    [1] עותק אחד מכל גרסה: { $faces }
   *[other] { $count } עותקים מכל גרסה: { $faces }
  }
rules-but-faces = { $count ->
    [0] { $usual }; אבל אף עותק של { $faces }
    [1] { $usual }; אבל עותק אחד של { $faces }
   *[other] { $usual }; אבל { $count } עותקים של { $faces }
  }
rules-games-title = המשחקים המצורפים והווריאציות שלהם
rules-game-heading = { $name }: { $labels }, { $players }
rules-variant-keys = מה משתנה: { $keys }.
