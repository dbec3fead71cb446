## The keys of a game file, as forms name them: MODEL_KEY. One that is not here goes by its key.

field-name = { $field ->
    [GameFile_label] שם
    [GameFile_about] משפט על המשחק
    [GameFile_changed_since_about] המשפט הזה מתאר גרסה קודמת של החוקים
    [GameFile_players] שחקנים
    [GameFile_hand_size] קלפים לכל שחקן בחלוקה
    [GameFile_max_turns] מגבלת התורות
    [GameFile_attributes] מאפיינים: במה הקלפים נבדלים
    [GameFile_labels] שמות נוספים למאפיינים ולערכים
    [GameFile_rules] מספרים עם שם
    [GameFile_opening] קלף הפתיחה
    [GameFile_turn] תור
    [GameFile_end] סוף המשחק
    [GameFile_triggers] חוקים שחלים על כמה קלפים
    [GameFile_with_players] שינויים למספר שחקנים מסוים
    [GameFile_assumptions] הנחות
    [GameFile_variants] וריאציות
    [GameFile_keep] במה התיקונים לא נוגעים
    [GameFile_pace] קצב
    [GameFile_thresholds] ספים: מה נחשב לפגם
    [Players_min] לכל הפחות
    [Players_max] לכל היותר
    [Players_default] בדרך כלל
    [Opening_card] קלף יכול לפתוח את הערימה אם
    [Opening_others] קלפים שנחשפו לפניו
    [Opening_acts] האפקטים שלו חלים על השחקן הראשון
    [Turn_match] קלף שאין לו חוק משלו מותר להניח אם
    [Turn_must_lay] שחקן שיכול להניח
    [Turn_draw] קלפים שמושך מי שלא מניח
    [Turn_draw_until_playable] ממשיכים למשוך עד שמגיע קלף מתאים
    [Turn_after_drawing] אחרי המשיכה
    [Turn_must_lay_drawn] הנחת קלף אחרי משיכה
    [Turn_must_answer] מי שיכול לענות על קנס חייב לענות
    [Turn_after_penalty] אחרי משיכת קנס
    [Turn_top_up] משלימים את היד אחרי כל תור
    [Turn_call] חייבים להכריז על הקלף האחרון
    [Call_penalty] קלפים שמושך מי ששכח להכריז
    [Call_miss_chance] הסיכוי לשכוח להכריז
    [End_when] המשחק נגמר
    [End_refills] ידיים חדשות למי שנגמרו לו הקלפים
    [Pace_seconds_per_turn] כמה שניות נמשך תור
    [Pace_playtest_minutes] כמה דקות נמשך משחק אמיתי אחד
    [Pace_playtest_turns] התורות באותו משחק
    [Pace_playtest_players] השחקנים באותו משחק
    [Pace_playtests] יומן של משחקים אמיתיים (קובץ)
    [Pace_child_until] ילד הוא כל מי שגילו עד
    [Pace_child_bot] הבוט שמייצג ילד
    [Pace_older_bot] הבוט שמייצג שחקן בוגר יותר
    [Pace_child_seconds_per_turn] כמה שניות נמשך תור של ילד
    [Pace_doubt] עד כמה הקצב עלול להיות שגוי
    [Pace_child_doubt] עד כמה הקצב של הילדים עלול להיות שגוי
    [Pace_playtest_games] כמה משחקים אמיתיים עומדים מאחורי הקצב
    [Assumption_text] מה הוחלט
    [Assumption_rests_on] המפתחות שהיא נשענת עליהם
    [Assumption_guess] זה נתון שאיש לא אישר
    [Assumption_written_before] בספק, כי המפתחות האלה השתנו
    [Variant_reading] כפירוש אחר לחוברת החוקים
    [Variant_assumed] הפירוש שמשחקים בלעדיה
    [Variant_rests_on] מפתחות נוספים שהפירוש נשען עליהם
    [Variant_house_rule] כחוק בית
    [Variant_written_before] בספק, כי המפתחות האלה השתנו
    [Card_label] שם
    [Card_text] הטקסט המודפס עליו
    [Card_picture] התמונה שלו
    [Card_faces] גרסאות הקלף
    [Card_match] מותר להניח אותו
    [Card_unless_holding] אלא אם יש לשחקן קלף אחר
    [Card_may_be_last] מותר להניח אותו כקלף אחרון
    [Card_answers] הוא עונה על הקנס של
    [Card_answers_when] הוא משמש לתשובה רק אם
    [Card_names] מי שמניח אותו בוחר
    [Card_takes_on] מהקלף שמתחתיו הוא מקבל
    [Card_sets_play] הוא נעשה הקלף הפעיל
    [Card_leaves_game] אחרי שהונח הוא יוצא מהמשחק
    [Card_effects] אפקטים, לפי הסדר
    [Card_then] אחריו מניחים עוד קלפים
    [Effect_do] מה קורה
    [Effect_draw] קלפים למשיכה
    [Effect_penalty] קלפי קנס
    [Effect_adds] מצטרף לקנס שכבר מחכה
    [Effect_when] מתי
    [Then_lay] אילו קלפים
    [Then_who] מי מניח אותם
    [Then_count] כמה
    [Then_optional] מותר לא להניח בכלל
    [Then_further] הקלף השני והבאים אחריו צריכים לקיים גם
    [Then_lowest_first] מהנמוך לגבוה, לפי
    [Then_acts] האפקטים שלהם
    [Then_otherwise] מי שלא מניח אף קלף
    [Then_when] מתי
    [Trigger_when] לכל קלף שמונח, אם
    [Trigger_effects] אפקטים, לפני אלה של הקלף
    [Thresholds_change] שינוי נחשב אם הוא מזיז אורך או כמות בשיעור של
    [Thresholds_rate_change] שינוי נחשב אם הוא מזיז שיעור בהפרש של
    [GameFile_deal] החלוקה, ומי מתחיל
    [GameFile_score] משחק של כמה סיבובים, על נקודות
    [Deal_all] מחלקים את כל הקלפים
    [Deal_hands] גודל יד לכל מושב
    [Deal_first] מי מתחיל
    [Deal_holder] הקלף שמי שמחזיק אותו מתחיל
    [Deal_later_first] מי מתחיל בסיבובים הבאים
    [Opening_turn_up] הופכים קלף פתיחה
    [Turn_most_draws] מספר המשיכות המרבי, כשמושכים עד שאפשר להניח (0: בלי הגבלה)
    [Turn_draw_when] מותר למשוך אם
    [Turn_empty_pile] כשהקופה נגמרת
    [Turn_hand_limit] מגבלת היד (0: אין)
    [Turn_at_limit] שחקן שמגיע אליה
    [Turn_may_quit] מותר לפרוש מהסיבוב
    [Turn_jump_in] מותר להתפרץ שלא בתור
    [JumpIn_lay] בקלף, אם
    [JumpIn_notice_chance] הסיכוי לשים לב בזמן
    [Score_target] סכום היעד (0: אין)
    [Score_rounds] מספר הסיבובים לכל היותר (0: אין מספר קבוע)
    [Score_to] הנקודות שנשארו ביד נרשמות
    [Score_each_face_once] קלפים זהים ביד נספרים פעם אחת
    [Score_take_off] נקודות שמוריד מי שמסיים
    [Card_names_from] אפשר לבחור רק מהערכים האלה
    [Card_named_by] מי בוחר
    [Card_blocks] שלא בתור, הוא חוסם
    [Card_challenge] אפשר לבלף בו, ולערער עליו
    [Card_points] הניקוד שלו, אם נשאר ביד
    [Challenge_extra] תוספת קלפים על ערעור שגוי
    [Effect_who] מי
    [Effect_give] כמה קלפים מעבירים
    [Effect_discard] כמה קלפים זורקים
    [Effect_lay] כמה קלפים מניחים
    [Effect_to] אל
    [Effect_ties] בתיקו
    [Effect_cards] אילו קלפים
    [Effect_at_random] נבחרים באקראי
    [Effect_until] שוב ושוב
    [Effect_at_most] לכל היותר, בסך הכול
    [GameFile_plays] מהלכים של כמה קלפים
    [GameFile_places] קלפים שלפני כל שחקן
    [GameFile_after_laying] חוקים שנבדקים כששחקן מסיים להניח
    [Turn_pick_up] מי שלא מניח אוסף את הערימה, ולא מושך
    [Turn_tricks] לקיחות: כשכל האחרים מוותרים, מפנים את הערימה
    [Turn_pass_locks] מי שמוותר לא משחק שוב באותה לקיחה
    [Turn_follow_with] על המהלך האחרון מניחים
    [Deal_exchange] קלפים שמחליפים לפני כל סיבוב נוסף
    [Deal_exchange_highest] הקלפים שהאחרונים מוסרים הם הגבוהים ביותר לפי
    [Score_by_place] נקודות למקום הראשון, לשני וכן הלאה
    [Play_label] שם
    [Play_same] כל הקלפים שלו זהים לפי
    [Play_run] הקלפים שלו עוקבים לפי
    [Play_each] קלפים בכל שלב של רצף כזה
    [Play_least] קלפים לכל הפחות
    [Play_most] קלפים לכל היותר (0: בלי הגבלה)
    [Play_cards] קלף יכול להשתתף בו אם
    [Play_beats] בלי קשר למספר הקלפים ולקלף הפעיל, אפשר להניח אותו גם על
    [Play_beats_when] אבל רק אם הקלף הגבוה שבו מקיים
    [Play_effects] אפקטים, לפני אלה של הקלף הגבוה שבו
    [Place_label] שם
    [Place_cards] כמה קלפים יש שם לכל שחקן
    [Place_seen_by] מי רשאי לראות אותם
    [Place_chosen] כל שחקן בוחר אותם מתוך יד גדולה יותר
    [Place_order] הסדר שלו בין המקומות, החל מ־1
    [AfterLaying_when] אם זה מתקיים בקלף האחרון, ובשולחן כפי שהוא עכשיו
    [AfterLaying_effects] אפקטים
    [Effect_of] הקנס הוא
   *[other] { $key }
  }
