// The page's imports, lazy ones too, point down this list. Folders that share a line know nothing of each other.
const LAYERS = ["main.js", "screens", "features", "room", "play", "board|net", "ui"];

const within = (layers) => `^static/js/(${layers.join("|")})`;

export default {
  forbidden: [
    { name: "no-circle", severity: "error", from: {}, to: { circular: true } },
    { name: "no-missing-file", severity: "error", from: {}, to: { couldNotResolve: true } },
    ...LAYERS.slice(1).map((layer, above) => ({
      name: "imports-point-down",
      severity: "error",
      from: { path: within([layer]) },
      to: { path: within(LAYERS.slice(0, above + 1)) },
    })),
    ...["features/[^/]+/", "board/|net/"].map((siblings) => ({
      name: "siblings-stay-apart",
      severity: "error",
      from: { path: within([siblings]) },
      to: { path: within([siblings]), pathNot: "^static/js/$1" },
    })),
  ],
};
