/** @type {Words} */
export default {
  "said.nudge": { you: "You nudged {other}.", to_you: "{name} nudged you.", other: "{name} nudged {other}." },
  "said.hint": { you: "You asked for a hint.", other: "{name} asked for a hint." },
  "said.minded": { you: "A bot took over for you.", other: "A bot plays for {name} until they are back." },
  "said.minded.by": {
    you: "{by} let a bot play for you.",
    by_you: "You let a bot play for {name} until they are back.",
    other: "{by} let a bot play for {name} until they are back.",
  },
  "said.back": { you: "You took over from the bot.", other: "{name} is back, and takes over from the bot." },
  "said.skipped": {
    you: "{by} skipped your turn.",
    by_you: "You skipped {name}’s turn.",
    other: "{by} skipped {name}’s turn.",
  },
  "said.expired": {
    you: "Your time ran out, so a bot made the move.",
    other: "{name}’s time ran out, so a bot made the move.",
  },
  "said.left": "{name} left.",
  "said.removed": { by_you: "You removed {name}.", other: "{by} removed {name}." },
  "said.with": {
    one: "{names}, on the same device, has gone too.",
    other: "{names}, on the same device, have gone too.",
  },
  "said.stood_up": {
    you: "{by} took you off the table.",
    by_you: "You took {name} off the table.",
    other: "{by} took {name} off the table.",
  },
  "said.left_out": {
    you: "{by} went on without you. You can watch, and ask for a seat.",
    by_you: "You went on without {name}.",
    other: "{by} went on without {name}.",
  },
  "said.bot_gave_way": { you: "A bot gave you its seat.", other: "A bot gave {name} its seat." },
  "said.host": {
    you: "You are now the host.",
    to_you: "{name} has taken over from you as the host.",
    other: "{name} is now the host.",
  },
  "said.renamed": { you: "You are now called {name}.", other: "{other} is now called {name}." },
  "said.locked": { you: "You locked the room.", other: "{name} locked the room." },
  "said.unlocked": { you: "You unlocked the room.", other: "{name} unlocked the room." },
  "said.shuffled": { you: "You shuffled the seats.", other: "{name} shuffled the seats." },
  "said.seat_given": {
    you: "A new device was let into your seat.",
    other: "{name} is back in their seat, on another device.",
  },
  "said.seat_given.by": {
    you: "{by} let a new device into your seat.",
    by_you: "You let a new device into {name}’s seat.",
    other: "{by} let a new device into {name}’s seat.",
  },
  "said.seat_refused": {
    you: "You were not given the seat that you asked for.",
    other: "{name} was not given the seat that they asked for.",
  },
  "said.seat_refused.by": {
    you: "{by} said no when you asked for a seat back.",
    by_you: "You said no when {name} asked for a seat back.",
    other: "{by} said no when {name} asked for a seat back.",
  },
  "said.seat_request_lapsed": {
    you: "The seat that you asked for can no longer be had.",
    other: "The seat that {name} asked for can no longer be had.",
  },
  "said.borrower_left": {
    you: "Your other device has left. You have no seat in the next game unless you ask.",
    other: "{name} left on their other device, and has no seat in the next game.",
  },
  "said.borrower_left.playing": {
    you: "Your other device has left, so a bot took over for you.",
    other: "{name} left on their other device. A bot plays until they are back.",
  },
  "said.take_back_refused": {
    you: "You said no to the take-back.",
    to_you: "{name} said no, so your play stays.",
    other: "{name} said no to the take-back.",
  },
  "said.take_back_withdrawn": { you: "You let your play stay.", other: "{name} lets their play stay after all." },
  "said.take_back_lapsed": {
    you: "Things moved on before everyone had agreed, so your play stays.",
    other: "Things moved on, so {name}’s play stays.",
  },
  "said.resigned": { you: "You resigned.", other: "{name} resigned." },
  "said.end_refused": { you: "You would rather play on.", other: "{name} would rather play on." },
  "said.end_lapsed": {
    you: "Things moved on before everyone had agreed to stop. You can ask again.",
    other: "{name} wanted to stop, but things have moved on.",
  },
  "said.ended": { you: "The game ended early, at your wish.", other: "The game ended early, at {name}’s wish." },
  "said.ended.abandoned": {
    you: "The game was abandoned, at your wish.",
    other: "The game was abandoned, at {name}’s wish.",
  },
  "said.rematch_proposed": { you: "You would like a rematch.", other: "{name} would like a rematch." },
  "said.rematch_refused": {
    you: "You don’t want a rematch just now.",
    other: "{name} doesn’t want a rematch just now.",
  },
  "said.pace": { you: "You made this a game for now.", other: "{name} made this a game for now." },
  "said.pace.days": { you: "You made this a game over days.", other: "{name} made this a game over days." },
  "said.put_off": { you: "You let the game rest.", other: "{name} let the game rest." },
  "said.paused": { you: "You stopped the clock.", other: "{name} stopped the clock." },
  "said.night_ended": {
    you: "You ended the night. This game will count for the year, but not for tonight.",
    other: "{name} ended the night. This game will count for the year, but not for tonight.",
  },
  "said.night_ended.by": "{by} ended the night. This game will count for the year, but not for tonight.",
  "said.dealt_on": {
    you: "{by} started the next round, with a seat for you at another table.",
    other: "{by} started the next round, with a seat for {name} at another table.",
  },
  "said.resumed": { you: "You took the game up again.", other: "{name} took the game up again." },
};
