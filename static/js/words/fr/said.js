/** @type {Words} */
export default {
  "said.nudge": {
    you: "Tu fais signe à {other}.",
    to_you: "{name} te fait signe.",
    other: "{name} fait signe à {other}.",
  },
  "said.hint": { you: "Tu as demandé un conseil.", other: "{name} a demandé un conseil." },
  "said.minded": { you: "Un robot a pris ton relais.", other: "Un robot joue pour {name} jusqu’à son retour." },
  "said.minded.by": {
    you: "{by} a fait jouer un robot pour toi.",
    by_you: "Tu fais jouer un robot pour {name} jusqu’à son retour.",
    other: "{by} fait jouer un robot pour {name} jusqu’à son retour.",
  },
  "said.back": { you: "Tu as repris la main au robot.", other: "{name} est de retour et reprend la main au robot." },
  "said.skipped": {
    you: "{by} a sauté ton tour.",
    by_you: "Tu as sauté le tour de {name}.",
    other: "{by} a sauté le tour de {name}.",
  },
  "said.expired": {
    you: "Ton temps est écoulé : un robot a joué le coup.",
    other: "Le temps de {name} est écoulé : un robot a joué le coup.",
  },
  "said.left": "{name} a quitté le salon.",
  "said.removed": { by_you: "Tu as fait sortir {name}.", other: "{by} a fait sortir {name}." },
  "said.with": {
    one: "{names}, sur le même appareil, part aussi.",
    other: "{names}, sur le même appareil, partent aussi.",
  },
  "said.stood_up": {
    you: "{by} a libéré ta place à table.",
    by_you: "Tu as retiré {name} de la table.",
    other: "{by} a retiré {name} de la table.",
  },
  "said.left_out": {
    you: "{by} a continué sans toi. Tu peux regarder et demander une place.",
    by_you: "Tu as continué sans {name}.",
    other: "{by} a continué sans {name}.",
  },
  "said.bot_gave_way": { you: "Un robot t’a cédé sa place.", other: "Un robot a cédé sa place à {name}." },
  "said.host": {
    you: "Tu es maintenant l’hôte.",
    to_you: "{name} te remplace comme hôte.",
    other: "{name} est maintenant l’hôte.",
  },
  "said.renamed": { you: "Tu t’appelles maintenant {name}.", other: "{other} s’appelle maintenant {name}." },
  "said.locked": { you: "Tu as verrouillé le salon.", other: "{name} a verrouillé le salon." },
  "said.unlocked": { you: "Tu as déverrouillé le salon.", other: "{name} a déverrouillé le salon." },
  "said.shuffled": { you: "Tu as mélangé les places.", other: "{name} a mélangé les places." },
  "said.seat_given": {
    you: "Un nouvel appareil a reçu l’accès à ta place.",
    other: "{name} a retrouvé sa place, sur un autre appareil.",
  },
  "said.seat_given.by": {
    you: "{by} a ouvert ta place à un nouvel appareil.",
    by_you: "Tu as ouvert la place de {name} à un nouvel appareil.",
    other: "{by} a ouvert la place de {name} à un nouvel appareil.",
  },
  "said.seat_refused": {
    you: "Tu n’as pas obtenu la place demandée.",
    other: "{name} n’a pas obtenu la place demandée.",
  },
  "said.seat_refused.by": {
    you: "{by} a refusé de te rendre une place.",
    by_you: "Tu as refusé de rendre une place à {name}.",
    other: "{by} a refusé de rendre une place à {name}.",
  },
  "said.seat_request_lapsed": {
    you: "La place que tu demandais n’est plus disponible.",
    other: "La place que demandait {name} n’est plus disponible.",
  },
  "said.borrower_left": {
    you: "Ton autre appareil a quitté le salon. Pour jouer la prochaine partie, demande une place.",
    other: "{name} a quitté sur son autre appareil et n’a pas de place dans la prochaine partie.",
  },
  "said.borrower_left.playing": {
    you: "Ton autre appareil a quitté le salon : un robot a pris ton relais.",
    other: "{name} a quitté sur son autre appareil. Un robot joue jusqu’à son retour.",
  },
  "said.take_back_refused": {
    you: "Tu refuses que le coup soit repris.",
    to_you: "{name} refuse : ton coup reste.",
    other: "{name} refuse que le coup soit repris.",
  },
  "said.take_back_withdrawn": { you: "Tu laisses ton coup.", other: "{name} laisse finalement son coup." },
  "said.take_back_lapsed": {
    you: "Les choses ont avancé avant l’accord de tous : ton coup reste.",
    other: "Les choses ont avancé : le coup de {name} reste.",
  },
  "said.resigned": { you: "Tu abandonnes.", other: "{name} abandonne." },
  "said.end_refused": { you: "Tu préfères continuer.", other: "{name} préfère continuer." },
  "said.end_lapsed": {
    you: "Les choses ont avancé avant que tous acceptent d’arrêter. Tu peux redemander.",
    other: "{name} voulait arrêter, mais les choses ont avancé.",
  },
  "said.ended": {
    you: "La partie a été écourtée à ta demande.",
    other: "La partie a été écourtée à la demande de {name}.",
  },
  "said.ended.abandoned": {
    you: "La partie a été annulée à ta demande.",
    other: "La partie a été annulée à la demande de {name}.",
  },
  "said.rematch_proposed": { you: "Tu aimerais une revanche.", other: "{name} aimerait une revanche." },
  "said.rematch_refused": {
    you: "Tu ne veux pas de revanche pour l’instant.",
    other: "{name} ne veut pas de revanche pour l’instant.",
  },
  "said.pace": {
    you: "Tu en as fait une partie pour maintenant.",
    other: "{name} en a fait une partie pour maintenant.",
  },
  "said.pace.days": {
    you: "Tu en as fait une partie sur plusieurs jours.",
    other: "{name} en a fait une partie sur plusieurs jours.",
  },
  "said.put_off": { you: "Tu as mis la partie en pause.", other: "{name} a mis la partie en pause." },
  "said.paused": { you: "Tu as arrêté la pendule.", other: "{name} a arrêté la pendule." },
  "said.night_ended": {
    you: "Tu as clos la soirée. Cette partie comptera pour l’année, mais pas pour ce soir.",
    other: "{name} a clos la soirée. Cette partie comptera pour l’année, mais pas pour ce soir.",
  },
  "said.night_ended.by": "{by} a clos la soirée. Cette partie comptera pour l’année, mais pas pour ce soir.",
  "said.dealt_on": {
    you: "{by} a lancé la manche suivante, avec une place pour toi à une autre table.",
    other: "{by} a lancé la manche suivante, avec une place pour {name} à une autre table.",
  },
  "said.resumed": { you: "Tu as repris la partie.", other: "{name} a repris la partie." },
};
