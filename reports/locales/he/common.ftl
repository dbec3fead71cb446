## About the language itself

common-direction = rtl
common-letters = א-ת

## Lists

common-and = { $others } ו־{ $last }
common-or = { $others } או { $last }
common-none = אין
common-at = { $place }: { $problem }

## Counts

common-cards = { $count ->
    [1] קלף אחד
   *[other] { $count } קלפים
  }
common-turns = { $count ->
    [1] תור אחד
   *[other] { $count } תורות
  }
common-games = { $count ->
    [1] משחק אחד
   *[other] { $count } משחקים
  }
common-players = { $count ->
    [1] שחקן אחד
   *[other] { $count } שחקנים
  }
common-players-range = { $first } עד { $last } שחקנים
common-players-list = { $counts } שחקנים
common-seat = מושב { $seat }

## Hints after a misspelling

common-no-choices = במשחק הזה אין כאלה.
common-did-you-mean = אולי התכוונתם ל־'{ $name }'?
common-did-you-mean-one = אולי התכוונתם ל־{ $names }?
common-choose-from = האפשרויות: { $names }.
common-unknown-value = למאפיין { $attribute } אין ערך '{ $name }'.
common-unknown = { $kind ->
    [attribute] אין מאפיין בשם '{ $name }'.
    [bot] אין בוט בשם '{ $name }'.
    [card] אין קלף בשם '{ $name }'.
    [command] אין פקודה בשם '{ $name }'.
    [effect] אין אפקט בשם '{ $name }'.
    [face] אין גרסת קלף בשם '{ $name }'.
    [finding] אין ממצא או נושא בשם '{ $name }'.
    [key] אין מפתח בשם '{ $name }'.
    [language] אין שפה בשם '{ $name }'.
    [metric] אין מדד בשם '{ $name }'.
    [number] אין מספר בשם '{ $name }'.
    [option] אין אפשרות בשם '{ $name }'.
    [play] אין מהלך בשם '{ $name }'.
    [sheet] אין גיליון בשם '{ $name }'.
    [variant] אין וריאציה בשם '{ $name }'.
   *[other] אין ערך '{ $name }' במאפיין { $kind }.
  }
common-label-of = '{ $label }' הוא רק השם המוצג (label). כתבו במקומו '{ $name }'.
common-rounds = { $count ->
    [1] סיבוב אחד
   *[other] { $count } סיבובים
  }
common-points = { $count ->
    [1] נקודה אחת
   *[other] { $count } נקודות
  }
common-in-a-round = { $turns } בסיבוב אחד
