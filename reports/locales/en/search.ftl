search-remedies = Trying remedies
search-smallest = Searching for the smallest change
search-confirming = Confirming proposal { $number }
search-lifting = Searching without the locks
