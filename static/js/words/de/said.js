/** @type {Words} */
export default {
  "said.nudge": { you: "Du stupst {other} an.", to_you: "{name} stupst dich an.", other: "{name} stupst {other} an." },
  "said.hint": { you: "Du hast nach einem Tipp gefragt.", other: "{name} hat nach einem Tipp gefragt." },
  "said.minded": {
    you: "Ein Bot ist für dich eingesprungen.",
    other: "Ein Bot spielt für {name}, bis {name} zurück ist.",
  },
  "said.minded.by": {
    you: "{by} hat einen Bot für dich einspringen lassen.",
    by_you: "Du lässt einen Bot für {name} spielen, bis {name} zurück ist.",
    other: "{by} lässt einen Bot für {name} spielen, bis {name} zurück ist.",
  },
  "said.back": { you: "Du hast den Bot abgelöst.", other: "{name} ist zurück und löst den Bot ab." },
  "said.skipped": {
    you: "{by} hat deinen Zug übersprungen.",
    by_you: "Du hast den Zug von {name} übersprungen.",
    other: "{by} hat den Zug von {name} übersprungen.",
  },
  "said.expired": {
    you: "Deine Zeit ist abgelaufen, also hat ein Bot gezogen.",
    other: "Die Zeit von {name} ist abgelaufen, also hat ein Bot gezogen.",
  },
  "said.left": "{name} ist gegangen.",
  "said.removed": { by_you: "Du hast {name} entfernt.", other: "{by} hat {name} entfernt." },
  "said.with": { one: "{names}, am selben Gerät, ist auch weg.", other: "{names}, am selben Gerät, sind auch weg." },
  "said.stood_up": {
    you: "{by} hat dich vom Tisch genommen.",
    by_you: "Du hast {name} vom Tisch genommen.",
    other: "{by} hat {name} vom Tisch genommen.",
  },
  "said.left_out": {
    you: "{by} hat ohne dich weitergemacht. Du kannst zuschauen und um einen Platz bitten.",
    by_you: "Du hast ohne {name} weitergemacht.",
    other: "{by} hat ohne {name} weitergemacht.",
  },
  "said.bot_gave_way": {
    you: "Ein Bot hat dir seinen Platz überlassen.",
    other: "Ein Bot hat {name} seinen Platz überlassen.",
  },
  "said.host": {
    you: "Du bist jetzt Gastgeber.",
    to_you: "{name} hat dich als Gastgeber abgelöst.",
    other: "{name} ist jetzt Gastgeber.",
  },
  "said.renamed": { you: "Du heißt jetzt {name}.", other: "{other} heißt jetzt {name}." },
  "said.locked": { you: "Du hast den Raum abgeschlossen.", other: "{name} hat den Raum abgeschlossen." },
  "said.unlocked": { you: "Du hast den Raum aufgeschlossen.", other: "{name} hat den Raum aufgeschlossen." },
  "said.shuffled": { you: "Du hast die Plätze gemischt.", other: "{name} hat die Plätze gemischt." },
  "said.seat_given": {
    you: "Ein neues Gerät wurde auf deinen Platz gelassen.",
    other: "{name} ist zurück am eigenen Platz, mit einem anderen Gerät.",
  },
  "said.seat_given.by": {
    you: "{by} hat ein neues Gerät auf deinen Platz gelassen.",
    by_you: "Du hast ein neues Gerät auf den Platz von {name} gelassen.",
    other: "{by} hat ein neues Gerät auf den Platz von {name} gelassen.",
  },
  "said.seat_refused": {
    you: "Du hast den erbetenen Platz nicht bekommen.",
    other: "{name} hat den erbetenen Platz nicht bekommen.",
  },
  "said.seat_refused.by": {
    you: "{by} hat abgelehnt, als du einen Platz zurückwolltest.",
    by_you: "Du hast abgelehnt, als {name} einen Platz zurückwollte.",
    other: "{by} hat abgelehnt, als {name} einen Platz zurückwollte.",
  },
  "said.seat_request_lapsed": {
    you: "Den Platz, um den du gebeten hast, gibt es nicht mehr.",
    other: "Den Platz, um den {name} gebeten hat, gibt es nicht mehr.",
  },
  "said.borrower_left": {
    you: "Dein anderes Gerät ist gegangen. Im nächsten Spiel hast du nur auf Wunsch einen Platz.",
    other: "{name} ist am anderen Gerät gegangen und hat im nächsten Spiel keinen Platz.",
  },
  "said.borrower_left.playing": {
    you: "Dein anderes Gerät ist gegangen, also ist ein Bot für dich eingesprungen.",
    other: "{name} ist am anderen Gerät gegangen. Bis zur Rückkehr spielt ein Bot.",
  },
  "said.take_back_refused": {
    you: "Du bist gegen das Zurücknehmen.",
    to_you: "{name} ist dagegen, also bleibt dein Zug liegen.",
    other: "{name} ist gegen das Zurücknehmen.",
  },
  "said.take_back_withdrawn": { you: "Du lässt deinen Zug liegen.", other: "{name} lässt den Zug doch liegen." },
  "said.take_back_lapsed": {
    you: "Es ging weiter, bevor alle zugestimmt hatten, also bleibt dein Zug liegen.",
    other: "Es ging weiter, also bleibt der Zug von {name} liegen.",
  },
  "said.resigned": { you: "Du hast aufgegeben.", other: "{name} hat aufgegeben." },
  "said.end_refused": { you: "Du möchtest lieber weiterspielen.", other: "{name} möchte lieber weiterspielen." },
  "said.end_lapsed": {
    you: "Es ging weiter, bevor alle dem Aufhören zugestimmt hatten. Du kannst noch einmal fragen.",
    other: "{name} wollte aufhören, aber es ging weiter.",
  },
  "said.ended": {
    you: "Das Spiel wurde auf deinen Wunsch vorzeitig beendet.",
    other: "Das Spiel wurde auf Wunsch von {name} vorzeitig beendet.",
  },
  "said.ended.abandoned": {
    you: "Das Spiel wurde auf deinen Wunsch abgebrochen.",
    other: "Das Spiel wurde auf Wunsch von {name} abgebrochen.",
  },
  "said.rematch_proposed": { you: "Du möchtest eine Revanche.", other: "{name} möchte eine Revanche." },
  "said.rematch_refused": {
    you: "Du möchtest gerade keine Revanche.",
    other: "{name} möchte gerade keine Revanche.",
  },
  "said.pace": {
    you: "Du hast daraus ein Spiel für jetzt gemacht.",
    other: "{name} hat daraus ein Spiel für jetzt gemacht.",
  },
  "said.pace.days": {
    you: "Du hast daraus ein Spiel über Tage gemacht.",
    other: "{name} hat daraus ein Spiel über Tage gemacht.",
  },
  "said.put_off": { you: "Du lässt das Spiel ruhen.", other: "{name} lässt das Spiel ruhen." },
  "said.paused": { you: "Du hast die Uhr angehalten.", other: "{name} hat die Uhr angehalten." },
  "said.night_ended": {
    you: "Du hast den Abend beendet. Dieses Spiel zählt fürs Jahr, aber nicht für heute Abend.",
    other: "{name} hat den Abend beendet. Dieses Spiel zählt fürs Jahr, aber nicht für heute Abend.",
  },
  "said.night_ended.by": "{by} hat den Abend beendet. Dieses Spiel zählt fürs Jahr, aber nicht für heute Abend.",
  "said.dealt_on": {
    you: "{by} hat die nächste Runde gestartet, mit einem Platz für dich an einem anderen Tisch.",
    other: "{by} hat die nächste Runde gestartet, mit einem Platz für {name} an einem anderen Tisch.",
  },
  "said.resumed": { you: "Du hast das Spiel wieder aufgenommen.", other: "{name} hat das Spiel wieder aufgenommen." },
};
