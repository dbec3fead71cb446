engine-compiling = מכינים את חלקי המנוע הדרושים. זה קורה רק פעם אחת, ונמשך עד דקה.
engine-cannot-keep = אי אפשר לשמור את המנוע המוכן בתיקייה { $folder }. קבעו תיקייה אחרת במשתנה FAIRDECK_CACHE.
engine-training = מאמנים את הבוט המיומן
engine-jit-disabled = משתנה הסביבה NUMBA_DISABLE_JIT מוגדר, ולכן fairdeck לא יכול להכין את המנוע ולשחק. בטלו את המשתנה.
engine-not-an-option = '{ $option }' אינו בין האפשרויות כרגע.
engine-game-over = המשחק הסתיים, ולכן אין מה לבחור.
