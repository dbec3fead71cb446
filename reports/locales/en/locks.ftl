locks-form = Write bounds as LOW..HIGH, such as hand_size=6..8. To keep it as it is, write the key alone.
locks-not-a-number = Only a count or a single number can have bounds. To keep this as it is, write the key alone.
locks-card = To keep that card's rules, write { $rules }. To keep its count, write { $copies }.
