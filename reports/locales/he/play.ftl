play-mode = { $watch ->
    [yes] צפייה תור אחר תור
   *[no] לשחק בעצמכם
  }
play-waits = { $slip ->
    [yes] הקלפים יחולקו אחרי שהטעות תתוקן.
   *[no] הקלפים יחולקו ברגע שהמנוע יהיה מוכן.
  }
play-bots = בוטים
play-seat = המושב שלכם
play-deal = חלוקה חדשה
play-undo = להחזיר מהלך
play-hint = רמז
play-hint-is = בוט שחושב קדימה היה בוחר: { $move }.
play-you = אתם (מושב { $seat })
play-holds = { $state ->
    [out] סיים את הקלפים
    [knocked_out] הודח
    [quit] פרש, עם { $cards }
   *[other] { $later ->
        [0] { $cards }
       *[other] { $cards }, ועוד { $later } בהמשך
      }
  }
play-pile = קופה: { $count }
play-top = הקלף הפעיל
play-last-laid = הונח אחרון
play-direction = { $forward ->
    [yes] התור עובר למושב שמספרו גבוה יותר
   *[no] התור עובר למושב שמספרו נמוך יותר
  }
play-order = { $descending ->
    [yes] הסדר יורד
   *[no] הסדר עולה
  }
play-prompt = { $about ->
    [name] בחרו למה הקלף שלכם נחשב.
    [side] בחרו לאיזה צד מעבירים את הקלפים.
    [player] בחרו על איזה שחקן יפעל הקלף שלכם.
    [take] מוטל עליכם קנס.
    [stop] { $lays ->
        [yes] אפשר להמשיך בקלף מסומן.
       *[no] אין לכם קלף להמשיך בו.
      }
    [jump] אתם יכולים להתפרץ, שלא בתורכם.
    [give] בחרו קלף מסומן להעביר.
    [discard] בחרו קלף מסומן לזרוק.
    [block] אתם יכולים לחסום בקלף מסומן את הקלף שהונח עכשיו.
    [lay_out] בחרו קלף מסומן להניח לפניכם בתור "{ $subject }".
    [hand_over] בחרו קלף מסומן למסור למושב { $subject }.
    [plays] תורכם. המהלכים האפשריים הם הכפתורים שלמטה, וכל קלף מסומן.
    [challenge] מוטל עליכם קנס.
   *[turn] { $lays ->
        [yes] תורכם. אפשר להניח את הקלפים המסומנים.
       *[no] תורכם. אין לכם קלף להניח.
      }
  }
play-offer = { $how ->
    [draw] למשוך
    [take] למשוך את הקנס ({ $penalty })
    [pick_up] לאסוף את הערימה
    [stop] לעצור כאן
    [pass] לא להניח
    [left] שמאלה
    [right] ימינה
    [player] מושב { $subject }
    [quit] לפרוש מהסיבוב
    [challenge] לערער
    [jump] להתפרץ
   *[name] { $subject }
  }
play-not-legal = { $card }, ואי אפשר להניח אותו עכשיו
play-not-now = אי אפשר להניח אותו עכשיו. { $rule }
play-story = מה קרה
play-earlier = תורות קודמים
play-turn = { $own ->
    [yes] תור { $turn }: שלכם, במושב { $seat }.
   *[no] תור { $turn }: מושב { $seat }.
  }
play-my-cards = מה הקלפים שלכם עושים
play-redealt = החוקים השתנו מאז המהלך האחרון שלכם, ולכן הקלפים חולקו מחדש.
play-no-call = ההכרזה על הקלף האחרון נעשית בשבילכם.
play-too-long = השולחן עוצר בתור { $turns }, והמשחק הזה עדיין לא נגמר.
play-index = מספר המשחק
play-turn-of = תור, מתוך { $turns }
play-step = { $step ->
    [first] להתחלה
    [back] אחורה
    [next] התור הבא
   *[last] לסוף
  }
play-total = סכום: { $total }
play-sits-out = יפסיד { $turns }
play-round = סיבוב { $round }
play-place = { $place }: { $count }
play-has-passed = ויתר
play-to-beat = המהלך שצריך להכות
play-discards = ערימה: { $count }
play-last-discards = מהעליון ומטה: { $cards }
play-not-yet = עוד אי אפשר להניח אותו: קודם צריך להיפטר מקלפים אחרים.
play-not-alone = אי אפשר להניח אותו לבד עכשיו. בחרו מהלך בכפתורים שמתחת ליד.
