/** @type {Words} */
export default {
  "profile.name": "Nom",
  "profile.animal": "Animal",
  "profile.colour": "Couleur",
  "profile.save": "Enregistrer",
  "profile.clash": "{name} a aussi cette couleur. À cette table, la dernière personne arrivée en emprunte une autre.",
  "paint.sky": "Bleu ciel",
  "paint.mint": "Menthe",
  "paint.lime": "Anis",
  "paint.sand": "Sable",
  "paint.peach": "Pêche",
  "paint.rose": "Rose",
  "paint.lilac": "Lilas",
  "paint.slate": "Ardoise",
};
