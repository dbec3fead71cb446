chart-by = לפי { $axis }.
chart-wins = מנצח
chart-lasts = מסיים אחרון
chart-seats = המושבים עם { $players }
chart-seats-axis = אחוז המשחקים; האפור ברוחב הפער ההוגן הגדול ביותר
chart-typical = טיפוסי
chart-longest = 5% הארוכים
chart-length = אורך המשחק עם { $players }
