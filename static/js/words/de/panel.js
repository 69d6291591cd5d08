/** @type {Words} */
export default {
  "tab.chat": "Chat",
  "tab.history": "Züge",
  "tab.unseen": "Übrig",

  "chat.empty": "Noch ist es still. Sag Hallo!",
  "chat.message": "Nachricht",
  "chat.send": "Senden",
  "reaction.clap": "Applaus",
  "reaction.laugh": "Lachen",
  "reaction.wow": "Wow",
  "reaction.think": "Grübeln",
  "reaction.oops": "Hoppla",
  "reaction.heart": "Herz",
  "said.nudge": "{name} stupst {other} an.",
  "said.hint": "{name} hat nach einem Tipp gefragt.",
  "said.minded": "Ein Bot vertritt {name} bis zur Rückkehr.",
  "said.left": "{name} ist gegangen.",
  "said.host": "{name} ist jetzt Gastgeber.",
  "said.seat_given": "{name} ist zurück, an einem anderen Gerät.",
  "said.take_back_refused": "{name} ist gegen das Zurücknehmen.",

  "history.empty": "Noch hat niemand gelegt.",
  "unseen.secret": "Noch im Beutel oder bei den anderen",
  "unseen.open": "Noch im Beutel",
};
