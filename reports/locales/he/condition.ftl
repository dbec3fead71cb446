## The table. Each is a clause that can follow "if".

condition-fact-always = הוא קלף כלשהו
condition-fact-never = הוא עומד בתנאי ששום קלף לא יכול לעמוד בו
condition-fact-table-empty = { $negated ->
    [yes] יש קלף פעיל
   *[no] אין קלף פעיל
  }
condition-fact-ascending = הסדר עולה
condition-fact-descending = הסדר יורד
condition-at-edge = { $negated ->
    [yes] הקלף הפעיל לא נמצא בקצה ({ $highest } בסדר עולה, { $lowest } בסדר יורד)
   *[no] הקלף הפעיל נמצא בקצה ({ $highest } בסדר עולה, { $lowest } בסדר יורד)
  }
condition-is-top = { $negated ->
    [yes] הקלף הפעיל אינו { $cards }
   *[no] הקלף הפעיל הוא { $cards }
  }
condition-is-this = { $negated ->
    [yes] הקלף הזה אינו { $cards }
   *[no] הקלף הזה הוא { $cards }
  }
condition-has-top = { $negated ->
    [yes] לקלף הפעיל אין { $attribute } { $values }
   *[no] לקלף הפעיל יש { $attribute } { $values }
  }
condition-has-this = { $negated ->
    [yes] לקלף הזה אין { $attribute } { $values }
   *[no] לקלף הזה יש { $attribute } { $values }
  }

## The card about to be laid. Each can follow "it" and "a card that".

condition-fact-legal = { $negated ->
    [yes] לא מתאים לפי הכללים הרגילים
   *[no] מתאים לפי הכללים הרגילים
  }
condition-is-card = { $negated ->
    [yes] לא { $cards }
   *[no] { $cards }
  }
condition-has-card = { $negated ->
    [yes] לא מסומן { $mark }
   *[no] מסומן { $mark }
  }
condition-mark = { $range ->
    [yes] ב־{ $attribute } מ־{ $values }
   *[no] ב־{ $attribute } { $values }
  }
condition-same = { $negated ->
    [yes] לא זהה לקלף הפעיל { $ways }
   *[no] זהה לקלף הפעיל { $ways }
  }
condition-in = ב־{ $attribute }
condition-card-type = סוג הקלף

## The card against the top card. The short form follows a phrase that has named the top card.

condition-compared-higher = { $form ->
    [not] לא גבוה מהקלף הפעיל ב־{ $attribute }
    [short] גבוה ממנו ב־{ $attribute }
   *[whole] גבוה מהקלף הפעיל ב־{ $attribute }
  }
condition-compared-same-or-higher = זהה לקלף הפעיל ב־{ $attribute } או גבוה ממנו
condition-compared-lower = { $form ->
    [not] לא נמוך מהקלף הפעיל ב־{ $attribute }
    [short] נמוך ממנו ב־{ $attribute }
   *[whole] נמוך מהקלף הפעיל ב־{ $attribute }
  }
condition-compared-same-or-lower = זהה לקלף הפעיל ב־{ $attribute } או נמוך ממנו
condition-compared-onward = { $form ->
    [not] לא גבוה מהקלף הפעיל ב־{ $attribute } (בסדר יורד: לא נמוך ממנו)
    [short] גבוה ממנו ב־{ $attribute } (בסדר יורד: נמוך ממנו)
   *[whole] גבוה מהקלף הפעיל ב־{ $attribute } (בסדר יורד: נמוך ממנו)
  }
condition-compared-same-or-onward = זהה לקלף הפעיל ב־{ $attribute } או גבוה ממנו (בסדר יורד: נמוך ממנו)
condition-compared-one-higher = { $form ->
    [not] לא בא מיד אחרי הקלף הפעיל לפי { $attribute }
    [short] בא מיד אחריו לפי { $attribute }
   *[whole] בא מיד אחרי הקלף הפעיל לפי { $attribute }
  }
