/** @type {Words} */
export default {
  device: "Un appareil",
  "device.add.note":
    "Ouvre ceci sur ton autre appareil pour y retrouver toutes tes parties. Valable une fois, pendant dix minutes.",
  "device.type": "Scanne, ou tape ceci sous « Tu as un code ? » :",
  "device.qr": "Code QR pour ajouter un appareil",
  "device.link": "Lien pour ajouter un appareil",
  "device.caution": "Garde-le pour toi : qui l’a peut jouer toutes tes parties à ta place.",
  "device.reach.computer":
    "Seul cet ordinateur peut joindre le serveur. Lance-le avec --share pour le joindre d’un autre appareil.",
  "device.reach.network": "Cela ne marche que sur le même Wi-Fi ou réseau.",
  "device.used": "Le code a été utilisé.",
  "device.expired": "Le code a expiré.",
  "device.another": "En créer un autre",
  "device.this": "celui-ci",
  "device.seen": "ajouté le {added}, utilisé le {seen}",
  "device.out": "Déconnecter",
  "device.out.note":
    "Cet appareil perd aussitôt toutes tes parties. Toi, tu les gardes. Un lien de secours créé dessus cesse de marcher.",
  "device.out.this":
    "Cet appareil perd toutes tes parties, et un lien de secours créé dessus cesse de marcher. Un autre de tes appareils peut les ramener.",
  "device.out.last":
    "C’est ton seul appareil, et tu n’as pas de lien de secours. Seule la personne qui gère le serveur pourrait te rendre toutes tes parties.",
  recovery: "Lien de secours",
  "recovery.why": "Ramène toutes tes parties si tu perds cet appareil ou si l’adresse du serveur change.",
  "recovery.made": "Tu en as créé un le {date}.",
  "recovery.note":
    "Garde ce lien en lieu sûr, par exemple dans un message à toi-même. Il amène toutes tes parties sur n’importe quel appareil, et ne pourra plus être affiché.",
  "recovery.paste":
    "L’adresse de ce serveur va changer : colle alors le lien sous « Tu as un code ? » à la nouvelle adresse.",
  "recovery.replace": "Remplacer le lien de secours",
  "recovery.replace.note": "Tu reçois un nouveau lien, et l’ancien ne marche plus.",
  "recovery.replace.lost": "Il est déconnecté. Si ton lien de secours s’y trouve, remplace-le aussi.",
  "me.delete": "Me supprimer",
  "me.delete.note":
    "Tu quittes tous les salons et cercles, et tous tes appareils sont déconnectés. Les parties et messages partagés gardent ton nom. C’est définitif.",
  "real_browser.note":
    "Cette appli a son propre navigateur, et ton navigateur habituel ne te reconnaîtra pas. Copie ce lien et colle-le dans Safari, Chrome ou un autre. Toutes tes parties y seront aussi. Il sert une fois, pendant dix minutes.",
  sign_in: "Se connecter en tant que {name}",
  "sign_in.note": "Ce lien apporte les parties de {name} dans ce navigateur. Si ce n’est pas toi, ferme cette fenêtre.",
  "sign_in.continue": "Continuer",
  "sign_in.owner": "Tu gères ce serveur",
  "sign_in.owner.note":
    "Ce lien t’en confie la gestion, dans ce navigateur. Tu pourras alors laisser revenir tes proches, avec toutes leurs parties.",
  "code.title": "Ce navigateur a déjà des parties",
  "code.ask": "Ce code appartient à {name}. Si quelqu’un d’autre te l’a envoyé, annule.",
  "code.switch": "Passer à {name}",
  "code.switch.note":
    "Ce navigateur montre alors les parties de {name}. Tu peux revenir sous « Toi et tes appareils ».",
  "code.join": "Réunir les deux : je suis aussi {name}",
  "code.join.note": "Tous les appareils de {name} reçoivent toutes les parties de ce navigateur.",
  "device.added": "Un appareil a été ajouté.",
  "device.out.only": "Cet appareil perd toutes tes parties. Ton lien de secours reste valable, et les ramène.",
};
