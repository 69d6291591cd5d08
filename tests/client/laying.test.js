import assert from "node:assert/strict";
import test from "node:test";
import { Laying } from "../../static/js/features/together/laying.js";
import { Turn } from "../../static/js/play/turn.js";
import { rowJudge, settled } from "./page.js";

const HAND = ["red circle", "blue star", "green clover"];

/** A page at seat 0, wired as the table does it. It is the other seat's turn. */
function page(secret_hands) {
  localStorage.clear();
  const sent = [];
  const room = {
    code: "code",
    link: "online",
    isPending: () => false,
    judge: (_, placements) => rowJudge({ hand: HAND, placements }),
    transmit: ({ turn, placements }) => room.link === "online" && sent.push([turn, placements]),
  };
  const turn = new Turn(room, () => laying.tell(true));
  const laying = new Laying(room, turn);
  function show(number, board = []) {
    const [before, seats] = [room.view, [0, 1].map((member) => ({ member, hand: HAND, last_play: [] }))];
    const rules = { traits: { secret_hands }, settings: {}, game: 1, you: 0, yours: [0] };
    room.view = { ...rules, seats, board: [[0, 0, "red star"], ...board], turn: { number, seat: number % 2 } };
    turn.follow(room.view, before);
  }
  async function lay(index, cell) {
    turn.draft.choose(turn.draft.rack[index].id);
    await turn.draft.place(turn.draft.rack[index], cell);
    await settled();
  }
  show(1);
  return { sent, room, laying, draft: turn.draft, show, lay };
}

test("with secret hands the same is sent whatever is planned, laid, refused or taken back", async () => {
  const turns = [
    ({ lay }) => lay(0, [1, 0]),
    ({ lay }) => lay(1, [0, 1]), // It is refused, and comes back.
    async ({ lay, draft }) => {
      for (const index of [0, 1, 2]) await lay(index, [-1 - index, 0]);
      draft.pickAllUp();
    },
  ];
  for (const planned of [null, [2, 0], [3, 0]]) {
    for (const act of turns) {
      const table = page(true);
      if (planned) await table.lay(2, planned);
      table.show(2, [[3, 0, "red square"]]); // The opponent takes one of the planned cells.
      assert.deepEqual(table.sent, []);
      await act(table);
      assert.deepEqual(table.sent, [[2, []]]);
    }
  }
});

test("an open draft is sent from its own turn on, and again after a lost connection", async () => {
  const { sent, room, laying, draft, show, lay } = page(false);
  await lay(0, [1, 0]);
  assert.deepEqual(sent, []);
  show(2);
  room.link = "offline";
  laying.tell(true);
  room.link = "online";
  show(2);
  const laid = [2, [[1, 0, "red circle"]]];
  assert.deepEqual(sent.splice(0), [laid, laid]);

  laying.tell(false);
  laying.tell(true);
  draft.beginExchange();
  draft.letGo();
  draft.pickAllUp();
  assert.deepEqual(sent, [[2, null], laid, [2, null], laid, [2, null]]);
});
