/** @type {Words} */
export default {
  call: "Your call",
  "call.join": "Join the call",
  "call.add": "Add your call’s link",
  "call.change": "Change the call’s link",
  "call.note":
    "On a video or voice call? Paste its link, or the whole invitation. Everyone here gets a button to join it.",
  "call.link": "The call’s link",
  "call.save": "Show it to everyone here",
  "call.remove": "Take the link away",
  "call.missing": "Paste the link first.",
  "call.later": "The call’s link stays in the chat.",
  "refusal.bad_call": "No usable link was found in that. It has to begin with https://",
};
