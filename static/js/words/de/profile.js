/** @type {Words} */
export default {
  "profile.name": "Name",
  "profile.animal": "Tier",
  "profile.colour": "Farbe",
  "profile.save": "Speichern",
  "profile.clash": "{name} hat diese Farbe auch. An diesem Tisch leiht sich eine andere, wer später kam.",
  "paint.sky": "Himmelblau",
  "paint.mint": "Minze",
  "paint.lime": "Limette",
  "paint.sand": "Sand",
  "paint.peach": "Pfirsich",
  "paint.rose": "Rosa",
  "paint.lilac": "Flieder",
  "paint.slate": "Schiefer",
};
