## Each follows the file's name

reading-not-a-file = This is not a file. Give the path of a file.
reading-cannot-read = Cannot be read ({ $reason }). Check the path.
reading-too-large = The file is larger than the limit of { $kilobytes } KB. Is it the right file?
reading-not-text = This is not text in an encoding that fairdeck knows. Save it as plain text in UTF-8.
reading-mixed-encodings = The file is in UTF-8, but line { $line } holds a character in another encoding. Type that line again, and save the file in UTF-8.
reading-unclear-encoding = The file is not in UTF-8, and its letters could be read in several ways. Save it in UTF-8.
reading-long-line = Line { $line } is longer than { $most } characters. Split it.
reading-too-deep = Tables or lists are nested more than { $most } deep. Flatten them.
