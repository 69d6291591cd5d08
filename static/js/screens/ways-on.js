// What is offered to someone who can't get in. It is fetched only then.
import { button } from "../ui/controls.js";
import { Part } from "../ui/lazy.js";
import { t } from "../ui/words.js";

export const deadEnds = new Part(() => import("./dead-ends.js"), { styles: ["dialog"], words: ["refusals", "home"] });

export const askForCode = () => deadEnds.use((module) => module.askForCode());

export const haveCode = () => button(t("home.code"), askForCode, ".plain.small");
