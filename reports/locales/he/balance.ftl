balance-deck = החפיסה
balance-was = (היו { $count })
balance-each = × { $faces } גרסאות, ובסך הכול { $cards }
balance-elsewhere = עם { $players }: { $value }, כפי שנקבע במסך החוקים.
balance-drop = לקחת את הכמויות מרשימת קלפים
balance-numbers = המספרים שבחוקים
balance-variants = וריאציות
balance-variants-hint = חוקי בית, ופירושים אחרים לחוברת החוקים.
balance-adopt = { $count ->
    [1] להפוך את הווריאציה לחוק
   *[other] להפוך את הווריאציות לחוקים
  }
balance-adopted = מעכשיו זה חלק מחוקי המשחק עצמו.
balance-who = מי משחק
balance-players = מספר השחקנים
balance-needs-count = השאירו לפחות מספר שחקנים אחד.
balance-bots = מי ליד השולחן
balance-mixed = בוטים שונים במושבים שונים
balance-by-seat = בוט אחר בכל מושב
balance-one-count = כשנבחר מספר שחקנים אחד, אפשר להושיב בוט אחר בכל מושב.
balance-games = בכל שולחן
