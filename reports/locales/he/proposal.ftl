## Comments in the game file that is written for a proposal. First, those at its head.

proposal-head = { $game }: הצעה { $number } של fairdeck fix.
proposal-unconfirmed = ההצעה לא אומתה: הבדיקה שלה בחלוקות חדשות לא הושלמה. הפיקו דוח איזון לקובץ הזה לפני שתסתמכו עליה.
proposal-not-clearing = זה לא תיקון מלא: חלק מהבעיות או מהאזהרות נשארות, או עלולות להישאר.
proposal-may-bring = ייתכן שההצעה יוצרת בעיה או אזהרה חדשה: הנתון קרוב מדי לסף, ואי אפשר לקבוע.
proposal-decks-differ = החפיסה תלויה במספר השחקנים. ברשימת הקלפים מופיעה הכמות הגדולה ביותר שצריך מכל קלף. שחקו מהקובץ הזה בלבד, כי עם --deck החפיסה תהיה זהה בכל מספר של שחקנים.
proposal-whole = הקובץ הזה מכיל את המשחק כולו, ולא תלוי בקובץ אחר. אלה השינויים:

## Each of these stands above the lines that it explains

proposal-own = מתוך הווריאציות, רשימת הקלפים וההגדרות שבחרתם
proposal-no-line = (כך כבר כתוב בקובץ שהקובץ הזה מבוסס עליו.)
proposal-spared = במספרי השחקנים האלה נשאר ערך נפרד
proposal-pace = הקצב, כפי שהיה לפני השינויים
proposal-assumed = הנחות שמגיעות עם הווריאציות וההגדרות שלמעלה
proposal-no-longer-true = הנחות על חוקים שהשתנו
proposal-variants = וריאציות שכבר נכללות בחוקים, או שכבר לא מתאימות להם
