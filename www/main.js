import { find } from "./dom/index.js";
import { mountDungeon } from "./dungeon/index.js";
import { mountHelp, mountHint } from "./panels/help.js";
import { mountInspector } from "./panels/inspector.js";
import { JsonView } from "./panels/json.js";
import { mountNotice } from "./panels/notice.js";
import { fetchExample, mountOpening } from "./panels/open.js";
import { mountProblems } from "./panels/problems.js";
import { mountSaving } from "./panels/save.js";
import { mountStatus } from "./panels/status.js";
import { mountToolbar } from "./panels/toolbar.js";
import { mountPlay } from "./play/index.js";
import { mountCanvas } from "./render/canvas.js";
import { mountAutosave } from "./store/autosave.js";
import { openFile } from "./store/files.js";
import { Store } from "./store/index.js";
import { hasServedFile, openServedFile } from "./store/served-file.js";
import { generateInWorker } from "./store/worker-client.js";
import { mountTools } from "./tools/index.js";

const FIRST_EXAMPLE = "museum.json";

const canvas = find("#canvas", HTMLCanvasElement);
const store = new Store({ width: canvas.clientWidth, height: canvas.clientHeight }, generateInWorker);
const json = new JsonView(store);

mountCanvas(store, canvas);
mountTools(store, canvas);
mountToolbar(store);
mountOpening(store, json);
mountSaving(store, json);
mountInspector(store);
mountProblems(store, json);
mountNotice(store);
mountStatus(store);
mountHelp();
mountHint();
const shownDungeon = mountDungeon(store);
mountPlay(store, shownDungeon);

if (hasServedFile) await openServedFile(store);
else if (!mountAutosave(store)) await openFile(store, FIRST_EXAMPLE, fetchExample(FIRST_EXAMPLE));
json.restore();
