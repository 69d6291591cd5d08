/** @type {Words} */
export default {
  call: "Votre appel",
  "call.join": "Rejoindre l’appel",
  "call.add": "Ajouter le lien de l’appel",
  "call.change": "Changer le lien de l’appel",
  "call.note":
    "Vous êtes en appel ? Colle son lien, ou toute l’invitation. Tout le monde ici aura un bouton pour le rejoindre.",
  "call.link": "Lien de l’appel",
  "call.save": "Le montrer à tout le monde ici",
  "call.remove": "Retirer le lien",
  "call.missing": "Colle d’abord le lien.",
  "call.later": "Le lien de l’appel reste dans la discussion.",
  "refusal.bad_call": "Il n’y a pas de lien utilisable. Il doit commencer par https://",
};
