search-remedies = מנסים תיקונים
search-smallest = מחפשים את השינוי הקטן ביותר
search-confirming = מאמתים את הצעה { $number }
search-lifting = מחפשים בלי הנעילות
