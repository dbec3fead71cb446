cluster-needs-dask = כדי להשתמש באפשרות --scheduler צריך את Dask. הריצו בתיקייה של fairdeck את הפקודה: { $command }
cluster-no-scheduler = אף מתזמן של Dask לא עונה בכתובת { $address } (ההודעה המקורית: "{ $reason }"). בדקו שהכתובת נכונה ושהמתזמן פועל.
cluster-silent = אשכול המחשבים שבכתובת { $address } הפסיק לענות. בדקו שהוא פועל.
cluster-failed = אירעה תקלה באשכול המחשבים שבכתובת { $address } (ההודעה המקורית: "{ $reason }"). בדקו שהמתזמן ותהליכי העבודה פועלים, ושבכולם מותקנת אותה גרסה של fairdeck כמו כאן.
cluster-no-workers = באשכול המחשבים שבכתובת { $address } אין תהליכי עבודה. הפעילו אחד בפקודה 'dask worker'.
cluster-other-version = אחד מתהליכי העבודה מריץ את fairdeck בגרסה { $theirs }, וכאן הגרסה היא { $ours }. התקינו בכולם את אותה גרסה, והפעילו אותם מחדש.
