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

## The example. Those in odd seats are girls, for whom $she is yes.

family-example = משחק לדוגמה
family-name = { $seat ->
    [1] מאיה
    [2] יואב
    [3] נועה
    [4] איתי
    [5] תמר
    [6] אמיר
    [7] רונה
    [8] דוד
    [9] הילה
   *[other] יוסי
  }
family-players = { $count ->
    [1] { $names } משחקת לבד.
   *[other] { $names } יושבים בסדר הזה, בכיוון השעון.
  }
family-opened = קלף הפתיחה הוא { $card }.
family-last-starts = { $she ->
    [yes] הוא הופך את כיוון המשחק, ולכן { $name } מתחילה.
   *[no] הוא הופך את כיוון המשחק, ולכן { $name } מתחיל.
  }
family-key = בכל ציור רואים את הקלף הפעיל, ולידו את הקלפים שביד. הקלפים שמונחים בתור הזה מורמים.
family-turn = { $has_top ->
    [yes] התור של { $name }. הקלף הפעיל: { $top }
   *[no] התור של { $name }. אין קלף פעיל
  }
family-later = כעבור { $turns }…
family-bound = { $she ->
    [yes] { $name } צריכה לשחק לפי הקלף שהונח קודם.
   *[no] { $name } צריך לשחק לפי הקלף שהונח קודם.
  }
family-lays = { $she ->
    [yes] { $name } מניחה { $card }.
   *[no] { $name } מניח { $card }.
  }
family-also-lays = { $she ->
    [yes] { $name } מניחה גם { $cards }.
   *[no] { $name } מניח גם { $cards }.
  }
family-then-lays = { $she ->
    [yes] עכשיו יש לה מה להניח, והיא מניחה { $card }.
   *[no] עכשיו יש לו מה להניח, והוא מניח { $card }.
  }
family-lays-because = { $she ->
    [yes] { $name } מניחה { $card }. הקלף מתאים כי { $reason }.
   *[no] { $name } מניח { $card }. הקלף מתאים כי { $reason }.
  }
family-answers = { $name } עונה על הקנס בקלף { $card }.
family-named = מעכשיו הקלף נחשב { $value }.
family-goes-on = { $she ->
    [yes] אחריו היא מניחה { $cards }.
   *[no] אחריו הוא מניח { $cards }.
  }
family-stuck = { $she ->
    [yes] ל־{ $name } אין מה להניח, ולכן היא מושכת { $cards }.
   *[no] ל־{ $name } אין מה להניח, ולכן הוא מושך { $cards }.
  }
family-draws = { $she ->
    [yes] { $name } מושכת { $cards }.
   *[no] { $name } מושך { $cards }.
  }
family-event-penalised = { $she ->
    [yes] { $name } מושכת קנס של { $cards }.
   *[no] { $name } מושך קנס של { $cards }.
  }
family-event-topped_up = { $she ->
    [yes] { $name } משלימה את היד ב־{ $cards }.
   *[no] { $name } משלים את היד ב־{ $cards }.
  }
family-event-refilled = { $she ->
    [yes] { $name } מושכת יד חדשה של { $cards }.
   *[no] { $name } מושך יד חדשה של { $cards }.
  }
family-event-waived = ל־{ $name } לא נשאר מה למשוך.
family-event-skipped = { $she ->
    [yes] { $name } מפסידה את התור.
   *[no] { $name } מפסיד את התור.
  }
family-event-passed = { $she ->
    [yes] { $name } מוותרת על התור.
   *[no] { $name } מוותר על התור.
  }
family-event-emptied = ל־{ $name } נגמרו הקלפים.
family-extra-turn = { $she ->
    [yes] { $name } מקבלת תור נוסף.
   *[no] { $name } מקבל תור נוסף.
  }
family-swaps = { $she ->
    [yes] { $name } מחליפה את כל הקלפים עם { $other }.
   *[no] { $name } מחליף את כל הקלפים עם { $other }.
  }
family-hands-pass = { $right ->
    [yes] כל אחד מעביר את הקלפים שלו ימינה.
   *[no] כל אחד מעביר את הקלפים שלו שמאלה.
  }
family-wins = { $she ->
    [yes] ל־{ $name } לא נשארו קלפים, והיא מנצחת!
   *[no] ל־{ $name } לא נשארו קלפים, והוא מנצח!
  }
