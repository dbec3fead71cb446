## Places in a spreadsheet

sheets-sheet = { $path }, גיליון '{ $name }'
sheets-row = { $place }, שורה { $row }

## A spreadsheet that cannot be read

sheets-long-cell = אחד התאים ארוך מדי ואי אפשר לקרוא אותו. חפשו מירכאות (") שנפתחות ולא נסגרות.
sheets-many-rows = יש בקובץ יותר מ־{ $limit } שורות. השאירו בו רק את הרשימה.
sheets-too-large = חוברת העבודה גדולה מדי. שמרו את הרשימה בקובץ נפרד.
sheets-not-a-workbook = אי אפשר לפתוח את חוברת העבודה הזאת ב־fairdeck. שמרו אותה כקובץ xlsx או csv.
sheets-formula = בתא יש נוסחה, { $formula }, והתוצאה שלה לא נשמרה בקובץ. פתחו את הקובץ בתוכנת גיליונות ושמרו אותו שוב, או הקלידו את הערך במקום הנוסחה.
