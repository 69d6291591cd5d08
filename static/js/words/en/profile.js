/** @type {Words} */
export default {
  "profile.name": "Name",
  "profile.animal": "Animal",
  "profile.colour": "Colour",
  "profile.save": "Save",
  "profile.clash": "{name} has this colour too. At this table, whoever came later borrows another.",
  "paint.sky": "Sky blue",
  "paint.mint": "Mint",
  "paint.lime": "Lime",
  "paint.sand": "Sand",
  "paint.peach": "Peach",
  "paint.rose": "Pink",
  "paint.lilac": "Lilac",
  "paint.slate": "Slate",
};
