/** @type {Words} */
export default {
  "result.you": "Tu as gagné !",
  "result.winners": { one: "{names} gagne !", other: "{names} gagnent ensemble !" },
  "result.went_out": {
    you: "Tu as posé ta dernière pièce et gagnes 6 points de bonus.",
    other: "{name} a posé sa dernière pièce et gagne 6 points de bonus.",
  },
  "result.blocked": "Plus aucune pièce ne va nulle part : la partie finit sans bonus.",
  "result.stalled": "Personne n’a rien posé pendant 50 tours : la partie finit sans bonus.",
  "result.rematch": "Revanche",
  "result.review": "Revoir",
  "result.host": "L’hôte peut lancer une revanche.",
  tally: "Jusqu’ici",
  "tally.wins": "Victoires",
  "tally.points": "Points",
  games: "Bilan et parties",
  "games.number": "Partie {number}",
  "games.download": "Télécharger",
};
