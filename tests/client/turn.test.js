import assert from "node:assert/strict";
import test, { beforeEach } from "node:test";
import { latestRoll, placementsOf } from "../../static/js/play/hand.js";
import { Turn } from "../../static/js/play/turn.js";
import { rowJudge } from "./page.js";

const HANDS = [
  ["red star", "red clover"],
  ["blue star", "blue clover"],
];

function viewOf({ seat = 1, yours = [0], laid = [], by = 1, hands = HANDS, game = 1 } = {}) {
  const lastPlay = (each) => (each === by ? laid.map(([x, y]) => [x, y]) : []);
  return {
    game,
    yours,
    traits: { secret_hands: true, exchange: "trade" },
    settings: {},
    turn: { number: 1 + laid.length, seat },
    board: [[0, 0, "red circle"], ...laid],
    seats: hands.map((hand, member) => ({ member, hand, last_play: lastPlay(member) })),
  };
}

/** A page that has just been opened. */
function tab(view = viewOf()) {
  const room = { code: "room", tv: false, sent: [], isPending: () => false };
  room.judge = (_, placements) => rowJudge({ hand: HANDS.flat(), placements });
  room.send = (wish) => room.sent.push(wish);
  const turn = new Turn(room, () => {});
  function see(next) {
    const before = room.view;
    turn.follow((room.view = next), before);
  }
  see(view);
  return { turn, see, room, laid: () => placementsOf(turn.draft.laid) };
}

async function planBoth({ turn: { draft } }) {
  for (const [index, slot] of draft.rack.entries()) await draft.place(slot, [index + 1, 0]);
}

beforeEach(() => localStorage.clear());

test("a second tab, an opponent's move and a reload leave a draft whole", async () => {
  const [first, second] = [tab(), tab()];
  await planBoth(first);
  const later = viewOf({ seat: 0, laid: [[0, 1, "blue circle"]] });
  for (const each of [first, second]) each.see(later);
  assert.deepEqual([first, second, tab(later)].map(({ laid }) => laid().length), [2, 2, 2]); // prettier-ignore
});

test("a second tab catches up with a draft", async () => {
  const [first, second] = [tab(), tab()];
  await planBoth(first);
  second.turn.catchUp();
  assert.deepEqual(second.laid(), first.laid());
});

test("a collision is told on every return, until the player has taken it in", async () => {
  await planBoth(tab());
  const later = viewOf({ seat: 0, laid: [[2, 0, "red square"]] });
  for (const { turn, laid } of [tab(later), tab(later)]) assert.deepEqual([turn.collided, laid().length], [1, 1]);
  tab(later).turn.acceptCollision();
  assert.equal(tab(later).turn.collided, 0);
});

test("one's own play is no collision, and the drawn pieces take its places", async () => {
  const page = tab(viewOf({ seat: 0 }));
  await planBoth(page);
  page.turn.play();
  const [{ placements }] = page.room.sent;
  page.see(viewOf({ laid: placements, by: 0, hands: [["green star", "red star"], HANDS[1]] }));
  assert.deepEqual([placements.length, page.turn.collided, page.laid()], [2, 0, []]);
});

test("a shared device covers the rack whenever it changes hands, and can cover it again", () => {
  const { turn, see } = tab(viewOf({ seat: 0, yours: [0, 1] }));
  turn.drawCurtain(false);
  see(viewOf({ seat: 0, yours: [0, 1] }));
  assert.equal(turn.isHidden, false);
  see(viewOf({ seat: 1, yours: [0, 1] }));
  assert.deepEqual([turn.isHidden, turn.draft.rack[0].piece], [true, "blue star"]);
});

test("a new game starts with no draft", async () => {
  const page = tab();
  await planBoth(page);
  page.see(viewOf({ game: 2 }));
  assert.deepEqual(page.laid(), []);
});

test("a roll stays marked until that seat's next turn", () => {
  const history = [{ seat: 0, rolled: ["red star"] }, { seat: 0, kind: "play" }]; // prettier-ignore
  assert.equal(latestRoll({ history: history.slice(0, 1), turn: { seat: 0 } }, 0), history[0]);
  assert.equal(latestRoll({ history, turn: { seat: 1 } }, 0), history[0]);
  assert.equal(latestRoll({ history, turn: { seat: 0 } }, 0), undefined);
});
