/** @type {Words} */
export default {
  "refusal.circle_not_found": "Zu diesem Link gibt es keinen Kreis. Vielleicht wurde er ersetzt.",
  "refusal.not_in_circle": "Du bist nicht in diesem Kreis.",
  "refusal.not_keeper": "Das kann nur, wer den Kreis betreut.",
  "refusal.circle_locked": "Dieser Kreis ist geschlossen. Wer ihn betreut, kann ihn öffnen.",
  "refusal.removed_from_circle": "Du wurdest aus diesem Kreis entfernt.",
  "refusal.circle_full": "Ein Kreis hat Platz für {count} Mitglieder.",
  "refusal.too_many_circles": "Eine Person kann in {count} Kreisen sein.",
  "refusal.too_many_guests": "An einem Gerät ist Platz für {count} weitere Personen.",
  "refusal.has_keeper": "Dieser Kreis wird schon betreut.",
  "refusal.stale_round": "Jemand anderes hat gerade eine Runde gestartet oder den Abend beendet.",
  "refusal.lone_player": "Eine Person säße allein, weil sich alle anderen zu viert ein Gerät teilen.",
};
