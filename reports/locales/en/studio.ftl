## In the terminal

studio-running = The studio is open at that address, on this computer only. Leave this window open while you work. Ctrl-C stops it, and unsaved work is kept.
studio-no-browser = No browser could be opened. Copy the address into one.
studio-port = { $busy ->
    [yes] Port { $port } is in use, perhaps by a studio that is already open. Leave out --port, and a free one is chosen.
   *[no] Port { $port } cannot be used ({ $reason }). Leave out --port, and a free one is chosen.
  }

## Around every screen

studio-name = Studio
# The language's own name, in that language.
studio-language = English
studio-skip = Skip to the content
studio-all-games = All games
studio-screens = Screens
studio-tab = { $tab ->
    [balance] Balance
    [cards] Cards
    [rules] Rules
    [play] Play
    [editions] Editions
    [jobs] Reports
    [print] Print
    [playtests] Playtests
    [text] Text
    [list] Card list
   *[start] Studio
  }
studio-undo = Undo
studio-redo = Redo
studio-save = Save
studio-less = One less
studio-more = One more
studio-back = Back
studio-state = { $state ->
    [unsaved] Unsaved changes
    [changed] Not as shipped
    [shipped] As shipped
   *[saved] Saved
  }
studio-saved = { $variants ->
    [yes] Saved in { $file }. The file keeps its variants as options, and does not record which are on.
   *[no] Saved in { $file }.
  }

## What stands in the way

studio-compiling = The engine is being compiled for this computer. That takes about a minute, and is kept for next time. You can change cards and rules meanwhile.
studio-stopped = The studio has stopped.
studio-stopped-hint = Your work is kept. Leave this page open and run fairdeck studio again, as you did before and in the same folder: the page then carries on.
studio-slip = This cannot be played yet.
studio-show-field = Show me where
studio-mend-text = Mend it in the text view
studio-behind = { $file } was changed outside this page, and you have unsaved changes too. Saving will not write over it.
studio-keep-mine = Keep mine under another name
studio-take-file = Take the file as it is now
studio-took-file = The game is now as in the file. Undo brings your changes back.
studio-not-saved = Not saved: { $file } was changed outside this page. Your changes are still here. Keep them under another name, in Editions.
studio-changed-elsewhere = That was not done, since the game had just been changed in another tab or an editor. The page now shows it as it is. Try again.
studio-no-longer = That was not done, since it no longer applies to what is on the page.
studio-damaged = The record of unsaved work on this game cannot be read, so the game is shown as it was last saved. The record is kept under .fairdeck-studio/drafts.
studio-outside = { $path } is outside the folder where the studio started, and the studio keeps to that folder. Move it there, or start the studio in a folder that holds it.
studio-foreign = The studio answers only its own page, at the address that it printed.
studio-failed = Something went wrong inside fairdeck ({ $kind }). The terminal window has the details. Your work is kept.

## The text view

studio-text = The game file
studio-text-hint = { $extends ->
    [yes] This is what is saved. It holds only what differs from the game that it extends.
   *[no] This is what is saved. A change here counts after a short pause, and can be undone like any other.
  }
studio-spell-out = Write out the whole game
studio-download-text = Download this text
