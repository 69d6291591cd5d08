/** @type {Words} */
export default {
  settings: "Settings",
  "pref.language": "Language",
  "pref.theme": "Look",
  "pref.theme.auto": "Automatic",
  "pref.theme.light": "Light",
  "pref.theme.dark": "Dark",
  "pref.motion": "Animation",
  "pref.help": "Help at the table",
  "pref.cells": "Light up where a piece fits",
  "pref.preview": "Show the score before I play",
  "pref.unseen": "Count unseen pieces (tap the bag)",
  "pref.signals": "When it’s my turn",
  "pref.sound": "Sounds",
  "pref.title": "Mark the browser tab",
  "pref.vibrate": "Vibrate",
  "pref.signals.note": "These work only while the page is open.",
  keys: "Keyboard",
  "keys.note":
    "Arrows move along the rack and Enter picks a piece. Arrows then step through its places, Enter lays it and Escape lets go. Shift with an arrow reorders the rack. On the board, arrows pan, + and − zoom, and 0 fits.",
};
