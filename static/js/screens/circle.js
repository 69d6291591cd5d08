// A circle's page, and the same for a television.
import { sampler } from "../board/pieces.js";
import { closeStaleArranging } from "../features/circle/arranging.js";
import { land } from "../features/circle/landing.js";
import { openAddGuest, openKeeping, openMembers, unkeptView } from "../features/circle/members.js";
import { News, knockView } from "../features/circle/news.js";
import { Past } from "../features/circle/past.js";
import { podiumView } from "../features/circle/podium.js";
import { Standings, tonight } from "../features/circle/standings.js";
import { firstLobby, invitationsView, tablesView } from "../features/circle/tables.js";
import { offerZone } from "../features/circle/zone.js";
import { attend, prepare, switchView } from "../features/push/push.js";
import { openSettings } from "../features/settings/settings.js";
import { circleInvite } from "../features/invite/invite.js";
import { ROOT, circleUrl } from "../net/api.js";
import { CircleFeed, WAKEFUL } from "../net/circle.js";
import { confirmSecret, secret } from "../net/person.js";
import { ownFace } from "../room/own-face.js";
import { Vigil } from "../ui/awake.js";
import { button, icon, iconButton, nameTag, toggle } from "../ui/controls.js";
import { confirm, menuItem, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { show } from "../ui/frames.js";
import { closeLayers, leavePage } from "../ui/layers.js";
import { noticeView, standingView } from "../ui/notices.js";
import { keep } from "../ui/storage.js";
import { t } from "../ui/words.js";
import { dealView, isDealing, playAgainView, playingView, presentView } from "./circle-playing.js";
import { openReview, resumeReview, waiting } from "./frame.js";
import { realBrowserOffer } from "./in-app.js";
import { attendDoors } from "./knocks.js";
import * as parts from "./parts.js";

class CircleScreen {
  isLeaving = false;
  #vigil = new Vigil();

  /** @param {CircleFeed} circle it has had its first view */
  constructor(circle) {
    this.circle = circle;
    this.invite = circleInvite(circle);
    this.standings = new Standings(circle);
    this.past = new Past(circle, openReview);
    this.news = new News(circle);
    confirmSecret(secret());
    keep("last-circle", circle.id);
    attend();
    resumeReview(null);
  }

  refresh() {
    const { circle } = this;
    if (circle.me.screen && !circle.tv) circle.beTelevision(true);
    closeStaleArranging(circle.view);
    if (!circle.tv) land(circle.view);
    this.#vigil.keep(circle.tv ? Infinity : WAKEFUL);
    offerZone(circle);
    if (location.origin + location.pathname !== circleUrl(circle.view.code))
      history.replaceState(history.state, "", circleUrl(circle.view.code));
    this.invite.load();
    if (circle.view.call || circle.keeps) parts.call.load();
    for (const part of [this.standings, this.past, this.news]) part.refresh();
  }

  view() {
    const { view, tv, complaint } = this.circle;
    const offline = complaint && h("p.link", { role: "alert" }, complaint);
    return h(
      "main.circle",
      { tabindex: -1, class: { "circle-tv": tv } },
      h(
        "div.circle-bar",
        null,
        h("a", { href: ROOT, "aria-label": t("home") }, sampler("classic", 1)),
        h("h1", null, nameTag(view)),
        !tv && !view.only_plays && ownFace(this.circle.me),
        iconButton("menu", t("menu"), () => this.#openMenu()),
      ),
      !tv && realBrowserOffer(),
      tv ? this.#televisionView() : this.#pageView(),
      h("div.notices", null, offline, standingView(), noticeView()),
    );
  }

  #pageView() {
    const { circle } = this;
    const { games, members, tables } = circle.view;
    const isNew = !games && !tables.some(({ number }) => number);
    const isAlone =
      !firstLobby(circle.view) && members.every(({ played_by, screen }) => screen || played_by === circle.view.me);
    const invitation = isNew
      ? h(
          "section.card",
          { key: "link" },
          h("h2", null, t("invite")),
          h("p", null, t("circle.link.note")),
          this.invite.view(),
        )
      : button([icon("link"), t("invite")], () => this.#openLink(), ".plain");
    const podium = this.#podiumView(playAgainView(circle));
    const [playing, underWay] = [podium || playingView(circle), tablesView(circle)];
    const own = tables.filter(({ seated, phase }) => seated && phase === "playing");
    const isTableFirst = podium ? own.some(({ your_turn }) => your_turn) : own.length > 0;
    const [main, past] = [
      isTableFirst ? [underWay, playing] : [playing, underWay],
      [this.standings.view(), this.past.view()],
    ];
    return [
      circle.view.call && parts.call.loaded?.circleCall(circle),
      h("div.circle-matters", null, invitationsView(circle), knockView(circle), unkeptView(circle)),
      h(
        "div.circle-columns",
        null,
        h("div", null, isAlone && invitation, main),
        h(
          "div",
          null,
          past,
          !isAlone && invitation,
          !circle.view.call && parts.call.loaded?.circleCall(circle),
          this.news.view(),
        ),
      ),
    ];
  }

  #televisionView() {
    const { view } = this.circle;
    const present = () => h("section.card", null, presentView(view));
    const next = isDealing(view) && h("section.card", null, dealView(this.circle));
    const podium = this.#podiumView(null);
    const joining = !view.locked && h("section.card.circle-joining", null, this.invite.codeView());
    return h(
      "div.circle-columns",
      null,
      h("div", null, podium || next || tablesView(this.circle) || present()),
      h("div", null, this.standings.view(), !podium && joining),
    );
  }

  /** @param {Child} wayOn */
  #podiumView(wayOn) {
    const night = tonight(this.circle);
    return night && !night.on && podiumView(this.circle, night, wayOn);
  }

  #openLink() {
    openDialog({ title: () => t("invite"), draw: () => [h("p", null, t("circle.link.note")), this.invite.view()] });
  }

  #askToLeave() {
    const { circle } = this;
    const { me, members } = circle.view;
    const isLast = !circle.me.screen && members.every(({ played_by, screen }) => screen || played_by === me);
    const note = circle.view.only_plays ? "circle.leave.lent" : isLast ? "circle.leave.last" : "circle.leave.note";
    confirm(t("circle.leave"), t(note), async () => {
      this.isLeaving = true;
      if (await circle.send({ type: "remove_member", member: me })) leavePage(ROOT);
      else this.isLeaving = false;
    });
  }

  #openMenu() {
    const { circle } = this;
    prepare();
    /** @param {() => void} close */
    const draw = (close) => {
      const { screen } = circle.me;
      return [
        h(
          "div.menu",
          null,
          menuItem(close, "circle.members.all", () => openMembers(circle)),
          !screen && !circle.view.only_plays && menuItem(close, "lobby.share", () => openAddGuest(circle)),
          circle.keeps && menuItem(close, "circle.keep", () => openKeeping(circle)),
          menuItem(close, "settings", () => openSettings()),
          !screen && menuItem(close, "device.add", () => parts.devices.use((devices) => devices.addDevice())),
          h("a.button", { href: ROOT }, t("home")),
          menuItem(close, "circle.leave", () => this.#askToLeave(), ".danger"),
        ),
        !screen &&
          h(
            "div.settings",
            null,
            switchView(),
            toggle(t("circle.tv"), circle.tv, (tv) => circle.beTelevision(tv)),
          ),
      ];
    };
    openDialog({ title: () => t("menu"), draw });
  }
}

/** @type {(id: string, onShutOut: (error: Wire.Error, wasInside: boolean) => void) => void} */
export function openCircle(id, onShutOut) {
  /** @type {CircleScreen | undefined} */
  let screen;
  const circle = new CircleFeed(id, {
    onView: () => (screen ??= new CircleScreen(circle)).refresh(),
    onShutOut(error) {
      if (screen?.isLeaving) return;
      closeLayers();
      onShutOut(error, Boolean(screen));
    },
  });
  attendDoors(() => circle.tv);
  circle.listen(true);
  show(() => screen?.view() ?? waiting(circle.complaint));
}
