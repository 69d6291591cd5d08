/** @type {Words} */
export default {
  settings: "Réglages",
  leave_table: "Quitter la table",
  "leave_table.note": "Tu gardes ta place, et tu peux revenir.",
  "help.guide": "Montre-moi où toucher",
  "help.marks":
    "Un trait de couleur sous une pièce marque le dernier coup d’un autre joueur. Touche son nom pour le voir.",
  "pref.simple": "Grand et simple",
  "pref.language": "Langue",
  "pref.theme": "Apparence",
  "pref.theme.auto": "Automatique",
  "pref.theme.light": "Claire",
  "pref.theme.dark": "Sombre",
  "pref.motion": "Animations",
  "pref.help": "Aide en jeu",
  "pref.cells": "Éclairer les cases possibles",
  "pref.preview": "Voir les points avant de jouer",
  "pref.unseen": "Compter les pièces restantes (touche le sac)",
  "pref.signals": "Quand c’est mon tour",
  "pref.sound": "Sons",
  "pref.title": "Marquer l’onglet",
  "pref.vibrate": "Vibrer",
  "pref.signals.note": "Tout cela ne marche que si la page est ouverte.",
  keys: "Clavier",
  "keys.note":
    "Les flèches parcourent tes pièces et Entrée en choisit une. Les flèches parcourent alors ses cases, Entrée la pose et Échap la relâche. Maj avec une flèche range les pièces. Sur le plateau, les flèches déplacent la vue, + et − zooment, 0 montre tout.",
};
