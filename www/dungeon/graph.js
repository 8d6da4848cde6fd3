// The graph pane: the config's own graph, to edit, or else the one that its count came to.
import { centre, contains, inset } from "../base/rect.js";
import { reveal, toLevel } from "../base/viewport.js";
import { find, onClick, setShown } from "../dom/index.js";
import { graphOf } from "../draft/config.js";
import { graphOfScenario, plainGraph, setCount, setGraph } from "../edits/graph.js";
import { slopOf } from "../tools/gestures.js";
import { nearestToward } from "../tools/select.js";
import { ARROWS, pan } from "../tools/view.js";
import { addRoomBeside, clickRoom, connect, selectEdge, selectRooms } from "./actions.js";
import { distanceToPath, layOutGraph } from "./graph-layout.js";
import { graphScene } from "./graph-scene.js";
import { Surface } from "./surface.js";

/** @import { Point } from "../../src/js/index.js" */
/** @import { Workspace } from "../store/workspace.js" */
/** @import { Gesture } from "../tools/gestures.js" */

/** In CSS pixels: an edge is thin, so a press may miss it by more than it may a room. */
const EDGE_REACH = 5;

/** @param {Workspace} workspace */
export function mountGraph({ dungeon: store, scenario }) {
  const canvas = find("#graph-canvas", HTMLCanvasElement);
  let layout = layOutGraph(plainGraph([]));
  /** @type {[Point, Point] | undefined} The edge that is being drawn. */
  let link;
  let shownId = -1;

  /** @type {(screen: Point, slop?: number) => string | undefined} */
  function roomAt(screen, slop = 0) {
    const { view } = surface.state;
    return [...layout.boxes].find(([, box]) => contains(inset(box, -slop / view.zoom), toLevel(view, screen)))?.[0];
  }

  /** @type {(screen: Point, slop: number) => number} −1 if there is none. */
  function edgeAt(screen, slop) {
    const { view } = surface.state;
    const gaps = layout.paths.map((path) => distanceToPath(path, toLevel(view, screen)) * view.zoom);
    const least = gaps.reduce((a, b) => Math.min(a, b), Infinity);
    return least <= slop + EDGE_REACH ? gaps.indexOf(least) : -1;
  }

  /** @type {(from: string, start: Point, extend: boolean) => Gesture} */
  function linkFrom(from, start, extend) {
    let end = start;
    return {
      move(screen) {
        link = [toLevel(surface.state.view, start), toLevel(surface.state.view, (end = screen))];
        const box = layout.boxes.get(from);
        if (box) link[0] = centre(box);
        surface.redraw();
      },
      drop() {
        const to = roomAt(end);
        if (to === undefined) addRoomBeside(store, from);
        else if (to !== from) connect(store, from, to);
      },
      click: () => clickRoom(store, from, extend),
      hold() {
        clickRoom(store, from, true);
        return { ...linkFrom(from, start, true), click: undefined };
      },
    };
  }

  /** @type {(start: Point, event: PointerEvent) => Gesture} */
  function press(start, event) {
    if (!store.state.draft.graph) return pan(surface, start);
    const [room, edge] = [roomAt(start, slopOf(event) / 2), edgeAt(start, slopOf(event))];
    if (room !== undefined) return linkFrom(room, start, event.shiftKey);
    return { ...pan(surface, start), click: () => (edge < 0 ? selectRooms(store, []) : selectEdge(store, edge)) };
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const side = ARROWS[event.key];
    const { draft, selection, selectedEdge } = store.state;
    if (!side || !draft.graph) return false;
    const current = layout.boxes.get(selection.at(-1) ?? draft.graph.edges[selectedEdge ?? -1]?.from);
    const entries = [...layout.boxes];
    const next = current ? nearestToward(entries, ([, box]) => centre(box), centre(current), side) : entries[0];
    if (!next) return true;
    selectRooms(store, [...(event.shiftKey ? selection.filter((id) => id !== next[0]) : []), next[0]]);
    surface.update({ view: reveal(surface.state.view, next[1]) });
    return true;
  }

  /** @type {Surface} */
  const surface = new Surface(canvas, {
    press,
    key,
    hover: (at) => (canvas.style.cursor = at && store.state.draft.graph && roomAt(at) !== undefined ? "crosshair" : ""),
    doubleClick: (at) =>
      store.state.draft.graph && roomAt(at) === undefined && edgeAt(at, 0) < 0 && addRoomBeside(store),
    ended() {
      link = undefined;
      surface.redraw();
    },
  });

  store.watch(["draft", "outcome", "pane"], ({ draft, outcome: { dungeon }, pane }) => {
    if (pane !== "graph") return;
    const graph = draft.graph ?? (dungeon ? graphOf(dungeon) : plainGraph([]));
    layout = layOutGraph(graph);
    surface.show(
      graphScene(graph, layout, () => ({ ...store.state, link })),
      shownId !== draft.id,
    );
    shownId = draft.id;
    setShown("#own-graph", draft.graph !== null);
    setShown("#grown-graph", draft.graph === null);
  });
  store.watch(["selection", "selectedEdge", "report"], () => surface.redraw());

  onClick("#graph-fit", () => surface.fit());
  onClick(
    "#graph-new",
    () => store.edit((draft) => setGraph(draft, plainGraph(["start"]))) && selectRooms(store, ["start"]),
  );
  onClick("#graph-scenario", () => store.edit((draft) => setGraph(draft, graphOfScenario(scenario.committed))));
  onClick("#graph-count", () => store.edit(setCount));
}
