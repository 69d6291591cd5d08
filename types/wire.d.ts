// Written by scripts/generate_types.py from the server's models.
declare namespace Wire {
  export interface Protocol {
    command:
      | Play
      | Trade
      | Reroll
      | Hint
      | AskTakeBack
      | AnswerTakeBack
      | Configure
      | AddBot
      | AddPlayer
      | OrderSeats
      | ShuffleSeats
      | Sit
      | SitOut
      | Stand
      | Start
      | Rematch
      | ProposeRematch
      | RematchWithout
      | Resign
      | ProposeEnd
      | AnswerEnd
      | SetPace
      | PutOff
      | Say
      | React
      | Nudge
      | Skip
      | Mind
      | ComeBack
      | Pause
      | ClaimHost
      | AskForSeat
      | AnswerSeatRequest
      | Reclaim
      | Rename
      | Lock
      | SetCall
      | Remove
      | Leave;
    question: Hello | Ping | Looking | HasSeen | Draft | Lay | PointAt;
    message:
      | ViewMessage
      | SeenMessage
      | AckMessage
      | ErrorMessage
      | PongMessage
      | AddressMessage
      | VerdictMessage
      | RequestsMessage
      | SignsMessage;
    request: NewRoom | NewMember | Exercise;
    entry: Created | Joined | Door | Admission | RememberedSeats;
    lookup: History | Chat | Games | Suggestion | Verdict;
    review: ReviewProgress;
    attempt: Attempt;
    push: PushStatus;
    puzzle: DailyPuzzle | PuzzleVerdict;
    players: DoorPlayers;
    home:
      | HomeMessage
      | HomeChangesMessage
      | CircleMessage
      | ErrorMessage
      | PongMessage
      | AddressMessage
      | RequestsMessage
      | GameRows
      | Agenda
      | CodeView
      | Losses;
    person: Adoptions | JoinOutcome | KeptDevices;
    circle: RoomCircle | CircleAnswer | Standings | HeadToHead | Results;
    circle_command:
      | NewGame
      | Decline
      | StartRound
      | MovePlayer
      | DealIn
      | MixTables
      | SetRules
      | AnswerKnock
      | EndNight
      | Rest
      | AddGuest
      | RemoveMember
      | SetKeeper
      | CarryOn
      | UndoCarry
      | ConfigureCircle
      | ReplaceLink;
    link: DeviceCode | Link;
    server: ServerView | PeoplePage | DuplicatesPage | MergesPage | RoomsPage;
    way_back: WayBack;
    door: Faces | OwnRequest;
  }
  export interface Play {
    id: string;
    type: "play";
    turn: number;
    placements: [number, number, string][];
  }
  export interface Trade {
    id: string;
    type: "trade";
    turn: number;
    pieces: string[];
  }
  export interface Reroll {
    id: string;
    type: "reroll";
    turn: number;
    pieces: string[];
  }
  /**
   * Tells the table that the seat on turn wants a hint, and opens `GET …/hint` to it for this turn.
   */
  export interface Hint {
    id: string;
    type: "hint";
    turn: number;
  }
  export interface AskTakeBack {
    id: string;
    type: "ask_take_back";
  }
  /**
   * `request` repeats `take_back.request`. The asker withdraws by disagreeing.
   */
  export interface AnswerTakeBack {
    id: string;
    type: "answer_take_back";
    request: number;
    agree: boolean;
  }
  /**
   * Host, in the lobby. A field that is left out stays as it is; a null `turn_seconds` means no clock.
   */
  export interface Configure {
    id: string;
    type: "configure";
    variant?: ("classic" | "cubes") | null;
    open_hands?: boolean | null;
    free_opening?: boolean | null;
    short_game?: boolean | null;
    hints?: boolean | null;
    turn_seconds?: number | null;
  }
  /**
   * Host, in the lobby.
   */
  export interface AddBot {
    id: string;
    type: "add_bot";
    level: "easy" | "even" | "greedy" | "strong" | "expert";
  }
  /**
   * In the lobby: one more seat, played on the sender's device.
   */
  export interface AddPlayer {
    id: string;
    type: "add_player";
    /**
     * At most 40 characters, trimmed.
     */
    name: string;
    look?: ChosenLook | null;
  }
  export interface ChosenLook {
    animal:
      "fox" | "frog" | "owl" | "pig" | "panda" | "lion" | "rabbit" | "penguin" | "cat" | "elephant" | "dog" | "crab";
    colour: "sky" | "rose" | "lime" | "lilac" | "peach" | "mint" | "sand" | "slate";
  }
  /**
   * Host, in the lobby: the present seat numbers, in their new order.
   */
  export interface OrderSeats {
    id: string;
    type: "order_seats";
    order: number[];
  }
  /**
   * Host, in the lobby.
   */
  export interface ShuffleSeats {
    id: string;
    type: "shuffle_seats";
  }
  /**
   * A watcher takes a seat: at once in the lobby, otherwise for the next game.
   *
   * In a full lobby a bot gives way. With no bot it refuses, unless they `wait` for the next seat that comes free.
   */
  export interface Sit {
    id: string;
    type: "sit";
    wait?: boolean;
  }
  /**
   * During or after a game: a player of the sender's device gives up their seat in the next one, or keeps it.
   */
  export interface SitOut {
    id: string;
    type: "sit_out";
    member: number;
    out: boolean;
  }
  /**
   * In the lobby, a player becomes a watcher: the sender, or anyone if the sender is the host.
   */
  export interface Stand {
    id: string;
    type: "stand";
    member: number;
  }
  /**
   * Host, with 2 to 4 seats taken.
   */
  export interface Start {
    id: string;
    type: "start";
  }
  /**
   * Host, after a game: back to the lobby, with the same seats.
   */
  export interface Rematch {
    id: string;
    type: "rematch";
  }
  /**
   * Anyone, after a game, asks for another or agrees to it. It comes once every player has, or sits out.
   */
  export interface ProposeRematch {
    id: string;
    type: "propose_rematch";
  }
  /**
   * A player who wants the rematch, from `rematch.go_on_at` on: those whom it waits for sit it out.
   */
  export interface RematchWithout {
    id: string;
    type: "rematch_without";
  }
  /**
   * A seat of the sender's device gives up. `game` repeats the view's.
   */
  export interface Resign {
    id: string;
    type: "resign";
    game: number;
    seat: number;
  }
  /**
   * A player asks to end the game with the scores as they stand (`agreed`), or with no winner (`abandoned`).
   */
  export interface ProposeEnd {
    id: string;
    type: "propose_end";
    game: number;
    ending: "agreed" | "abandoned";
  }
  /**
   * `request` repeats `end_proposal.request`. Whoever has agreed withdraws by disagreeing.
   */
  export interface AnswerEnd {
    id: string;
    type: "answer_end";
    request: number;
    agree: boolean;
  }
  /**
   * Host, at any time. A clock that belongs to the other pace is taken away.
   */
  export interface SetPace {
    id: string;
    type: "set_pace";
    pace: "now" | "days";
  }
  /**
   * Any player lets the game rest until later, or takes it up again.
   */
  export interface PutOff {
    id: string;
    type: "put_off";
    put_off: boolean;
  }
  export interface Say {
    id: string;
    type: "say";
    /**
     * At most 500 characters, trimmed.
     */
    text: string;
  }
  export interface React {
    id: string;
    type: "react";
    reaction: "clap" | "laugh" | "wow" | "think" | "oops" | "heart";
  }
  /**
   * Calls the player on turn.
   */
  export interface Nudge {
    id: string;
    type: "nudge";
    turn: number;
  }
  /**
   * Host, from `turn.help_at` on: the player on turn misses it.
   */
  export interface Skip {
    id: string;
    type: "skip";
    turn: number;
  }
  /**
   * Host, from `turn.help_at` on: a bot minds the seat on turn until its player comes back.
   */
  export interface Mind {
    id: string;
    type: "mind";
    turn: number;
  }
  /**
   * Takes the sender's seats back from the bot that minds them.
   */
  export interface ComeBack {
    id: string;
    type: "come_back";
  }
  /**
   * Any player stops the clock, or lets it run again.
   */
  export interface Pause {
    id: string;
    type: "pause";
    paused: boolean;
  }
  /**
   * Any player, from `host_claim_at` on.
   */
  export interface ClaimHost {
    id: string;
    type: "claim_host";
  }
  /**
   * A watcher says that a seat is theirs, from another device.
   */
  export interface AskForSeat {
    id: string;
    type: "ask_for_seat";
    seat: number;
  }
  /**
   * One of the watcher's `approvers` answers. The watcher withdraws by disagreeing.
   */
  export interface AnswerSeatRequest {
    id: string;
    type: "answer_seat_request";
    member: number;
    agree: boolean;
  }
  /**
   * Signs out the devices that others let into the sender's seat.
   */
  export interface Reclaim {
    id: string;
    type: "reclaim";
  }
  /**
   * A new name or look in this room, for the sender or for a player that they added.
   */
  export interface Rename {
    id: string;
    type: "rename";
    member: number;
    /**
     * At most 40 characters, trimmed.
     */
    name: string;
    look?: ChosenLook | null;
  }
  /**
   * Host: nobody new comes in, not even to watch.
   */
  export interface Lock {
    id: string;
    type: "lock";
    locked: boolean;
  }
  /**
   * Host: the link of the call that the room's people are on. Null takes it away.
   */
  export interface SetCall {
    id: string;
    type: "set_call";
    call: string | null;
  }
  /**
   * The host removes anyone but the room's creator; a member removes a player that they added.
   */
  export interface Remove {
    id: string;
    type: "remove";
    member: number;
  }
  /**
   * Leaves for good, with every seat of this device. A bot finishes a running game.
   */
  export interface Leave {
    id: string;
    type: "leave";
  }
  export interface Hello {
    type: "hello";
    token: string;
  }
  export interface Ping {
    type: "ping";
  }
  /**
   * A page says when it goes into the background, and when it is back. Whoever is looking gets no push.
   */
  export interface Looking {
    type: "looking";
    looking: boolean;
  }
  /**
   * A page says how far its person has followed the room, and which version they have looked at.
   */
  export interface HasSeen {
    type: "seen";
    seen: Seen;
    version: number;
  }
  export interface Seen {
    game: number;
    /**
     * The last entry of that game's history that they were shown.
     */
    entry: number;
    /**
     * The last message that they were told of.
     */
    told: number;
    /**
     * The last message that they had before them in the chat.
     */
    read: number;
  }
  /**
   * Asks, in turn or out of it, what a play would score and how it could go on. It changes nothing.
   */
  export interface Draft {
    type: "draft";
    id: string;
    seat: number;
    placements: [number, number, string][];
  }
  /**
   * The player on turn is laying these pieces, or with null none any more. With secret hands, send `[]`.
   */
  export interface Lay {
    type: "lay";
    turn: number;
    placements: [number, number, string][] | null;
  }
  /**
   * Anyone points at a cell, for a few seconds.
   */
  export interface PointAt {
    type: "point";
    /**
     * @minItems 2
     * @maxItems 2
     */
    cell: [number, number];
  }
  export interface ViewMessage {
    type: "view";
    view: View;
    /**
     * Names this version in this past of the room. Give it as `?since=` to be told if that past has been undone.
     */
    mark: string;
    /**
     * The server's clock.
     */
    now: number;
    /**
     * Changes when the page's files do.
     */
    build: string;
  }
  export interface View {
    code: string;
    version: number;
    variant: "classic" | "cubes";
    traits: Traits;
    phase: "lobby" | "playing" | "finished";
    board: [number, number, string][];
    bag: number;
    turn: TurnView | null;
    result: ResultView | null;
    /**
     * How many games have been started here, which is the number of the latest.
     */
    game: number;
    /**
     * How many there are of each tile, or of each colour of cube.
     */
    copies: number;
    settings: SettingsView;
    pace: "now" | "days";
    /**
     * The room chose so, or all its people share one device.
     */
    hints_allowed: boolean;
    host: number;
    creator: number;
    /**
     * From when another player may `claim_host`.
     */
    host_claim_at: number | null;
    /**
     * Why they may, from then on.
     */
    host_claim_reason: ("away" | "not_moving" | "not_helping" | "not_starting" | "no_rematch") | null;
    locked: boolean;
    /**
     * The https link of the call that the room's people are on.
     */
    call: string | null;
    /**
     * The id of the circle that gathers this room's results.
     */
    circle: string | null;
    /**
     * The game rests until a player takes it up again, or moves.
     */
    put_off: boolean;
    /**
     * Why the game rests: a player chose so, or no player of a live game is there.
     */
    rests: ("paused" | "put_off" | "away")[];
    /**
     * The member who chose so.
     */
    rested_by: number | null;
    /**
     * This game continues another from its review, and counts in no tally.
     */
    practice: boolean;
    watchers: WatcherView[];
    /**
     * The watchers who want a seat, in the order in which they get one.
     */
    queue: number[];
    /**
     * The last few entries; `GET …/history` has all.
     */
    history: HistoryEntry[];
    /**
     * The last few messages; `GET …/chat` has all.
     */
    chat: MessageView[];
    take_back: TakeBackView | null;
    end_proposal: EndProposalView | null;
    rematch: RematchView | null;
    tally: TallyView[];
    /**
     * The receiver, as a member.
     */
    me: number;
    /**
     * The receiver's seat; null for a watcher.
     */
    you: number | null;
    /**
     * Every seat that this device plays.
     */
    yours: number[];
    /**
     * Others let a device into this seat while its player was away: another one (see `reclaim`), or this one.
     */
    loan: ("lent" | "borrowed") | null;
    seats: SeatView[];
    ways_out: WaysOut;
  }
  /**
   * What a variant has. Ask these, not its name: later releases may add variants.
   */
  export interface Traits {
    material: "tiles" | "cubes";
    /**
     * Unless the house rule `open_hands` opens them.
     */
    secret_hands: boolean;
    /**
     * The command that swaps pieces.
     */
    exchange: "trade" | "reroll";
    /**
     * Otherwise the first seat begins, as it does with the house rule `free_opening`.
     */
    largest_set_opens: boolean;
    /**
     * No chance is left once the bag is empty.
     */
    known_ending: boolean;
  }
  export interface TurnView {
    number: number;
    seat: number;
    /**
     * This turn's optional re-roll is spent.
     */
    rerolled: boolean;
    hinted: boolean;
    /**
     * When the clock runs out. Null with no clock, in a pause, and on a bot's turn.
     */
    deadline: number | null;
    /**
     * The seconds left, while the clock is paused.
     */
    paused: number | null;
    /**
     * From when the host may `skip` this turn, or have a bot `mind` the seat. Null while the game rests.
     */
    help_at: number | null;
  }
  export interface ResultView {
    /**
     * Each seat's player, as they were when the game ended.
     */
    players: Finisher[];
    /**
     * Empty for an abandoned game, and if only someone who had left was ahead.
     */
    winners: number[];
    ending: "went_out" | "blocked" | "stalled" | "resigned" | "agreed" | "abandoned";
    /**
     * The seat that got the bonus.
     */
    went_out: number | null;
    /**
     * The play that scored most; one for each seat that shares that score.
     */
    best_turns: BestTurn[];
    /**
     * The scores at the start and after each play that stands.
     */
    course: number[][];
  }
  export interface Finisher {
    name: string;
    twin: number;
    /**
     * They had left before the end, and a bot finished for them.
     */
    left: boolean;
    removed: boolean;
  }
  export interface BestTurn {
    seat: number;
    cells: [number, number][];
    score: number;
    /**
     * A bot made it for the seat's person.
     */
    stand_in: boolean;
  }
  export interface SettingsView {
    open_hands: boolean;
    free_opening: boolean;
    short_game: boolean;
    hints: boolean;
    turn_seconds: number | null;
  }
  export interface WatcherView {
    /**
     * Stays the same for as long as they are in the room, whatever their seat.
     */
    member: number;
    name: string;
    /**
     * 0 for a name that stands once in the room; otherwise 1, 2, … to tell its bearers apart.
     */
    twin: number;
    look: Look;
    online: boolean;
    /**
     * They sit down for the next game, if there is room.
     */
    wants_seat: boolean;
    /**
     * The seat that they say is theirs.
     */
    asks_for: number | null;
    /**
     * The members who may grant that now.
     */
    approvers: number[];
  }
  export interface Look {
    /**
     * Only a bot is a robot.
     */
    animal:
      | ("fox" | "frog" | "owl" | "pig" | "panda" | "lion" | "rabbit" | "penguin" | "cat" | "elephant" | "dog" | "crab")
      | "robot";
    colour: "sky" | "rose" | "lime" | "lilac" | "peach" | "mint" | "sand" | "slate";
  }
  export interface HistoryEntry {
    /**
     * Counts from 1 in each game.
     */
    number: number;
    seat: number;
    kind: "play" | "trade" | "reroll" | "forced_reroll" | "redraw" | "pass" | "skip" | "take_back" | "resign";
    cells?: [number, number][];
    score?: number;
    qwirkles?: number;
    /**
     * The pieces traded or rolled; for a take-back, how many of the entries that still stood before it are undone.
     */
    count?: number;
    /**
     * The faces that came up.
     */
    rolled?: string[];
    /**
     * The seat's person didn't choose this: their time ran out, their opening was skipped, or a bot had their seat.
     */
    stand_in?: "clock" | "skip" | "bot";
  }
  export interface MessageView {
    /**
     * Counts from 1 in each room.
     */
    number: number;
    /**
     * Kinds other than `text` and `reaction` tell of something that this member did, or that befell them.
     */
    kind:
      | "text"
      | "reaction"
      | "nudge"
      | "hint"
      | "minded"
      | "skipped"
      | "expired"
      | "left"
      | "removed"
      | "stood_up"
      | "borrower_left"
      | "host"
      | "renamed"
      | "seat_given"
      | "seat_refused"
      | "seat_request_lapsed"
      | "take_back_refused"
      | "take_back_lapsed"
      | "resigned"
      | "end_refused"
      | "end_lapsed"
      | "rematch_proposed"
      | "shuffled"
      | "pace"
      | "put_off"
      | "resumed"
      | "paused"
      | "back"
      | "locked"
      | "unlocked"
      | "take_back_withdrawn"
      | "ended"
      | "left_out"
      | "bot_gave_way"
      | "rematch_refused"
      | "night_ended"
      | "dealt_on";
    member: number;
    name: string;
    /**
     * As it was then, if they had a namesake.
     */
    twin?: number;
    /**
     * What they typed, the reaction's name, the name of whom they nudged, their former name, or a detail: the new
     * pace, the ending, the room's phase.
     */
    text: string;
    /**
     * The name of whoever did this to them.
     */
    by?: string;
    /**
     * Missing if that was somebody outside the room.
     */
    by_member?: number;
    /**
     * Who else it concerns: whom they nudged, answered or replaced as host, or on whose device they played.
     */
    to_member?: number;
    /**
     * The names of those to whom the same happened, such as the players on a leaver's device.
     */
    others?: string[];
    /**
     * If a game was on the table: its number, and that of its latest history entry, or 0.
     *
     * @minItems 2
     * @maxItems 2
     */
    after?: [number, number];
  }
  export interface TakeBackView {
    /**
     * Whose play can be taken back.
     */
    seat: number;
    /**
     * How many pieces would go back into the bag.
     */
    drawn: number;
    /**
     * Null until they ask.
     */
    request: number | null;
    /**
     * The members who have yet to agree.
     */
    waiting_for: number[];
  }
  export interface EndProposalView {
    request: number;
    /**
     * Who proposed it.
     */
    member: number;
    ending: "agreed" | "abandoned";
    agreed: number[];
    /**
     * The members who have yet to agree.
     */
    waiting_for: number[];
  }
  export interface RematchView {
    /**
     * The members who want it, its proposer first.
     */
    agreed: number[];
    /**
     * The members who have neither agreed nor chosen to sit out.
     */
    waiting_for: number[];
    /**
     * From when a player who wants it may `rematch_without` them.
     */
    go_on_at: number | null;
  }
  export interface TallyView {
    member: number;
    name: string;
    wins: number;
    points: number;
    /**
     * They are no longer in the room.
     */
    left: boolean;
    /**
     * Tells apart those of one name who have left.
     */
    twin?: number;
  }
  export interface SeatView {
    /**
     * Stays the same for as long as they are in the room, whatever their seat.
     */
    member: number;
    name: string;
    /**
     * 0 for a name that stands once in the room; otherwise 1, 2, … to tell its bearers apart.
     */
    twin: number;
    look: Look;
    online: boolean;
    score: number;
    hand_size: number;
    /**
     * Null where it is secret.
     */
    hand: string[] | null;
    /**
     * The cells of this seat's latest play.
     */
    last_play: [number, number][];
    /**
     * The member whose device plays this seat: its own, unless it shares one.
     */
    played_by: number;
    bot: ("easy" | "even" | "greedy" | "strong" | "expert") | null;
    /**
     * A bot plays until they come back.
     */
    minded: boolean;
    /**
     * They are gone for good, and a bot finishes the game.
     */
    left: boolean;
    /**
     * It wasn't their choice that they `left`.
     */
    removed: boolean;
    /**
     * They take no more turns in this game, and can't win it.
     */
    resigned: boolean;
    /**
     * They give up their seat when this game is over.
     */
    sits_out: boolean;
  }
  /**
   * What the receiver's ways out would do just now.
   */
  export interface WaysOut {
    resign: Resignation[];
    /**
     * The members who would have to agree to `propose_end`. With none, the game ends at once.
     */
    end_needs: {
      [k: string]: number[];
    };
    leave: "room_deleted" | "seat_returned" | "bot_finishes" | "place_given_up";
    may_delete: boolean;
  }
  export interface Resignation {
    seat: number;
    /**
     * Null if the others would play on.
     */
    winners: number[] | null;
  }
  export interface SeenMessage {
    type: "seen";
    seen: Seen;
  }
  export interface AckMessage {
    type: "ack";
    id: string;
    version: number;
  }
  export interface ErrorMessage {
    type: "error";
    id: string | null;
    error: Error;
  }
  export interface Error {
    code: string;
    message: string;
    /**
     * More exact than the code, where a person would want to know.
     */
    cause?: string;
    /**
     * The name of whoever brought it about.
     */
    by?: string;
    /**
     * Where on the board the rule is broken.
     */
    cells?: [number, number][];
    piece?: string;
    /**
     * The number that the message speaks of.
     */
    count?: number;
    /**
     * Which of the command's pieces or placements is meant, from 0.
     */
    index?: number;
    /**
     * The seconds until a limit lets the same request through.
     */
    retry_after?: number;
  }
  export interface PongMessage {
    type: "pong";
  }
  /**
   * The site's public address has changed, so links should be fetched again.
   */
  export interface AddressMessage {
    type: "address";
  }
  export interface VerdictMessage {
    score: number | null;
    error: Error | null;
    lines: [number, number][][];
    next: {
      [k: string]: [number, number, number][];
    };
    opening: Opening | null;
    unfinished: Unfinished | null;
    type: "verdict";
    id: string;
    /**
     * The version that the draft was judged on.
     */
    version: number;
  }
  export interface Opening {
    size: number;
    /**
     * The pieces of the hand that belong to a set of that size with the draft. None do, if it is a dead end.
     */
    pieces: string[];
  }
  export interface Unfinished {
    /**
     * The fewest empty cells that would join the draft up.
     */
    missing: [number, number][];
    /**
     * The draft's score with those cells filled.
     */
    score: number;
    /**
     * For each piece that can help to join it up, the cells where it would.
     */
    steps: {
      [k: string]: [number, number][];
    };
  }
  export interface RequestsMessage {
    type: "requests";
    /**
     * All that you can answer or undo.
     */
    requests: RequestView[];
  }
  export interface RequestView {
    id: string;
    /**
     * Whom they say they are.
     */
    name: string;
    /**
     * Their system and browser, or empty.
     */
    label: string;
    /**
     * The names of two animals. The asker's screen shows the same two.
     */
    pictures: string[];
    at: number;
    /**
     * They say that their other devices are lost, so letting them in shuts those out.
     */
    lost: boolean;
    /**
     * They say that they are you.
     */
    mine: boolean;
    /**
     * What letting them in gives, or gave: all of that person's games, or this one place.
     */
    gives: "person" | "room" | "circle";
    /**
     * Another device asks to be the same person.
     */
    rivals: boolean;
    /**
     * Null while it waits for an answer. Otherwise it can be undone.
     */
    outcome: ("let_in" | "borrowed" | "refused") | null;
    /**
     * The name of whoever let them in. Null if you did.
     */
    by: string | null;
  }
  export interface SignsMessage {
    type: "signs";
    laying: Laying | null;
    pointing: Pointing[];
  }
  export interface Laying {
    member: number;
    turn: number;
    /**
     * Always empty where hands are secret.
     */
    placements: [number, number, string][];
  }
  export interface Pointing {
    member: number;
    turn: number;
    /**
     * @minItems 2
     * @maxItems 2
     */
    cell: [number, number];
    /**
     * It tells a second point at a cell from the first.
     */
    at: number;
  }
  export interface NewRoom {
    /**
     * At most 40 characters, trimmed.
     */
    name: string;
    variant: "classic" | "cubes";
    pace?: ("now" | "days") | null;
    key?: string | null;
    device?: string | null;
    password?: string | null;
    continues?: Continuation | null;
  }
  /**
   * A turn of a finished game. The new room goes on from just before it, with bots in the other seats.
   */
  export interface Continuation {
    code: string;
    /**
     * One that the game's room knows.
     */
    token: string;
    game: number;
    /**
     * An index into the review's turns.
     */
    turn: number;
    level?: "easy" | "even" | "greedy" | "strong" | "expert";
  }
  export interface NewMember {
    /**
     * At most 40 characters, trimmed.
     */
    name: string;
    watch?: boolean;
    key?: string | null;
    device?: string | null;
    /**
     * They come in as a watcher who asks for this seat back.
     */
    seat?: number | null;
  }
  /**
   * A draft on a made-up board, as in the introduction.
   */
  export interface Exercise {
    board: [number, number, string][];
    hand: string[];
    placements: [number, number, string][];
  }
  export interface Created {
    code: string;
    token: string;
  }
  export interface Joined {
    token: string;
  }
  /**
   * What someone with the code may know before they come in.
   */
  export interface Door {
    code: string;
    variant: "classic" | "cubes";
    phase: "lobby" | "playing" | "finished";
    free_seats: number;
    bot_seats: number;
    locked: boolean;
    games: number;
  }
  export interface Admission {
    /**
     * The error's code that creating a room with no password would get.
     */
    obstacle: string | null;
    /**
     * False if the server gets another address whenever it is started.
     */
    lasting: boolean;
  }
  export interface RememberedSeats {
    seats: RememberedSeat[];
  }
  export interface RememberedSeat {
    code: string;
    token: string;
    variant: "classic" | "cubes";
    phase: "lobby" | "playing" | "finished";
    names: string[];
    your_turn: boolean;
  }
  export interface History {
    game: number;
    entries: HistoryEntry[];
  }
  export interface Chat {
    messages: MessageView[];
  }
  export interface Games {
    games: GameSummary[];
  }
  export interface GameSummary {
    number: number;
    variant: "classic" | "cubes";
    names: string[];
    scores: number[];
    winners: number[];
    ending: "went_out" | "blocked" | "stalled" | "resigned" | "agreed" | "abandoned";
    resigned?: number[];
    /**
     * The seats whose players had left before the end.
     */
    left?: number[];
    /**
     * Those of them who didn't choose to.
     */
    removed?: number[];
    finished_at: number;
    /**
     * Who had each seat.
     */
    members?: number[];
    /**
     * Not stored, but added to every game that is listed.
     */
    players?: PastPlayer[];
    /**
     * The numbers of the history's entries that a bot made for a person.
     */
    stand_ins?: number[];
    /**
     * It continued another game, and counts in no tally.
     */
    practice?: boolean;
    /**
     * Once it has been reviewed: what each seat lost a turn, or null if it had no choice to make.
     */
    losses?: (number | null)[];
  }
  export interface PastPlayer {
    name: string;
    twin: number;
    bot: ("easy" | "even" | "greedy" | "strong" | "expert") | null;
    left: boolean;
    member: number | null;
  }
  export interface Suggestion {
    type: "play" | "trade" | "reroll";
    placements: [number, number, string][];
    pieces: string[];
    score: number;
    /**
     * Where to look, before the play is shown: the pieces on the board whose lines it joins.
     */
    look: [number, number][];
    /**
     * Null when the server is too busy.
     */
    reason: Remark | null;
  }
  export interface Remark {
    code:
      | "passed"
      | "skipped"
      | "only_move"
      | "inherited"
      | "best"
      | "best_going_out"
      | "best_qwirkle"
      | "best_block"
      | "best_set_up"
      | "best_caution"
      | "best_ending"
      | "best_set"
      | "best_restraint"
      | "best_score"
      | "best_stuck"
      | "best_roll"
      | "best_spare"
      | "missed_qwirkle"
      | "missed_going_out"
      | "missed_points"
      | "left_qwirkle_unseen"
      | "left_qwirkle_held"
      | "left_qwirkle_roll"
      | "missed_set_up"
      | "spent_key"
      | "missed_set"
      | "missed_follow_up"
      | "spent_play"
      | "few_drawn"
      | "better_ending"
      | "out_first"
      | "should_trade"
      | "should_play"
      | "should_reroll"
      | "missed_roll"
      | "rolled_qwirkle"
      | "rolled_play"
      | "rolled_set"
      | "rolled_useful"
      | "held_play"
      | "kept_useless"
      | "no_plain_cause";
    count?: number;
    /**
     * The same figure for the other move.
     */
    other?: number;
    piece?: string;
    /**
     * The pieces that it speaks of, where they would go.
     */
    shown?: [number, number, string][];
    /**
     * The points of a Qwirkle that the move lets go, where the code doesn't say so.
     */
    passed_up?: number;
    /**
     * The same in English.
     */
    text: string;
  }
  export interface Verdict {
    /**
     * Null unless the draft could be played as it is.
     */
    score: number | null;
    error: Error | null;
    /**
     * The lines that score. One of six cells is a Qwirkle.
     */
    lines: [number, number][][];
    /**
     * For each piece still in the hand, `[x, y, score of the draft with it]` wherever it may go next.
     */
    next: {
      [k: string]: [number, number, number][];
    };
    /**
     * What the opening play has to be.
     */
    opening: Opening | null;
    /**
     * Set if the draft has a gap or touches nothing, and the rest of the hand can mend that.
     */
    unfinished: Unfinished | null;
  }
  export interface ReviewProgress {
    progress: number;
    review: Review | null;
    /**
     * While it is being made: the turns that have been judged, and no highlights yet.
     */
    so_far: Review | null;
  }
  export interface Review {
    /**
     * Of the way that moves are judged. A review of another edition is made again.
     */
    edition: 3;
    variant: "classic" | "cubes";
    traits: Traits;
    /**
     * Whether the players could see each other's hands.
     */
    open_hands: boolean;
    players: ReviewedPlayer[];
    turns: ReviewedTurn[];
    winners: number[];
    ending: "went_out" | "blocked" | "stalled" | "resigned" | "agreed" | "abandoned";
    went_out: number | null;
    resigned: number[];
  }
  export interface ReviewedPlayer {
    name: string;
    twin: number;
    bot: ("easy" | "even" | "greedy" | "strong" | "expert") | null;
    left: boolean;
    member: number | null;
    score: number;
    /**
     * An index into the turns, like the biggest miss.
     */
    best_play: number | null;
    biggest_miss: number | null;
    mean_loss: number;
  }
  export interface ReviewedTurn {
    /**
     * Counts from 1. In Cubes, a re-roll and the play after it are two entries with one number.
     */
    number: number;
    seat: number;
    /**
     * Before the move, like the bag.
     */
    hands: string[][];
    bag: number;
    /**
     * The seats that had given up by then.
     */
    resigned: number[];
    /**
     * After the move, without the bonus for going out.
     */
    scores: number[];
    made: ReviewedMove;
    /**
     * Null where the move made was as good as any.
     */
    best: ReviewedMove | null;
    /**
     * About how many points of the final margin the best move would have added.
     */
    loss: number;
    grade: "forced" | "best" | "good" | "slip" | "miss";
    reason: Remark;
    /**
     * A bot made it for the seat's person, so it counts in none of their figures.
     */
    stand_in?: boolean;
  }
  export interface ReviewedMove {
    kind: "play" | "trade" | "reroll" | "pass";
    placements: [number, number, string][];
    /**
     * Those laid, traded or re-rolled.
     */
    pieces: string[];
    score: number;
    outlook?: Outlook;
  }
  /**
   * What a move leaves behind.
   */
  export interface Outlook {
    kept: string[];
    qwirkles: number;
    /**
     * For going out. It is not in the move's score.
     */
    bonus: number;
    /**
     * Where one piece that an opponent may have, or several that one is known to hold, would then make a Qwirkle.
     */
    threats: [number, number, string][];
    /**
     * A Qwirkle that the pieces kept would then make.
     */
    hopes: [number, number, string][];
    /**
     * Of a re-roll that is set beside another move: the top score after it, over every way that it could fall.
     */
    average: number | null;
    /**
     * What an opponent scores next, on average, where the move was played out.
     */
    reply: number | null;
    /**
     * The same for the player's own next turn.
     */
    next: number | null;
    /**
     * What this move is expected to gain on the other after that. With it, the two differ by the turn's loss.
     */
    later: number | null;
    /**
     * In a known ending, the rest of the game with the best play that was found.
     */
    finish: FinishingTurn[];
  }
  export interface FinishingTurn {
    seat: number;
    /**
     * None for a pass.
     */
    placements: [number, number, string][];
    score: number;
    /**
     * For going out.
     */
    bonus: number;
  }
  export interface Attempt {
    type: "play" | "trade" | "reroll";
    placements?: [number, number, string][];
    pieces?: string[];
  }
  export interface PushStatus {
    /**
     * What a browser subscribes with. Null if this server sends no pushes.
     */
    key: string | null;
    /**
     * False if the site's address ends with this run of the server, and a subscription with it.
     */
    lasting: boolean;
    /**
     * `dropped`: the push service no longer knows this device's subscription, so it has to make a new one.
     */
    state: "off" | "on" | "dropped";
  }
  export interface DailyPuzzle {
    variant: "classic" | "cubes";
    goal: "top_score" | "best_ending";
    board: [number, number, string][];
    hand: string[];
    rival_hand: string[] | null;
    tries: PuzzleTry[];
    tries_left: number;
    answer: PuzzleAnswer | null;
    solvers: PuzzleSolver[];
    date: string;
  }
  export interface PuzzleTry {
    placements: [number, number, string][];
    score: number;
    solved: boolean;
  }
  export interface PuzzleAnswer {
    placements: [number, number, string][];
    score: number;
    /**
     * In an ending: the best turns that follow, the opponent's first. A pass is empty.
     */
    then: [number, number, string][][];
    /**
     * In an ending: how many points better it ends than any play with the top score.
     */
    gain: number | null;
  }
  export interface PuzzleSolver {
    name: string;
    tries: number;
  }
  export interface PuzzleVerdict {
    tries: PuzzleTry[];
    tries_left: number;
    answer: PuzzleAnswer | null;
    solvers: PuzzleSolver[];
    score: number;
    solved: boolean;
  }
  export interface DoorPlayers {
    players: DoorPlayer[];
  }
  export interface DoorPlayer {
    seat: number;
    name: string;
    /**
     * The names of those who play on the same device, and come back with them.
     */
    guests: string[];
    online: boolean;
  }
  export interface HomeMessage {
    type: "home";
    home: Home;
    now: number;
    build: string;
  }
  export interface Home {
    me: Me;
    /**
     * Every lobby and running game: those that wait for you first, then the latest.
     */
    games: GameRow[];
    /**
     * The first page of finished games, latest first.
     */
    finished: GameRow[];
    /**
     * `after` for their next page, if there is one.
     */
    more: string | null;
    circles: CircleRow[];
    /**
     * How many games are put away.
     */
    away: number;
    /**
     * One for each who has removed you from somewhere, until you have taken note.
     */
    removals: Matter[];
    /**
     * The length of your agenda.
     */
    matters: number;
  }
  export interface Me {
    /**
     * Empty for an owner who has not played yet.
     */
    name: string;
    look: Look;
    owner: boolean;
    /**
     * When the recovery link was made.
     */
    recovery_at: number | null;
    devices: DeviceView[];
    joins: JoinRequest[];
  }
  export interface DeviceView {
    id: string;
    /**
     * Its system and browser, or empty if they are not known.
     */
    label: string;
    added_at: number;
    /**
     * When it last looked at its games, to within an hour.
     */
    seen_at: number;
    this: boolean;
  }
  export interface JoinRequest {
    id: string;
    /**
     * The other person's.
     */
    name: string;
    /**
     * They ask, and the answer is yours to give. Otherwise you wait for theirs.
     */
    asked: boolean;
  }
  export interface GameRow {
    code: string;
    variant: "classic" | "cubes";
    phase: "lobby" | "playing" | "finished";
    pace: "now" | "days";
    put_off: boolean;
    seats: RowSeat[];
    /**
     * Your seat and those of your guests.
     */
    yours: number[];
    /**
     * The seat on turn.
     */
    turn: number | null;
    /**
     * It is your turn, or a question waits for your answer.
     */
    waiting: boolean;
    /**
     * Which of the two.
     */
    call: Matter | null;
    /**
     * The latest that befell you there, until you have seen it.
     */
    news: Matter | null;
    /**
     * When the clock of the seat on turn runs out.
     */
    deadline: number | null;
    /**
     * It goes on from a turn of another game.
     */
    practice: boolean;
    /**
     * One of your circles was made in this lobby, and the home page shows that in its place.
     */
    gave_way: boolean;
    /**
     * Rows with `/` between them. A piece is `6 * colour + shape` in base 36, and an empty cell is `.`.
     */
    board: string;
    winners: number[];
    /**
     * The last move, which for a finished game is its date. In a lobby, the last change.
     */
    at: number;
    unread: number;
    /**
     * The others let you into this seat.
     */
    borrowed: boolean;
  }
  export interface RowSeat {
    name: string;
    look: Look;
    score: number;
    bot: ("easy" | "even" | "greedy" | "strong" | "expert") | null;
    left: boolean;
    resigned?: boolean;
    removed?: boolean;
    twin?: number;
  }
  export interface Matter {
    kind:
      | "turn"
      | "start"
      | "take_back"
      | "agreed"
      | "abandoned"
      | "rematch"
      | "invitation"
      | "ended"
      | "last_won"
      | "last_ended"
      | "expired"
      | "skipped"
      | "minded"
      | "stood_up"
      | "left_out"
      | "take_back_refused"
      | "take_back_lapsed"
      | "end_refused"
      | "end_lapsed"
      | "rematch_refused"
      | "removed"
      | "removed_from_circle"
      | "replaced";
    /**
     * A room's code. For an invitation the circle's code, and for a removal an id that opens nothing.
     */
    place: string;
    /**
     * The name of whoever asks, or did it. For a turn, that of the guest who has it.
     */
    by: string | null;
  }
  export interface CircleRow {
    id: string;
    code: string;
    name: string;
    /**
     * Who waits for you in one of its lobbies.
     */
    invited_by: string | null;
  }
  export interface HomeChangesMessage {
    type: "home_changes";
    changes: HomeChanges;
    now: number;
  }
  export interface HomeChanges {
    /**
     * New and changed rows, of `games` and of `finished`.
     */
    rows: GameRow[];
    /**
     * The codes of those that are in neither any more.
     */
    gone: string[];
    /**
     * The home's other fields, as far as they have changed.
     */
    rest: {
      [k: string]: unknown;
    };
  }
  export interface CircleMessage {
    type: "circle";
    circle: CircleView;
    now: number;
    build: string;
  }
  export interface CircleView {
    id: string;
    code: string;
    name: string;
    locked: boolean;
    /**
     * The https link of the call that its members are on.
     */
    call: string | null;
    me: number;
    members: CircleMember[];
    /**
     * Your place is lent on an ordinary member's word, and is good for nothing but playing.
     */
    only_plays: boolean;
    /**
     * False if it has no keeper, or none has come for 30 days.
     */
    kept: boolean;
    /**
     * Who asks from one of its tables to come in.
     */
    knocks: CircleKnock[];
    /**
     * Until its first game: who has yet to come over from the full lobby that it was made from.
     */
    awaited: string[];
    /**
     * Of the last week, the latest last.
     */
    news: CircleNews[];
    carries: CarryView[];
    /**
     * Those of the latest round, and the latest others that are under way.
     */
    tables: CircleTable[];
    night: NightView | null;
    next_round: NextRound;
    /**
     * For `start_round` and `end_night` to repeat.
     */
    rounds: number;
    games: number;
    /**
     * Null until a keeper has given one.
     */
    time_zone: string | null;
    year: number;
  }
  export interface CircleMember {
    member: number;
    name: string;
    look: Look;
    /**
     * Their place among those whose names look alike, from 1; otherwise 0.
     */
    twin: number;
    /**
     * An earlier member of that name, whom they may be.
     */
    namesake: number | null;
    /**
     * The member whose screen they play on.
     */
    played_by: number;
    keeper: boolean;
    screen: boolean;
    here: boolean;
    /**
     * They have a seat in a running game of this round, or in another that they have open.
     */
    busy: boolean;
    resting: boolean;
  }
  export interface CircleKnock {
    knock: number;
    name: string;
    look: Look;
  }
  export interface CircleNews {
    deed:
      "let_in" | "removed" | "left" | "keeper" | "no_keeper" | "renamed" | "locked" | "unlocked" | "link" | "declined";
    at: number;
    by: number;
    by_name: string;
    whom: number | null;
    whom_name: string | null;
    /**
     * Whose invitation was declined.
     */
    room: string | null;
  }
  export interface CarryView {
    member: number;
    name: string;
    /**
     * The member whom this newcomer carries on as.
     */
    earlier: number;
    by: string;
    at: number;
  }
  export interface CircleTable {
    code: string;
    /**
     * Its place in the latest round, from 1.
     */
    number: number | null;
    /**
     * The round that it was opened for, while that night is on.
     */
    round: number | null;
    variant: "classic" | "cubes";
    phase: "lobby" | "playing" | "finished";
    seats: RowSeat[];
    turn: number | null;
    winners: number[];
    /**
     * You are in that room.
     */
    inside: boolean;
    /**
     * You or your guests play there.
     */
    seated: boolean;
    your_turn: boolean;
    invited_by: string | null;
    /**
     * The members who have not answered yet.
     */
    invited: number[];
  }
  export interface NightView {
    /**
     * False once it was ended, or has lapsed.
     */
    on: boolean;
    round: number;
    /**
     * Its latest round or result.
     */
    at: number;
    /**
     * The member who started its latest round, or ended it.
     */
    by: number | null;
    /**
     * Who had been there, and was away when that round started.
     */
    missed: number[];
    standings: Standing[];
  }
  export interface Standing {
    /**
     * By form. It gives the order of the list.
     */
    rank: number;
    /**
     * By wins and places. It gives the order on the page, and the podium.
     */
    place: number;
    member: number;
    name: string;
    look: Look;
    left: boolean;
    games: number;
    wins: number;
    /**
     * How often they were first, second, third and fourth.
     */
    places: number[];
    /**
     * The share of opponents that they finished ahead of, from 0 to 1.
     */
    form: number;
    /**
     * Points above the table's average, for each game. It breaks a tie.
     */
    lead: number;
    best_game: number;
    best_turn: number;
    wins_by_month: number[];
  }
  export interface NextRound {
    /**
     * For `start_round` to repeat, which then starts just this.
     */
    mark: string;
    variant: "classic" | "cubes";
    rules: SettingsView;
    tables: NextTable[];
    /**
     * Who was there lately, is away now, and so is not dealt in.
     */
    missing: number[];
    /**
     * Whom somebody has taken out.
     */
    out: number[];
    /**
     * The member who last changed anything.
     */
    by: number | null;
  }
  export interface NextTable {
    players: number[];
    /**
     * Its own, in place of the round's.
     */
    rules: SettingsView | null;
  }
  export interface GameRows {
    games: GameRow[];
    /**
     * `after` for the next page, if there is one.
     */
    more: string | null;
  }
  export interface Agenda {
    matters: Matter[];
  }
  export interface CodeView {
    /**
     * Whom the code leads to.
     */
    name: string;
    kind: "device" | "recovery" | "operator" | "owner";
    /**
     * The asking device is that person already.
     */
    yours: boolean;
    /**
     * The asking device's own person is in some room, so it should ask before it switches.
     */
    has_games: boolean;
  }
  export interface Losses {
    games: GameLoss[];
  }
  export interface GameLoss {
    variant: "classic" | "cubes";
    finished_at: number;
    loss: number;
  }
  export interface Adoptions {
    seats: Adoption[];
  }
  export interface Adoption {
    code: string;
    /**
     * `other_seat`: you have another one in that room. `unknown`: this database has no such room or token.
     */
    outcome: "adopted" | "other_seat" | "unknown";
  }
  export interface JoinOutcome {
    /**
     * False until the other side agrees.
     */
    joined: boolean;
  }
  export interface KeptDevices {
    /**
     * Their secrets, the current one first.
     */
    devices: string[];
  }
  export interface RoomCircle {
    /**
     * Shown to its members, and while its first link is open to the players of the room that it was made from.
     */
    circle: CircleDoor | null;
    /**
     * How it stands, if the caller has asked to come in.
     */
    knock?: "waiting" | "refused";
    /**
     * The caller has borrowed a member's seat here, and can ask for that member's place in the circle too.
     */
    members_seat?: boolean;
    /**
     * Of the latest night, if the room was opened for one. The game after its first is at another table.
     */
    round?: number;
    /**
     * The circle was made in this lobby, and its game nights have taken the lobby's place.
     */
    gave_way?: boolean;
    /**
     * Since a member was removed, the room's link lets in only members of the circle.
     */
    members_only?: boolean;
  }
  export interface CircleDoor {
    id: string;
    code: string;
    name: string;
    locked: boolean;
    /**
     * The asking device is a member.
     */
    inside: boolean;
  }
  export interface CircleAnswer {
    /**
     * The code of the room that `new_game` opened.
     */
    room: string | null;
  }
  export interface Standings {
    standings: Standing[];
    years: number[];
  }
  export interface HeadToHead {
    duels: Duel[];
  }
  export interface Duel {
    member: number;
    name: string;
    ahead: number;
    level: number;
    behind: number;
  }
  export interface Results {
    results: PastGame[];
  }
  export interface PastGame {
    number: number;
    at: number;
    /**
     * None once the room is deleted, and its review with it.
     */
    room: string | null;
    /**
     * Its number in that room.
     */
    game: number;
    variant: "classic" | "cubes";
    ending: "went_out" | "blocked" | "stalled" | "resigned" | "agreed" | "abandoned";
    counts: boolean;
    seats: PastSeat[];
  }
  export interface PastSeat {
    name: string;
    score: number;
    won: boolean;
    gave_up: boolean;
    bot: ("easy" | "even" | "greedy" | "strong" | "expert") | null;
  }
  /**
   * Opens a lobby with the sender as its host. Of `players`, their guests are seated and the rest invited.
   */
  export interface NewGame {
    id: string;
    type: "new_game";
    players: number[];
    variant?: "classic" | "cubes";
    pace?: "now" | "days";
  }
  /**
   * Turns down the invitation to a room.
   */
  export interface Decline {
    id: string;
    type: "decline";
    room: string;
  }
  /**
   * Starts the view's `next_round` if its `mark` still stands, or else deals `players` anew, by the rules given here.
   *
   * `rounds` repeats the view's, so two taps make one round.
   */
  export interface StartRound {
    id: string;
    type: "start_round";
    rounds: number;
    mark?: string | null;
    players?: number[] | null;
    variant?: "classic" | "cubes";
    open_hands?: boolean;
    free_opening?: boolean;
    short_game?: boolean;
    hints?: boolean;
    turn_seconds?: number | null;
  }
  /**
   * In the next round: to the table of `other`, who with `swap` takes their seat. With no `other`, to a new table.
   */
  export interface MovePlayer {
    id: string;
    type: "move_player";
    rounds: number;
    member: number;
    other?: number | null;
    swap?: boolean;
  }
  /**
   * Whether that member is in the next round, wherever they are now.
   */
  export interface DealIn {
    id: string;
    type: "deal_in";
    rounds: number;
    member: number;
    playing: boolean;
  }
  /**
   * Deals the next round anew, but for the tables that have rules of their own.
   */
  export interface MixTables {
    id: string;
    type: "mix_tables";
    rounds: number;
  }
  /**
   * For all rounds to come, or for the table of the member `table_of`. `variant` is always for all.
   *
   * A field that is left out stays as it is; a null `turn_seconds` means no clock.
   */
  export interface SetRules {
    id: string;
    type: "set_rules";
    variant?: ("classic" | "cubes") | null;
    open_hands?: boolean | null;
    free_opening?: boolean | null;
    short_game?: boolean | null;
    hints?: boolean | null;
    turn_seconds?: number | null;
    table_of?: number | null;
  }
  /**
   * Makes a member of somebody who has asked from one of the circle's tables, or tells them no.
   */
  export interface AnswerKnock {
    id: string;
    type: "answer_knock";
    knock: number;
    agree: boolean;
  }
  /**
   * Tonight's standings become final. `rounds` repeats the view's.
   */
  export interface EndNight {
    id: string;
    type: "end_night";
    rounds: number;
  }
  /**
   * For the sender or their guest: not to be dealt in tonight.
   */
  export interface Rest {
    id: string;
    type: "rest";
    member: number;
    resting: boolean;
  }
  /**
   * One more member, who plays on the sender's device.
   */
  export interface AddGuest {
    id: string;
    type: "add_guest";
    /**
     * At most 40 characters, trimmed.
     */
    name: string;
  }
  /**
   * The sender, their guest, or for a keeper anyone.
   */
  export interface RemoveMember {
    id: string;
    type: "remove_member";
    member: number;
  }
  /**
   * Keeper. If the circle has none, or none has come for 30 days, a member may name themselves.
   */
  export interface SetKeeper {
    id: string;
    type: "set_keeper";
    member: number;
    keeper: boolean;
  }
  /**
   * Keeper: `member` is a newcomer, and from now on counts and acts as `earlier`.
   */
  export interface CarryOn {
    id: string;
    type: "carry_on";
    member: number;
    earlier: number;
  }
  /**
   * A keeper, or either of the two: the newcomer `member` is themselves again.
   */
  export interface UndoCarry {
    id: string;
    type: "undo_carry";
    member: number;
  }
  /**
   * Keeper. A field that is left out stays as it is; a null `call` takes the call's link away.
   */
  export interface ConfigureCircle {
    id: string;
    type: "configure_circle";
    name?: string | null;
    locked?: boolean | null;
    time_zone?: string | null;
    call?: string | null;
  }
  /**
   * Keeper. The former link stops working.
   */
  export interface ReplaceLink {
    id: string;
    type: "replace_link";
  }
  export interface DeviceCode {
    url: string;
    reach: "computer" | "network" | "world";
    lasting: boolean;
    renewing: boolean;
    qr: string;
    code: string;
    expires_at: number;
  }
  export interface Link {
    url: string;
    /**
     * Who can open it.
     */
    reach: "computer" | "network" | "world";
    /**
     * False if the server gets another address whenever it is started.
     */
    lasting: boolean;
    /**
     * The server's tunnel is being started again. An `address` message says when there is a new link.
     */
    renewing: boolean;
    /**
     * Its QR code, as a `data:` URL.
     */
    qr: string;
  }
  export interface ServerView {
    link: Link;
    tunnel: "none" | "open" | "renewing";
    open_to_all: boolean;
    /**
     * `QWIRKLE_CREATE_PASSWORD` is set.
     */
    has_password: boolean;
    people: number;
    rooms: number;
    /**
     * How many groups may each be one person.
     */
    duplicates: number;
    database: "sqlite" | "postgres";
    /**
     * When the newest automatic copy was made.
     */
    backup_at: number | null;
  }
  export interface PeoplePage {
    people: PersonView[];
    total: number;
  }
  export interface PersonView {
    id: string;
    name: string;
    look: Look;
    owner: boolean;
    you: boolean;
    created_at: number;
    /**
     * Null if they have no device.
     */
    seen_at: number | null;
    devices: DeviceView[];
    rooms: number;
    circles: string[];
    guests: string[];
    /**
     * Some of those with whom they have played lately.
     */
    company: string[];
    /**
     * A borrower says that their devices are lost. Merging the two signs those out.
     */
    reported_lost: boolean;
  }
  export interface DuplicatesPage {
    groups: Duplicates[];
    total: number;
  }
  export interface Duplicates {
    /**
     * Their names look alike, or the second has borrowed a place of the first.
     */
    why: "name" | "loan";
    /**
     * The best one to keep comes first. At most 20.
     */
    people: PersonView[];
  }
  export interface MergesPage {
    merges: MergeView[];
    total: number;
  }
  export interface MergeView {
    id: string;
    /**
     * Of the person who is gone.
     */
    name: string;
    /**
     * The name of the one who remains.
     */
    into: string;
    at: number;
    /**
     * How many rooms and circles they brought.
     */
    places: number;
  }
  export interface RoomsPage {
    rooms: RoomSummary[];
    total: number;
  }
  export interface RoomSummary {
    code: string;
    changed_at: number;
    state: ("lobby" | "playing" | "finished") | "damaged";
    people: RoomPerson[];
  }
  export interface RoomPerson {
    member: number;
    name: string;
    guest_of: string | null;
    seated: boolean;
  }
  export interface WayBack {
    url: string;
    reach: "computer" | "network" | "world";
    lasting: boolean;
    renewing: boolean;
    qr: string;
    /**
     * Whom it signs in. A guest's seat leads to the person with whom they play.
     */
    name: string;
  }
  export interface Faces {
    faces: Face[];
    /**
     * The caller, if they are a device of somebody.
     */
    you: Profile | null;
  }
  export interface Face {
    member: number;
    name: string;
    look: Look;
    /**
     * The names of those who play on the same device, and come back with them.
     */
    guests: string[];
    online: boolean;
    /**
     * They run the room, or keep the circle.
     */
    host: boolean;
  }
  export interface Profile {
    name: string;
    look: Look;
  }
  export interface OwnRequest {
    id: string;
    name: string;
    /**
     * The approver's screen shows the same two.
     */
    pictures: string[];
    /**
     * `let_in`: the secret is a device of that person. `borrowed`: it opens this one place. Null while it waits.
     */
    outcome: ("let_in" | "borrowed" | "refused") | null;
    /**
     * The name of whoever answered.
     */
    by: string | null;
    /**
     * The names of those who can answer now, apart from that person's own devices.
     */
    approvers: string[];
    /**
     * Those of them who have that room or circle open. The others may have lost their own way in.
     */
    here: string[];
  }
}
