figure-undefined = אין נתון
figure-interval = { $low } עד { $high }
figure-or-more = { $same ->
    [yes] או יותר
   *[no] { $low } או יותר
}
figure-or-less = { $same ->
    [yes] או פחות
   *[no] { $high } או פחות
}
figure-with-interval = { $value } ({ $interval })

figure-in-share = { $number }%
figure-in-times = { $number }
figure-in-points = { $form ->
    [single] נקודת אחוז אחת
    [signed] { $number } נקודת אחוז
   *[several] { $number } נקודות אחוז
  }
figure-in-turns = { $form ->
    [single] תור אחד
    [signed] { $number } תור
   *[several] { $number } תורות
  }
figure-in-minutes = { $form ->
    [single] דקה אחת
    [signed] { $number } דקה
   *[several] { $number } דקות
  }
figure-in-seconds = { $form ->
    [single] שנייה אחת
    [signed] { $number } שנייה
   *[several] { $number } שניות
  }
figure-in-cards = { $form ->
    [single] קלף אחד
    [signed] { $number } קלף
   *[several] { $number } קלפים
  }
figure-unit = { $unit ->
    [share] %
    [points] נקודות אחוז
    [turns] תורות
    [minutes] דקות
    [seconds] שניות
    [cards] קלפים
    [rounds] סיבובים
    [score] נקודות
   *[times] פעמים
  }

figure-bot = { $name ->
    [random] אקראי
    [child] ילד
    [casual] חובבן
    [skilled] מיומן
    [expert] מומחה
   *[other] { $name }
  }
figure-bots = { $name ->
    [random] בוטים אקראיים
    [child] בוטים ברמת ילד
    [casual] בוטים חובבנים
    [skilled] בוטים מיומנים
    [expert] בוטים מומחים
   *[other] בוטים מסוג { $name }
  }
figure-in-rounds = { $form ->
    [single] סיבוב אחד
    [signed] { $number } סיבוב
   *[several] { $number } סיבובים
  }
figure-in-score = { $form ->
    [single] נקודה אחת
    [signed] { $number } נקודה
   *[several] { $number } נקודות
  }
