## A line that cannot be read. The user's own lines stand alone, indented.

toml-mend =
    Line { $number } needs mending.
        { $line }
    { $cause } Write:
        { $mended }
toml-invalid =
    Line { $number } is not valid TOML: { $fault }.
        { $line }
    { $fix }

## What the parser met

toml-fault-statement = it is neither a key nor a [section]
toml-fault-trailing = more follows where the line should end
toml-fault-twice = something is defined again
toml-fault-heading = the heading's bracket is not closed
toml-fault-equals = no = follows the key
toml-fault-key = a key is missing, or starts with a character that needs quotes
toml-fault-list = a list is not closed
toml-fault-table = a curly bracket is not closed
toml-fault-backslash = what follows a backslash has no meaning
toml-fault-quote = a quote is not closed
toml-fault-character = it holds a control character
toml-fault-date = there is no such date
toml-fault-value = a value is missing or cannot be read
toml-fault-other = "{ $original }"

## Advice, where no mended line can be shown

toml-twice = This key or [section] is given twice. Keep one.
toml-one-line = What is in {"{"} curly brackets {"}"} must stay on one line.
toml-no-value = The key has no value. Give one after the =, or delete the line.
toml-general = Write key = value, with words in "quotes", true and false in small letters, and every bracket closed.

## Slips that can be mended

toml-slip-curly-quotes = Replace the curly quotes with straight ones (").
toml-slip-backslash = Between "double quotes" a backslash has a special meaning. Put a path in 'single quotes', or use /.
toml-slip-capitals = Write true and false in small letters.
toml-slip-yes = Write true for yes.
toml-slip-no = Write false for no.
toml-slip-thousands = Write a large number with no commas.
toml-slip-decimal-comma = Write a decimal with a point. Several numbers go in [square brackets] instead.
toml-slip-bare-point = A decimal needs a digit before its point.
toml-slip-minutes = Write minutes as one number.
toml-slip-leading-zero = A number cannot start with 0.
toml-slip-comment = A comment starts with #.
toml-slip-last-comma = Remove the last comma or semicolon.
toml-slip-equals = Put one = between a key and its value.
toml-slip-comma = Put a comma between the items.
toml-slip-list = Several values go in [square brackets].
toml-slip-open-bracket = A bracket is not closed.
toml-slip-inner-quote = Text that holds a double quote goes in 'single quotes'.
toml-slip-gershayim = A double quote inside a word ends the text. Use the Hebrew sign ״ in its place.
toml-slip-open-quote = A quote is not closed.
toml-slip-unopened-quote = A quote is not opened.
toml-slip-key = A key needs quotes if it has a space, or anything but English letters, digits, _ and -. The keys that fairdeck defines join their words with _, as in hand_size.
toml-slip-bare-words = Words and ranges go in "quotes".
toml-slip-foreign-key = A key needs quotes if it is not in English letters. If this is the label of a card that already has a key, write that key instead.
