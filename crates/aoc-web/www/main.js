// Draws the whole page from its state, from the input down to the picture.

import { drawBox } from "./box.js";
import { drawCheck } from "./check.js";
import { byId } from "./dom.js";
import { cancel, drawnWithReplies } from "./engine.js";
import { drawNarrowing } from "./narrow.js";
import { drawPicture } from "./picture.js";
import { drawReading } from "./reading.js";
import { start } from "./state.js";

function drawPage() {
  drawBox();
  const read = drawReading();
  byId("welcome").hidden = read !== undefined;
  const wrong = drawCheck(read);
  const narrowing = drawNarrowing(wrong);
  drawPicture(read, wrong, narrowing);
}

byId("cancel").onclick = cancel;
start(drawnWithReplies(drawPage));
