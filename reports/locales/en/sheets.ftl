## Places in a spreadsheet

sheets-sheet = { $path }, sheet '{ $name }'
sheets-row = { $place }, row { $row }

## A spreadsheet that cannot be read

sheets-long-cell = A cell is too long to be read. Look for a quote (") that is never closed.
sheets-many-rows = There are more than { $limit } rows. Keep only the list in this file.
sheets-too-large = The workbook is too large. Save the list in a file of its own.
sheets-not-a-workbook = This is not a workbook that fairdeck can open. Save it as .xlsx or .csv.
sheets-formula = The cell holds the formula { $formula }, with no stored value. Open the file in a spreadsheet and save it again, or type the value in place of the formula.
