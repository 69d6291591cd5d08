/** @type {Words} */
export default {
  device: "Ein Gerät",
  "device.add.note":
    "Öffne das auf deinem anderen Gerät, dann sind alle deine Spiele auch dort. Es gilt einmal, zehn Minuten lang.",
  "device.type": "Scannen, oder unter „Du hast einen Code?“ eintippen:",
  "device.qr": "QR-Code, der ein Gerät hinzufügt",
  "device.link": "Link, der ein Gerät hinzufügt",
  "device.caution": "Behalte ihn für dich: Wer ihn hat, kann alle deine Spiele als du spielen.",
  "device.reach.computer":
    "Nur dieser Computer erreicht den Server. Starte ihn mit --share, damit andere Geräte ihn erreichen.",
  "device.reach.network": "Das geht nur im selben WLAN oder Netzwerk.",
  "device.used": "Der Code wurde benutzt.",
  "device.expired": "Der Code ist abgelaufen.",
  "device.another": "Neuen Code machen",
  "device.this": "dieses Gerät",
  "device.seen": "seit {added}, zuletzt am {seen}",
  "device.out": "Abmelden",
  "device.out.note":
    "Dieses Gerät verliert sofort alle deine Spiele. Du behältst sie. Ein Rettungslink, der darauf gemacht wurde, gilt nicht mehr.",
  "device.out.this":
    "Dieses Gerät verliert alle deine Spiele, und ein Rettungslink, der darauf gemacht wurde, gilt nicht mehr. Ein anderes deiner Geräte kann sie zurückholen.",
  "device.out.last":
    "Das ist dein einziges Gerät, und du hast keinen Rettungslink. Nur wer den Server betreibt, könnte alle deine Spiele zurückholen.",
  recovery: "Rettungslink",
  "recovery.why": "Holt alle deine Spiele zurück, wenn das Gerät verloren geht oder der Server die Adresse wechselt.",
  "recovery.made": "Du hast am {date} einen gemacht.",
  "recovery.note":
    "Heb diesen Link sicher auf, etwa in einer Nachricht an dich selbst. Er bringt alle deine Spiele auf jedes Gerät und kann später nicht noch einmal gezeigt werden.",
  "recovery.paste":
    "Die Adresse dieses Servers wird wechseln: Füge den Link dann dort unter „Du hast einen Code?“ ein.",
  "recovery.replace": "Rettungslink ersetzen",
  "recovery.replace.note": "Du bekommst einen neuen Link, und der alte gilt nicht mehr.",
  "recovery.replace.lost": "Es ist abgemeldet. Wenn dein Rettungslink darauf zu finden ist, ersetze auch ihn.",
  "me.delete": "Mich löschen",
  "me.delete.note":
    "Du verlässt alle Räume und Kreise, und alle deine Geräte werden abgemeldet. Gemeinsame Spiele und Chats behalten deinen Namen. Das lässt sich nicht rückgängig machen.",
  "real_browser.note":
    "Diese App hat einen eigenen Browser, und dein gewohnter kennt dich nicht. Kopiere diesen Link und füge ihn in Safari, Chrome oder deinem Browser ein: Dann sind alle deine Spiele auch dort. Er gilt einmal, zehn Minuten lang.",
  sign_in: "Als {name} anmelden",
  "sign_in.note":
    "Dieser Link holt die Spiele von {name} in diesen Browser. Wenn du das nicht bist, schließe dieses Fenster.",
  "sign_in.continue": "Weiter",
  "sign_in.owner": "Du betreibst diesen Server",
  "sign_in.owner.note":
    "Mit diesem Link verwaltest du ihn in diesem Browser. Du kannst dann Freunde wieder hereinlassen, mit allen ihren Spielen.",
  "code.title": "Dieser Browser hat schon Spiele",
  "code.ask": "Der Code gehört {name}. Wenn ihn dir jemand anderes geschickt hat, brich ab.",
  "code.switch": "Zu {name} wechseln",
  "code.switch.note":
    "Dieser Browser zeigt dann die Spiele von {name}. Unter „Du und deine Geräte“ kannst du zurückwechseln.",
  "code.join": "Zusammenlegen: Ich bin auch {name}",
  "code.join.note": "Alle Geräte von {name} bekommen alle Spiele dieses Browsers.",
  "device.added": "Ein Gerät ist hinzugekommen.",
  "device.out.only": "Dieses Gerät verliert alle deine Spiele. Dein Rettungslink gilt weiter und holt sie zurück.",
};
