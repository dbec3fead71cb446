chart-by = By { $axis }.
chart-wins = wins
chart-lasts = comes last
chart-seats = Seats with { $players }
chart-seats-axis = % of games; grey is as wide as the largest fair gap
chart-typical = typical
chart-longest = longest 5%
chart-length = Length with { $players }
