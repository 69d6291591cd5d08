// Where the site and its files are. It may sit under any path, which the server fills in.

export const ROOT = new URL("{{root}}", import.meta.url).href;

/** @param {string} path within static/built/ */
export const assetUrl = (path) => new URL(`{{assets}}${path}`, import.meta.url).href;

/** A room's sheets also come as one, css/room.css, which weighs a third less. */
export const ROOM_SHEETS = ["dialog", "links", "board", "lobby", "table", "layouts"];
