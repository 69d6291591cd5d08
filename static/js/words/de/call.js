/** @type {Words} */
export default {
  call: "Euer Anruf",
  "call.join": "Zum Anruf",
  "call.add": "Link zu eurem Anruf",
  "call.change": "Link zum Anruf ändern",
  "call.note":
    "Ihr telefoniert nebenbei? Füge den Link oder die ganze Einladung ein. Alle hier bekommen einen Knopf dafür.",
  "call.link": "Link zum Anruf",
  "call.save": "Allen hier zeigen",
  "call.remove": "Link entfernen",
  "call.missing": "Füge zuerst den Link ein.",
  "call.later": "Der Link zum Anruf bleibt im Chat.",
  "refusal.bad_call": "Darin steht kein brauchbarer Link. Er muss mit https:// beginnen.",
};
