/** @type {Words} */
export default {
  "tab.chat": "Discussion",
  "tab.history": "Tours",
  "tab.unseen": "Reste",
  history: "Tours joués",

  "chat.empty": "Rien pour l’instant. Dis bonjour !",
  "chat.message": "Message",
  "chat.send": "Envoyer",
  "reaction.clap": "Bravo",
  "reaction.laugh": "Rire",
  "reaction.wow": "Waouh",
  "reaction.think": "Réflexion",
  "reaction.oops": "Oups",
  "reaction.heart": "Cœur",

  "history.empty": "Personne n’a encore joué.",
  "unseen.secret": "Encore dans le sac ou dans une autre main",
  "unseen.open": "Encore dans le sac",
};
