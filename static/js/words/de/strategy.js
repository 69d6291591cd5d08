/** @type {Words} */
export default {
  strategy: "Strategie",
  "strategy.try": "Ausprobieren",
  "strategy.again": "Noch mal",
  "strategy.show": "Lösung zeigen",
  "strategy.next": "Weiter",
  "strategy.sixth": "{piece}: hier ein Qwirkle",

  "strategy.two_lines": "Doppelt punkten",
  "strategy.two_lines.idea":
    "Ein Stein, der in zwei Reihen liegt, zählt in beiden. Suche also auch neben einer Reihe, nicht nur an ihren Enden.",
  "strategy.two_lines.task": "Die rote Reihe zu verlängern bringt 4 Punkte. Finde den Zug für 7.",
  "strategy.two_lines.less": "Das bringt {points}. Suche einen Platz, an dem jeder neue Stein in zwei Reihen liegt.",
  "strategy.two_lines.done":
    "3 für die grüne Reihe, 2 für die Kreise und 2 für die Quadrate. Jeder neue Stein zählt doppelt.",

  "strategy.line_of_five": "Vorsicht bei fünf",
  "strategy.line_of_five.idea":
    "Eine Fünferreihe bietet dem Nächsten ein Qwirkle an. Sicher ist sie, wenn ihr sechster Stein schon dreimal auf dem Tisch liegt.",
  "strategy.line_of_five.task": "Du kannst zwei Reihen auf fünf bringen. Wähle die, die niemand vollenden kann.",
  "strategy.line_of_five.none":
    "Das ergibt keine Fünferreihe. Sieh dir die rote Reihe und die Kreise an: Welcher Stein würde jeweils noch fehlen?",
  "strategy.line_of_five.open":
    "Erst zwei orange Kreise liegen auf dem Tisch. Wer den dritten hat, kann ein Qwirkle legen.",
  "strategy.line_of_five.done":
    "Der roten Reihe fehlt die rote Sonne, und alle drei liegen schon. Niemand kann sie vollenden.",

  "strategy.keep_a_tile": "Einen Stein aufheben",
  "strategy.keep_a_tile.idea":
    "Der fünfte Stein einer Reihe bringt 5 Punkte, der sechste 12. Ist ein anderer Zug fast so gut, hebe deinen als sechsten auf.",
  "strategy.keep_a_tile.task": "Hole mindestens 4 Punkte und behalte den Stein, der später ein Qwirkle bringen kann.",
  "strategy.keep_a_tile.open": "Das bringt {points}, aber jetzt kann jeder mit einer blauen Sonne das Qwirkle legen.",
  "strategy.keep_a_tile.spent":
    "Damit ist das blaue Kleeblatt weg, einer der zwei Steine, die der blauen Reihe fehlen.",
  "strategy.keep_a_tile.less": "Du behältst den richtigen Stein, holst aber nur {points}. Es gibt einen Zug für 4.",
  "strategy.keep_a_tile.done":
    "Du behältst das blaue Kleeblatt. Ziehst du eine blaue Sonne oder legt jemand eine an, kannst du das Qwirkle legen.",

  "strategy.risk_or_trade": "Wagen oder tauschen",
  "strategy.risk_or_trade.idea":
    "Viele Punkte sind eine offene Reihe wert, wenn nur wenige Steine sie vollenden. Bei wenigen Punkten und lauter Zwillingen tausche lieber.",
  "strategy.risk.task":
    "Ihr spielt zu zweit. Dein punktstärkster Zug ließe eine Fünferreihe offen. Mach den Zug, der sich am meisten lohnt.",
  "strategy.risk.less": "Das bringt {points}, und 9 wären zu haben. Zähle die grünen Sonnen: Wie groß ist das Risiko?",
  "strategy.risk.done":
    "9 Punkte, und kein anderer Zug bringt mehr als 5. Die letzte grüne Sonne hat dein Gegenüber nur in etwa 1 von 15 Fällen.",
  "strategy.trade.task": "Ein anderes Spiel hat gerade begonnen, und deine Steine sind schlecht. Was nun?",
  "strategy.trade.played": "Das bringt nur 2 Punkte, und von deinen übrigen Steinen passen keine zwei in eine Reihe.",
  "strategy.trade.twins": "Tauschen ist richtig, aber du hättest noch Zwillinge, und die passen nie in eine Reihe.",
  "strategy.trade.done":
    "Kein Zug brachte mehr als 2 Punkte, der Tausch kostet also wenig. Und deine Zwillinge bist du los.",

  "strategy.block": "Einen Platz sperren",
  "strategy.block.idea":
    "Ein Stein neben einem freien Platz schränkt ein, was dort passt. Das kann ein Qwirkle verhindern, kostet dich aber oft Punkte.",
  "strategy.block.task": "Angenommen, der Nächste hat eine rote Sonne. Verhindere sein Qwirkle.",
  "strategy.block.open":
    "Die rote Sonne passt noch ans rechte Ende, für ein Qwirkle. Lege neben diesen Platz etwas, das nicht zu ihr passt.",
  "strategy.block.done":
    "Gesperrt! Du holst 2 statt 5 Punkte, und ihm entgeht ein Zug für 12. Je weniger du über seine Steine weißt, desto weniger lohnt das.",

  "strategy.reroll": "Mit Plan würfeln",
  "strategy.reroll.idea":
    "Würfeln kostet keinen Zug und ändert nie die Farbe. Wirf die Würfel, die mehr bringen können, und behalte die, die schon punkten.",
  "strategy.reroll.task":
    "Würfle mit der besten Chance auf ein Qwirkle und behalte sichere 4 Punkte, falls es nicht klappt.",
  "strategy.reroll.played": "Das bringt {points}, aber dein freier Wurf verfällt. Zum Qwirkle fehlt nur ein Würfel.",
  "strategy.reroll.reds":
    "Nur ein roter Würfel kann zur roten Sonne werden. Jeder, den du behältst, ist eine Chance weniger.",
  "strategy.reroll.sure":
    "Beide roten Würfel, gut. Aber der gelbe Kreis bringt sichere 4 Punkte, und ihn zu werfen bringt kein Qwirkle.",
  "strategy.reroll.done":
    "Zwei rote Würfel bringen die Sonne in 11 von 36 Fällen, fast jedes dritte Mal. Sonst bringt der gelbe Kreis noch 4 Punkte.",
};
