/** @type {Words} */
export default {
  "tab.chat": "Chat",
  "tab.history": "Turns",
  "tab.unseen": "Unseen",
  history: "Turns so far",

  "chat.empty": "Nothing said yet. Say hello!",
  "chat.message": "Message",
  "chat.send": "Send",
  "reaction.clap": "Applause",
  "reaction.laugh": "Laugh",
  "reaction.wow": "Wow",
  "reaction.think": "Thinking",
  "reaction.oops": "Oops",
  "reaction.heart": "Heart",

  "history.empty": "Nobody has played yet.",
  "unseen.secret": "Still in the bag, or in another hand",
  "unseen.open": "Still in the bag",
};
