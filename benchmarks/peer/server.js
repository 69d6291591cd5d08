// node server.js PORT [FOLDER | POSTGRES_URL]. With neither, games stay in memory.
const { FlatFile, Server } = require("boardgame.io/server");
const game = require("./game.js");

const [port, place] = process.argv.slice(2);

function storage() {
  if (!place) return undefined;
  if (!place.startsWith("postgresql://")) return new FlatFile({ dir: place });
  const { PostgresStore } = require("bgio-postgres");
  return new PostgresStore(place, { logging: false });
}

const server = Server({ games: [game], db: storage(), origins: [] });
// The port goes to Node's listen() as it is, which is the only way to name a host.
server.run({ port: { host: "127.0.0.1", port: Number(port) } }).then(() => console.log("listening"));
