/** @type {Words} */
export default {
  "book.lead":
    "De deux à quatre personnes forment à tour de rôle des lignes d’une couleur ou d’une forme. Plus la ligne est longue, plus elle rapporte, et le meilleur score gagne.",
  "book.ruling": "Notre arbitrage",
  "book.ruling.note":
    "Cette étiquette signale notre propre réponse à une question que les règles officielles laissent ouverte.",
  "book.refused": "Interdit",
  "book.picture": "Sur la table : {board}. On pose : {play}.",
  "book.pieces": "Les pièces",
  "book.pieces.kinds":
    "Il y a six couleurs (rouge, orange, jaune, vert, bleu, violet) et six formes (rond, carré, losange, étoile, trèfle, soleil).",
  "book.pieces.picture": "Les 36 sortes de pièces, avec une rangée par couleur et une colonne par forme.",
  "book.pieces.classic": "Chacune de ces 36 tuiles existe en trois exemplaires, soit 108 en tout.",
  "book.pieces.cubes":
    "Le jeu compte 90 dés, 15 par couleur, et chacun porte les six formes. Un dé est lancé dès qu’il est pioché : la même face peut donc sortir autant de fois que le veut le hasard. Sa couleur ne change jamais, et un dé posé ne se retourne plus.",
  "book.hands.classic":
    "Tu en as six, que personne d’autre ne voit. Tout le monde sait combien chacun en a, et combien il en reste dans le sac.",
  "book.hands.cubes": "Tu en as six. Les autres joueurs et le public les voient à tout moment.",
  "book.lines": "Les lignes",
  "book.lines.what":
    "Deux pièces ou plus qui se suivent, en largeur ou en hauteur, forment une ligne. La table n’a pas de bord.",
  "book.lines.match":
    "Elles ont soit la même couleur et des formes toutes différentes, soit la même forme et des couleurs toutes différentes. Une ligne ne dépasse donc jamais six pièces.",
  "book.play": "Poser des pièces",
  "book.play.line":
    "À ton tour, pose autant de pièces que tu veux sur des cases libres, toutes dans la même ligne. Tu peux en ajouter aux deux bouts, tant qu’il ne reste aucun trou entre tes pièces.",
  "book.play.touch": "Sauf au tout premier coup, l’une d’elles doit toucher une pièce d’un tour précédent.",
  "book.play.legal":
    "Chaque ligne que tu crées ou prolonges doit être correcte, y compris celles qui croisent la tienne et deux lignes que tu réunis.",
  "book.play.order":
    "L’ordre dans lequel tu les poses est sans importance. Seule compte leur place quand tu appuies sur « [turn.play] ».",
  "book.play.draw": "Ta main est ensuite complétée à six, dans la limite de ce que contient le sac.",
  "book.score": "Les points",
  "book.score.lines":
    "Chaque ligne que tu as créée ou prolongée rapporte un point par pièce, ancienne ou nouvelle. Une ligne compte une fois, et une pièce au croisement de deux lignes compte dans chacune.",
  "book.score.qwirkle":
    "Compléter une ligne de six, c’est un Qwirkle, qui vaut 6 points de plus. On peut en faire plusieurs en un tour.",
  "book.score.lone": "Si la partie s’ouvre sur une seule pièce, elle rapporte 1 point.",
  "book.start": "Qui commence",
  "book.start.classic":
    "La personne qui a le plus de tuiles d’une couleur ou d’une forme commence, et doit en poser autant. Les jumelles ne comptent qu’une fois.",
  "book.start.classic.tie":
    "En cas d’égalité, les règles officielles font commencer la personne la plus âgée. Ici, c’est la mieux placée dans l’ordre des sièges.",
  "book.start.cubes":
    "Les règles officielles font commencer la personne la plus âgée. Ici, c’est le premier siège, et l’hôte peut changer l’ordre avant la partie. Il faut poser la plus longue ligne que permettent ses dés.",
  "book.start.cubes.roll":
    "S’il n’y en a même pas deux qui vont ensemble, les six sont relancés automatiquement jusqu’à ce que ce soit le cas.",
  "book.start.cubes.fixed": "Au premier tour de la partie, on ne peut pas choisir de relancer.",
  "book.trade": "Échanger",
  "book.trade.how":
    "Au lieu de poser, tu peux échanger de une à six tuiles, si le sac en contient assez. Tu pioches les nouvelles avant d’y remettre les anciennes.",
  "book.trade.cost":
    "Cela prend tout ton tour et ne rapporte rien. Les autres ne voient que le nombre de tuiles. On n’échange pas au premier tour de la partie.",
  "book.trade.empty": "Quand le sac est vide, tu dois poser une tuile si tu le peux. Sinon, tu passes ton tour.",
  "book.pass": "Si tu ne peux ni poser ni échanger, le jeu passe pour toi et explique pourquoi à toute la table.",
  "book.reroll": "Relancer",
  "book.reroll.how": "Avant de poser, tu peux relancer les dés de ton choix, une fois par tour.",
  "book.reroll.then": "Que tu relances ou non, tu poses ensuite au moins un dé. Les dés ne s’échangent pas.",
  "book.reroll.must":
    "Si rien ne va, tu dois relancer. Si rien ne va encore, le jeu relance tous tes dés jusqu’à ce que l’un d’eux convienne.",
  "book.stuck": "Quand relancer ne sert à rien",
  "book.stuck.pass":
    "Si tes dés ne vont nulle part, quelle que soit leur face, le jeu passe pour toi et explique pourquoi à toute la table.",
  "book.stuck.redraw":
    "Si tout le monde est bloqué ainsi alors que le sac contient un dé utile, la main de la personne dont c’est le tour retourne au sac et est repiochée jusqu’à en contenir un. Son tour se joue alors normalement, et la table est prévenue.",
  "book.end": "La fin",
  "book.end.out":
    "Une fois le sac vide, la première personne à poser sa dernière pièce gagne 6 points de plus, et la partie s’arrête aussitôt.",
  "book.end.win": "Le meilleur score l’emporte.",
  "book.end.tie": "En cas d’égalité en tête, la victoire est partagée.",
  "book.end.classic":
    "Si plus aucune tuile, en main ou dans le sac, n’a de place, la partie s’arrête sans les 6 points de bonus. Un carré complet de six sur six y mène avant que le sac soit vide.",
  "book.end.cubes":
    "Si plus aucun dé, en main ou dans le sac, ne peut aller nulle part, la partie s’arrête sans les 6 points de bonus.",
  "book.end.stalled":
    "Si personne ne pose de pièce pendant 50 tours de table d’affilée, la partie s’arrête sur le score du moment. Les échanges, les tours passés et les tours sautés comptent tous.",
  "book.house": "L’hôte peut les activer avant la partie.",
  "book.house.open_hands": "Tout le monde voit les tuiles des autres, comme toujours dans Cubes.",
  "book.house.free_opening": "Le premier siège commence, avec le coup de son choix.",
  "book.house.short_game": "On joue avec deux exemplaires de chaque tuile (72), ou avec 60 dés.",
  "book.figure.colour": "Une couleur, quatre formes.",
  "book.figure.shape": "Une forme, quatre couleurs.",
  "book.figure.twins": "La ligne a déjà un carré rouge.",
  "book.figure.mixed": "Aller avec sa voisine ne suffit pas.",
  "book.figure.ends": "Une pièce à chaque bout de la ligne.",
  "book.figure.apart": "La nouvelle pièce ne touche rien.",
  "book.figure.corner": "Les nouvelles pièces sont dans deux lignes différentes.",
  "book.figure.gap": "Il reste un trou entre les nouvelles pièces.",
  "book.figure.cross": "Trois pièces orange en largeur, et deux ronds en hauteur.",
  "book.figure.qwirkle": "Le sixième trèfle fait un Qwirkle.",
  "book.figure.double": "Deux Qwirkles en un tour : le violet en largeur, les trèfles en hauteur.",
  "book.figure.block": "Seul le rouge peut toucher un bloc rouge de deux sur deux.",
};
