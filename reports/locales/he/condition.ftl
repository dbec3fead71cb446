## Each is a clause that can follow "if". "It" is the card about to be laid.

condition-fact-always = { $negated ->
    [yes] הוא לא שום קלף
   *[no] הוא קלף כלשהו
  }
condition-fact-never = { $negated ->
    [yes] הוא קלף כלשהו
   *[no] הוא לא שום קלף
  }
condition-fact-legal = { $negated ->
    [yes] אסור להניח אותו בתור רגיל
   *[no] מותר להניח אותו בתור רגיל
  }
condition-fact-table-empty = { $negated ->
    [yes] יש קלף פעיל
   *[no] אין קלף פעיל
  }
condition-fact-ascending = { $negated ->
    [yes] הסדר לא עולה
   *[no] הסדר עולה
  }
condition-fact-descending = { $negated ->
    [yes] הסדר לא יורד
   *[no] הסדר יורד
  }
condition-at-edge = { $negated ->
    [yes] הקלף הפעיל לא נמצא בקצה ({ $highest } בסדר עולה, { $lowest } בסדר יורד)
   *[no] הקלף הפעיל נמצא בקצה ({ $highest } בסדר עולה, { $lowest } בסדר יורד)
  }

## The card against the top card

condition-same-card = { $negated ->
    [yes] הוא לא מאותו סוג כמו הקלף הפעיל
   *[no] הוא מאותו סוג כמו הקלף הפעיל
  }
condition-same-either = { $or_card ->
    [yes] הוא זהה לקלף הפעיל ב־{ $first } או בסוג הקלף
   *[no] הוא זהה לקלף הפעיל ב־{ $first } או ב־{ $second }
  }
condition-compared-same = { $negated ->
    [yes] הוא לא זהה לקלף הפעיל ב־{ $attribute }
   *[no] הוא זהה לקלף הפעיל ב־{ $attribute }
  }
condition-compared-higher = { $negated ->
    [yes] הוא לא גבוה מהקלף הפעיל ב־{ $attribute }
   *[no] הוא גבוה מהקלף הפעיל ב־{ $attribute }
  }
condition-compared-lower = { $negated ->
    [yes] הוא לא נמוך מהקלף הפעיל ב־{ $attribute }
   *[no] הוא נמוך מהקלף הפעיל ב־{ $attribute }
  }
condition-compared-onward = { $negated ->
    [yes] הוא לא גבוה מהקלף הפעיל ב־{ $attribute } (בסדר יורד: לא נמוך ממנו)
   *[no] הוא גבוה מהקלף הפעיל ב־{ $attribute } (בסדר יורד: נמוך ממנו)
  }
condition-compared-one-higher = { $negated ->
    [yes] הוא לא בא מיד אחרי הקלף הפעיל לפי { $attribute }
   *[no] הוא בא מיד אחרי הקלף הפעיל לפי { $attribute }
  }
condition-compared-one-lower = { $negated ->
    [yes] הוא לא בא מיד לפני הקלף הפעיל לפי { $attribute }
   *[no] הוא בא מיד לפני הקלף הפעיל לפי { $attribute }
  }
condition-compared-one-onward = { $negated ->
    [yes] הוא לא בא מיד אחרי הקלף הפעיל לפי { $attribute } (בסדר יורד: לא מיד לפניו)
   *[no] הוא בא מיד אחרי הקלף הפעיל לפי { $attribute } (בסדר יורד: מיד לפניו)
  }
condition-compared-next = { $negated ->
    [yes] הוא לא בא מיד אחרי הקלף הפעיל לפי { $attribute }, בסדר מעגלי
   *[no] הוא בא מיד אחרי הקלף הפעיל לפי { $attribute }, בסדר מעגלי
  }
condition-compared-previous = { $negated ->
    [yes] הוא לא בא מיד לפני הקלף הפעיל לפי { $attribute }, בסדר מעגלי
   *[no] הוא בא מיד לפני הקלף הפעיל לפי { $attribute }, בסדר מעגלי
  }

## What a card is or shows: the card about to be laid, the top card, or the card whose rule this is

condition-any-of = { $vowel ->
    [yes] קלף { $names }
   *[no] קלף { $names }
  }
condition-is-card = { $negated ->
    [yes] הוא לא { $cards }
   *[no] הוא { $cards }
  }
condition-is-top = { $negated ->
    [yes] הקלף הפעיל אינו { $cards }
   *[no] הקלף הפעיל הוא { $cards }
  }
condition-is-this = { $negated ->
    [yes] הקלף הזה אינו { $cards }
   *[no] הקלף הזה הוא { $cards }
  }
condition-has-card = { $negated ->
    [yes] אין לו { $attribute } { $values }
   *[no] יש לו { $attribute } { $values }
  }
condition-has-top = { $negated ->
    [yes] לקלף הפעיל אין { $attribute } { $values }
   *[no] לקלף הפעיל יש { $attribute } { $values }
  }
condition-has-this = { $negated ->
    [yes] לקלף הזה אין { $attribute } { $values }
   *[no] לקלף הזה יש { $attribute } { $values }
  }

## Clauses joined. $bracketed says whether the second is in brackets.

condition-joined-and = { $bracketed ->
    [yes] { $first } וגם { $second }
   *[no] { $first } ו־{ $second }
  }
condition-joined-or = { $bracketed ->
    [yes] { $first } או { $second }
   *[no] { $first } או ש־{ $second }
  }
condition-not-so = לא מתקיים התנאי ({ $condition })
