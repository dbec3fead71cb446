## One thing changed, as an instruction. None has a full stop.

moves-only-with = רק עם { $players }: { $move }
moves-variant = { $chosen ->
    [yes] שחקו עם הווריאציה { $name }
   *[no] שחקו בלי הווריאציה { $name }
  }
moves-set = קבעו את { $key } ל־{ $new }
moves-set-instead = שנו את { $key } ל־{ $new } במקום { $old }
moves-unset = השמיטו את { $key }

## The deck

moves-quoted = "{ $name }"
moves-print = { $count ->
    [0] אל תדפיסו קלפי { $card } בכלל
    [1] הדפיסו קלף { $card } אחד במקום { $old }
   *[other] הדפיסו { $count } קלפי { $card } במקום { $old ->
        [1] אחד
       *[other] { $old }
      }
  }
moves-play-with = { $even ->
    [yes] שחקו עם { $count } מתוך { $old } קלפי { $card } ({ $each } מכל גרסה)
   *[no] שחקו עם { $count ->
        [1] אחד
       *[other] { $count }
      } מתוך { $old } קלפי { $card }
  }
moves-print-each = { $count ->
    [0] אל תדפיסו קלפי { $card } בכלל
    [1] הדפיסו קלף { $card } אחד מכל { $each } במקום { $old }
   *[other] הדפיסו { $count } קלפי { $card } מכל { $each } במקום { $old ->
        [1] אחד
       *[other] { $old }
      }
  }
moves-print-uneven = { $count ->
    [1] הדפיסו קלף { $card } אחד במקום { $old } ({ $shares })
   *[other] הדפיסו { $count } קלפי { $card } במקום { $old } ({ $shares })
  }
moves-share = { $count ->
    [1] עותק אחד מכל קלף שמופיע עליו { $faces }
   *[other] { $count } עותקים מכל קלף שמופיע עליו { $faces }
  }
moves-share-rest = { $count ->
    [1] עותק אחד
   *[other] { $count } עותקים
  } { $alone ->
    [yes] מכל קלף
   *[no] מכל קלף אחר
  }
moves-values = ערכי ה־{ $attribute } שעל הקלפים: { $new } במקום { $old }
moves-from-to = { $first } עד { $last }

## Amounts. A use is a noun. Its $card is a card's name, or one of the last two messages here.

moves-instead = { $old ->
    [1] { $cards } במקום אחד
   *[other] { $cards } במקום { $old }
  }
moves-deal = חלקו לכל שחקן { $cards }
moves-amount = { $use }: { $cards }
moves-use-stuck = המשיכה של שחקן שלא מניח
moves-use-call = הקנס של מי ששכח להכריז על הקלף האחרון
moves-use-penalty = { $named ->
    [yes] הקנס של { $card }
   *[no] הקנס שמטיל { $card }
  }
moves-use-draw = { $who ->
    [next] המשיכה של השחקן הבא אחרי { $card }
    [previous] המשיכה של השחקן הקודם אחרי { $card }
    [others] המשיכה של כל אחד מהשחקנים האחרים אחרי { $card }
   *[self] המשיכה של מי שהניח { $card }
  }
moves-if = { $what } אם { $condition }
moves-every-card = { $last ->
    [yes] הקלף האחרון בתור
   *[no] כל קלף
  }
moves-any-card = { $last ->
    [yes] הקלף האחרון בתור (אם { $condition })
   *[no] קלף כלשהו (אם { $condition })
  }

## New hands, and the end

moves-refills = יד חדשה למי שנגמרו לו הקלפים: { $new } (במקום { $old })
moves-first-refills = תנו יד חדשה למי שנגמרו לו הקלפים: { $new }
moves-no-refills = אל תיתנו יד חדשה למי שנגמרו לו הקלפים
moves-and-then = { $first }, ואחר כך { $second }
moves-end-first-out = סיימו את המשחק כשהשחקן הראשון מסיים את הקלפים
moves-end-last-left = המשיכו לשחק עד שנשאר שחקן אחד

## A turn

moves-drawn-pass = סיימו את התור של מי שמשך במקום להניח, גם אם הקלף שמשך מתאים
moves-drawn-lay = { $must ->
    [yes] חייבו שחקן שמשך קלף מתאים בתור רגיל להניח אותו מיד
   *[no] אפשרו לשחקן שמשך קלף מתאים בתור רגיל להניח אותו מיד
  }
moves-drawn-any = { $must ->
    [yes] חייבו שחקן שמשך בתור רגיל להניח מיד קלף מתאים כלשהו, אם יש לו
   *[no] אפשרו לשחקן שמשך בתור רגיל להניח מיד קלף מתאים כלשהו
  }
moves-top-up = { $on ->
    [yes] השלימו את היד בסוף כל תור, עד שהקופה נגמרת בפעם הראשונה
   *[no] בטלו את השלמת היד בסוף כל תור
  }
