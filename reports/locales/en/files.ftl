## An output folder

files-not-a-folder = { $path } is a file. Give --out the name of a folder.
files-in-the-way = { $path } is where a folder of results must go. Move it, or choose another --out.
files-is-input = This command reads { $path }, and would write over it. Choose another --out.
files-not-own = { $count ->
    [1] { $paths } is not fairdeck's own file, or has been changed since fairdeck wrote it. Move it, or choose another --out.
   *[other] These are not fairdeck's own files, or have been changed since fairdeck wrote them: { $paths }. Move them, or choose another --out.
  }
files-set-aside = The new results are kept in { $path }.
files-earlier-release = An earlier release of fairdeck wrote to { $folder }, and kept no record that would show your edits. Whatever was replaced or removed is kept in { $copies }. Delete that folder if you do not need it.
files-held = Another run is holding on to { $folder }. Stop it, or choose another --out.
files-just-changed = { $path } has just been changed. Move it, or choose another --out.
files-just-made = { $path } has just been made. Move it, or choose another --out.

## Card lists and game files that are written

files-list-format = A card list cannot be written as '{ $suffix }'. End the file's name with .csv, .tsv or .xlsx.
# A comment in a new game file. An example follows it.
files-starter-comment = Add only what differs, such as:
files-source-changed = { $path } changed while its pages were being drawn. Run the command again.
files-starter-top = Add keys such as pace.playtest_minutes up here. A line at the end of the file joins its last [section].
files-starter-deck = copies of each face
