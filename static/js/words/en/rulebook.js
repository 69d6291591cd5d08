/** @type {Words} */
export default {
  "book.lead":
    "Two to four players take turns to build lines of one colour or one shape. Longer lines earn more, and the most points win.",
  "book.ruling": "Our ruling",
  "book.ruling.note": "This label marks our own answer to a question that the published rules leave open.",
  "book.refused": "Not allowed",
  "book.picture": "On the table: {board}. Newly laid: {play}.",
  "book.pieces": "The pieces",
  "book.pieces.kinds":
    "There are six colours (red, orange, yellow, green, blue, purple) and six shapes (circle, square, diamond, star, clover, starburst).",
  "book.pieces.picture": "All 36 kinds of piece, with a row for each colour and a column for each shape.",
  "book.pieces.classic": "Each of these 36 tiles comes three times, which makes 108.",
  "book.pieces.cubes":
    "The game has 90 cubes, 15 in each colour, and every cube carries all six shapes. You roll a cube as you draw it, so the same face can turn up any number of times. Rolling never changes the colour, and a cube on the table is not turned again.",
  "book.hands.classic":
    "You hold six, and only you see them. Everyone can see how many tiles each player has, and how many are in the bag.",
  "book.hands.cubes": "You hold six. The other players, and anyone watching, can always see them.",
  "book.lines": "Lines",
  "book.lines.what": "Two or more pieces side by side, across or down, form a line. The table never runs out of room.",
  "book.lines.match":
    "Either they share a colour and all differ in shape, or they share a shape and all differ in colour. That makes six the longest a line can be.",
  "book.play": "Laying pieces",
  "book.play.line":
    "On your turn, lay as many of your pieces as you like on free places, all in the same line. You may add to both of its ends, as long as you leave no hole between your pieces.",
  "book.play.touch": "Except in the very first play, one of them has to lie next to a piece from an earlier turn.",
  "book.play.legal":
    "Each line that you make or lengthen has to be a proper one. That includes lines that cross yours, and two lines that you join into one.",
  "book.play.order":
    "It doesn’t matter which piece you put down first. What counts is how they lie when you press [turn.play].",
  "book.play.draw": "Then your hand is filled up to six again, as far as the bag allows.",
  "book.score": "Scoring",
  "book.score.lines":
    "For each line that you made or lengthened, you get a point for every piece in it, old or new. A line counts once, and a piece where two lines cross counts in each.",
  "book.score.qwirkle":
    "Completing a line of six is a Qwirkle, worth 6 extra points. You can make more than one in a turn.",
  "book.score.lone": "If the game opens with a single piece, that piece earns 1 point.",
  "book.start": "Who starts",
  "book.start.classic":
    "Whoever holds the most tiles of one colour or one shape begins, and has to lay that many. Twins count only once.",
  "book.start.classic.tie": "The published rules give a tie to the oldest player. Here it goes to the earlier seat.",
  "book.start.cubes":
    "The published rules let the oldest player begin. Here the first seat does, and the host can reorder the seats before the game. That player lays the longest line that their cubes can make.",
  "book.start.cubes.roll": "If not even two go together, all six are rolled again by themselves until some do.",
  "book.start.cubes.fixed": "You can’t choose to re-roll in the game’s first turn.",
  "book.trade": "Trading",
  "book.trade.how":
    "Instead of laying tiles, you may trade from one to all six, as long as the bag has that many. Your new tiles come out before the old ones go in.",
  "book.trade.cost":
    "That is your whole turn, and earns no points. The others see only the number of tiles. You can’t trade in the game’s first turn.",
  "book.trade.empty": "Once the bag is empty, you have to lay a tile if any fits. If none does, you miss the turn.",
  "book.pass": "When you can neither lay nor trade, the game passes for you and tells the table why.",
  "book.reroll": "Re-rolling",
  "book.reroll.how": "Before you lay anything, you may roll any of your cubes again, once a turn.",
  "book.reroll.then": "Whether you roll or not, you then lay at least one cube. Cubes can’t be traded.",
  "book.reroll.must":
    "If nothing fits, you have to re-roll. If still nothing fits, the game keeps rolling all your cubes until something does.",
  "book.stuck": "When rolling can’t help",
  "book.stuck.pass":
    "If your cubes would fit nowhere, whichever way they fell, the game passes for you and tells the table why.",
  "book.stuck.redraw":
    "If everyone is stuck like that while the bag still has a cube that could fit, the next player’s hand goes back in the bag and is drawn afresh until it has one. They then take a normal turn, and the table is told why.",
  "book.end": "The end",
  "book.end.out":
    "Once the bag is empty, the first player to lay their last piece gets 6 extra points, and the game stops right there.",
  "book.end.win": "Whoever has the most points wins.",
  "book.end.tie": "Players who tie for the lead win together.",
  "book.end.classic":
    "If none of the remaining tiles, held or in the bag, has a place left, the game is over and nobody gets the extra 6. A full square of six by six does that before the bag is empty.",
  "book.end.cubes":
    "If none of the remaining cubes, held or in the bag, could fit with any face, the game is over and nobody gets the extra 6.",
  "book.end.stalled":
    "If nobody lays a piece for 50 rounds running, the game stops with the scores as they are. Trades, passes and skipped turns all count towards that.",
  "book.house": "The host can switch these on before a game.",
  "book.house.open_hands": "Everyone sees everyone’s tiles, as they always do in Cubes.",
  "book.house.free_opening": "The first seat begins, with any play they like.",
  "book.house.short_game": "The bag starts with two of each tile (72), or with 60 cubes.",
  "book.figure.colour": "One colour, four shapes.",
  "book.figure.shape": "One shape, four colours.",
  "book.figure.twins": "The line has a red square already.",
  "book.figure.mixed": "Matching the neighbour isn’t enough.",
  "book.figure.ends": "One piece at each end of a line.",
  "book.figure.apart": "The new piece touches nothing.",
  "book.figure.corner": "The new pieces are in different lines.",
  "book.figure.gap": "There is a hole between the new pieces.",
  "book.figure.cross": "Three orange pieces across, and two circles down.",
  "book.figure.qwirkle": "The sixth clover makes a Qwirkle.",
  "book.figure.double": "Two Qwirkles in one turn: purple across, and clovers down.",
  "book.figure.block": "Only red can go next to a red block of two by two.",
};
