## The rulebook that goes in the box

family-title = { $game }: איך משחקים
family-aim = { $refills ->
    [yes] המטרה: להיות הראשונים שנפטרים מכל הקלפים, יד אחרי יד.
   *[no] המטרה: להיות הראשונים שנפטרים מכל הקלפים.
  }
family-box = בקופסה: { $cards }
family-values = { $attribute }: { $values }
family-faces = { $several ->
    [yes] { $count ->
        [1] אחד מכל סוג ({ $faces }).
       *[other] { $count } מכל סוג ({ $faces }).
      }
   *[no] { $count } ({ $faces }).
  }
family-leave-in-box = את הקלפים האלה השאירו בקופסה: { $cards }
family-unused = { $has_faces ->
    [yes] { $card }: { $faces }
   *[no] { $card }: { $count }.
  }
family-whole-box = השתמשו בכל הקלפים שבקופסה.
family-see-counts = חלק מהחוקים משתנים לפי מספר השחקנים: ראו בהמשך.
family-your-turn = מה עושים בתור
family-in-full = בפירוט: { $rule }
family-end = סוף המשחק
family-counts = מה משתנה לפי מספר השחקנים
family-with-players = עם { $players }
family-rule-dropped = החוק הזה לא חל: "{ $rule }"
family-fine-points = מקרים מיוחדים

## The example

family-example = משחק לדוגמה
family-name = שחקן { $seat }
family-players = { $count ->
        [1] { $names } משחק לבד.
       *[other] { $count } השחקנים ממוספרים בכיוון השעון.
    }
family-opened = קלף הפתיחה הוא { $card }.
family-last-starts = הוא הופך את כיוון המשחק, ולכן { $name } מתחיל.
family-key = בכל ציור רואים את הקלף הפעיל, ולידו את הקלפים שביד. הקלפים שמונחים בתור הזה מורמים.
family-turn = { $has_top ->
    [yes] התור של { $name }. הקלף הפעיל: { $top }
   *[no] התור של { $name }. אין קלף פעיל
  }
family-later = כעבור { $turns }…
family-bound = { $name } צריך לשחק לפי הקלף שהונח קודם.
family-lays = { $name } מניח { $card }.
family-also-lays = { $name } מניח גם { $cards }.
family-then-lays = עכשיו יש לו מה להניח, והוא מניח { $card }.
family-lays-because = { $name } מניח { $card }. הקלף מתאים כי { $reason }.
family-answers = { $name } עונה על הקנס בקלף { $card }.
family-named = מעכשיו הקלף נחשב { $value }.
family-goes-on = אחריו { $name } מניח { $cards }.
family-stuck = ל־{ $name } אין מה להניח, ולכן הוא מושך { $cards }.
family-draws = { $name } מושך { $cards }.
family-event-penalised = { $name } מושך קנס של { $cards }.
family-event-topped_up = { $name } משלים את היד ב־{ $cards }.
family-event-refilled = { $name } מושך יד חדשה של { $cards }.
family-event-waived = ל־{ $name } לא נשאר מה למשוך.
family-event-skipped = { $name } מפסיד את התור.
family-event-passed = { $name } מוותר על התור.
family-event-emptied = ל־{ $name } נגמרו הקלפים.
family-extra-turn = { $name } מקבל תור נוסף.
family-swaps = { $name } מחליף את כל הקלפים עם { $other }.
family-hands-pass = { $right ->
    [yes] כל אחד מעביר את הקלפים שלו ימינה.
   *[no] כל אחד מעביר את הקלפים שלו שמאלה.
  }
family-wins = ל־{ $name } לא נשארו קלפים, והוא מנצח!
family-aim-match = { $highest ->
    [yes] המטרה: לנצח בסיבובים על ידי היפטרות מהקלפים, ולסיים עם הסכום הגבוה ביותר.
   *[no] המטרה: להישאר בכל סיבוב עם כמה שפחות נקודות, ולסיים עם הסכום הנמוך ביותר.
  }
family-wins-round = ל־{ $name } לא נשארו קלפים, והוא מנצח בסיבוב.
family-uses-place = ל־{ $name } אין קלפים ביד, והוא משחק מתוך "{ $place }".
