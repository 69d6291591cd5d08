/** @type {Words} */
export default {
  laying: "{name} legt gerade …",
  "laying.piece": "{name} probiert: {what}",
  "point.how": "Tippe auf einen Platz. Alle sehen es.",
  "point.keys": "Pfeiltasten wählen den Platz, Enter zeigt darauf.",
  "point.done": "Fertig",
  "point.at": "Zeigen auf: {what}",
  "point.own": "Du zeigst auf: {what}",
  "point.other": "{name} zeigt auf: {what}",
  "point.empty": "freier Platz",
  "point.look": "Schau!",
  "point.offline": "Ohne Verbindung sieht das niemand.",
};
