/** @type {Words} */
export default {
  "refusal.circle_not_found": "Aucun cercle n’a ce lien. Il a peut-être été remplacé.",
  "refusal.not_in_circle": "Tu ne fais pas partie de ce cercle.",
  "refusal.not_keeper": "Seule une personne responsable du cercle peut le faire.",
  "refusal.circle_locked": "Ce cercle est fermé. Une personne responsable peut l’ouvrir.",
  "refusal.removed_from_circle": "Tu ne fais plus partie de ce cercle : une personne responsable en a décidé ainsi.",
  "refusal.circle_full": "Un cercle compte au plus {count} membres.",
  "refusal.too_many_circles": "Une personne peut être dans {count} cercles.",
  "refusal.too_many_guests": "Un appareil accueille au plus {count} autres personnes.",
  "refusal.has_keeper": "Ce cercle a déjà une personne responsable.",
  "refusal.stale_round": "Quelqu’un vient de lancer une manche ou de clore la soirée.",
  "refusal.lone_player": "Une personne serait seule, car toutes les autres partagent un appareil à quatre.",
};
