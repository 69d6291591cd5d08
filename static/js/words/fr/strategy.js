/** @type {Words} */
export default {
  strategy: "Stratégie",
  "strategy.try": "Essayer",
  "strategy.again": "Réessayer",
  "strategy.show": "Voir la solution",
  "strategy.next": "Suivant",
  "strategy.sixth": "{piece} : un Qwirkle ici",

  "strategy.two_lines": "Marquer deux fois",
  "strategy.two_lines.idea":
    "Une pièce qui est dans deux lignes compte dans les deux. Cherche donc aussi le long d’une ligne, pas seulement à ses bouts.",
  "strategy.two_lines.task": "Allonger la ligne rouge rapporte 4 points. Trouve le coup à 7.",
  "strategy.two_lines.less": "Cela rapporte {points}. Cherche une place où chaque nouvelle pièce est dans deux lignes.",
  "strategy.two_lines.done":
    "3 pour la ligne verte, 2 pour les ronds et 2 pour les carrés. Chaque nouvelle pièce compte deux fois.",

  "strategy.line_of_five": "Gare aux cinq",
  "strategy.line_of_five.idea":
    "Une ligne de cinq offre un Qwirkle au joueur suivant. Elle est sûre quand les trois exemplaires de sa sixième tuile sont sur la table.",
  "strategy.line_of_five.task": "Tu peux porter deux lignes à cinq. Choisis celle que personne ne pourra finir.",
  "strategy.line_of_five.none":
    "Cela ne fait pas de ligne de cinq. Regarde la ligne rouge et les ronds : quelle tuile manquerait à chacune ?",
  "strategy.line_of_five.open": "Seuls deux ronds orange sont sur la table. Qui a le troisième peut faire un Qwirkle.",
  "strategy.line_of_five.done":
    "Il manque un soleil rouge à la ligne rouge, et les trois sont sur la table. Personne ne peut la finir.",

  "strategy.keep_a_tile": "Garder une tuile",
  "strategy.keep_a_tile.idea":
    "La cinquième tuile d’une ligne rapporte 5 points, et la sixième 12. Si un autre coup vaut presque autant, garde la tienne pour la fin.",
  "strategy.keep_a_tile.task": "Marque au moins 4 points, et garde la tuile qui pourra faire un Qwirkle.",
  "strategy.keep_a_tile.open":
    "Cela rapporte {points}, mais quiconque a un soleil bleu peut maintenant faire le Qwirkle.",
  "strategy.keep_a_tile.spent": "Tu dépenses le trèfle bleu, l’une des deux tuiles qui manquent à la ligne bleue.",
  "strategy.keep_a_tile.less": "Tu gardes la bonne tuile, mais ne marques que {points}. Il y a un coup à 4.",
  "strategy.keep_a_tile.done":
    "Tu gardes le trèfle bleu. Si tu pioches un soleil bleu, ou si quelqu’un en ajoute un à la ligne, tu peux faire le Qwirkle.",

  "strategy.risk_or_trade": "Oser ou échanger",
  "strategy.risk_or_trade.idea":
    "Un gros score vaut bien une ligne ouverte quand peu de tuiles peuvent la finir. Avec un petit score et des jumelles en main, échange plutôt.",
  "strategy.risk.task":
    "Vous jouez à deux. Ton plus gros score laisserait une ligne de cinq. Joue le coup le plus rentable.",
  "strategy.risk.less":
    "Cela rapporte {points}, et il y en a 9 à prendre. Compte les soleils verts : quel est le risque ?",
  "strategy.risk.done":
    "9 points, et aucun autre coup ne dépasse 5. Ton adversaire n’a le dernier soleil vert qu’environ 1 fois sur 15.",
  "strategy.trade.task": "Une autre partie vient de commencer, et ta main est mauvaise. Que faire ?",
  "strategy.trade.played":
    "Cela ne rapporte que 2 points, et parmi les tuiles que tu gardes, aucune ne va avec une autre.",
  "strategy.trade.twins":
    "Échanger est juste, mais il te resterait des jumelles, qui ne vont jamais dans la même ligne.",
  "strategy.trade.done": "Aucun coup ne dépassait 2 points, donc l’échange coûte peu. Et tu te défais de tes jumelles.",

  "strategy.block": "Bloquer une place",
  "strategy.block.idea":
    "Une pièce à côté d’une place libre limite ce qui peut y aller. Cela peut empêcher un Qwirkle, mais te coûte souvent des points.",
  "strategy.block.task": "Suppose que le joueur suivant a un soleil rouge. Empêche son Qwirkle.",
  "strategy.block.open":
    "Le soleil rouge va encore au bout à droite, pour un Qwirkle. Pose à côté de cette place une pièce qui ne va pas avec lui.",
  "strategy.block.done":
    "Bloqué ! Tu marques 2 au lieu de 5, et il perd un coup à 12. Moins tu connais sa main, moins un blocage vaut la peine.",

  "strategy.reroll": "Bien relancer",
  "strategy.reroll.idea":
    "Relancer ne coûte pas de tour et ne change jamais la couleur. Relance les dés qui peuvent rapporter plus, et garde ceux qui marquent déjà.",
  "strategy.reroll.task": "Relance pour avoir la meilleure chance de Qwirkle, et garde 4 points sûrs en cas d’échec.",
  "strategy.reroll.played":
    "Cela rapporte {points}, mais ta relance gratuite est perdue. Il ne manque qu’un dé pour un Qwirkle.",
  "strategy.reroll.reds":
    "Seul un dé rouge peut devenir le soleil rouge. Chacun que tu gardes est une chance en moins.",
  "strategy.reroll.sure":
    "Les deux dés rouges, bien. Mais le rond jaune vaut 4 points sûrs, et le relancer ne peut pas donner le Qwirkle.",
  "strategy.reroll.done":
    "Deux dés rouges donnent le soleil 11 fois sur 36, presque 1 fois sur 3. Sinon, le rond jaune rapporte encore 4 points.",
};
