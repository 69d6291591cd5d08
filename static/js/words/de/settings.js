/** @type {Words} */
export default {
  settings: "Einstellungen",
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
