// "Let in": one notice for all who say "That's me" at a door, and then the news of who was let in.
import { api } from "../../net/api.js";
import { heardRequests } from "../../net/feed.js";
import { attempt, myApi, secret } from "../../net/person.js";
import { admissionView, picturesView } from "../../room/admissions.js";
import { button, iconButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { leavePage } from "../../ui/layers.js";
import { reply } from "../../ui/notices.js";
import { keep, recall } from "../../ui/storage.js";
import { listOf, nameOf, t } from "../../ui/words.js";

/** @typedef {{request: Wire.OwnRequest, at: number, door: string, formerName: string}} Admitted */

/** A finger that was on its way to something else must let nobody in. */
const SETTLING = 700;
/** For how long someone who was let in is offered to take it back. */
const JUST_NOW = 30000;
const MOST_AT_ONCE = 100;

/** The requests that this page has put aside or answered. @type {Set<string>} */
const aside = new Set();
/** Those that had a rival. One that is left over is no more certain for that. @type {Set<string>} */
const contested = new Set();
/** The news that this browser has had. */
const told = new Set(recall("told-of", /** @type {string[]} */ ([])));
/** The notice that has stood still for long enough to be answered. */
let settled = "";

/** @param {Wire.RequestView[]} requests */
const idsOf = (requests) => requests.map(({ id }) => id);

/** @param {Wire.RequestView[]} requests */
const remember = (requests) => keep("told-of", [...recall("told-of", []), ...idsOf(requests)].slice(-200));

/** @type {(set: Set<string>, requests: Wire.RequestView[]) => void} */
function add(set, requests) {
  for (const { id } of requests) set.add(id);
  redraw();
}

/** @type {(requests: Wire.RequestView[], agree: boolean) => Promise<void>} */
async function answer(requests, agree) {
  add(
    contested,
    heardRequests().filter(({ rivals }) => rivals),
  );
  add(aside, requests);
  await attempt(async () => {
    await myApi("/requests", { body: { ids: idsOf(requests), agree } });
    remember(requests);
    add(told, requests);
    if (agree) reply(t("request.done", { names: listOf(requests.map(nameOf)), count: requests.length }));
  });
  for (const { id } of requests) if (!told.has(id)) aside.delete(id);
}

/** @param {Wire.RequestView} request */
const isContested = ({ id, rivals }) => rivals || contested.has(id);

/** @type {(request: Wire.RequestView, disabled: boolean) => VNode} */
function askerView(request, disabled) {
  const { id, label, gives, mine, lost } = request;
  const name = nameOf(request);
  return h(
    "li",
    { key: id },
    picturesView(request),
    h(
      "span.wide",
      null,
      h("b", null, name),
      label && ` (${label})`,
      h("small", null, t(`request.gives.${gives}`, { form: mine ? "mine" : "other" })),
      lost && h("small.problem", null, t(gives === "person" ? "request.lost" : "request.lost.place", { name })),
      isContested(request) && h("small.problem", null, t("request.rivals", { name })),
    ),
    button(t("request.refuse"), () => answer([request], false), ".small", {
      disabled,
      "aria-label": `${t("request.refuse")}: ${name}`,
    }),
  );
}

/** @param {Wire.RequestView[]} waiting */
function questionView(waiting) {
  const plain = waiting.filter((each) => !isContested(each));
  const shown = plain.length ? plain.slice(0, MOST_AT_ONCE) : waiting.slice(0, 1);
  const key = idsOf(shown).join();
  const disabled = settled !== key;
  const ref = () => setTimeout(() => ((settled = key), redraw()), SETTLING);
  const question = shown.length === 1 && shown[0].mine ? "request.mine" : "request";
  return h(
    "section.knock",
    { key, ref },
    h("p", { role: "alert" }, t(question, { names: listOf(shown.map(nameOf)), count: shown.length })),
    h(
      "ul",
      null,
      shown.map((each) => askerView(each, disabled)),
    ),
    h(
      "div.row",
      null,
      button(t("request.agree"), () => answer(shown, true), ".primary.wide", { disabled }),
      iconButton("close", t("dismiss"), () => add(aside, waiting), { disabled }),
    ),
  );
}

/** It is drawn only while the page is seen, so once drawn it is not shown on the next. @param {Wire.RequestView[]} news */
const newsView = (news) =>
  h(
    "section.knock.calm",
    { key: idsOf(news).join(), ref: () => remember(news), role: "status" },
    h("ul", null, news.map(admissionView)),
    button(t("request.noted"), () => add(told, news), ".small"),
  );

/** For this browser, if it has just been let in. */
function admittedView() {
  const admitted = recall("admitted", /** @type {Admitted | null} */ (null));
  if (!admitted) return null;
  const { request, at, door, formerName } = admitted;
  async function takeBack() {
    await api(`requests/${request.id}`, { token: secret(), method: "DELETE" });
    keep("name", formerName || null);
    forget();
    leavePage(door === location.href ? undefined : door);
  }
  return h(
    "div.knock.calm.row",
    { key: "admitted", ref: () => setTimeout(forget, at + JUST_NOW - Date.now()) },
    h("p.wide", { role: "status" }, t(`admitted.${request.outcome}`, { name: nameOf(request) })),
    button(t("admitted.wrong"), () => attempt(takeBack), ".small"),
    iconButton("close", t("close"), forget),
  );
}

function forget() {
  keep("admitted", null);
  redraw();
}

/** News can wait until a dialog is closed. @param {boolean} inDialog */
export function requestsView(inDialog) {
  const requests = heardRequests().filter(({ id }) => !aside.has(id) && !told.has(id));
  const waiting = requests.filter(({ outcome }) => !outcome);
  if (waiting.length) return questionView(waiting);
  const news = requests.filter(({ mine, by }) => mine || by !== null);
  return !inDialog && (news.length ? newsView(news) : admittedView());
}

if (Date.now() - recall("admitted", { at: 0 }).at > JUST_NOW) forget();
