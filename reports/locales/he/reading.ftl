## Each follows the file's name

reading-not-a-file = זה לא קובץ. כתבו נתיב של קובץ.
reading-cannot-read = אי אפשר לקרוא את הקובץ ({ $reason }). בדקו את הנתיב.
reading-too-large = הקובץ גדול מהמותר, { $kilobytes } קילובייט. האם זה הקובץ הנכון?
reading-not-text = זה לא טקסט בקידוד ש־fairdeck מכיר. שמרו את הקובץ כטקסט פשוט בקידוד UTF-8.
reading-mixed-encodings = הקובץ בקידוד UTF-8, אבל בשורה { $line } יש תו בקידוד אחר. הקלידו את השורה מחדש, ושמרו את הקובץ בקידוד UTF-8.
reading-unclear-encoding = הקובץ אינו בקידוד UTF-8, ואפשר לקרוא את האותיות שבו בכמה דרכים. שמרו אותו בקידוד UTF-8.
reading-long-line = בשורה { $line } יש יותר מ־{ $most } תווים. פצלו אותה.
reading-too-deep = יש יותר מ־{ $most } רמות של טבלאות או רשימות זו בתוך זו. כתבו אותן בפחות רמות.
