import { type Html, html } from "./html.ts";

type Place = [column: number, row: number];

interface Drawing {
  title: string;
  boxes: Record<string, Place>;
  /** `along` is the share of the way at which the label stands, where the middle is taken. */
  arrows: [from: string, to: string, label?: string, along?: number][];
}

const cell = { width: 190, height: 72 };
const box = { width: 150, height: 32 };

/** Boxes from top to bottom in a column, each leading to the next. */
function chain(column: number, ...names: string[]): Pick<Drawing, "boxes" | "arrows"> {
  return {
    boxes: Object.fromEntries(names.map((name, row) => [name, [column, row]])),
    arrows: names.slice(1).map((name, index) => [names[index] ?? "", name]),
  };
}

function joined(title: string, ...parts: Partial<Drawing>[]): Drawing {
  return {
    title,
    boxes: Object.assign({}, ...parts.map(({ boxes }) => boxes)),
    arrows: parts.flatMap(({ arrows = [] }) => arrows),
  };
}

const pipeline = joined(
  "A write's way through the API server",
  chain(0, "Authentication", "Flow control", "Authorization", "Defaults"),
  {
    boxes: {
      "Mutating admission": [1, 3],
      "Field validation": [1, 2],
      "Validating admission": [1, 1],
      Storage: [1, 0],
    },
  },
  {
    arrows: [
      ["Defaults", "Mutating admission"],
      ["Mutating admission", "Field validation"],
      ["Field validation", "Validating admission"],
      ["Validating admission", "Storage"],
    ],
  },
);

const queues: Drawing = {
  title: "Where a pod waits for a node",
  boxes: {
    Gated: [0, 0],
    "Active queue": [0, 1],
    Attempt: [0, 3],
    Bound: [0, 4],
    "Backoff queue": [1, 1],
    "Unschedulable pool": [1, 3],
  },
  arrows: [
    ["Gated", "Active queue", "gates removed"],
    ["Active queue", "Attempt", "by priority"],
    ["Attempt", "Bound", "a node fits"],
    ["Attempt", "Unschedulable pool"],
    ["Attempt", "Backoff queue", "error", 0.28],
    ["Unschedulable pool", "Backoff queue", "a change helps"],
    ["Unschedulable pool", "Active queue", "backoff is over", 0.25],
    ["Backoff queue", "Active queue"],
  ],
};

const resizing: Drawing = {
  title: "What becomes of a resize",
  boxes: {
    "New size in the spec": [0, 0],
    Infeasible: [1, 0],
    Deferred: [1, 1],
    "In progress": [0, 2],
    Error: [1, 2],
    "In the status": [0, 3],
  },
  arrows: [
    ["New size in the spec", "Infeasible"],
    ["New size in the spec", "Deferred", "no room yet"],
    ["New size in the spec", "In progress", "it fits"],
    ["Deferred", "In progress", "room appears"],
    ["In progress", "Error"],
    ["In progress", "In the status", "applied"],
    ["Error", "In the status", "a retry works"],
  ],
};

const packets = joined(
  "A packet's way to a pod on another node",
  chain(0, "Pod's eth0", "cni0, or a route", "Node's routes", "Tunnel, if any", "Node's eth0"),
  {
    boxes: {
      "Other node's eth0": [1, 4],
      "Tunnel's end": [1, 3],
      "Its routes": [1, 2],
      "Its cni0, or a route": [1, 1],
      "Other pod": [1, 0],
    },
  },
  {
    arrows: [
      ["Node's eth0", "Other node's eth0"],
      ["Other node's eth0", "Tunnel's end"],
      ["Tunnel's end", "Its routes"],
      ["Its routes", "Its cni0, or a route", "TTL − 1"],
      ["Its cni0, or a route", "Other pod"],
    ],
  },
);

const byArea: Record<string, Drawing> = {
  authentication: pipeline,
  authorization: pipeline,
  admission: pipeline,
  "flow-control": pipeline,
  scheduler: queues,
  resize: resizing,
  network: packets,
};

function centreOf([column, row]: Place): [number, number] {
  return [column * cell.width + box.width / 2 + 1, row * cell.height + box.height / 2 + 1];
}

function arrow({ boxes }: Drawing, [from, to, label, along = 0.5]: Drawing["arrows"][number]): Html {
  const [x1, y1] = centreOf(boxes[from] as Place);
  const [x2, y2] = centreOf(boxes[to] as Place);
  // The share of the line that lies inside each of the two boxes.
  const inside = Math.min(box.width / 2 / Math.abs(x2 - x1), box.height / 2 / Math.abs(y2 - y1));
  const at = (share: number): number[] => [x1 + (x2 - x1) * share, y1 + (y2 - y1) * share].map(Math.round);
  const [x, y = 0] = at(along);
  return html`<path d="M${at(inside).join()} L${at(1 - inside).join()}" marker-end="url(#tip)"/>${label && html`<text class="label" x="${x}" y="${y + (x1 === x2 && Math.abs(y2 - y1) > cell.height ? 0 : 2)}">${label}</text>`}`;
}

export function drawingOf(area: string): Html | undefined {
  const drawing = Object.hasOwn(byArea, area) ? byArea[area] : undefined;
  if (drawing === undefined) return undefined;
  const height = Math.max(...Object.values(drawing.boxes).map(([, row]) => row)) * cell.height + box.height + 2;
  const boxes = Object.entries(drawing.boxes).map(([name, place]) => {
    const [x, y] = centreOf(place);
    return html`<rect x="${x - box.width / 2}" y="${y - box.height / 2}" width="${box.width}" height="${box.height}" rx="6"/><text x="${x}" y="${y + 5}">${name}</text>`;
  });
  const told = drawing.arrows.map(([from, to, label]) => `${from} to ${to}${label ? `: ${label}` : ""}`).join("; ");
  return html`<figure><svg role="img" aria-label="${told}" viewBox="0 0 ${cell.width + box.width + 2} ${height}">
<marker id="tip" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="7" markerHeight="7" orient="auto"><polygon points="0,0 8,4 0,8"/></marker>
${drawing.arrows.map((each) => arrow(drawing, each))}${boxes}</svg><figcaption>${drawing.title}</figcaption></figure>`;
}
