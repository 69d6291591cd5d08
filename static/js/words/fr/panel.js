/** @type {Words} */
export default {
  "tab.chat": "Discussion",
  "tab.history": "Tours",
  "tab.unseen": "Reste",

  "chat.empty": "Rien pour l’instant. Dis bonjour !",
  "chat.message": "Message",
  "chat.send": "Envoyer",
  "reaction.clap": "Bravo",
  "reaction.laugh": "Rire",
  "reaction.wow": "Waouh",
  "reaction.think": "Réflexion",
  "reaction.oops": "Oups",
  "reaction.heart": "Cœur",
  "said.nudge": "{name} fait signe à {other}.",
  "said.hint": "{name} a demandé un conseil.",
  "said.minded": "Un robot remplace {name} jusqu’à son retour.",
  "said.left": "{name} a quitté le salon.",
  "said.host": "{name} est maintenant l’hôte.",
  "said.seat_given": "{name} est de retour, sur un autre appareil.",
  "said.take_back_refused": "{name} refuse que le coup soit repris.",

  "history.empty": "Personne n’a encore joué.",
  "unseen.secret": "Encore dans le sac ou dans une autre main",
  "unseen.open": "Encore dans le sac",
};
