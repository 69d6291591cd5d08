/** @type {Words} */
export default {
  "result.you": "Du gewinnst!",
  "result.winners": { one: "{names} gewinnt!", other: "{names} gewinnen gemeinsam!" },
  "result.went_out": {
    you: "Du hast den letzten Stein gelegt und bekommst 6 Bonuspunkte.",
    other: "{name} hat den letzten Stein gelegt und bekommt 6 Bonuspunkte.",
  },
  "result.blocked": "Kein übriger Stein passt mehr, das Spiel endet ohne Bonus.",
  "result.stalled": "50 Runden lang hat niemand gelegt, das Spiel endet ohne Bonus.",
  "result.rematch": "Revanche",
  "result.review": "Rückblick",
  "result.host": "Der Gastgeber kann eine Revanche starten.",
  tally: "Bisher",
  "tally.wins": "Siege",
  "tally.points": "Punkte",
  games: "Bilanz und Spiele",
  "games.number": "Spiel {number}",
  "games.download": "Herunterladen",
};
