engine-compiling = Compiling the parts of the engine that this needs. It happens once, and takes up to a minute.
engine-cannot-keep = The compiled engine cannot be kept in { $folder }. Set FAIRDECK_CACHE to another folder.
engine-training = Training the skilled bot
engine-jit-disabled = NUMBA_DISABLE_JIT is set, and fairdeck cannot play without compiling. Unset that variable.
engine-not-an-option = '{ $option }' is not an option now.
engine-game-over = The game is over, so there is nothing to choose.
