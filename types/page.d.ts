// Names that every module of the page uses.
type Cell = [x: number, y: number];
type Placement = [x: number, y: number, piece: string];
type Variant = Wire.View["variant"];
type Point = { x: number; y: number };

type Command = Wire.Protocol["command"];
type WithoutId<Each> = Each extends unknown ? Omit<Each, "id"> : never;
/** A command before the outbox has given it an id. */
type Wish = WithoutId<Command>;

/** As much of a room's session as a review needs. */
type RoomAccess = Pick<import("../static/js/net/session.js").Session, "code" | "token" | "view" | "api">;

type Props = Record<string, unknown>;
type VNode = { tag: string; props: Props; children: Child[] };
type Child = VNode | Element | string | number | false | null | undefined | Child[];

/** A place on the rack. Its id stays when the rack is reordered. */
type Slot = { id: number; piece: string };
/** A rack piece that lies on the board and has not been played yet. */
type Laid = Slot & Point;

/** One area's words. An object holds plural forms, chosen by `count`, or other forms, chosen by `form`. */
type Words = Record<string, string | Record<string, string>>;
