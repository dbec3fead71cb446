# Nine colours, in this order. A value with one of these names tints its cards.
print-inks = red orange yellow green blue purple pink brown black
