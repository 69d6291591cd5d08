// Any page of a person may hear of someone at a door. The notice's code is fetched only then.
import { followRequests } from "../net/feed.js";
import { standBy } from "../ui/notices.js";
import { recall } from "../ui/storage.js";
import * as parts from "./parts.js";

export function attendDoors(isTelevision = () => false) {
  followRequests(() => parts.requests.load());
  if (recall("admitted", null)) parts.requests.load();
  standBy((inDialog) => !isTelevision() && parts.requests.loaded?.requestsView(inDialog));
}
