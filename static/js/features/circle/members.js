// Who is in the circle, and what its keepers can do.
import { TextBox, avatar, button, form, iconButton, nameTag, toggle } from "../../ui/controls.js";
import { closing, confirm, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { reply } from "../../ui/notices.js";
import { dateOf } from "../../ui/times.js";
import { nameOf, t } from "../../ui/words.js";

/** @import { CircleFeed } from "../../net/circle.js" */

const [guestName, circleName] = [new TextBox(), new TextBox()];

/** @param {Wire.CircleMember} each */
const hasDevice = (each) => each.played_by === each.member && !each.screen;

/** @type {(circle: CircleFeed, each: Wire.CircleMember) => string} */
export function notesOn(circle, each) {
  const sharer = each.played_by !== each.member && circle.member(each.played_by);
  const state = each.busy ? "playing" : each.resting ? "resting" : each.here ? "here" : "away";
  const notes = [
    each.member === circle.view.me && t("player.you"),
    each.keeper && t("circle.keeper"),
    sharer && t("circle.guest_of", { name: nameOf(sharer) }),
    t(each.screen ? "circle.screen" : `circle.${state}`),
  ];
  return notes.filter(Boolean).join(" · ");
}

/** @param {CircleFeed} circle */
export function openAddGuest(circle) {
  async function add() {
    if (!(await circle.send({ type: "add_guest", name: guestName.text }))) return;
    guestName.set("");
    close();
  }
  const field = () => guestName.view(t("circle.guest.name"), { autocomplete: "off", maxlength: 80 });
  const draw = () =>
    form(add, h("p", null, t("circle.guest.note")), field(), h("button.button.primary", null, t("circle.guest.add")));
  const close = openDialog({ title: () => t("lobby.share"), draw, focus: "input" });
}

/** A place that was lent to a device, and the way to take it back. @type {(circle: CircleFeed, carry: Wire.CarryView) => VNode} */
const loanView = (circle, { member, by, at }) =>
  h(
    "div.setting",
    { key: member },
    h(
      "span",
      null,
      t("circle.lent", { by: by ? nameOf({ name: by }) : t("circle.owner") }),
      h("small", null, dateOf(at)),
    ),
    button(t("circle.undo"), () => circle.send({ type: "undo_carry", member }), ".small"),
  );

/** @type {(circle: CircleFeed, each: Wire.CircleMember, close: () => void) => Child} */
function toolsView(circle, each, close) {
  const { member } = each;
  const { carries, me } = circle.view;
  const keeps = circle.keeps && hasDevice(each);
  const removal = t("remove", { name: nameOf(each) });
  const remove = () =>
    confirm(removal, t(each.played_by === member ? "circle.remove.note" : "circle.remove.guest"), () =>
      circle.send({ type: "remove_member", member }),
    );
  const setKeeper = (/** @type {boolean} */ keeper) => circle.send({ type: "set_keeper", member, keeper });
  return [
    h("small", null, notesOn(circle, each)),
    keeps && toggle(t("circle.keeps"), each.keeper, setKeeper, t("circle.keeps.note")),
    carries.map((carry) => carry.earlier === member && loanView(circle, carry)),
    member !== me && button(removal, closing(close, remove), ".danger"),
  ];
}

/** @param {CircleFeed} circle */
export function openMembers(circle) {
  /** @param {Wire.CircleMember} first */
  function openTools(first) {
    const draw = (/** @type {() => void} */ close) => {
      const each = circle.member(first.member);
      return each ? toolsView(circle, each, close) : h("p", null, t("refusal.no_such_member"));
    };
    openDialog({ title: () => nameOf(first), draw });
  }
  /** @param {Wire.CircleMember} each */
  function rowView(each) {
    const { me, carries } = circle.view;
    const mine = each.member === me ? carries.some(({ earlier }) => earlier === me) : each.played_by === me;
    return h(
      "li",
      { key: each.member },
      h(
        "div.person",
        null,
        !each.screen && avatar(each),
        h("span", null, nameTag(each), h("small", null, notesOn(circle, each))),
      ),
      (circle.keeps || (mine && !circle.view.only_plays)) &&
        iconButton("pen", t("circle.edit", { name: nameOf(each) }), () => openTools(each)),
    );
  }
  const title = () => t("circle.members", { count: circle.view.members.length });
  openDialog({ title, draw: () => h("ul.people", null, circle.view.members.map(rowView)) });
}

/** @param {CircleFeed} circle */
export function openKeeping(circle) {
  circleName.set(circle.view.name);
  const rename = async () =>
    (await circle.send({ type: "configure_circle", name: circleName.text })) && reply(t("circle.renamed"));
  const replace = () =>
    confirm(t("circle.replace"), t("circle.replace.note"), async () => {
      if (await circle.send({ type: "replace_link" })) reply(t("circle.replaced"));
    });
  const lock = (/** @type {boolean} */ locked) => circle.send({ type: "configure_circle", locked });
  const field = () => circleName.view(t("circle.name"), { autocomplete: "off", maxlength: 80 });
  const draw = () => [
    form(rename, h("div.row.ends", null, field(), h("button.button", null, t("circle.save")))),
    toggle(t("circle.lock"), circle.view.locked, lock, t("circle.lock.note")),
    button(t("circle.replace"), replace, ".danger"),
  ];
  openDialog({ title: () => t("circle.keep"), draw });
}

/** @param {CircleFeed} circle */
export function unkeptView(circle) {
  const claim = () => circle.send({ type: "set_keeper", member: circle.view.me, keeper: true });
  const { kept, only_plays, members } = circle.view;
  if (kept || only_plays || circle.me.keeper) return null;
  const why = t(members.some(({ keeper }) => keeper) ? "circle.unkept.long" : "circle.unkept");
  return h("div.prompt", { key: "claim" }, h("p", null, why), button(t("circle.claim"), claim, ".small"));
}