field-hint = { $field ->
    [GameFile_label] אפשר לכתוב אותו בכמה שפות.
    [Card_label] לשינוי השם, כתבו במקומו. אפשר להוסיף את השם בשפות אחרות, או כפי שהוא כתוב ברשימת הקלפים.
    [GameFile_max_turns] משחק שנמשך יותר תורות מזה נחשב למשחק שלא הסתיים.
    [GameFile_attributes] כתבו את הערכים מהנמוך לגבוה, מופרדים בפסיקים. לרצף מספרים כתבו 1..9
    [GameFile_labels] בכל שפה מוצג השם שכתוב באותיות שלה.
    [GameFile_rules] כמה חוקים יכולים להשתמש באותו מספר, והתיקונים יכולים לשנות אותו.
    [GameFile_with_players] כדי להוסיף, בחרו את מספר השחקנים בראש המסך ושנו מה שתרצו.
    [GameFile_assumptions] מה הוחלט במקומות שחוברת החוקים שותקת. ההנחות מופיעות בכל דוח.
    [GameFile_variants] כל וריאציה היא חוק בית או פירוש אחר, ומפעילים אותה במסך האיזון.
    [GameFile_keep] מפתחות כמו בתצוגת הטקסט, למשל hand_size או deck.* או hand_size=6..8
    [GameFile_pace] איך תורות הופכים לדקות. כתבו את השניות, או מדדו משחק אמיתי. נתון חדש באחד מהם מחליף את כל מה שהיה כתוב כאן.
    [Players_default] אם ריק: הקרוב ביותר ל־4.
    [Turn_top_up] עד שהקופה נגמרת בפעם הראשונה.
    [End_refills] הגדלים שלהן, מופרדים בפסיקים.
    [Pace_doubt] שני גורמים, למשל 0.8, 1.25: הקצב האמיתי הוא בין פי 0.8 לפי 1.25 מהקצב הזה.
    [Pace_playtest_turns] השאירו ריק אם לא ספרתם.
    [Assumption_written_before] רוקנו את השדה אחרי שבדקתם שהכתוב עדיין נכון.
    [Card_faces] הקלף מודפס בכל אחד מהצירופים.
    [Deal_hands] ליצירת פור, החל ממושב 1, עם פסיקים ביניהם. שאר המושבים מקבלים יד רגילה.
    [Deal_holder] אם כמה קלפים מתאימים, הראשון לפי סדר החפיסה קובע.
    [Turn_most_draws] 0 פירושו בלי הגבלה.
    [Turn_hand_limit] 0 פירושו בלי הגבלה.
    [GameFile_score] קבעו יעד או מספר סיבובים. אם שניהם 0, משחקים סיבוב אחד. הניקוד של כל קלף נקבע בקלף עצמו.
    [Score_take_off] המספר הראשון שיש בסכום מספיק בשבילו, למשל 10, 1
    [Card_names_from] עם פסיקים ביניהם. אם ריק, אפשר לבחור כל ערך.
    [GameFile_plays] אם יש כאן מהלכים, כל תור הוא מהלך שלם אחד. קלפים שמתאימים לכמה מהם נחשבים לאחרון.
    [GameFile_places] משחקים בהם אחרי שהיד מתרוקנת.
    [Deal_exchange] בין האחרון למנצח, ואחר כך בין הלפני אחרון לשני, עם פסיקים ביניהם.
    [Score_by_place] עם פסיקים ביניהן. הן באות במקום הניקוד של הקלפים, והסכום הגבוה מנצח.
    [Card_challenge] צריך לשם כך הגבלה על מה שיש לשחקן ביד, וקנס.
   *[other] { "" }
  }
