## Writing

disk-cannot-replace = Cannot be replaced ({ $reason }). If it is open in Excel or another program, close it and run the command again. If not, check that you are allowed to change it.
disk-cannot-write = Cannot be written ({ $reason }). Check the path, that you are allowed to write there, and that the disk has room.

## Why the system refused. Each stands in brackets.

disk-reason-missing = No such file or directory
disk-reason-denied = Permission denied
disk-reason-exists = File exists
disk-reason-folder = Is a directory
disk-reason-not-folder = Not a directory
disk-reason-full = No space left on device
disk-reason-quota = Disk quota exceeded
disk-reason-read-only = Read-only file system
disk-reason-long-name = File name too long
disk-reason-too-large = File too large
disk-reason-busy = Device or resource busy
disk-reason-device = Input/output error
disk-reason-loop = Too many levels of symbolic links
disk-reason-many-open = Too many open files
disk-reason-pipe = Broken pipe
disk-reason-bad-name = The name holds a character that no file can have
disk-reason-other = "{ $original }"
