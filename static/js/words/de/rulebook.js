/** @type {Words} */
export default {
  "book.lead":
    "Zwei bis vier Leute bauen reihum Reihen aus einer Farbe oder einer Form. Längere Reihen bringen mehr, und die meisten Punkte gewinnen.",
  "book.ruling": "Unsere Auslegung",
  "book.ruling.note": "So markieren wir unsere eigene Antwort auf eine Frage, die die offiziellen Regeln offenlassen.",
  "book.refused": "Nicht erlaubt",
  "book.picture": "Auf dem Tisch: {board}. Neu gelegt: {play}.",
  "book.pieces": "Die Steine",
  "book.pieces.kinds":
    "Es gibt sechs Farben (Rot, Orange, Gelb, Grün, Blau, Violett) und sechs Formen (Kreis, Quadrat, Raute, Stern, Kleeblatt, Sonne).",
  "book.pieces.picture": "Alle 36 Sorten, mit einer Zeile pro Farbe und einer Spalte pro Form.",
  "book.pieces.classic": "Jeden dieser 36 Steine gibt es dreimal, zusammen also 108.",
  "book.pieces.cubes":
    "Das Spiel hat 90 Würfel, 15 pro Farbe, und jeder trägt alle sechs Formen. Ein Würfel wird beim Ziehen geworfen, dieselbe Seite kann also beliebig oft vorkommen. Die Farbe bleibt dabei immer gleich, und ein gelegter Würfel wird nicht mehr gedreht.",
  "book.hands.classic":
    "Du hast sechs davon, und nur du siehst sie. Alle sehen, wie viele Steine jeder hat und wie viele im Beutel sind.",
  "book.hands.cubes": "Du hast sechs davon. Wer mitspielt oder zuschaut, sieht sie jederzeit.",
  "book.lines": "Reihen",
  "book.lines.what":
    "Zwei oder mehr Steine direkt nebeneinander oder untereinander bilden eine Reihe. Der Tisch hat keinen Rand.",
  "book.lines.match":
    "Entweder haben sie dieselbe Farbe und lauter verschiedene Formen oder dieselbe Form und lauter verschiedene Farben. Länger als sechs wird eine Reihe darum nie.",
  "book.play": "Steine legen",
  "book.play.line":
    "In deinem Zug legst du beliebig viele deiner Steine auf freie Plätze, alle in dieselbe Reihe. Du darfst an beiden Enden anlegen, solange zwischen deinen Steinen keine Lücke bleibt.",
  "book.play.touch": "Außer im allerersten Zug muss einer davon neben einem Stein aus einem früheren Zug liegen.",
  "book.play.legal":
    "Jede Reihe, die du bildest oder verlängerst, muss stimmen. Das gilt auch für Querreihen und für zwei Reihen, die du zu einer verbindest.",
  "book.play.order":
    "Welchen Stein du zuerst hinlegst, ist egal. Es zählt, wie sie liegen, wenn du „[turn.play]“ drückst.",
  "book.play.draw": "Danach wird deine Hand wieder auf sechs aufgefüllt, soweit der Beutel reicht.",
  "book.score": "Punkte",
  "book.score.lines":
    "Für jede Reihe, die du gebildet oder verlängert hast, bekommst du einen Punkt pro Stein, ob alt oder neu. Jede Reihe zählt einmal, und ein Stein auf einer Kreuzung zählt in beiden.",
  "book.score.qwirkle":
    "Wer eine Reihe auf sechs bringt, hat ein Qwirkle und bekommt 6 Punkte extra. In einem Zug sind auch mehrere möglich.",
  "book.score.lone": "Beginnt das Spiel mit einem einzelnen Stein, bringt er 1 Punkt.",
  "book.start": "Wer beginnt",
  "book.start.classic":
    "Wer die meisten Steine einer Farbe oder einer Form hat, beginnt und muss so viele legen. Zwillinge zählen nur einmal.",
  "book.start.classic.tie":
    "Bei Gleichstand beginnt laut den offiziellen Regeln, wer älter ist. Hier beginnt, wer weiter vorn sitzt.",
  "book.start.cubes":
    "Laut den offiziellen Regeln beginnt, wer am ältesten ist. Hier beginnt der erste Platz, und der Gastgeber kann die Plätze vor dem Spiel umstellen. Wer beginnt, legt die längste Reihe, die die eigenen Würfel hergeben.",
  "book.start.cubes.roll":
    "Passen nicht einmal zwei zusammen, werden alle sechs automatisch neu geworfen, bis es klappt.",
  "book.start.cubes.fixed": "Im ersten Zug des Spiels darfst du nicht freiwillig neu würfeln.",
  "book.trade": "Tauschen",
  "book.trade.how":
    "Statt zu legen, darfst du einen bis alle sechs Steine tauschen, sofern der Beutel so viele enthält. Du ziehst die neuen, bevor die alten hineinkommen.",
  "book.trade.cost":
    "Das ist dein ganzer Zug und bringt keine Punkte. Die anderen sehen nur die Anzahl. Im ersten Zug des Spiels wird nicht getauscht.",
  "book.trade.empty": "Ist der Beutel leer, musst du legen, wenn etwas passt. Passt nichts, setzt du aus.",
  "book.pass": "Kannst du weder legen noch tauschen, passt das Spiel für dich und sagt allen, warum.",
  "book.reroll": "Neu würfeln",
  "book.reroll.how": "Bevor du legst, darfst du beliebige deiner Würfel neu werfen, einmal pro Zug.",
  "book.reroll.then": "Ob du würfelst oder nicht: Danach legst du mindestens einen Würfel. Getauscht wird nicht.",
  "book.reroll.must":
    "Passt nichts, musst du neu würfeln. Passt dann immer noch nichts, wirft das Spiel alle deine Würfel so lange, bis etwas passt.",
  "book.stuck": "Wenn Würfeln nicht hilft",
  "book.stuck.pass":
    "Würden deine Würfel mit keiner Seite irgendwo passen, setzt du automatisch aus, und alle erfahren, warum.",
  "book.stuck.redraw":
    "Geht es allen so, obwohl im Beutel noch ein brauchbarer Würfel liegt, kommt die Hand dessen, der dran wäre, zurück in den Beutel und wird neu gezogen, bis einer dabei ist. Dann folgt ein normaler Zug, und alle erfahren den Grund.",
  "book.end": "Das Ende",
  "book.end.out":
    "Ist der Beutel leer, bekommt 6 Punkte extra, wer zuerst den letzten eigenen Stein legt. Das Spiel endet dann sofort.",
  "book.end.win": "Wer die meisten Punkte hat, gewinnt.",
  "book.end.tie": "Wer punktgleich vorn liegt, gewinnt gemeinsam.",
  "book.end.classic":
    "Passt keiner der übrigen Steine mehr, weder aus einer Hand noch aus dem Beutel, endet das Spiel ohne die 6 Extrapunkte. Bei einem vollen Quadrat aus sechs mal sechs Steinen geschieht das, bevor der Beutel leer ist.",
  "book.end.cubes":
    "Kann keiner der übrigen Würfel mehr passen, weder aus einer Hand noch aus dem Beutel, endet das Spiel ohne die 6 Extrapunkte.",
  "book.end.stalled":
    "Legt 50 Runden lang niemand einen Stein, endet das Spiel mit dem aktuellen Stand. Tauschen, Aussetzen und übersprungene Züge zählen dabei mit.",
  "book.house": "Der Gastgeber kann sie vor dem Spiel einschalten.",
  "book.house.open_hands": "Alle sehen die Steine der anderen, wie es bei Cubes immer ist.",
  "book.house.free_opening": "Der erste Platz beginnt, mit einem beliebigen Zug.",
  "book.house.short_game": "Gespielt wird mit zwei Steinen jeder Sorte (72) oder mit 60 Würfeln.",
  "book.figure.colour": "Eine Farbe, vier Formen.",
  "book.figure.shape": "Eine Form, vier Farben.",
  "book.figure.twins": "Das rote Quadrat liegt schon in der Reihe.",
  "book.figure.mixed": "Nur zum Nachbarn zu passen, reicht nicht.",
  "book.figure.ends": "Ein Stein an jedem Ende der Reihe.",
  "book.figure.apart": "Der neue Stein berührt keinen anderen.",
  "book.figure.corner": "Die neuen Steine liegen in verschiedenen Reihen.",
  "book.figure.gap": "Zwischen den neuen Steinen ist eine Lücke.",
  "book.figure.cross": "Drei orange Steine quer und zwei Kreise untereinander.",
  "book.figure.qwirkle": "Das sechste Kleeblatt macht ein Qwirkle.",
  "book.figure.double": "Zwei Qwirkles in einem Zug: Violett quer und Kleeblätter untereinander.",
  "book.figure.block": "An einen roten Block aus zwei mal zwei passt nur Rot.",
};
