/** @type {Words} */
export default {
  settings: "Einstellungen",
  leave_table: "Vom Tisch aufstehen",
  "leave_table.note": "Dein Platz bleibt dir, und du kannst zurückkommen.",
  "help.guide": "Zeig mir, wo ich tippe",
  "help.marks":
    "Ein farbiger Strich unter einem Stein zeigt den letzten Zug eines Mitspielers. Tippe auf den Namen, um ihn zu sehen.",
  "pref.simple": "Groß und einfach",
  "pref.language": "Sprache",
  "pref.theme": "Aussehen",
  "pref.theme.auto": "Automatisch",
  "pref.theme.light": "Hell",
  "pref.theme.dark": "Dunkel",
  "pref.motion": "Animationen",
  "pref.help": "Hilfe am Tisch",
  "pref.cells": "Zeigen, wo ein Stein passt",
  "pref.preview": "Punkte vor dem Legen zeigen",
  "pref.unseen": "Übrige Steine zählen (auf den Beutel tippen)",
  "pref.signals": "Wenn ich dran bin",
  "pref.sound": "Töne",
  "pref.title": "Browser-Tab markieren",
  "pref.vibrate": "Vibrieren",
  "pref.signals.note": "Das alles geht nur, solange die Seite offen ist.",
  keys: "Tastatur",
  "keys.note":
    "Die Pfeile gehen durch deine Steine, Enter wählt einen. Dann gehen die Pfeile durch seine Plätze, Enter legt ihn, Escape lässt ihn los. Umschalt mit Pfeil ordnet die Steine um. Auf dem Spielfeld verschieben die Pfeile, + und − zoomen, 0 zeigt alles.",
};
