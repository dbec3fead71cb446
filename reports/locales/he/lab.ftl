lab-playing = משחקים
lab-slips = בודקים עם טעויות נדירות
lab-trained = { $learned ->
    [yes] הבוט המיומן והבוט המומחה אומנו פעם אחת, על חוקי הבסיס עם { $players }.
   *[no] עם { $players } האימון לא מצא דרך לנצח את הבוט החובבן, ולכן הבוט המיומן משחק כמוהו.
  }
lab-few-winners = מתוך { $games } משחקים, אין מספיק משחקים עם מנצח כדי להגיע לדיוק שביקשתם.
lab-playtest-endless = אף משחק בסימולציה לא מסתיים. ציינו גם את pace.playtest_turns.
lab-reused = משחקים חדשים: { $played }. משחקים שמורים ששימשו שוב: { $reused }.
