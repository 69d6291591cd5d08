/** @type {Words} */
export default {
  "tab.chat": "Chat",
  "tab.history": "Turns",
  "tab.unseen": "Unseen",

  "chat.empty": "Nothing said yet. Say hello!",
  "chat.message": "Message",
  "chat.send": "Send",
  "reaction.clap": "Applause",
  "reaction.laugh": "Laugh",
  "reaction.wow": "Wow",
  "reaction.think": "Thinking",
  "reaction.oops": "Oops",
  "reaction.heart": "Heart",
  "said.nudge": "{name} nudged {other}.",
  "said.hint": "{name} asked for a hint.",
  "said.minded": "A bot plays for {name} until they are back.",
  "said.left": "{name} left.",
  "said.host": "{name} is now the host.",
  "said.seat_given": "{name} is back, on another device.",
  "said.take_back_refused": "{name} said no to the take-back.",

  "history.empty": "Nobody has played yet.",
  "unseen.secret": "Still in the bag, or in another hand",
  "unseen.open": "Still in the bag",
};
