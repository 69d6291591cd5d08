// The last backup, and downloading a fresh one.
import { ROOT, Refused, errorOf } from "../../net/api.js";
import { secret } from "../../net/person.js";
import { button } from "../../ui/controls.js";
import { create, h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { reply } from "../../ui/notices.js";
import { dateOf } from "../../ui/times.js";
import { explain, t } from "../../ui/words.js";

const TIME_TO_SAVE = 60000;

let busy = false;

/** A plain link can't carry the secret. */
async function fetchBackup() {
  const answer = await fetch(`${ROOT}api/server/backup`, { headers: { Authorization: `Bearer ${secret()}` } });
  if (!answer.ok) throw new Refused((await answer.json()).error);
  const href = URL.createObjectURL(await answer.blob());
  const download = answer.headers.get("Content-Disposition")?.match(/"(.+)"/)?.[1] ?? "qwirkle.db";
  Object.assign(create("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE);
}

async function download() {
  if (busy) return;
  busy = true;
  redraw();
  await fetchBackup().catch((thrown) => reply(explain(errorOf(thrown)), true));
  busy = false;
  redraw();
}

/** @param {Wire.ServerView} server */
export function backupView({ database, backup_at }) {
  const last = backup_at ? t("server.backup.last", { date: dateOf(backup_at) }) : t("server.backup.none");
  const content =
    database === "postgres"
      ? h("p", null, t("server.backup.postgres"))
      : [
          h("p", null, last),
          button(t("server.backup.download"), download, "", { class: { busy } }),
          h("small", null, t("server.backup.note")),
        ];
  return h("section.option", null, h("h3", null, t("server.backup")), content);
}
