/** @type {Words} */
export default {
  "puzzle.top_score": "Finde den Zug mit den meisten Punkten.",
  "puzzle.top_score.missed": "Das waren {count} Punkte, und es geht mehr.",
  "puzzle.top_score.answer": "Dieser Zug bringt {count} Punkte, und keiner bringt mehr.",
  "puzzle.best_ending":
    "Der Beutel ist leer. Mit welchem Zug endet das Spiel für dich am besten? Wer alles legt, bekommt 6.",
  "puzzle.best_ending.missed": "Spielt ihr beide perfekt weiter, endet ein anderer Zug besser.",
  "puzzle.best_ending.answer": {
    one: "Bei bestem Spiel endet dieser Zug {count} Punkt besser als der punktstärkste.",
    other: "Bei bestem Spiel endet dieser Zug {count} Punkte besser als der punktstärkste.",
  },
  "puzzle.rival": "Dein Gegenüber hat:",
  "puzzle.then.rival": "Dein Gegenüber legt danach: {piece}",
  "puzzle.then.own": "Du legst danach: {piece}",
  "puzzle.left": { one: "Noch {count} Versuch.", other: "Noch {count} Versuche." },
  "puzzle.repeated": "Das hattest du schon versucht, es zählt also nicht.",
  "puzzle.solved": "Gelöst!",
  "puzzle.unsolved": "Hier ist die Lösung.",
  "puzzle.solvers": "Gelöst von {names}",
  "puzzle.share": "Ergebnis teilen",
  "puzzle.shared": "Qwirkle-Rätsel, {day}:",
  "puzzle.shared.solved": "Im {count}. Versuch gelöst.",
  "puzzle.shared.unsolved": "Nicht geschafft.",
  "refusal.bad_date": "Für dieses Datum gibt es kein Rätsel.",
};
