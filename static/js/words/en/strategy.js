/** @type {Words} */
export default {
  strategy: "Strategy",
  "strategy.try": "Try it",
  "strategy.again": "Try again",
  "strategy.show": "Show me",
  "strategy.next": "Next",
  "strategy.sixth": "The {piece} would make a Qwirkle here",

  "strategy.two_lines": "Score twice",
  "strategy.two_lines.idea":
    "A piece that lies in two lines counts in both. So look for places beside a line, and not only at its ends.",
  "strategy.two_lines.task": "Making the red line longer scores 4. Find the play that scores 7.",
  "strategy.two_lines.less": "That scores {points}. Look for a place where each new piece lies in two lines.",
  "strategy.two_lines.done":
    "3 for the green line, 2 for the circles and 2 for the squares. Each new piece counts twice.",

  "strategy.line_of_five": "Beware of five",
  "strategy.line_of_five.idea":
    "A line of five offers the next player a Qwirkle. It is safe once all three copies of its sixth tile are on the table.",
  "strategy.line_of_five.task": "You can bring two lines up to five. Choose the one that nobody can finish.",
  "strategy.line_of_five.none":
    "That makes no line of five. Look at the red line and at the circles: which tile would each still need?",
  "strategy.line_of_five.open": "Only two orange circles are on the table. Whoever has the third can make a Qwirkle.",
  "strategy.line_of_five.done":
    "The red line needs a red starburst, and all three are on the table. Nobody can finish it.",

  "strategy.keep_a_tile": "Keep a tile back",
  "strategy.keep_a_tile.idea":
    "The fifth tile of a line scores 5, and the sixth scores 12. If another play is nearly as good, keep yours to be the sixth.",
  "strategy.keep_a_tile.task": "Score at least 4, and keep the tile that could make a Qwirkle later.",
  "strategy.keep_a_tile.open": "That scores {points}, but now anyone with a blue starburst can make the Qwirkle.",
  "strategy.keep_a_tile.spent": "That spends the blue clover, one of the two tiles that the blue line needs.",
  "strategy.keep_a_tile.less": "You keep the right tile, but score only {points}. There is a play for 4.",
  "strategy.keep_a_tile.done":
    "You keep the blue clover. If you draw a blue starburst, or someone adds one to the line, you can make the Qwirkle.",

  "strategy.risk_or_trade": "Risk it, or trade",
  "strategy.risk_or_trade.idea":
    "A high score is worth an open line when few tiles can finish it. With a low score and a hand of twins, trade instead.",
  "strategy.risk.task":
    "You have one opponent. Your top score would leave a line of five. Make the move that pays best.",
  "strategy.risk.less": "That scores {points}, and 9 are on offer. Count the green starbursts: how great is the risk?",
  "strategy.risk.done":
    "9 points, and no other play scores over 5. The last green starburst is in your opponent’s hand only about 1 time in 15.",
  "strategy.trade.task": "Another game has just begun, and your hand is poor. What now?",
  "strategy.trade.played": "That scores just 2, and no two of the tiles that you keep can share a line.",
  "strategy.trade.twins": "A trade is right, but you would still hold twins, and twins never share a line.",
  "strategy.trade.done": "No play scored more than 2, so the trade costs little. And you are rid of your twins.",

  "strategy.block": "Block a place",
  "strategy.block.idea":
    "A piece beside an empty place limits what fits there. That can stop a Qwirkle, but it often costs you points.",
  "strategy.block.task": "Suppose that the next player holds a red starburst. Stop their Qwirkle.",
  "strategy.block.open":
    "The red starburst still fits at the right end, for a Qwirkle. Put something beside that place that doesn’t match it.",
  "strategy.block.done":
    "Blocked! You score 2 instead of 5, and they lose a play for 12. The less sure you are of their hand, the less a block is worth.",

  "strategy.reroll": "Roll with a plan",
  "strategy.reroll.idea":
    "A re-roll costs no turn, and never changes a cube’s colour. Roll the cubes that could give you more, and keep those that score already.",
  "strategy.reroll.task": "Re-roll for the best chance of a Qwirkle, and keep a sure 4 points in case it fails.",
  "strategy.reroll.played": "That scores {points}, but leaves your free re-roll unused. A Qwirkle is one cube away.",
  "strategy.reroll.reds": "Only a red cube can become the red starburst. Each one that you keep is a chance lost.",
  "strategy.reroll.sure":
    "Both red cubes, good. But the yellow circle is a sure 4 points, and rolling it can’t bring the Qwirkle.",
  "strategy.reroll.done":
    "Two red cubes bring the starburst 11 times in 36, nearly 1 in 3. If they don’t, the yellow circle still scores 4.",
};
