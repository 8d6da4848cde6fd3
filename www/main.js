import { find } from "./dom.js";
import { mountFiles, openExample } from "./panels/files.js";
import { mountNotice } from "./panels/notice.js";
import { mountProblems } from "./panels/problems.js";
import { mountStatus } from "./panels/status.js";
import { mountCanvas } from "./render/canvas.js";
import { Store } from "./store.js";
import { mountPointer } from "./tools/pointer.js";
import { mountZoom } from "./tools/zoom.js";

const canvas = find("#canvas", HTMLCanvasElement);
const store = new Store({ width: canvas.clientWidth, height: canvas.clientHeight });

mountCanvas(store, canvas);
mountPointer(store, canvas);
mountZoom(store, canvas);
mountFiles(store);
mountNotice(store);
mountProblems(store);
mountStatus(store);

await openExample(store, "museum.json");
