import { find } from "./dom/index.js";
import { mountDungeon } from "./dungeon/index.js";
import { mountHelp, mountHint } from "./panels/help.js";
import { mountInspector } from "./panels/inspector.js";
import { JsonView } from "./panels/json.js";
import { guardLeaving } from "./panels/leaving.js";
import { mountNotice } from "./panels/notice.js";
import { fetchExample, mountOpening } from "./panels/open.js";
import { mountProblems } from "./panels/problems.js";
import { mountRecent } from "./panels/recent.js";
import { mountSaving } from "./panels/save.js";
import { mountStatus } from "./panels/status.js";
import { mountToolbar } from "./panels/toolbar.js";
import { mountPlay } from "./play/index.js";
import { mountCanvas } from "./render/canvas.js";
import { Autosave } from "./store/autosave.js";
import { openFile } from "./store/files.js";
import { Store } from "./store/index.js";
import { hasServedFile, openServedFile } from "./store/served-file.js";
import { generateInWorker } from "./store/worker-client.js";
import { mountTools } from "./tools/index.js";

const FIRST_EXAMPLE = "museum.json";

const canvas = find("#canvas", HTMLCanvasElement);
const store = new Store({ width: canvas.clientWidth, height: canvas.clientHeight }, generateInWorker);
const json = new JsonView(store);
// The file of `doorwright edit` does for the autosave.
const autosave = hasServedFile ? null : new Autosave(store);
const mayLeave = guardLeaving(store, json, autosave);

mountCanvas(store, canvas);
mountTools(store, canvas);
mountToolbar(store);
mountOpening(store, json, mayLeave);
if (autosave) mountRecent(autosave, mayLeave);
mountSaving(store, json);
mountInspector(store);
mountProblems(store, json);
mountNotice(store);
mountStatus(store);
mountHelp();
mountHint();
const shownDungeon = mountDungeon(store);
mountPlay(store, shownDungeon);

if (!autosave) await openServedFile(store);
else if (!autosave.restore()) await openFile(store, FIRST_EXAMPLE, fetchExample(FIRST_EXAMPLE));