moves-draw-until = { $on ->
    [yes] חייבו שחקן שלא מניח להמשיך למשוך עד שמגיע קלף מתאים
   *[no] תנו לשחקן שלא מניח למשוך רק { $cards }, במקום למשוך עד שמגיע קלף מתאים
  }
moves-must-lay = חייבו כל שחקן שיש לו קלף מתאים להניח
moves-need-not-lay = { $instead ->
    [pick_up] אפשרו לאסוף את הערימה במקום להניח, גם כשיש ביד קלף מתאים
    [draw] אפשרו למשוך במקום להניח, גם כשיש ביד קלף מתאים
   *[pass] אפשרו לוותר על התור, גם כשיש ביד קלף מתאים
  }
moves-must-lay-some = חייבו שחקן להניח רק כשהוא יכול להניח { $cards }

## A card

moves-leaves-game = { $on ->
    [yes] הוציאו את הקלף { $card } מהמשחק אחרי שמניחים אותו
   *[no] השאירו את הקלף { $card } בערימה אחרי שמניחים אותו, במקום להוציא אותו מהמשחק
  }
moves-may-be-last = { $on ->
    [yes] אפשרו להניח את הקלף { $card } כקלף אחרון
   *[no] אל תאפשרו להניח את הקלף { $card } כקלף אחרון
  }
moves-match-always = אפשרו להניח את הקלף { $card } על כל קלף
moves-match-never = { $answers ->
    [yes] אפשרו להניח את הקלף { $card } רק כדי לענות על קנס
   *[no] אל תאפשרו להניח את הקלף { $card } בתור רגיל
  }
moves-match-if = אפשרו להניח את הקלף { $card } בתור רגיל רק אם { $condition }
moves-followers = אחרי הקלף { $card } הניחו { $new } במקום { $old }
moves-run = { $count ->
    [any] כמה קלפים שרוצים
    [all] את כל הקלפים המתאימים
    [1] קלף אחד
   *[other] עד { $count } קלפים
  }
moves-new-effects = החליפו את האפקטים של { $card } ({ $effects })
moves-no-effects = בטלו את כל האפקטים של { $card }
moves-drop-effect = בטלו את האפקט "{ $effect }" של { $card }

## What a change means at the table. Each is a sentence.

moves-nobody-last = אף אחד כבר לא נשאר אחרון.
moves-somebody-last = מעכשיו שחקן אחד נשאר אחרון, ומי שסיים את הקלפים מחכה לסוף המשחק.
moves-hands-shrink = מעכשיו היד יכולה להצטמצם כבר מהתור הראשון.
moves-hands-stay-full = מעכשיו היד נשארת מלאה עד שהקופה נגמרת בפעם הראשונה.
moves-can-hold-back = מעכשיו אפשר לשמור כל קלף להמשך המשחק.
moves-never-returns = אחרי שמניחים את הקלף { $card }, הוא כבר לא חוזר לקופה.
moves-limit = { $what ->
    [target] שחקו עד { $new } נקודות במקום { $old }
    [rounds] הגבילו את מספר הסיבובים ל־{ $new } במקום { $old }
    [hand_limit] קבעו את מגבלת היד על { $new } קלפים במקום { $old }
    [most_draws] הגבילו את מספר המשיכות עד לקלף מתאים ל־{ $new } במקום { $old }
    [extra] קבעו את תוספת הקלפים על ערעור שגוי נגד { $card } על { $new } במקום { $old }
    [least] קבעו את מספר הקלפים הקטן ביותר במהלך { $card } ל־{ $new } במקום { $old }
    [most] קבעו את מספר הקלפים הגדול ביותר במהלך { $card } ל־{ $new } במקום { $old }
   *[points] קבעו את הניקוד של { $card } על { $new } במקום { $old }
  }
moves-no-knock-out = בטלו את ההדחה: שחקן שמחזיק { $cards } פשוט לא מושך עוד
moves-use-most = התקרה של { $card }
moves-own-player = מי שהניח אותו
moves-use-effect = { $verb ->
    [draw] מה ש־{ $name } מושך בגלל { $card }
    [give] מה ש־{ $name } מעביר בגלל { $card }
    [discard] מה ש־{ $name } זורק בגלל { $card }
   *[lay] מה ש־{ $name } מניח בגלל { $card }
  }
moves-use-place = מה שיש לכל שחקן בתור "{ $place }"
moves-pass-locks = { $on ->
    [yes] קבעו שמי שמוותר לא משחק שוב באותה לקיחה
   *[no] אפשרו למי שוויתר להניח בהמשך אותה לקיחה
  }
moves-exchange = { $pairs ->
    [0] אל תחליפו קלפים בין הסיבובים
    [1] החליפו קלפים רק בין המנצח לאחרון, וקבעו את מספרם ל־{ $cards }
   *[other] קבעו את מספרי הקלפים שמחליפים בין הסיבובים ל־{ $cards }, החל מהמנצח
  }
