## The values given to --vary

ranges-none = Name at least one key to vary, as in --vary hand_size=5..9.
ranges-not-an-array = This is not a TOML array. Write it like [2, 4] or ["a", "b"].
ranges-missing-value = A value is missing. Write a range like 5..9, 0..20:5 or 2,4,8.
ranges-not-a-range = Write a range like 5..9, or 0..20:5 for every fifth value.
ranges-backwards = A range runs from low to high in steps above 0, like 0..20:5.
ranges-too-many = That is { $count } values, and the limit is { $limit }. Use a larger step.
