skill-one-player = Skill is measured against other players. Use --players 2 or more.
skill-one-bot = Name at least two bots to compare, as in --bots child,casual, or leave --bots out.
skill-watching = Watching the bots
skill-ladder = Playing the ladder
skill-weighing = Weighing skill
skill-cards = Restricting cards
skill-deeper = Searching deeper
skill-title = { $game }: skill against luck
skill-matches = matches of { $games }, seats rotated on like deals
skill-no-winner = No game finished or had a winner within { $limit }, so skill cannot be measured.
skill-child = { $parents ->
    [1] A child beats a parent (a child bot against a casual bot) in { $wins } of games; an even share is { $even }.
   *[other] A child beats { $parents } parents (a child bot against casual bots) in { $wins } of games; an even share is { $even }.
}
skill-decides = Skill decides { $share } of the game as the { $bot } bot plays it, on a scale where 0% is an even share of wins and 100% is always winning. Its opponents pick their cards at random, but lay whenever they can.
skill-thinking = { $pays ->
    [still] Thinking harder still pays.
    [little] Thinking harder pays little now, under { $slight } for a doubling.
    [overall] Thinking harder pays, though it takes more games to tell whether the last doubling still does.
   *[unsure] Cannot tell yet whether thinking harder pays.
}
skill-gains = Raising the search from { $half } to { $most } imagined turns changes its wins against skilled bots by { $once }, and from { $least } to { $most } by { $thrice }.
skill-cut-short = In some matches too many games had no winner within { $limit }, so their wins show nothing sure.
skill-see-table = The table gives each bot's wins against each other.
skill-bot = Bot
skill-against = Against { $bot }
skill-ladder-caption = How often one bot wins at a table of another kind. An even share is { $even }.
skill-easy-to-beat = The random and child bots at times draw or stop when they could lay, which makes them easier to beat.
skill-cards-heading = Which cards hold a decision
skill-timing-matters = Timing matters for { $cards }: always laying and never laying both lose.
skill-decisions-unsure = No card is shown to hold a real decision, but for some these games cannot tell.
skill-no-decisions = For each card, one fixed rule costs the skilled bot at most { $slight }. The rules were tried one at a time, with every other choice left free, so the game may still reward thought.
skill-rule = { $rule ->
    [first] Laid at the first chance
   *[never] Never laid by choice
}
skill-verdict = Verdict
skill-card-verdict = { $verdict ->
    [none] No decision: both simple rules cost next to nothing.
    [first] One simple rule costs next to nothing: laying it at the first chance.
    [never] One simple rule costs next to nothing: keeping it until forced.
    [real] A real decision: both simple rules lose.
   *[unsure] Cannot tell yet.
}
skill-cards-caption = What one fixed rule for one card does to a skilled bot's wins. No rule keeps it from going out.
skill-learned = What the skilled bot learned
skill-charts = Charts
skill-wins = Each bot's wins
skill-wins-axis = % of games; dashed is an even share
skill-cost = The cost of a fixed rule
skill-cost-axis = change in wins, in points
skill-budgets = Wins against skilled bots
skill-budgets-axis = turns imagined for each decision
