compare-title = { $game }: האם השינוי משפיע?
compare-matter = מה שמשפיע: { $changes }.
compare-none-matter = לא נמצא שינוי שמשפיע.
compare-playing = משווים
compare-no-change = ציינו לפחות שינוי אחד להשוואה, למשל --vs hand_size=6.
compare-unknown = השינוי '{ $change }' אינו KEY=VALUE, קובץ או וריאציה.
compare-as-it-stands = המשחק { $name } משוחק כמו שהוא: הווריאציות, החפיסה וההגדרות של משחק הבסיס לא נוספות אליו.
