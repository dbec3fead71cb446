space-cannot-vary = { $key } is no lever that tune can vary. It varies the rules, the deck and the variants, and never a threshold, the pace or the turn limit.
space-too-many = tune can vary at most { $most } keys at once. Fix some of them.
space-each-value = Each value of { $key }
space-limit = { $limit ->
    [total] a total of { $count }
    [max_total] a total of at most { $count }
   *[multiple_of] a total that is a multiple of { $count }
}
space-contradiction = The limits contradict each other: no deck has { $limits }. Drop one of them.
space-no-deck = No deck that may be tried has { $limits }: they have from { $low } to { $high } cards, and a count holds for each face. Change the limit, or allow more in any --vary or --keep.
space-true-or-false = A variant is played or not, so write { $key }=false,true. One that --variant has chosen cannot be taken off.
