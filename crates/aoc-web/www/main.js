// Draws the whole page from its state, from the solver down to the picture.

import { drawBox, openInputFile } from "./box.js";
import { drawCheck } from "./check.js";
import { byId } from "./dom.js";
import { drawEditor, openSolverFiles } from "./editor.js";
import { cancel, drawnWithReplies } from "./engine.js";
import { isSourceFile } from "./languages.js";
import { drawNarrowing } from "./narrow.js";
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
 * A file that is dropped on one of the two boxes is for that. Elsewhere, its name decides.
 * @param {DragEvent} event
 */
function takeDropped(event) {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  const isForSolver =
    event.target === byId("solver") || files.some(({ name }) => isSourceFile(name));
  if (isForSolver && event.target !== byId("input")) openSolverFiles(files);
  else openInputFile(files[0]);
}

document.ondragover = (event) => event.preventDefault();
document.ondrop = takeDropped;
byId("cancel").onclick = cancel;
start(drawnWithReplies(drawPage));
