## The values given to --vary

ranges-none = ציינו לפחות מפתח אחד לשינוי, למשל --vary hand_size=5..9.
ranges-not-an-array = זו לא רשימה תקינה של TOML. כתבו אותה בצורה [2, 4] או ["a", "b"].
ranges-missing-value = חסר ערך. כתבו טווח כמו 5..9 או 0..20:5, או ערכים בודדים כמו 2,4,8.
ranges-not-a-range = כתבו טווח כמו 5..9, או 0..20:5 לקפיצות של חמש.
ranges-backwards = טווח נכתב מהערך הנמוך אל הגבוה, בקפיצות גדולות מאפס, למשל 0..20:5.
ranges-too-many = בטווח הזה יש { $count } ערכים, ומותר לכל היותר { $limit }. בחרו קפיצות גדולות יותר.
