// Draws the whole page from its state, from the solver down to the picture.

import { drawBox, openInputFile } from "./box.js";
import { drawCheck } from "./check.js";
import { byId } from "./dom.js";
import { drawEditor } from "./editor.js";
import { cancel, drawnWithReplies } from "./engine.js";
import { isSourceFile } from "./languages.js";
import { drawNarrowing } from "./narrow.js";
import { openDropped, openFiles } from "./opening.js";
import { drawPicture } from "./picture.js";
import { drawReading } from "./reading.js";
import { drawRound } from "./round.js";
import { drawRemovingAll } from "./shelves.js";
import { start } from "./state.js";

function drawPage() {
  drawEditor();
  drawBox();
  drawRemovingAll();
  const read = drawReading();
  drawRound(read);
  const wrong = drawCheck(read);
  const narrowing = drawNarrowing(wrong?.attempt);
  drawPicture(read, wrong, narrowing);
}

/**
 * A file that is dropped on one of the two boxes is for that. Elsewhere, its name decides. A folder is a solver.
 * @param {DragEvent} event
 */
function takeDropped(event) {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  const entries = [...(event.dataTransfer?.items ?? [])].flatMap(
    (item) => item.webkitGetAsEntry() ?? [],
  );
  const isOnCode = byId("code").contains(/** @type {Node} */ (event.target));
  const isForSolver = isOnCode || files.some(({ name }) => isSourceFile(name));
  if (entries.some((entry) => entry.isDirectory)) openDropped(entries);
  else if (isForSolver && event.target !== byId("input")) openFiles(files);
  else openInputFile(files[0]);
}

document.ondragover = (event) => event.preventDefault();
document.ondrop = takeDropped;
byId("cancel").onclick = cancel;
start(drawnWithReplies(drawPage));
