/** @type {Words} */
export default {
  device: "A device",
  "device.add.note":
    "Open this on your other device, and all your games are there too. It works once, for ten minutes.",
  "device.type": "Scan, or type this under “Have a code?”:",
  "device.qr": "QR code that adds a device",
  "device.link": "Link that adds a device",
  "device.caution": "Keep it to yourself: whoever has it can play all your games as you.",
  "device.reach.computer":
    "Only this computer can reach the server. Start it with --share to reach it from another device.",
  "device.reach.network": "It works only on the same Wi-Fi or network.",
  "device.used": "The code has been used.",
  "device.expired": "The code has run out.",
  "device.another": "Make another",
  "device.this": "this one",
  "device.seen": "added {added}, last used {seen}",
  "device.out": "Sign out",
  "device.out.note":
    "That device loses all your games at once. You keep them. A recovery link that was made on it stops working.",
  "device.out.this":
    "This device loses all your games, and a recovery link that was made on it stops working. Another device of yours can bring them back.",
  "device.out.last":
    "This is your only device, and you have no recovery link. Only whoever runs the server could bring all your games back.",
  recovery: "Recovery link",
  "recovery.why": "Brings all your games back if you lose this device, or the server’s address changes.",
  "recovery.made": "You made one on {date}.",
  "recovery.note":
    "Keep this link somewhere safe, such as in a message to yourself. It brings all your games to any device, and can’t be shown again later.",
  "recovery.paste": "This server’s address will change: then paste the link under “Have a code?” at the new one.",
  "recovery.replace": "Replace the recovery link",
  "recovery.replace.note": "You get a new link, and the old one stops working.",
  "recovery.replace.lost": "It is signed out. If your recovery link could be found on it, replace that too.",
  "me.delete": "Delete me",
  "me.delete.note":
    "You leave every room and circle, and all your devices are signed out. Games and chat that you shared keep your name. This can’t be undone.",
  "real_browser.note":
    "This app has a browser of its own, and your usual one won’t know you. Copy this link and paste it into Safari, Chrome or whichever you use: all your games are there too. It works once, for ten minutes.",
  sign_in: "Sign in as {name}",
  "sign_in.note": "This link brings {name}’s games to this browser. If that isn’t you, close this.",
  "sign_in.continue": "Continue",
  "sign_in.owner": "You run this server",
  "sign_in.owner.note":
    "This link makes you its owner, in this browser. You can then let friends back in, with all their games.",
  "code.title": "This browser has games already",
  "code.ask": "That code belongs to {name}. If someone else sent it to you, cancel.",
  "code.switch": "Switch to {name}",
  "code.switch.note": "This browser shows {name}’s games instead. You can switch back under “You and your devices”.",
  "code.join": "Join the two: I am {name} too",
  "code.join.note": "All of {name}’s devices get all the games of this browser.",
  "device.added": "A device has been added.",
  "device.out.only": "This device loses all your games. Your recovery link keeps working, and brings them back.",
};
