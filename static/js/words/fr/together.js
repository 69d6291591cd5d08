/** @type {Words} */
export default {
  laying: "{name} pose des pièces…",
  "laying.piece": "{name} essaie : {what}",
  "point.how": "Touche une case. Tout le monde la voit.",
  "point.keys": "Les flèches choisissent la case, Entrée la montre.",
  "point.done": "Terminé",
  "point.at": "Montrer : {what}",
  "point.own": "Tu montres : {what}",
  "point.other": "{name} montre : {what}",
  "point.empty": "une case vide",
  "point.look": "Regarde !",
  "point.offline": "Sans connexion, personne ne le voit.",
};