field-choice = { $choice ->
    [Opening_others_shuffle_back] חוזרים לקופה, ומערבבים אותה
    [Opening_others_set_aside] נשארים מחוץ למשחק
    [Turn_match_none] לכל קלף יש חוק משלו
    [Turn_match_own] זה מתקיים:
    [Turn_must_lay_true] חייב להניח
    [Turn_must_lay_false] רשאי לא להניח
    [Turn_must_lay_some] חייב להניח רק אם זה אחד מאלה:
    [Turn_after_drawing_pass] התור נגמר
    [Turn_after_drawing_lay_drawn] אפשר להניח את הקלף שנמשך
    [Turn_after_drawing_lay_any] אפשר להניח כל קלף מתאים
    [Turn_must_lay_drawn_none] חובה או רשות, כמו בתור רגיל
    [Turn_must_lay_drawn_true] היא חובה
    [Turn_must_lay_drawn_false] היא רשות
    [Turn_after_penalty_pass] התור נגמר
    [Turn_after_penalty_usual_turn] השחקן ממשיך בתור רגיל
    [End_when_first_out] כשהשחקן הראשון מסיים את הקלפים
    [End_when_last_left] כשנשאר שחקן אחד
    [Card_match_none] לפי החוק הרגיל של המשחק
    [Card_match_own] לפי חוק משלו:
    [Card_unless_holding_none] אין הגבלה כזאת
    [Card_unless_holding_own] שמתקיים בו:
    [Card_names_none] שום דבר
    [Card_takes_on_none] שום דבר
    [Card_sets_play_none] אם יש לו מאפיין, או שהוא בוחר או מקבל אחד
    [Card_sets_play_true] תמיד
    [Card_sets_play_false] אף פעם
    [Effect_do_draw] מישהו מושך מיד, בלי אפשרות לענות
    [Effect_do_penalty] על השחקן הבא מוטל קנס
    [Effect_who_self] מי שהניח אותו
    [Effect_who_next] השחקן הבא
    [Effect_who_previous] השחקן הקודם
    [Effect_who_others] כל שאר השחקנים
    [Then_who_self] מי שהניח אותו, מיד
    [Then_who_next] השחקן הבא, בתור שלו
    [Then_count_any] כמה שהשחקן רוצה
    [Then_count_all] כל מה שהשחקן יכול
    [Then_lowest_first_none] בכל סדר
    [Then_acts_true] רק של הקלף האחרון פועלים
    [Then_acts_false] לא פועלים
    [Then_acts_each] פועלים בכל קלף
    [Then_otherwise_none] מוותר; ואם זה השחקן הבא, משחק תור רגיל
    [Then_otherwise_pass] מוותר על התור
    [Then_otherwise_draw] מושך
    [Then_otherwise_usual_turn] משחק תור רגיל
    [Deal_first_seat_1] מושב 1
    [Deal_first_random] שחקן שנבחר בהגרלה
    [Deal_first_youngest] הצעיר ביותר
    [Deal_first_holder] מי שמחזיק קלף מסוים
    [Deal_later_first_same_rule] לפי אותו כלל
    [Deal_later_first_next_seat] המושב הבא בסבב
    [Deal_later_first_winner] המנצח בסיבוב הקודם
    [Deal_later_first_loser] המפסיד בסיבוב הקודם
    [Deal_later_first_last_to_lay] מי שהניח את הקלף האחרון
    [Turn_empty_pile_reshuffle] מערבבים את הערימה לקופה חדשה
    [Turn_empty_pile_play_on] ממשיכים בלעדיה
    [Turn_empty_pile_end] הסיבוב נגמר
    [Turn_at_limit_stop_drawing] לא מושך עוד
    [Turn_at_limit_knocked_out] מודח
    [Score_to_holder] למי שמחזיק אותן: הסכום הנמוך מנצח
    [Score_to_winner] למנצח בסיבוב: הסכום הגבוה מנצח
    [Card_named_by_self] מי שהניח אותו
    [Card_named_by_next] השחקן הבא
    [Card_blocks_true] כל קלף שיש לו פעולה
    [Card_blocks_false] שום דבר
    [Card_blocks_some] את הקלפים האלה:
    [Effect_do_give] מישהו מעביר קלפים
    [Effect_do_discard] מישהו זורק קלפים
    [Effect_do_lay] מישהו מניח עוד קלפים, בלי פעולה
    [Effect_who_none] כרגיל בפעולה הזאת
    [Effect_who_left] השחקן שמשמאל
    [Effect_who_right] השחקן שמימין
    [Effect_who_everyone] כל השחקנים
    [Effect_who_chosen] שחקן שבוחרים
    [Effect_who_leader] מי שיש לו הכי מעט קלפים
    [Effect_who_furthest_behind] מי שיש לו הכי הרבה קלפים
    [Effect_who_attacker] מי שהטיל את הקנס שעונים עליו
    [Effect_ties_nearest] הראשון מהם בסדר המשחק
    [Effect_ties_nobody] אף אחד
    [Effect_ties_all] כל אחד מהם
    [Effect_ties_chosen] מי שהניח את הקלף בוחר
    [Effect_cards_none] כל קלף, ואם מניחים אותו, כל קלף מתאים
    [Effect_cards_own] רק אם מתקיים:
    [Effect_until_none] לא, רק פעם אחת
    [Effect_until_own] עד שנמשך קלף שמקיים:
    [Effect_of_cards] קלפים
    [Effect_of_turns] תורות
    [Turn_follow_with_same_size] מהלך מאותו סוג ובאותו גודל
    [Turn_follow_with_same_size_or_larger] מהלך מאותו סוג, באותו גודל לפחות
    [Turn_follow_with_any_play] כל מהלך
    [Deal_exchange_highest_none] שום דבר: המוסר בוחר
    [Play_same_none] שום דבר מסוים
    [Play_run_none] שום דבר: זה לא רצף
    [Play_beats_true] כל מהלך, חוץ ממנו וממהלכים שאחריו שנבחר בהם אותו דבר
    [Play_beats_false] שום דבר
    [Play_beats_some] המהלכים האלה:
    [Place_seen_by_everyone] כולם
    [Place_seen_by_owner] רק הבעלים שלהם
    [Place_seen_by_nobody] אף אחד: הופכים אותם אחד אחד
    [Then_who_others] כל אחד מהאחרים, בתורו
    [Then_who_everyone] כל שחקן בתורו, ובסוף מי שהניח אותו
   *[other] { $key }
  }
