/** @type {Words} */
export default {
  "tab.chat": "Chat",
  "tab.history": "Züge",
  "tab.unseen": "Übrig",
  history: "Bisherige Züge",

  "chat.empty": "Noch ist es still. Sag Hallo!",
  "chat.message": "Nachricht",
  "chat.send": "Senden",
  "reaction.clap": "Applaus",
  "reaction.laugh": "Lachen",
  "reaction.wow": "Wow",
  "reaction.think": "Grübeln",
  "reaction.oops": "Hoppla",
  "reaction.heart": "Herz",

  "history.empty": "Noch hat niemand gelegt.",
  "unseen.secret": "Noch im Beutel oder bei den anderen",
  "unseen.open": "Noch im Beutel",
};