condition-compared-one-lower = { $form ->
    [not] לא בא מיד לפני הקלף הפעיל לפי { $attribute }
    [short] בא מיד לפניו לפי { $attribute }
   *[whole] בא מיד לפני הקלף הפעיל לפי { $attribute }
  }
condition-compared-one-onward = { $form ->
    [not] לא בא מיד אחרי הקלף הפעיל לפי { $attribute } (בסדר יורד: לא מיד לפניו)
    [short] בא מיד אחריו לפי { $attribute } (בסדר יורד: מיד לפניו)
   *[whole] בא מיד אחרי הקלף הפעיל לפי { $attribute } (בסדר יורד: מיד לפניו)
  }
condition-compared-next = { $form ->
    [not] לא בא מיד אחרי הקלף הפעיל לפי { $attribute } ({ $circle })
    [short] בא מיד אחריו לפי { $attribute } ({ $circle })
   *[whole] בא מיד אחרי הקלף הפעיל לפי { $attribute } ({ $circle })
  }
condition-compared-previous = { $form ->
    [not] לא בא מיד לפני הקלף הפעיל לפי { $attribute } ({ $circle })
    [short] בא מיד לפניו לפי { $attribute } ({ $circle })
   *[whole] בא מיד לפני הקלף הפעיל לפי { $attribute } ({ $circle })
  }
condition-circle = { $values }, ושוב { $first }
condition-range = { $first } עד { $last }

## Joining. $clauses is no between phrases that share a subject, and between nouns. A comma marks the wider joint.

condition-it = הוא { $says }
condition-and = { $comma ->
    [yes] { $first }, וגם { $second }
   *[no] { $first } ו־{ $second }
  }
condition-or = { $comma ->
    [yes] { $clauses ->
        [yes] { $first }, או ש־{ $second }
       *[no] { $first }, או { $second }
      }
   *[no] { $clauses ->
        [yes] { $first } או ש־{ $second }
       *[no] { $first } או { $second }
      }
  }
condition-either = { $ways }
condition-points = { $all ->
    [yes] כל התנאים האלה מתקיימים: { $points }
   *[no] לפחות אחד מהתנאים האלה מתקיים: { $points }
  }
condition-point = ({ $number }) { $text }

## The cards that meet a condition. Each stands where a noun would.

condition-any-of = { $vowel ->
    [yes] קלף { $names }
   *[no] קלף { $names }
  }
condition-cards = { $which ->
    [only] { $cards }
    [but] קלף שאינו { $cards }
   *[any] קלף כלשהו
  }
condition-cards-that = { $which ->
    [only] { $cards } ש־{ $says }
    [but] קלף שאינו { $cards } וש־{ $says }
   *[any] קלף ש־{ $says }
  }
condition-no-card = קלף שלא קיים במשחק
condition-provided = { $cards }, בתנאי ש־{ $condition }
condition-next-case = { $first }; או { $second }
condition-fact-identical = { $negated ->
    [yes] לא זהה לקלף הפעיל
   *[no] זהה לגמרי לקלף הפעיל
  }
condition-is-drawn = { $negated ->
    [yes] לא משכתם עכשיו { $cards }
   *[no] משכתם עכשיו { $cards }
  }
condition-has-drawn = { $negated ->
    [yes] לא משכתם עכשיו קלף עם { $attribute } { $values }
   *[no] משכתם עכשיו קלף עם { $attribute } { $values }
  }
condition-count = { $count ->
    [hand] יש לכם ביד { $amount }
    [rival_hand] ביד הקטנה ביותר של שחקן אחר יש { $amount }
    [penalty] מוטל עליכם קנס של { $amount }
    [players] יש במשחק { $amount }
    [discards] יש בערימה { $amount }
   *[pile] יש בקופה { $amount }
  }
condition-bound = { $bound ->
    [at_most] { $amount } לכל היותר
    [at_least] { $amount } לפחות
    [not_at_most] יותר מ־{ $amount }
    [not_at_least] פחות מ־{ $amount }
    [not_is] יותר או פחות מ־{ $amount }
   *[is] בדיוק { $amount }
  }
condition-streak = בראש הערימה יש { $amount } ברצף, זהים ב־{ $attribute }
