mark-name = { $mark ->
    [problem] בעיה
    [warning] שימו לב
    [unsure] לא ברור
   *[fine] תקין
  }
