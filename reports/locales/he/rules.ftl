## What a game file says of itself

rules-assumptions = הנחות, במקומות שחוברת החוקים לא מפרטת:
rules-in-doubt = { $more ->
    [yes] { $text } (ייתכן שזה כבר לא נכון: המשפט נכתב לפני שינוי ב־{ $keys } ועוד.)
   *[no] { $text } (ייתכן שזה כבר לא נכון: המשפט נכתב לפני שינוי ב־{ $keys }.)
  }
rules-not-this = לא משחקים כך: { $text }
rules-changed-from = גרסה שונה של המשחק הזה: { $about }
rules-house-rule = חוק בית: { $text }
rules-as-in-variant = { $text } (כמו בווריאציה { $name }.)
rules-other-reading = { $text } (הפירוש האחר: { $option }.)
