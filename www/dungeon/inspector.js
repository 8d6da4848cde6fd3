// Shows what is selected in a dungeon: a template, a room or an edge, or else the settings.
import { plural } from "../base/format.js";
import { create, find, setShown, setText, suggest } from "../dom/index.js";
import { namesIn } from "../draft/config.js";
import { setField } from "../edits/config.js";
import { renameGraphRoom, setStartRoom } from "../edits/graph.js";
import { renameTemplate } from "../edits/templates.js";
import { requiresIn } from "../panels/fields.js";
import { connect, selectEdge, selectRooms } from "./actions.js";
import { choice, flag, mountForm, nameOrNames, names, number, text, valueAt } from "./form.js";

/** @import { ConfigDraft } from "../draft/config.js" */
/** @import { DungeonStore } from "../store/dungeon.js" */
/** @import { FormField, Path } from "./form.js" */

/** @type {(draft: ConfigDraft, path: Path) => string} */
const idAt = ({ graph }, [, at]) => graph?.rooms[Number(at)].id ?? "";

/** @type {FormField[]} */
const LOCK = [
  { name: "locked", label: "Locked", control: flag },
  {
    name: "requires",
    label: "Needs key",
    control: nameOrNames("One id, or several with commas"),
    title: "Any one of them opens it",
    write(draft, path, input) {
      const requires = requiresIn(input.value);
      const next = setField(draft, [...path, "requires"], requires);
      return requires ? setField(next, [...path, "locked"], true) : next;
    },
  },
  { name: "consumes", label: "Spends the key", control: flag },
];

/** @type {FormField[]} */
const ROOM = [
  {
    name: "id",
    label: "Name",
    control: text(),
    write: (draft, path, { value }) => renameGraphRoom(draft, idAt(draft, path), value.trim()),
    onApplied: (store, id) => selectRooms(store, [id]),
  },
  { name: "tags", label: "Tags", control: names("With commas"), title: "It takes a template that shares one" },
  {
    name: "template",
    label: "Template",
    control: nameOrNames("Any that fits its tags"),
    title: "One, or several to choose from",
  },
  { name: "keys", label: "Holds keys", control: names("Ids, with commas") },
  {
    name: "start",
    label: "Start",
    control: flag,
    read: ([, at]) => at === 0,
    write(draft, path) {
      if (path[1] === 0) throw new Error("A dungeon needs a start. Make another room the start.");
      return setStartRoom(draft, idAt(draft, path));
    },
  },
  {
    name: "goal",
    label: "Goal",
    control: flag,
    read: (path, draft) => draft.graph?.goal === idAt(draft, path),
    write: (draft, path, { checked }) => setField(draft, ["goal"], checked ? idAt(draft, path) : undefined),
  },
  ...LOCK,
];

/** @type {FormField[]} */
const EDGE = [
  {
    name: "side",
    label: "Leaves by",
    control: choice({ "": "Any side", north: "North", south: "South", east: "East", west: "West" }),
  },
  { name: "width", label: "Door width", control: { ...number(), create: text("As the others").create } },
  { name: "oneWay", label: "One-way", control: flag },
  { name: "secret", label: "Secret", control: flag },
  ...LOCK,
];

/** @type {FormField[]} */
const TEMPLATE = [
  {
    name: "name",
    label: "Name",
    control: text(),
    read: ([, name]) => name,
    write: (draft, [, name], { value }) => renameTemplate(draft, String(name), value.trim()),
  },
  {
    name: "tags",
    label: "Tags",
    control: names("Such as: start, boss, secret"),
    title: "With no tags, it may be any room that has none",
  },
  { name: "weight", label: "Weight", control: number("1"), title: "How often it is picked" },
  { name: "max", label: "Most uses", control: number("Any") },
  { name: "rotate", label: "May turn", control: flag },
  { name: "mirror", label: "May mirror", control: flag },
];

/** @param {DungeonStore} store */
export function mountDungeonInspector(store) {
  const [showRoom, showEdge, showTemplate] = Object.entries({ node: ROOM, edge: EDGE, template: TEMPLATE }).map(
    ([id, fields]) => mountForm(store, id, fields),
  );

  store.watch(["draft", "selection", "selectedEdge", "selectedTemplate", "pane"], (state) => {
    const { draft, selection, selectedEdge, selectedTemplate, pane } = state;
    const template = pane === "templates" ? selectedTemplate : null;
    const edge = draft.graph?.edges[selectedEdge ?? -1];
    const panel = template !== null ? "template" : edge ? "edge" : (["settings", "node"][selection.length] ?? "nodes");
    for (const id of ["settings", "node", "nodes", "edge", "template"]) setShown(`#${id}-panel`, id === panel);
    const titles = {
      settings: "Settings",
      node: "Room",
      nodes: plural(selection.length, "room"),
      template: "Template",
    };
    setText("#dungeon-title", { ...titles, edge: `Edge from ${edge?.from} to ${edge?.to}` }[panel] ?? "");
    setShown("#back-to-settings", panel !== "settings");
    if (template !== null) showTemplate(["templates", template]);
    else if (edge) showEdge(["edges", Number(selectedEdge)]);
    else if (panel === "node") {
      showRoom(["rooms", Number(draft.graph?.rooms.findIndex(({ id }) => id === selection[0]))]);
      showEdgesOf(store, selection[0]);
    }
  });

  find("#back-to-settings", HTMLElement).addEventListener("click", () => {
    selectRooms(store, []);
    if (store.state.pane === "templates") store.update({ pane: "map" });
  });
  find("#node-connect", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    const field = find("#node-other", HTMLInputElement);
    connect(store, store.state.selection[0], field.value.trim());
    field.value = "";
  });
  mountSuggestions(store);
}

/** @type {(store: DungeonStore, id: string) => void} */
function showEdgesOf(store, id) {
  const list = find("#node-edges", HTMLElement);
  const links = (store.state.draft.graph?.edges ?? []).flatMap(({ from, to }, at) =>
    from === id || to === id
      ? create(
          "button",
          { value: String(at), className: "link", onclick: () => selectEdge(store, at) },
          from === id ? to : from,
        )
      : [],
  );
  // A tap on one often ends the typing in a field, and must find it still there.
  if (links.length !== list.children.length || links.some((link, at) => !link.isEqualNode(list.children[at])))
    list.replaceChildren(...links);
}

/** @param {DungeonStore} store */
function mountSuggestions(store) {
  const rooms = () => store.state.draft.graph?.rooms ?? [];
  const tags = () =>
    store.state.draft.templates.flatMap(({ name }) => namesIn(valueAt(store.state.draft, ["templates", name, "tags"])));
  const sources = {
    "#node-other": () => rooms().map(({ id }) => id),
    "#node-tags": tags,
    "#template-tags": () => ["start", "boss", "secret", "corridor", ...tags()],
    "#node-template": () => store.state.draft.templates.map(({ name }) => name),
    "#node-requires": () => rooms().flatMap(({ keys }) => keys),
    "#edge-requires": () => rooms().flatMap(({ keys }) => keys),
  };
  for (const [selector, values] of Object.entries(sources)) {
    find(selector, HTMLInputElement).setAttribute("list", "dungeon-suggestions");
    suggest(selector, values);
  }
}
